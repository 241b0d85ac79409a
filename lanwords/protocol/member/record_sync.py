"""The swap of records at a table: between each member and its host, in pieces that fit a frame."""

from collections import deque
from collections.abc import Callable
from random import Random

from lanwords.core.token_bucket import TokenBucket
from lanwords.protocol.links.link import Link
from lanwords.protocol.links.mesh import Mesh
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.identity import seat_of
from lanwords.results.journal import Journal
from lanwords.results.merging import lacks
from lanwords.results.summary import RoundSummary
from lanwords.results.swap import MAX_MESSAGE, Swap, Tags
from lanwords.table.model import Table

PIECE = 4000
RATE, BURST = 70, 400
"""Pieces. With a member's commands, that stays below what makes a host drop a link."""


class _Channel:
    def __init__(self, link: Link, swap: Swap, now: float) -> None:
        self.link, self.swap = link, swap
        self.incoming = bytearray()
        self.outgoing: deque[m.Records] = deque()
        self.bucket = TokenBucket(RATE, BURST, now)


class RecordSync:
    def __init__(self, journal: Journal, mesh: Mesh, rng: Random) -> None:
        self._journal, self._mesh, self._rng = journal, mesh, rng
        self._tags: Tags | None = None
        self._channels: dict[int, _Channel] = {}
        self._basis: object = None
        self._is_busy = False

    def start(self, link: Link, compare: bool, first: str | None = None) -> None:
        """At each `Join`. The member that has sent it compares, and names `first` the round that it comes from."""
        table, peers = self._mesh.table or "", self._mesh.peers
        self._channels = {n: one for n, one in self._channels.items() if peers.get(one.link.member) is one.link}
        if self._tags is None:  # a summary without a table is the table's own, or a round that is still on its way
            self._tags = Tags(self._journal, table.encode(), lambda one: one.table in (table, ""))
        if link.number not in self._channels:
            swap = Swap(self._journal, self._tags, link.ip, self._rng, takes_gifts=True)
            self._channels[link.number] = _Channel(link, swap, link.heard)
        swap = self._channels[link.number].swap
        swap.restart()
        if compare:
            swap.compare_all()
        swap.give([first] if first else [])
        self._basis = None

    def receive(self, link: Link, piece: m.Records) -> None:
        if channel := self._channels.get(link.number):
            if len(channel.incoming) <= MAX_MESSAGE:
                channel.incoming += piece.data
            if not piece.more:
                channel.swap.receive(bytes(channel.incoming))
                channel.incoming.clear()
                self._is_busy = True

    def flush(self, partners: Callable[[], list[Link]], table: Table, now: float) -> None:
        """Next to nothing is done for a move, which changes neither the journal's revision nor the standings."""
        basis = (self._journal.revision, table.standings, tuple(table.rounds), table.arrivals)
        if basis == self._basis and not self._is_busy:
            return
        is_new, self._basis, self._is_busy = basis != self._basis, basis, False
        rounds = self._journal.at_table(table.id) if is_new else []
        for link in partners():
            if (channel := self._channels.get(link.number)) and self._mesh.peers.get(link.member) is link:
                if is_new:
                    channel.swap.give(
                        (_for_host if link.hosts else _for_member)(table, rounds, seat_of(link.member))
                    )
                self._send(channel, now)
                self._is_busy |= channel.swap.busy or bool(channel.outgoing)

    def _send(self, channel: _Channel, now: float) -> None:
        while channel.outgoing or (message := channel.swap.next_message(now)):
            if not channel.outgoing and message:
                starts = range(0, len(message), PIECE)
                channel.outgoing.extend(m.Records(message[at : at + PIECE], at != starts[-1]) for at in starts)
            if not channel.bucket.spend(1, now):
                return
            self._mesh.send(channel.link, channel.outgoing.popleft(), now)


def _for_member(table: Table, rounds: list[RoundSummary], player: str) -> list[str]:
    """The open rounds, the running match, and any round that awaits their turn, which they may never have seen."""
    owed = (one.id for one in rounds if one.is_open or player in one.awaiting)
    return [table.id, *(table.tallies if table.standings.length else ()), *owed]


def _for_host(table: Table, rounds: list[RoundSummary], _player: str) -> list[str]:
    """Whatever the table has not heard of, or awaits somebody who sits at it."""
    return [
        table.id,
        *(one.id for one in rounds if one.is_open or lacks(table, one) or table.seats.keys() & one.awaiting),
    ]
