import errno
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lanwords.protocol.wire.identity import Identity
from lanwords.protocol.wire.state import Destination
from lanwords.store import seats
from lanwords.store.history.database import HistoryFile
from lanwords.store.seats import take_seat_file
from lanwords.store.writer import writer_for
from tests.past import entry, keep, player

TABLE = Destination((), "abc")


def taken(folder, name="Ann"):
    record = take_seat_file(folder, "player", name)
    record.release()
    return record.path.stem


@pytest.fixture
def upgraded(tmp_path):
    """A folder with three players, of whom the second has the most games, and no main person yet."""
    records = [take_seat_file(tmp_path, "player", "") for _ in range(3)]
    ids = [Identity(record.saved.secret, "").seat for record in records]
    games = [entry(at, me=ids[who], players=(player(ids[who], 1),)) for at, who in enumerate((0, 1, 1, 2))]
    keep(HistoryFile(tmp_path), games)
    for record in records:
        record.release()
    assert writer_for(tmp_path).flush()
    (tmp_path / "seats" / "main.json").unlink()
    return tmp_path


def test_a_new_secret_is_on_the_disk_without_any_table(tmp_path):
    record = take_seat_file(tmp_path, "player", "Ann")
    assert record.wait_for_secret() and (tmp_path / "seats" / f"{record.path.stem}.json").exists()
    record.release()
    assert take_seat_file(tmp_path, "player", "Ben").saved.secret == record.saved.secret


def test_the_seat_with_the_most_games_is_the_main_person_for_good(upgraded):
    assert taken(upgraded) == "player-2"
    HistoryFile(upgraded).path.unlink()
    first, second = (take_seat_file(upgraded, "player", "Ann") for _ in range(2))
    assert (first.path.stem, second.path.stem) == ("player-2", "player-1")


def test_a_locked_history_leaves_the_decision_to_the_next_launch(upgraded):
    with closing(sqlite3.connect(HistoryFile(upgraded).path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert taken(upgraded) == "player-1"
    assert taken(upgraded) == "player-2"


def test_a_kept_seat_returns_to_its_key_and_draws_nobody_else_from_theirs(tmp_path):
    main, further = (take_seat_file(tmp_path, "player", name) for name in ("Ann", "Ben"))
    further.keep("Ben", TABLE, None)
    main.release()
    further.release()
    assert [taken(tmp_path, name) for name in ("Ann", "Ben")] == ["player-1", "player-2"]


@pytest.mark.parametrize(("refusals", "stem"), [(2, "player-1"), (99, "player-2")])
def test_a_secret_that_cannot_be_read_is_never_written_over(tmp_path, monkeypatch, refusals, stem):
    path, read, left = tmp_path / "seats" / f"{taken(tmp_path)}.json", Path.read_bytes, [None] * refusals
    before = path.read_bytes()

    def scanned(file):
        if file == path and left:
            raise PermissionError(errno.EACCES, left.pop())
        return read(file)

    monkeypatch.setattr(seats, "READ_PAUSE", 0)
    monkeypatch.setattr(Path, "read_bytes", scanned)
    assert (taken(tmp_path), read(path)) == (stem, before)
