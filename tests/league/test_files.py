"""A league's files on this machine, and the one that is carried home."""

import shutil
import sqlite3
import struct
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest

from lanwords.client.leagues.shelf import Shelf
from lanwords.core.errors import Problem
from lanwords.league import parcel
from lanwords.league.calendar import DAY
from lanwords.league.overview import overview
from lanwords.league.tries import Moment
from lanwords.table.model import Profile
from tests.apps import ROOT
from tests.example import LIBRARY
from tests.league.office import MONDAY, NOON, Laptop

VERSION_1 = Path(__file__).with_name("version-1")
HOME = Profile("Dee")
KILLED = """
import sys; from pathlib import Path; from random import Random
from lanwords.client.leagues.shelf import Shelf
from lanwords.games.wordz.model import Walk
from lanwords.league.tries import Moment
from tests.example import LIBRARY, path
(shelf := Shelf(Path(sys.argv[1]), LIBRARY)).refresh()
league = shelf.pick(None)
for day in range(int(sys.argv[2]), int(sys.argv[2]) + 14):
    league.begin(Moment(86400 * day + 40000, 1.0), Random(day))
    league.add_walks(day, (Walk(path("CHEF"), 1.0),))
    print(day, flush=True)
    league.finish(day)
"""


@pytest.fixture
def exported(office):
    ann, ben, _ = office.laptops
    ann.play("BRIEF")
    ben.play("CHEF")
    office.all_meet()
    ann.shelf.export(ann.league, file := office.folder / "week.league", with_key=True)
    return file


def test_a_file_lets_somebody_at_home_play_and_brings_their_turn_back(office, exported):
    ann, dee = office.laptops[0], Laptop(office, "Dee")
    dee.shelf.import_file(exported, HOME)
    assert dee.sees.days[0].scores is None
    dee.play("BRIEF")
    dee.shelf.export(dee.league, exported, with_key=False)
    assert [ann.shelf.import_file(exported, HOME)[1] for _ in range(2)] == [2, 0]
    assert ann.sees.days == dee.sees.days
    with pytest.raises(Problem, match="a league that you are not in"):
        Laptop(office, "Eve").shelf.import_file(exported, HOME)
    dee.shelf.close()


@pytest.mark.parametrize(
    "resave",
    [lambda data: data.replace(b"\n", b"\r\n"), lambda data: b"\xef\xbb\xbf\n" + data.replace(b"\n", b" \n\n")],
    ids=["Windows", "an editor"],
)
def test_a_file_that_was_saved_again_is_the_same(office, exported, resave):
    exported.write_bytes(resave(exported.read_bytes()))
    with closing(Laptop(office, "Dee").shelf) as shelf:
        assert len(shelf.import_file(exported, HOME)[0].day(MONDAY).standing.turns) == 2


@pytest.mark.parametrize(
    ("spoil", "sentence"),
    [
        (lambda _: b"", "is not a league's file"),
        (lambda _: Random(0).randbytes(5000), "is not a league's file"),
        (lambda data: data.replace(b"league 1", b"league 2"), "from a newer LAN Words"),
        (lambda data: data[:30], "damaged, or was cut short"),
        (lambda data: data[:-2000], "damaged, or was cut short"),
        (lambda data: data[:-900] + b"!!!!" + data[-896:], "damaged, or was cut short"),
        (lambda data: data + bytes(1_000_000), "the limit is 1 MB"),
    ],
)
def test_a_bad_file_gets_a_sentence_and_loses_nothing(office, exported, monkeypatch, spoil, sentence):
    monkeypatch.setattr(parcel, "MAX_MB", 1)
    ann = office.laptops[0]
    before = ann.league.database.digests()
    exported.write_bytes(spoil(exported.read_bytes()))
    with pytest.raises(Problem, match=sentence):
        ann.shelf.import_file(exported, HOME)
    assert ann.league.database.digests() == before


def test_no_file_tells_the_time_of_day(office):
    ann = office.laptops[0]
    boot = struct.pack(">d", ann.begin("CHEF").boot)
    assert boot in ann.league.database.path.read_bytes()
    ann.play()
    assert not any(boot in file.read_bytes() for file in (ann.folder / "leagues").iterdir())


@pytest.mark.parametrize("days", [1, 4, 9])
def test_a_kill_loses_no_word_that_was_safe(office, days):
    ann = office.laptops[0]
    command = [sys.executable, "-c", KILLED, ann.folder, str(MONDAY)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as child:
        safe = [int(child.stdout.readline()) for _ in range(days)]
        child.kill()
    office.next_day(20)
    scores = {one.day: one.scores for one in ann.sees.days}
    assert [scores[day] for day in safe] == days * [{ann.me: 3}]


def test_a_damaged_file_is_set_aside_and_colleagues_bring_the_rest(office):
    ann, ben, _ = office.laptops
    ann.play("BRIEF")
    office.all_meet()
    file = ann.league.database.path
    ann.shelf.close()
    file.write_bytes(b"junk" * 100 + file.read_bytes()[400:])
    with pytest.raises(Problem, match="was damaged"):
        ann.shelf.get(file.stem).database.digests()
    ann.call(ben)
    assert (ann.sees.days[0].scores, Path(f"{file}.damaged-1").exists()) == ({ann.me: 6}, True)


def test_the_file_of_a_later_release_is_left_as_it_is(office):
    ann = office.laptops[0]
    file = ann.league.database.path
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 2")
    before = file.read_bytes()
    ann.restart()
    with pytest.raises(Problem, match="from a newer LAN Words"):
        ann.play()
    assert file.read_bytes() == before


def test_leaving_deletes_the_copy(office):
    ann = office.laptops[0]
    ann.shelf.remove(ann.league)
    assert list((ann.folder / "leagues").iterdir()) == []


@pytest.mark.parametrize("by_file", [False, True], ids=["folder", "export"])
def test_version_1_opens_whole(tmp_path, by_file):
    with closing(Shelf(tmp_path, LIBRARY)) as shelf:
        if by_file:
            shelf.import_file(VERSION_1 / "export.league", HOME)
        else:
            shutil.copytree(VERSION_1 / "leagues", tmp_path / "leagues")
            shelf.refresh()
        sees = overview(shelf.pick("third FLOOR"), Moment((MONDAY + 1) * DAY + NOON, 0.0))
    assert {sees.members[id].name: score for id, score in sees.days[1].scores.items()} == {"Ann": 6, "Ben": 3}


def test_a_league_whose_file_could_not_be_read_once_is_opened_at_the_next_look(office, monkeypatch):
    ann = office.laptops[0]
    shelf = Shelf(ann.league.database.path.parents[1], LIBRARY)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", Mock(side_effect=PermissionError))
        shelf.refresh()
    assert not shelf.leagues
    shelf.refresh()
    assert list(shelf.leagues) == [ann.league.id]
    shelf.close()
