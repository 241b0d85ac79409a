"""All the records that one player's app holds: a summary of each round, and in memory the rounds in use.

It does no I/O itself. Its `Disk` does that in the background, and answers by callbacks.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Protocol

from lanwords.core.errors import BadData
from lanwords.core.keys import Signer
from lanwords.core.recording import Fact, Scope
from lanwords.core.records import Codec
from lanwords.results import facts, signed
from lanwords.results.facts import Moved, Noted
from lanwords.results.lines import as_line, records_in
from lanwords.results.rounds import RecordedRound, RoundLog
from lanwords.results.signed import SignedRecord
from lanwords.results.summary import RoundSummary, summarise_round
from lanwords.table.engine import Engine

MAX_PLAYED_ROUNDS = 1000
MAX_OTHER_ROUNDS = 300
"""The limit for rounds that this player has only watched, and for tables' own records, together."""
MAX_ROUND_RECORDS = 2000
MAX_ROUND_BYTES = 2 << 20
MAX_ATTEMPTS = 4
"""How many signed turns of one player a round accepts, however full it is."""
MAX_NEIGHBOUR_BYTES = 16 << 20
"""The most that is accepted from one machine, in one run of this app."""
MAX_NEIGHBOURS = 256
FILE_BYTES = 4096
"""What a new round counts towards that limit, before it has any records."""
INDEX_EVERY = 32


class Disk(Protocol):
    """One file for each round. Calls take effect in order, and are answered in the journal's thread."""

    def scan(self, done: Callable[[list[RoundSummary], list[str]], None]) -> None:
        """Calls `done` with the indexed summaries of unchanged files, and the ids of all other files."""

    def read(self, round_id: str, done: Callable[[bytes], None]) -> None: ...

    def append(self, round_id: str, data: bytes, done: Callable[[], None] | None) -> None:
        """Calls `done` once the data would survive a power cut, or could not be written."""

    def remove(self, round_id: str) -> None: ...

    def index(self, summaries: list[RoundSummary]) -> None:
        """Stores the summaries for the next `scan`."""


