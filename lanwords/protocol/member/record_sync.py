"""The swap of records at a table: between each member and its host, in pieces that fit a frame."""

from collections import deque
from collections.abc import Callable
from random import Random

from lanwords.core.token_bucket import TokenBucket
from lanwords.protocol.links.link import Link
from lanwords.protocol.links.mesh import Mesh
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.identity import seat_of
from lanwords.protocol.wire.state import ReplicatedState
from lanwords.results.journal import Journal
from lanwords.results.merging import table_lacks
from lanwords.results.summary import RoundSummary
from lanwords.results.swap import MAX_MESSAGE_BYTES, RecordSwap, RoundTags
from lanwords.table.model import Table

PIECE = 4000
RATE, BURST = 70, 400
"""Pieces a second, and at once. Together with a member's commands, that is below what makes a host drop a link."""


class _Channel:
    def __init__(self, link: Link, swap: RecordSwap, now: float) -> None:
        self.link, self.swap = link, swap
        self.incoming = bytearray()
        self.outgoing: deque[m.Records] = deque()
        self.send_rate = TokenBucket(RATE, BURST, now)


class RecordSync:
    """Runs a `RecordSwap` on the link to the host or, at the host, on the link to each member."""

    def __init__(self, journal: Journal, mesh: Mesh, rng: Random) -> None:
        self._journal, self._mesh, self._rng = journal, mesh, rng
        self._tags: RoundTags | None = None
        self._channels: dict[int, _Channel] = {}
        self._basis: object = None
        self._is_busy = False

    def start(self, link: Link, compare: bool, first: str | None = None) -> None:
        """Called at each `Join`. The member that sent it must `compare`, and offers the round it was in `first`."""
        table, peers = self._mesh.table or "", self._mesh.peers
        self._channels = {
            n: channel for n, channel in self._channels.items() if peers.get(channel.link.member) is channel.link
        }
        if self._tags is None:  # a summary without a table is the table's own, or a round that is still on its way
            self._tags = RoundTags(self._journal, table.encode(), lambda summary: summary.table in (table, ""))
        if link.number not in self._channels:
            swap = RecordSwap(self._journal, self._tags, link.ip, self._rng, takes_offers=True)
            self._channels[link.number] = _Channel(link, swap, link.heard)
        swap = self._channels[link.number].swap
        swap.restart()
        if compare:
            swap.compare_all()
        swap.offer([first] if first else [])
        self._basis = None

    def receive(self, link: Link, piece: m.Records) -> None:
        if channel := self._channels.get(link.number):
            if len(channel.incoming) <= MAX_MESSAGE_BYTES:
                channel.incoming += piece.data
            if not piece.more:
                channel.swap.receive(bytes(channel.incoming))
                channel.incoming.clear()
                self._is_busy = True

    def flush(self, partners: Callable[[], list[Link]], state: ReplicatedState, now: float) -> None:
        """Sends what each swap has. Returns at once after a move, which changes neither revision nor standings."""
        table, gateways = state.table, {seat: guest.gateway for seat, guest in state.guests.items()}
        basis = (self._journal.revision, table.standings, tuple(table.rounds), table.arrivals, gateways)
        if basis == self._basis and not self._is_busy:
            return
        is_new, self._basis, self._is_busy = basis != self._basis, basis, False
        rounds = self._journal.at_table(table.id) if is_new else []
        for link in partners():
            if (channel := self._channels.get(link.number)) and self._mesh.peers.get(link.member) is link:
                if is_new:
                    players = {seat_of(link.member), *(seat for seat in gateways if gateways[seat] == link.member)}
                    channel.swap.offer(
                        _for_host(table, rounds) if link.hosts else _for_member(table, rounds, players)
                    )
                self._send(channel, now)
                self._is_busy |= channel.swap.busy or bool(channel.outgoing)

    def _send(self, channel: _Channel, now: float) -> None:
        while channel.outgoing or (message := channel.swap.next_message(now)):
            if not channel.outgoing and message:
                starts = range(0, len(message), PIECE)
                channel.outgoing.extend(m.Records(message[at : at + PIECE], at != starts[-1]) for at in starts)
            if not channel.send_rate.spend(1, now):
                return
            self._mesh.send(channel.link, channel.outgoing.popleft(), now)


def _for_member(table: Table, rounds: list[RoundSummary], players: set[str]) -> list[str]:
    """The rounds to offer a member: the open ones, the running match, and any that awaits one of its `players`.

    Those are its own and its guests. It may never have seen a round that awaits them.
    """
    owed = (summary.id for summary in rounds if summary.is_open or players.intersection(summary.awaiting))
    return [table.id, *(table.tallies if table.standings.length else ()), *owed]


def _for_host(table: Table, rounds: list[RoundSummary]) -> list[str]:
    """The rounds to offer the host: open ones, those that the table lacks, and any that awaits a seated player."""
    return [
        table.id,
        *(
            summary.id
            for summary in rounds
            if summary.is_open or table_lacks(table, summary) or table.seats.keys() & summary.awaiting
        ),
    ]
