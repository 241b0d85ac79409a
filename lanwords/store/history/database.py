"""The history's SQLite file. Each call opens it anew and may wait for seconds, so no window's thread calls it.

Reading changes no game, whatever the file's version. Writing is one transaction, which first migrates an older
file. It replaces a damaged file by what can be read of it.
"""

import errno
import logging
import os
import shutil
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from lanwords.results.history.model import Entry, Filing, MatchKey, PastGame, PastMatch, Score
from lanwords.store.history.errors import Cause, HistoryProblem
from lanwords.store.history.filing import BY_KEY, apply, put_entry, put_series
from lanwords.store.history.recorder import FILE_NAME
from lanwords.store.history.rows import (
    ALL_GAMES,
    GAME_COLUMNS,
    SCORE_COLUMNS,
    SERIES_COLUMNS,
    entry_from,
    games_from,
    scores_from,
    series_from,
)
from lanwords.store.history.schema import FIRST_WITH_SERIES, VERSION, add_functions, games_in, migrate
from lanwords.store.history.soundness import IntegrityCheck, passes_check

LOCK_TIMEOUT = 5.0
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


class HistoryContents(NamedTuple):
    """The games that could be read from the file."""

    entries: list[Entry]
    """The newest first."""
    damaged: bool
    """True if some games may be missing."""