class Journal:
    """Signs, checks and keeps records. A table's own records are kept like a round's, under the table's id."""

    def __init__(self, signer: Signer, engine: Engine, disk: Disk, wall: Callable[[], float]) -> None:
        self.me, self.engine, self.wall = signer.seat, engine, wall
        self.revision = 0
        """Grows with every change, except a move of a running turn."""
        self.on_change: Callable[[], object] = lambda: None
        """Called when the disk has answered."""
        self.table: str | None = None
        """The table at which the player sits, or has kept a seat."""
        self.on_table: Collection[str] | None = None
        """The ids of the rounds that this table holds. None until that is known."""
        self.on_screen: str | None = None
        self._signer, self._disk = signer, disk
        self._codec = Codec(
            (*facts.RECORD_TYPES, *(kind for game in engine.games.values() for kind in game.record_types))
        )
        self._summaries: dict[str, RoundSummary] = {}
        self._stale: set[str] = set()
        self._changed: dict[str, int] = {}
        """The revision of each round's last change, the latest last."""
        self._logs: dict[str, RoundLog] = {}
        self._used: set[str] = set()
        self._loading: dict[str, list[Callable[[RoundLog], object]]] = {}
        self._bytes_from: Counter[str] = Counter()
        self._unindexed = 0
        self._unread: set[str] | None = None
        disk.scan(self._scanned)

    @property
    def ready(self) -> bool:
        """Whether every round on the disk has its summary, and those that need work are in memory."""
        return self._unread is not None and not self._unread

    @property
    def summaries(self) -> dict[str, RoundSummary]:
        """The summary of every round by id, each brought up to date first."""
        while self._stale:
            log = self._logs[self._stale.pop()]
            try:
                self._summaries[log.id] = summarise_round(log, self.engine.games, self.me)
            except Exception as fault:  # somebody has signed a deal that makes no sense; it is kept, and unscored
                self.engine.on_fault(fault)
                self._summaries[log.id] = summarise_round(log, {}, self.me)
        return self._summaries

    def at_table(self, table: str | None) -> list[RoundSummary]:
        """The summaries of one table's rounds, the oldest first."""
        rounds = [summary for summary in self.summaries.values() if summary.table == table]
        return sorted(rounds, key=lambda summary: (summary.number, summary.id))

    def since(self, revision: int) -> Iterator[str]:
        """The rounds that have changed after this revision, the latest first."""
        for round_id, changed in reversed(self._changed.items()):
            if changed <= revision:
                return
            yield round_id

    def age(self, round_id: str) -> float:
        """The seconds since a round started, by this machine's wall clock."""
        return max(0.0, self.wall() - self.summaries[round_id].opened)

    def __contains__(self, round_id: object) -> bool:
        return round_id in self._summaries or round_id in self._logs or round_id in self._loading

    def get(self, round_id: str) -> RoundLog | None:
        """A round's records. None if this app does not hold it, or has to read it first, which this call starts."""
        if round_id in self and round_id not in self._logs:
            self.load(round_id, lambda _: None)
        self._used.add(round_id)
        return self._logs.get(round_id)

    def round(self, round_id: str) -> RecordedRound | None:
        """Like `get`, but as a round that can be scored. None also if it cannot be."""
        log = self.get(round_id)
        return log.round(self.engine.games) if log else None

    def load(self, round_id: str, then: Callable[[RoundLog], object]) -> None:
        """Calls `then` as soon as the records are in memory."""
        self._used.add(round_id)
        if round_id in self._logs:
            then(self._logs[round_id])
        elif round_id in self._loading:
            self._loading[round_id].append(then)
        else:
            self._loading[round_id] = [then]
            self._disk.read(round_id, partial(self._read, round_id))

    def create(self, round_id: str, age: float = 0.0) -> RoundLog | None:
        """Like `get`, but if this app does not hold the round, it starts an empty log for it."""
        if round_id not in self:
            self._logs[round_id] = RoundLog(round_id)
            self.write(self._logs[round_id], Noted(self.wall() - age))
        return self.get(round_id)

    def accept(self, round_id: str, neighbour: str) -> bool:
        """Starts to hold a round that another app offers. False if it is held, or they have sent too much."""
        is_new = round_id not in self and self._charge(neighbour, FILE_BYTES)
        return is_new and self.create(round_id) is not None

    def write(self, log: RoundLog, fact: Fact, done: Callable[[], None] | None = None) -> None:
        """Signs a fact and keeps it. `done` is called when the disk has it.

        A player's whole turn is not shared until the disk has it, so that it is final by then. Only for such a turn
        is `on_change` called too.
        """
        record = signed.sign(self._signer, log.id, fact)
        if record.scope is Scope.PLAYER:
            log.is_writing_turn = True
            self._disk.append(log.id, as_line(record.data), partial(self._turn_written, log, record, done))
        elif self._add(log, record) or done:
            self._disk.append(log.id, as_line(record.data), done)

    def write_for(self, signer: Signer, log: RoundLog, fact: Fact) -> None:
        """Keeps a guest's whole turn, under the guest's key. It is shared at once, since the phone has it too."""
        record = signed.sign(signer, log.id, fact)
        if self._add(log, record):
            log.arrivals.append((self.revision, record.id, None))
            self._disk.append(log.id, as_line(record.data), None)

    def sync(self, round_id: str, done: Callable[[], None]) -> None:
        """Calls `done` once all that the round has so far is on the disk."""
        self._disk.append(round_id, b"", partial(self._synced, done))

    def take(self, log: RoundLog, records: Iterable[bytes], neighbour: str, link: object) -> None:
        """Keeps the records that another app has sent. A bad one is skipped, and the others are still taken."""
        for data in records:
            with suppress(BadData):
                if signed.id_of(data) in log or not self._charge(neighbour, len(data)):
                    continue
                record = signed.verify(data, self._codec)
                if record.round_id == log.id and record.scope is not Scope.PRIVATE and _has_room(log, record):
                    self._add(log, record)
                    log.arrivals.append((self.revision, record.id, link))
                    self._disk.append(log.id, as_line(data), None)

    def forget(self, round_id: str) -> None:
        """Deletes a round's records, from the disk too."""
        for held in (self._summaries, self._logs, self._changed):
            held.pop(round_id, None)
        self._stale.discard(round_id)
        self._disk.remove(round_id)
        self.revision += 1

    def tidy(self) -> None:
        """Unloads the rounds that were not used since the last call, and deletes the oldest beyond the limits.

        Call it every few seconds.
        """
        summaries, in_use = self.summaries, {*self._used, self.table, *(self.on_table or ())}
        for round_id, log in list(self._logs.items()):
            if round_id not in in_use and not log.is_writing_turn and not summaries[round_id].unsigned:
                del self._logs[round_id]
                self._unindexed += 1
        self._used = set()
        if len(summaries) > MAX_OTHER_ROUNDS:
            needed = {
                *self._logs,
                *self._loading,
                *(summary.table for summary in summaries.values() if summary.begun),
            }
            for played, most in ((True, MAX_PLAYED_ROUNDS), (False, MAX_OTHER_ROUNDS)):
                kind = [
                    summary
                    for summary in summaries.values()
                    if summary.begun == played and summary.id not in needed
                ]
                # Rounds that may still change are the last to be deleted.
                for other in sorted(kind, key=lambda summary: (_may_change(summary), summary.opened))[:-most]:
                    self.forget(other.id)
        if self._unindexed >= INDEX_EVERY:
            self.save_index()

    def save_index(self) -> None:
        self._unindexed = 0
        writing = {log.id for log in self._logs.values() if log.is_writing_turn}
        if self.ready:
            self._disk.index([summary for summary in self.summaries.values() if summary.id not in writing])

    def _charge(self, neighbour: str, size: int) -> bool:
        if self._bytes_from[neighbour] + size > MAX_NEIGHBOUR_BYTES:
            return False
        if neighbour not in self._bytes_from and len(self._bytes_from) >= MAX_NEIGHBOURS:
            del self._bytes_from[min(self._bytes_from, key=self._bytes_from.__getitem__)]
        self._bytes_from[neighbour] += size
        return True

    def _add(self, log: RoundLog, record: SignedRecord) -> bool:
        is_new = log.add(record)
        if is_new and not isinstance(record.signed.fact, Moved):
            self._logs.setdefault(log.id, log)
            self._touch(log.id)
        return is_new

    def _touch(self, round_id: str) -> None:
        self.revision += 1
        self._stale.add(round_id)
        self._changed.pop(round_id, None)
        self._changed[round_id] = self.revision

    def _turn_written(self, log: RoundLog, record: SignedRecord, done: Callable[[], None] | None) -> None:
        log.is_writing_turn = False
        self._add(log, record)
        log.arrivals.append((self.revision, record.id, None))
        self._synced(done)

    def _synced(self, done: Callable[[], None] | None) -> None:
        if done:
            done()
        self.on_change()

    def _scanned(self, summaries: list[RoundSummary], others: list[str]) -> None:
        self._summaries.update({summary.id: summary for summary in summaries})
        self._unread = {*others, *(summary.id for summary in summaries if _needs_work(summary))}
        for round_id in sorted(self._unread):
            self.load(round_id, lambda _: None)
        self.revision += 1
        self.on_change()

    def _read(self, round_id: str, data: bytes) -> None:
        log = self._logs[round_id] = RoundLog(round_id)
        for line in records_in(data):
            with suppress(BadData):
                record = signed.verify(line, self._codec)
                if record.round_id == round_id and (
                    record.scope is not Scope.PRIVATE or record.signed.author == self.me
                ):
                    log.add(record)
        if round_id not in self._summaries or self._summaries[round_id].digest != log.digest():
            self._touch(round_id)
        if self._unread:
            self._unread.discard(round_id)
        self._used.add(round_id)
        for then in self._loading.pop(round_id):
            then(log)
        self.on_change()


def _needs_work(summary: RoundSummary) -> bool:
    return summary.unsigned or (summary.begun and summary.unfiled)


def _may_change(summary: RoundSummary) -> bool:
    return bool(summary.awaiting) or summary.is_open


def _has_room(log: RoundLog, record: SignedRecord) -> bool:
    """Whether the round may take this record. A flood of junk must not shut out the turns of its own players."""
    author = record.signed.author
    if record.scope is Scope.PLAYER:
        attempts = sum(record.author == author and record.fact.scope is Scope.PLAYER for record in log.facts)
        is_named = log.opening is not None and author in log.opening.header.people
        if attempts >= MAX_ATTEMPTS or (is_named and record.signed.fact is not None):
            return attempts < MAX_ATTEMPTS
    size = sum(map(len, log.shared.values())) + len(record.data)
    return len(log.shared) < MAX_ROUND_RECORDS and size <= MAX_ROUND_BYTES
