"""A league's set of signed records, which only grows. Where it is capped, the least ids stay, so all agree."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby, islice
from operator import itemgetter
from typing import TypeVar

from lanwords.core.errors import BadData
from lanwords.core.keys import Signer
from lanwords.core.recording import Fact, Scope
from lanwords.league.calendar import FIRST_DAY, UNDATED, week_of
from lanwords.league.facts import CODEC, subject
from lanwords.results import signed
from lanwords.store.leagues.database import LeagueDatabase, Row

F = TypeVar("F")

MAX_KEYS = 200
"""Everybody who has ever been a member."""
MAX_FOR_A_KEY_AND_DAY = 4
MAX_UNDATED_FOR_A_KEY = 256
MAX_BOARDS_A_DAY = 16
MAX_RECORD_BYTES = 128 << 10
MAX_RECORDS = 1_000_000


class LeagueRecords:
    """Checks records on their way into the database."""

    def __init__(self, id: str, signer: Signer, database: LeagueDatabase) -> None:
        self.id, self.database = id, database
        self._signer = signer
        self._subject = re.compile(rf"{id}([0-9]{{5}})(.*)")

    def write(self, fact: Fact, day: int = UNDATED, board: str = "") -> None:
        """Signs a fact of this app's player, and keeps it."""
        self.database.add([self._row(signed.sign(self._signer, subject(self.id, day, board), fact))], self._surplus)

    def take(self, records: Iterable[bytes]) -> int:
        """Keeps those that are new and sound, and returns their number. A bad one costs nothing but itself."""
        checked: list[tuple[str, Row]] = []
        for data in self._new(records):
            with suppress(BadData):
                record = signed.check(data)
                checked.append((record.signed.author, self._row(record)))
        if not checked:
            return 0
        with self.database.transaction():
            before = self.database.size()
            checked = checked[: max(0, MAX_RECORDS - before)]
            self.database.add([row for _, row in checked if row.day == UNDATED], self._surplus)
            keys = self.keys()
            self.database.add([row for key, row in checked if row.day != UNDATED and key in keys], self._surplus)
            return len(self.database.held(row.id for _, row in checked))

    def keys(self) -> set[str]:
        return {author for author, _ in self.database.authors(UNDATED, UNDATED) if author}

    def _new(self, records: Iterable[bytes]) -> list[bytes]:
        """Those that are worth the slow check of their signature."""
        ids: dict[bytes, str] = {}
        for data in records:
            with suppress(BadData):
                if len(data) <= MAX_RECORD_BYTES:
                    ids[data] = signed.id_of(data)
        held = self.database.held(ids.values())
        return [data for data, id in ids.items() if id not in held]

    def _row(self, record: signed.SignedRecord) -> Row:
        found = self._subject.fullmatch(record.round_id)
        if found is None or record.scope is Scope.PRIVATE or UNDATED < int(found[1]) < FIRST_DAY:
            raise BadData("a record of something else")
        day, author = int(found[1]), record.signed.author if record.scope is Scope.PLAYER else ""
        return Row(record.id, week_of(day), day, author, found[2], record.data)

    def _surplus(self, week: int, day: int) -> Iterator[str]:
        each = MAX_UNDATED_FOR_A_KEY if day == UNDATED else MAX_FOR_A_KEY_AND_DAY
        keys = 0
        for author, records in groupby(self.database.authors(week, day), itemgetter(0)):
            keys += bool(author)
            kept = MAX_BOARDS_A_DAY if not author else each if keys <= MAX_KEYS else 0
            yield from (id for _, id in islice(records, kept, None))


def facts_in(rows: Iterable[Row], kind: type[F]) -> list[tuple[Row, F]]:
    """Those of these records that are of this kind, by id."""
    return [(row, fact) for row in sorted(rows) if isinstance(fact := _fact(row), kind)]


def _fact(row: Row) -> object:
    with suppress(BadData):
        return signed.read(row.data, CODEC)
    return None