class HistoryFile:
    """Reads and writes the history. Its methods raise `HistoryProblem`.

    Use one object for all writes, because an object's first write checks the whole file.
    """

    def __init__(self, folder: Path, patience: float = LOCK_TIMEOUT) -> None:
        self.path = folder / FILE_NAME
        self._patience = patience
        self._integrity = IntegrityCheck(self.path)

    def read(self, details: bool = False) -> HistoryContents:
        """Every game, unfinished ones too."""
        columns = f"{GAME_COLUMNS}, {'details' if details else 'NULL'}"
        try:
            found = (not details and self._read_at_once()) or [
                entry_from(row) for row in self.select(columns, "ORDER BY id")
            ]
        except HistoryProblem as problem:
            if problem.cause != "damaged":
                raise
            self._integrity.mark_suspect()
            found = [None, *self._salvage(columns)]
        entries = sorted(filter(None, found), key=lambda entry: entry.game.ended)
        return HistoryContents(entries[::-1], len(entries) < len(found))

    def scores(self) -> list[Score]:
        """The score of each game, much faster than `read`. Empty for an older file, or if anything is amiss."""
        with suppress(HistoryProblem), self._reading() as (database, version):
            if version == VERSION:  # an older file lacks the index, and without it `read` is quicker
                database.text_factory = str  # much quicker, but one bad byte fails the query
                query = f"SELECT {SCORE_COLUMNS} FROM games ORDER BY ended DESC, id DESC"
                return scores_from(database.execute(query).fetchall())
        return []

    def series(self) -> dict[MatchKey, PastMatch]:
        """Every match that can be read."""
        rows = []
        with self._despite_damage(), self._reading(lenient=True) as (database, version):
            for order in ("ASC", "DESC") if version >= FIRST_WITH_SERIES else ():
                with self._despite_damage():
                    for row in database.execute(f"SELECT {SERIES_COLUMNS} FROM series ORDER BY rowid {order}"):
                        rows.append(row)
                    break  # only a scan that ends at a bad page is followed by one from the other end
        return {series.key: series for series in map(series_from, rows) if series}

    def games_by_player(self) -> Counter[str]:
        """How many games each of this folder's players has."""
        try:
            return Counter(dict(self.select("me, count(*)", "GROUP BY me")))
        except HistoryProblem as problem:
            if problem.cause != "damaged":
                raise
        return Counter(entry.game.me for entry in self.read().entries)

    def details(self, game: PastGame) -> str | None:
        rows = self.select("details", f"WHERE {BY_KEY}", game.key, lenient=True)
        return rows[0][0] if rows and isinstance(rows[0][0], str) else None

    def select(self, columns: str, clauses: str, values: Sequence[object] = (), lenient: bool = False) -> list[Any]:
        """Rows of `games`, which has the columns of the present version whatever the file's own."""
        with self._reading(lenient) as (database, version):
            query = f"SELECT {columns} FROM {games_in(version)} {clauses}"
            return database.execute(query, values).fetchall() if version else []

    def file(self, filings: Sequence[Filing]) -> list[PastGame]:
        """Replaces the games of each filing's round by its entries, in one transaction. Returns the amended games.

        A game that stays keeps its time, unless it was unfinished and has changed.
        """
        # SQLite's own lock would not stop one app from writing to a file that another is replacing.
        with self._as_history_problem(), FileLock(self.path.with_suffix(".lock"), timeout=self._patience):
            if not self.path.exists() and not any(filing.entries and not filing.known for filing in filings):
                return []
            try:
                with self._writing(self.path, check=not self._integrity.is_sound()) as database:
                    amended = [game for filing in filings for game in apply(database, filing)]
            except HistoryProblem as problem:
                if problem.cause != "damaged":
                    raise
                amended = self._replace(filings)
            self._integrity.mark_sound()
            return amended

    def _read_at_once(self) -> list[Entry | None]:
        """The quick way, without details. Empty if anything is amiss: then the rows are read one by one."""
        with self._despite_damage():
            for (text,) in self.select(ALL_GAMES, ""):
                return list(map(Entry, games_from(text) or ()))
        return []

    @contextmanager
    def _reading(self, lenient: bool = False) -> Iterator[tuple[sqlite3.Connection, int]]:
        """With the file's version. A missing file reads as an empty one, and is not made."""
        with (
            self._as_history_problem(),
            self._connect(self.path if self.path.exists() else ":memory:", lenient) as database,
        ):
            database.execute("BEGIN")
            yield database, self._version(database)

    @contextmanager
    def _writing(self, path: Path, check: bool) -> Iterator[sqlite3.Connection]:
        with self._as_history_problem(), self._connect(path) as database:
            database.execute("BEGIN IMMEDIATE")
            version = self._version(database)
            if check and not passes_check(database):
                raise HistoryProblem("damaged", self.path)
            migrate(database, version)
            yield database
            database.execute("COMMIT")

    def _replace(self, filings: Sequence[Filing]) -> list[PastGame]:
        """Writes a new file from what can be read of a damaged one, and keeps a copy of that.

        The damaged file stays in its place until both the copy and the new file are whole on the disk.
        """
        saved, matches = self._salvage(f"{GAME_COLUMNS}, details"), self.series()
        fresh, copy = self.path.with_suffix(".new"), self.path.with_suffix(".copy")
        aside = next(path for n in count(1) if not (path := self.path.with_suffix(f".damaged-{n}")).exists())
        try:
            fresh.unlink(missing_ok=True)
            with self._writing(fresh, check=False) as database:
                for entry in saved:
                    put_entry(database, entry)
                for series in matches.values():
                    put_series(database, series)
                amended = [game for filing in filings for game in apply(database, filing)]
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
        return amended

    def _salvage(self, columns: str) -> list[Entry]:
        """Reads what it can of a damaged file.

        A scan ends at a bad page, and a bad key misleads a search: it tries both.
        """
        rows: dict[tuple[object, ...], None] = {}
        with self._despite_damage(), self._reading(lenient=True) as (database, version):
            select = f"SELECT id, {columns} FROM {games_in(version)}"
            for order in ("ASC", "DESC"):
                with self._despite_damage():
                    for row in database.execute(f"{select} ORDER BY id {order}"):
                        rows[row] = None
            number = last_found = 0
            while (number := number + 1) <= last_found + WIDEST_GAP:
                with self._despite_damage():
                    for row in database.execute(f"{select} WHERE id = ?", (number,)):
                        rows[row], last_found = None, number
        entries = filter(None, (entry_from(row[1:]) for row in rows))
        return list({entry.game.key: entry for entry in entries}.values())

    def _version(self, database: sqlite3.Connection) -> int:
        """0 for an empty file. Raises for one that is newer, or no history."""
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise HistoryProblem("newer", self.path)
        if version < 1 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise HistoryProblem("damaged", self.path)
        return max(0, int(version))

    @contextmanager
    def _connect(self, path: Path | str, lenient: bool = False) -> Iterator[sqlite3.Connection]:
        """What was not committed is rolled back. With `lenient`, SQLite reads even a file that was cut short."""
        with closing(sqlite3.connect(path, timeout=self._patience, isolation_level=None)) as database:
            database.text_factory = lambda data: data.decode(errors="replace")
            add_functions(database)
            if lenient:
                database.execute("PRAGMA writable_schema = ON")
            yield database

    @contextmanager
    def _despite_damage(self) -> Iterator[None]:
        try:
            with self._as_history_problem():
                yield
        except HistoryProblem as problem:
            if problem.cause != "damaged":
                raise

    @contextmanager
    def _as_history_problem(self) -> Iterator[None]:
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
