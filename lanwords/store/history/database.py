"""The history's SQLite file. Each call opens it anew and may wait for seconds, so no window's thread calls it.

Reading changes nothing. Writing is one transaction, and replaces a damaged file by what can be read of it.
"""

import errno
import logging
import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from lanwords.store.history.errors import Cause, HistoryProblem
from lanwords.store.history.model import Entry, Game
from lanwords.store.history.rows import GAME_COLUMNS, SCHEMA, UPSERT, VERSION, from_row, to_row

PATIENCE = 5.0
"""Seconds to wait for a lock."""
WIDEST_GAP = 1000
"""After so many unreadable games in a row, the search for more is given up."""
CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_ERROR: "damaged",  # a table or a column is missing
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_FULL: "full",
}

log = logging.getLogger(__name__)


class Reading(NamedTuple):
    entries: list[Entry]
    """The newest first."""
    damaged: bool
    """Some games may be missing."""


class HistoryFile:
    """Its methods raise `HistoryProblem`."""

    def __init__(self, folder: Path, patience: float = PATIENCE) -> None:
        self.path = folder / "history.sqlite"
        self._patience = patience

    def read(self, details: bool = False) -> Reading:
        columns = f"{GAME_COLUMNS}, {'details' if details else 'NULL'}"
        try:
            found = [from_row(row) for row in self._select(f"SELECT {columns} FROM games ORDER BY id")]
        except HistoryProblem as problem:
            if problem.cause != "damaged":
                raise
            found = [None, *self._salvage(columns)]
        entries = sorted(filter(None, found), key=lambda entry: entry.game.ended)
        return Reading(entries[::-1], len(entries) < len(found))

    def details(self, game: Game) -> str | None:
        query = "SELECT details FROM games WHERE table_id = ? AND match_id = ? AND me = ?"
        rows = self._select(query, game.key, lenient=True)
        return rows[0][0] if rows and isinstance(rows[0][0], str) else None

    def keep(self, entries: Sequence[Entry]) -> None:
        """Adds these games, or corrects them: all or none."""
        # SQLite's own lock would not stop one app from writing to a file that another is replacing.
        with self._explained(), FileLock(self.path.with_suffix(".lock"), timeout=self._patience):
            try:
                self._write(self.path, entries)
            except HistoryProblem as problem:
                if problem.cause != "damaged":
                    raise
                self._replace(entries)

    def _select(self, query: str, values: Sequence[str] = (), lenient: bool = False) -> list[tuple[object, ...]]:
        with self._explained():
            if not self.path.exists():
                return []
            with self._connect(self.path, lenient) as database:
                database.execute("BEGIN")
                return [] if self._is_blank(database) else database.execute(query, values).fetchall()

    def _write(self, path: Path, entries: Iterable[Entry]) -> None:
        with self._explained(), self._connect(path) as database:
            database.execute("BEGIN IMMEDIATE")
            if self._is_blank(database):
                database.execute(SCHEMA)
                database.execute(f"PRAGMA user_version = {VERSION}")
            elif not _is_sound(database):
                raise HistoryProblem("damaged", self.path)  # a write could destroy what can still be read
            database.executemany(UPSERT, map(to_row, entries))
            database.execute("COMMIT")

    def _replace(self, entries: Sequence[Entry]) -> None:
        """The damaged file stays in its place until both its copy and its successor are whole on the disk."""
        saved = self._salvage(f"{GAME_COLUMNS}, details")
        fresh, copy = self.path.with_suffix(".new"), self.path.with_suffix(".copy")
        aside = next(path for n in count(1) if not (path := self.path.with_suffix(f".damaged-{n}")).exists())
        try:
            fresh.unlink(missing_ok=True)
            self._write(fresh, [*saved, *entries])
            with self.path.open("rb") as source, copy.open("wb") as target:
                shutil.copyfileobj(source, target)
                target.flush()
                os.fsync(target.fileno())
            os.replace(copy, aside)
            try:
                os.replace(fresh, self.path)
            except OSError:  # Windows refuses while the file is open elsewhere; the next try makes a new copy
                aside.unlink()
                raise
        finally:
            for path in (fresh, copy):
                path.unlink(missing_ok=True)
        log.warning(
            "%s was damaged, and is kept as %s; %d games were read.", self.path.name, aside.name, len(saved)
        )

    def _salvage(self, columns: str) -> list[Entry]:
        """A scan ends at the first bad page, and a search is misled by a bad key, so this tries both."""
        rows: dict[tuple[object, ...], None] = {}
        select = f"SELECT id, {columns} FROM games"
        with self._explained(), self._connect(self.path, lenient=True) as database, self._despite_damage():
            database.execute("BEGIN")
            self._is_blank(database)
            for order in ("ASC", "DESC"):
                with self._despite_damage():
                    for row in database.execute(f"{select} ORDER BY id {order}"):
                        rows[row] = None
            number = last_found = 0
            while (number := number + 1) <= last_found + WIDEST_GAP:
                with self._despite_damage():
                    for row in database.execute(f"{select} WHERE id = ?", (number,)):
                        rows[row], last_found = None, number
        entries = filter(None, (from_row(row[1:]) for row in rows))
        return list({entry.game.key: entry for entry in entries}.values())

    def _is_blank(self, database: sqlite3.Connection) -> bool:
        """False for a history of this version. Raises for anything else."""
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise HistoryProblem("newer", self.path)
        if version < VERSION and database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise HistoryProblem("damaged", self.path)
        return bool(version < VERSION)

    @contextmanager
    def _connect(self, path: Path, lenient: bool = False) -> Iterator[sqlite3.Connection]:
        """What was not committed is rolled back. With `lenient`, SQLite reads even a file that was cut short."""
        with closing(sqlite3.connect(path, timeout=self._patience, isolation_level=None)) as database:
            database.text_factory = lambda data: data.decode(errors="replace")
            if lenient:
                database.execute("PRAGMA writable_schema = ON")
            yield database

    @contextmanager
    def _despite_damage(self) -> Iterator[None]:
        try:
            with self._explained():
                yield
        except HistoryProblem as problem:
            if problem.cause != "damaged":
                raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cause = CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "unusable")
            raise HistoryProblem(cause, self.path, str(error)) from None
        except UnicodeDecodeError:  # SQLite's message quotes a damaged schema
            raise HistoryProblem("damaged", self.path) from None
        except Timeout:
            raise HistoryProblem("busy", self.path) from None
        except OSError as error:
            cause = "full" if error.errno == errno.ENOSPC else "unusable"
            raise HistoryProblem(cause, self.path, error.strerror or str(error)) from None


def _is_sound(database: sqlite3.Connection) -> bool:
    """The check reads every page. Through the usual cache, the app would grow with its history."""
    (usual,) = database.execute("PRAGMA cache_size").fetchone()
    database.execute("PRAGMA cache_size = 16")
    verdict = database.execute("PRAGMA integrity_check(1)").fetchone()
    database.execute(f"PRAGMA cache_size = {usual}")
    return bool(verdict == ("ok",))
