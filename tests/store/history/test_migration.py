import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from lanwords.store.history import schema
from lanwords.store.history.database import HistoryFile
from lanwords.store.history.errors import HistoryProblem
from tests.apps import Process
from tests.past import entry, keep

GAMES = 402
MORE_GAMES = """
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 400)
INSERT INTO games SELECT NULL, table_id, 'old' || n, me, ended - n, table_name, round, game, practice, options,
    players, best_word, details || printf('%8000s', '')
FROM games, numbers WHERE id = 1
"""
"""More than SQLite's cache holds, so that a migration reaches the file before it ends."""
STOPS_HALFWAY = """
import sys
from pathlib import Path
from lanwords.store.history import database, schema
from tests.past import entry, keep
def migrate(*arguments):
    schema.migrate(*arguments)
    print("halfway")
    input()
database.migrate = migrate
keep(database.HistoryFile(Path(sys.argv[1])), [entry(9)])
"""


@pytest.fixture
def file(tmp_path):
    """Of version 1."""
    file = HistoryFile(tmp_path)
    with closing(sqlite3.connect(file.path)) as database:
        database.executescript(Path(__file__).with_name("version-1.sql").read_text(encoding="utf-8") + MORE_GAMES)
    return file


def version(file):
    with closing(sqlite3.connect(file.path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_an_old_file_is_read_as_it_lies_and_migrated_by_the_first_write(file):
    before = file.path.read_bytes()
    old, damaged = file.read(details=True)
    assert (len(old), damaged, file.series(), file.path.read_bytes()) == (GAMES, False, {}, before)
    assert all(one.game.source == one.game.game_id for one in old)
    keep(file, [entry(9)])
    assert file.scores()[1:] == [one.game.score for one in old]
    assert (file.read(details=True), version(file)) == (([entry(9), *old], False), schema.VERSION)
    assert not list(file.path.parent.glob("*.damaged*"))


def test_a_kill_in_a_migration_leaves_the_old_file(file, children):
    before, old = file.path.read_bytes(), file.read(details=True)
    children.append(writer := Process([sys.executable, "-u", "-c", STOPS_HALFWAY, file.path.parent]))
    writer.wait_for(lambda: writer.lines)
    writer.kill()
    assert file.path.stat().st_size > len(before)
    assert (file.read(details=True), file.path.read_bytes()) == (old, before)
    keep(file, [entry(9)])
    assert file.read(details=True).entries == [entry(9), *old.entries]


def test_a_full_disk_in_a_migration_leaves_the_old_file(file, monkeypatch):
    before, connect = file.path.read_bytes(), sqlite3.connect

    def cramped(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute(f"PRAGMA max_page_count = {len(before) // 4096 + 100}")
        return database

    with monkeypatch.context() as patch, pytest.raises(HistoryProblem, match="too full"):
        patch.setattr(sqlite3, "connect", cramped)
        keep(file, [entry(9)])
    assert file.path.read_bytes() == before
    keep(file, [entry(9)])
    assert len(file.read().entries) == GAMES + 1


def test_what_is_left_of_a_damaged_old_file_is_carried_over(file):
    file.path.write_bytes(file.path.read_bytes()[:-4096])
    readable, damaged = file.read(details=True)
    assert damaged and GAMES - 5 < len(readable) < GAMES
    keep(file, [entry(9)])
    assert file.read(details=True) == ([entry(9), *readable], False)


@pytest.mark.parametrize("change", ["players = '[{'", "players = CAST(x'ff' AS TEXT)", "me = CAST(x'ff' AS TEXT)"])
def test_a_damaged_row_stops_no_migration(file, change):
    with closing(sqlite3.connect(file.path)) as database:
        database.executescript(f"UPDATE games SET {change} WHERE id = 5")
    keep(file, [entry(9)])
    assert (len(file.read().entries), version(file), file.scores()) == (GAMES, schema.VERSION, [])
