import json
import sqlite3
from contextlib import closing

import pytest

from lanwords.__main__ import main
from lanwords.store.history.database import HistoryFile
from tests.apps import Seat
from tests.example import path
from tests.past import entries, entry, keep, player


@pytest.fixture
def history(tmp_path, capsys):
    def run(*arguments, folder=tmp_path):
        code = main(["history", "--data-dir", str(folder), *map(str, arguments)])
        return code, *capsys.readouterr()

    return run


def make_newer(folder):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(HistoryFile(folder).path)) as database:
        database.execute("PRAGMA user_version = 7")


def test_a_seat_keeps_its_game_a_watcher_does_not_and_a_newer_file_stops_nobody(
    tmp_path, board_file, children, history
):
    make_newer(tmp_path / "ben")
    children.append(ann := Seat("Ann", tmp_path / "ann", "--new", "--own-pace", "--board", board_file))
    address = ann.until()["address"]
    children.append(ben := Seat("Ben", tmp_path / "ben", "--join", address))
    children.append(eye := Seat("Eye", tmp_path / "eye", "--join", address, "--watch"))
    ben.until()
    eye.until()
    for seat, word in ((ann, "BRIEF"), (ben, "GIFT")):
        seat.do("ready")
        seat.until_phase("playing")
        seat.enter(word)
        seat.do("finish")
    for seat in children:
        seat.until_phase("results")
    view = ann.view
    for seat in (eye, ben, ann):
        seat.do("leave")
        assert seat.end() == (0, "")

    (game,) = json.loads(history("--json", folder=tmp_path / "ann")[1])
    assert [game[field] for field in ("table", "me", "winners")] == [view["table"], view["me"], [view["me"]]]
    assert [(one["name"], one["score"]) for one in game["players"]] == [("Ann", 6), ("Ben", 3)]
    assert (game["result"], game["practice"], game["options"]["seconds"]) == ("won", False, 120)
    assert {word["word"]: tuple(word["path"]) for word in game["wordz"]["words"]}["GIFT"] == path("GIFT")
    assert history("--json", folder=tmp_path / "eye") == (0, "[]\n", "")


def test_the_list_is_plain_text_with_the_newest_first(tmp_path, history):
    assert history() == (0, "No game has been finished here yet.\n", "")
    keep(HistoryFile(tmp_path), [entry(0), entry(1, 9, [player("x", 1, "\x1b[2J\tZoë\n")], practice=True)])
    code, out, errors = history()
    assert (code, errors) == (0, "")
    assert [line.split("\t")[1:] for line in out.splitlines()] == [
        ["wordz", "en", "practice", "won", "Me 9, [2J Zoë 1"],
        ["wordz", "en", "Kitchen", "lost", "Ben 6, Me 3"],
    ]


def test_csv_is_saved_or_the_reason_is_given(tmp_path, history):
    keep(HistoryFile(tmp_path), entries(2))
    assert history("--csv", tmp_path / "x.csv") == (0, "", "")
    assert len((tmp_path / "x.csv").read_bytes().splitlines()) == 5
    code, out, errors = history("--csv", tmp_path / "missing" / "x.csv")
    assert (code, out, errors.count("\n")) == (1, "", 1) and "x.csv cannot be written" in errors


@pytest.mark.parametrize("trouble", ["newer version", "damaged"])
def test_a_file_that_cannot_be_read_is_one_sentence(tmp_path, history, trouble):
    if trouble == "damaged":
        HistoryFile(tmp_path).path.write_bytes(b"garbage" * 999)
    else:
        make_newer(tmp_path)
    code, out, errors = history("--json")
    assert (code, out, errors.count("\n")) == (1, "", 1)
    assert trouble in errors and "history.sqlite" in errors


def test_what_is_left_of_a_damaged_file_is_listed_with_a_warning(tmp_path, history):
    file = HistoryFile(tmp_path)
    keep(file, entries(30))
    file.path.write_bytes(file.path.read_bytes()[:-4096])
    code, out, errors = history("--json")
    assert code == 0 and 20 < len(json.loads(out)) < 30 and "is damaged" in errors
