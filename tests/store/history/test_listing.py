import sqlite3
from contextlib import closing

import pytest

from lanwords.store.history import listing
from lanwords.store.history.database import HistoryFile
from lanwords.store.history.listing import HistoryReader
from tests.past import NOON, entries, entry, keep


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(listing, "BATCH", 7)
    keep(file := HistoryFile(tmp_path, patience=0), entries(30))
    return file


def test_it_lists_what_reading_gives_in_the_same_order(file):
    keep(file, [entry(number, ended=NOON) for number in (40, 41)])
    games = HistoryReader(file, details=True)
    assert (list(games), len(games), games.damaged) == (file.read(details=True).entries, 32, False)


def test_a_reader_that_pauses_locks_nobody_out(file):
    games = iter(HistoryReader(file, details=True))
    first = next(games)
    keep(file, [entry(50)])
    assert [first, *games] == entries(30)[::-1]


def test_no_game_is_lost_or_repeated_when_the_file_is_replaced_meanwhile(file):
    games = iter(HistoryReader(file, details=True))
    first = next(games)
    file.path.unlink()
    keep(file, entries(30)[::-1])
    assert [first, *games] == entries(30)[::-1]


def test_a_damaged_row_is_told_and_hides_no_other(file):
    with closing(sqlite3.connect(file.path)) as database:
        database.executescript("UPDATE games SET players = '[{' WHERE match_id = 'm0'")
    games = HistoryReader(file, details=True)
    assert (list(games), games.damaged) == (entries(30)[:0:-1], True)
