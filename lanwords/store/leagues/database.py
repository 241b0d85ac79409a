"""One league's records in SQLite. Several apps may have it open, and a kill loses at most the change in hand."""

import logging
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

from lanwords.core.errors import Problem
from lanwords.store.reasons import FileReason

VERSION = 1
LOCK_TIMEOUT = 10.0
DIGEST_BYTES = 8
MAX_VALUES = 999
"""In one query: the limit of SQLite before 3.32."""
SCHEMA = (
    "CREATE TABLE records (id TEXT NOT NULL UNIQUE, week INT, day INT, author TEXT, board TEXT, data BLOB)",
    "CREATE INDEX by_day ON records (week, day, author, id)",
    "CREATE TABLE weeks (week INTEGER PRIMARY KEY, digest BLOB, size INT)",
    "CREATE TABLE notes (name TEXT PRIMARY KEY, value BLOB)",
    f"PRAGMA user_version = {VERSION}",
)
COLUMNS = "id, week, day, author, board, data"
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

log = logging.getLogger(__name__)


class Row(NamedTuple):
    """A signed record, and where it belongs."""

    id: str
    week: int
    day: int
    author: str
    """Empty for a record that is the same whoever has signed it, such as a board."""
    board: str
    """For a turn, the board that it was played on."""
    data: bytes


class LeagueDatabase:
    """It holds records, a digest of each week's ids, and this machine's own notes. Its methods raise a `Problem`.

    A damaged file is set aside, and replaced by what can be read of it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._is_writing = False

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """No other app writes meanwhile. All of it is on the disk at the end, or none."""
        if self._is_writing:
            yield
            return
        self._run("BEGIN IMMEDIATE")
        self._is_writing = True
        try:
            yield
            self._run("COMMIT")
        finally:
            self._is_writing = False
            if self._connection and self._connection.in_transaction:
                self._connection.rollback()

    def digests(self) -> dict[int, bytes]:
        """By week. Two apps with the same records have the same."""
        return dict(self._run("SELECT week, digest FROM weeks ORDER BY week"))

    def size(self) -> int:
        return int(self._run("SELECT total(size) FROM weeks")[0][0])

    def ids(self, week: int) -> list[str]:
        return [id for (id,) in self._run("SELECT id FROM records WHERE week = ?", week)]

    def held(self, ids: Iterable[str]) -> set[str]:
        """Those of these ids whose records are here."""
        found: set[str] = set()
        rest = iter(ids)
        while some := list(islice(rest, MAX_VALUES)):
            marks = ",".join("?" * len(some))
            found.update(id for (id,) in self._run(f"SELECT id FROM records WHERE id IN ({marks})", *some))
        return found

    def rows(self, week: int, day: int | None = None) -> list[Row]:
        clause, values = ("", ()) if day is None else ("AND day = ?", (day,))
        return list(
            map(Row._make, self._run(f"SELECT {COLUMNS} FROM records WHERE week = ? {clause}", week, *values))
        )

    def authors(self, week: int, day: int) -> list[tuple[str, str]]:
        """The author and the id of each of a day's records, in that order."""
        return self._run("SELECT author, id FROM records WHERE week = ? AND day = ? ORDER BY author, id", week, day)

    def add(self, rows: Collection[Row], surplus: Callable[[int, int], Iterable[str]]) -> None:
        """`surplus` is then asked, for each week and day that has grown, which ids are to go."""
        with self.transaction():
            for row in rows:
                self._run("INSERT OR IGNORE INTO records VALUES (?, ?, ?, ?, ?, ?)", *row)
            for week, day in {(row.week, row.day) for row in rows}:
                for id in list(surplus(week, day)):
                    self._run("DELETE FROM records WHERE id = ?", id)
            for week in {row.week for row in rows}:
                ids = sorted(self.ids(week))
                digest = sha256(" ".join(ids).encode()).digest()[:DIGEST_BYTES]
                self._run("INSERT OR REPLACE INTO weeks VALUES (?, ?, ?)", week, digest, len(ids))

    def note(self, name: str) -> bytes | None:
        return next((value for (value,) in self._run("SELECT value FROM notes WHERE name = ?", name)), None)

    def notes(self, prefix: str) -> dict[str, bytes]:
        """Those whose names begin so, by the rest of their names."""
        found = self._run("SELECT name, value FROM notes WHERE name >= ? AND name < ?", prefix, f"{prefix}~")
        return {name.removeprefix(prefix): value for name, value in found}

    def put_note(self, name: str, value: bytes | None) -> None:
        if value is None:
            self._run("DELETE FROM notes WHERE name = ?", name)
        else:
            self._run("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, value)

    def revision(self) -> tuple[int, int]:
        """It changes whenever this app or another has written."""
        (by_others,) = self._run("PRAGMA data_version")[0]
        return by_others, self._connection.total_changes if self._connection else 0

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _run(self, query: str, *values: object) -> list[Any]:
        try:
            return self._open().execute(query, values).fetchall()
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF  # none: text that is no UTF-8
            if code == sqlite3.SQLITE_FULL:
                raise Problem(FileReason.SAVE_DISK_FULL(path=self.path)) from None
            if code not in DAMAGE:
                raise Problem(FileReason.SAVE_FAILED(path=self.path, cause=error)) from None
        self._replace()
        raise Problem(FileReason.LEAGUE_DAMAGED(path=self.path))

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            connection = self._connection = sqlite3.connect(self.path, LOCK_TIMEOUT, isolation_level=None)
            try:
                _prepare(connection, self.path)
            except BaseException:
                self.close()
                raise
        return self._connection

    def _replace(self) -> None:
        """Colleagues have the records that cannot be read. The copy is kept, in case they do not."""
        self.close()
        self._is_writing = False
        aside = next(path for n in count(1) if not (path := Path(f"{self.path}.damaged-{n}")).exists())
        try:
            self.path.replace(aside)
        except OSError as error:
            raise Problem(FileReason.SAVE_FAILED(path=self.path, cause=error.strerror)) from None
        log.warning("%s was damaged, and is kept as %s.", self.path.name, aside.name)
        with self.transaction():
            for name, value in _salvage(aside, "name, value", "notes"):
                self.put_note(name, value)
            for number, (data,) in enumerate(_salvage(aside, "data", "records")):
                self.put_note(f"salvaged {number}", data)


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    connection.execute("PRAGMA secure_delete = ON")  # a finished try must leave no trace of its time of day
    if connection.execute("PRAGMA user_version").fetchone()[0] == 0:
        connection.execute("BEGIN IMMEDIATE")
        for statement in SCHEMA if connection.execute("PRAGMA user_version").fetchone()[0] == 0 else ():
            connection.execute(statement)
        connection.execute("COMMIT")
    if connection.execute("PRAGMA user_version").fetchone()[0] > VERSION:
        raise Problem(FileReason.LEAGUE_IS_NEWER(path=path))


def _salvage(path: Path, columns: str, table: str) -> list[Any]:
    """A scan ends at a bad page, so it scans from both ends."""
    rows: dict[Any, None] = {}
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.Error, UnicodeDecodeError), closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA writable_schema = ON")
            for row in connection.execute(f"SELECT {columns} FROM {table} ORDER BY rowid {order}"):
                rows[row] = None
    return [row for row in rows if isinstance(row[-1], bytes)]
