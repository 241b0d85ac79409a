import json
import sqlite3
import sys
import tracemalloc
from contextlib import closing

import pytest

from lanwords.__main__ import main
from lanwords.store.history.database import HistoryFile
from tests.apps import Seat
from tests.example import path
from tests.past import entries, entry, filing, keep, player, series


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


@pytest.mark.xdist_group("loopback")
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


@pytest.fixture
def evening(tmp_path):
    file = HistoryFile(tmp_path)
    keep(file, [entry(0, 1), entry(1, repeat=True), entry(2, game="jumble", unfinished=True)])
    keep(file, [entry(0)])
    file.file([filing(entry(3, 30, series="cup")), filing(entry(4, series="cup"), series(2, 33, 12, length=2))])
    keep(file, [entry(5, 9, awaiting=("ben",))])


def test_the_json_tells_what_is_awaited_what_was_amended_and_who_won_the_match(evening, history):
    awaited, last, first, repeat, amended = games = json.loads(history("--json")[1])
    assert [game["awaiting"] for game in games] == [["ben"], [], [], [], []]
    assert [game["series"] for game in games] == [None, "cup", "cup", None, None]
    assert (amended["amended"], repeat["repeat"], awaited["standings"]) == (True, True, None)
    standings = last["standings"]
    assert (last["match"], last["result"], first["standings"]) == ("m4", "lost", standings)
    assert [standings[field] for field in ("length", "rounds", "result", "winners")] == [2, 2, "won", ["me"]]
    assert [(one["name"], one["score"]) for one in standings["players"]] == [("Me", 33), ("Ben", 12)]


def test_the_list_has_a_note_where_the_scores_do_not_tell_all(evening, history):
    assert [line.split("\t")[6:] for line in history()[1].splitlines()] == [
        ["so far, without the last words of Ben"],
        ["match won: Me 33, Ben 12"],
        [],
        ["a further try, as practice"],
        ["amended"],
    ]


def test_unfinished_games_are_listed_only_when_asked_for(evening, history, tmp_path):
    for asked in ((), ("--unfinished",)):
        games = json.loads(history("--json", "--csv", tmp_path / "x.csv", *asked)[1])
        assert [game["result"] for game in games if game["unfinished"]] == ["unfinished"] * len(asked)
        assert history(*asked)[1].count("\tunfinished\t") == len(asked)
        sheet = (tmp_path / "x.csv").read_text(encoding="utf-8-sig").splitlines()
        assert (len(sheet), sheet[0].endswith(",unfinished")) == (1 + 2 * len(games), bool(asked))


@pytest.mark.parametrize("form", ["--json", "--csv"])
def test_a_long_history_is_never_in_memory_at_once(tmp_path, monkeypatch, form):
    padding = " " * 10_000
    keep(HistoryFile(tmp_path), [one.but(details=one.details + padding) for one in entries(1000)])
    arguments = ["history", "--data-dir", str(tmp_path), form, *[str(tmp_path / "x.csv")] * (form == "--csv")]
    with open(tmp_path / "out", "w", encoding="utf-8") as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", out)
        tracemalloc.start()
        try:
            assert main(arguments) == 0
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
    assert peak < 1000 * len(padding) / 2
