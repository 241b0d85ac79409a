"""Every game with its details, a few at a time: all at once, a long history would take gigabytes."""

from collections.abc import Iterator
from typing import Any

from lanwords.results.history.model import Entry, GameKey
from lanwords.store.history.database import HistoryFile
from lanwords.store.history.errors import HistoryProblem
from lanwords.store.history.rows import GAME_COLUMNS, entry_from

BATCH = 100


class HistoryReader:
    """Iterates over the games, the newest first. Raises `HistoryProblem`.

    The file is locked only while a batch is read, so a slow reader delays no game. Of a damaged file, all that can
    be read is held in memory.
    """

    def __init__(self, file: HistoryFile, details: bool, unfinished: bool = False) -> None:
        self.damaged = False
        """True if some games may be missing. That is known only at the end of the iteration."""
        self._file, self._details, self._unfinished = file, details, unfinished
        self._whole: list[Entry] | None = None
        which = "" if unfinished else "WHERE NOT unfinished"
        self._places = self._select("id, table_id, match_id, me", f"{which} ORDER BY ended DESC, id DESC")
        if self._places is None:
            self._whole = self._read_whole()

    def __len__(self) -> int:
        return len(self._places or self._whole or ())

    def __iter__(self) -> Iterator[Entry]:
        places = self._places or []
        for start in range(0, len(places), BATCH):
            if (batch := self._read_batch(places[start : start + BATCH])) is None:
                given: set[GameKey] = {place[1:] for place in places[:start]}
                yield from (entry for entry in self._read_whole() if entry.game.key not in given)
                return
            yield from batch
        yield from self._whole or ()

    def _read_batch(self, places: list[Any]) -> list[Entry] | None:
        """None if they are not where they were, because the file is damaged or has been replaced."""
        columns = f"id, {GAME_COLUMNS}, {'details' if self._details else 'NULL'}"
        rows = self._select(columns, f"WHERE id IN ({', '.join(str(place[0]) for place in places)})")
        found = {row[:4]: entry_from(row[1:]) for row in rows or ()}
        if found.keys() != set(places):
            return None
        self.damaged |= None in found.values()
        return [entry for place in places if (entry := found[place])]

    def _read_whole(self) -> list[Entry]:
        entries, damaged = self._file.read(self._details)
        self.damaged |= damaged
        return [entry for entry in entries if self._unfinished or not entry.game.unfinished]

    def _select(self, columns: str, clauses: str) -> list[Any] | None:
        try:
            return self._file.select(columns, clauses)
        except HistoryProblem as problem:
            if problem.cause != "damaged":
                raise
            self.damaged = True
            return None
