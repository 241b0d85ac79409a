"""Swaps records with the apps nearby, wherever they sit, so that a late turn finds its round.

An app announces a port under a random name, and nothing else. An exchange is one short connection. Each side
sends `GREETING` and a nonce, then the messages of a `RecordSwap`, each after four bytes of length.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from random import SystemRandom
from typing import TypeVar

from lanwords.core.token_bucket import TokenBucket
from lanwords.net.discovery.mdns import OwnPort
from lanwords.net.discovery.monitor import NetworkMonitor
from lanwords.net.transport.address import dial, listen
from lanwords.protocol.wire.framing import HEADER
from lanwords.results.journal import Journal
from lanwords.results.summary import RoundSummary
from lanwords.results.swap import MAX_MESSAGE_BYTES, RecordSwap, RoundTags
from lanwords.system import now

T = TypeVar("T")

GREETING = b"lanwords records 1\n"
NONCE_BYTES = 16
PAD_TO_MULTIPLE = 64
CONNECT_WITHIN = 1.0
QUIET_TIMEOUT = 1.0
"""An exchange ends when neither side has had anything to send for this long."""
MAX_EXCHANGE_SECONDS = 30.0
POLL = 0.01
MAX_AT_ONCE = 4
"""Exchanges that we have begun. Others may begin twice as many."""
CALL_INTERVAL = 0.25
PAUSES = {True: 4.0, False: 30.0}
"""The most seconds between two exchanges with one app, by whether we lack something."""
FRESH_FOR = 7 * 24 * 3600
"""After so long, a turn that is missing is no reason to ask often."""


@dataclass
class _Neighbour:
    due: float = 0.0
    pause: float = CALL_INTERVAL


def is_shared(summary: RoundSummary) -> bool:
    """Whether others may hold this round too. A table's own records are not swapped: its id is no secret."""
    return bool(summary.table) and not summary.solo


class RecordExchange:
    """Listens for other apps, and calls each announced one in turn, less often as time passes."""

    def __init__(self, journal: Journal, monitor: NetworkMonitor, changed: Callable[[], None]) -> None:
        self._journal, self._monitor, self._changed = journal, monitor, changed
        self._neighbours: dict[str, _Neighbour] = {}
        self._outgoing: set[asyncio.Task[None]] = set()
        self._incoming: set[asyncio.Task[None]] = set()
        self._rate = TokenBucket(10, 40, now())
        self._woken = asyncio.Event()
        monitor.listeners.append(self._woken.set)

    def hurry(self) -> None:
        """Calls every app again soon, because either side may have something that the other lacks."""
        self._neighbours = {}
        self._woken.set()

    async def run(self) -> None:
        """Runs until cancelled. It opens no port until the journal has a round that others have played too."""
        while not any(map(is_shared, self._journal.summaries.values())):
            await self._sleep(PAUSES[True])
        host = self._monitor.adapters.listen_on
        while True:
            with closing(await listen(self._accept, host, 0, backlog=4 * MAX_AT_ONCE)) as server:
                visit, port = self._monitor.visit, server.sockets[0].getsockname()[1]
                self._monitor.announce_port("records", OwnPort("records", secrets.token_hex(6), port))
                self.hurry()
                while visit == self._monitor.visit:
                    await self._sleep(self._call_next())

    async def _sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await _within(seconds, self._woken.wait())
        self._woken.clear()

    def _call_next(self) -> float:
        """Calls the app that is due, if any. Returns the seconds until the next may be."""
        exchange_peers = self._monitor.peers("records")
        self._neighbours = {name: self._neighbours.get(name) or _Neighbour() for name in exchange_peers}
        name = min(exchange_peers, key=lambda name: self._neighbours[name].due, default=None)
        if name is None or self._neighbours[name].due > now():
            return min(PAUSES[True], self._neighbours[name].due - now() if name else PAUSES[True])
        if len(self._outgoing) < MAX_AT_ONCE:
            neighbour = self._neighbours[name]
            neighbour.pause = min(4 * neighbour.pause, PAUSES[self._lacks_something()])
            neighbour.due = now() + neighbour.pause
            _track(self._outgoing, asyncio.create_task(self._call(exchange_peers[name].addresses)))
        return CALL_INTERVAL

    def _lacks_something(self) -> bool:
        journal = self._journal
        lacking = (
            summary
            for summary in journal.summaries.values()
            if summary.awaiting or (summary.is_open and summary.table != journal.table)
        )
        return any(journal.age(summary.id) < FRESH_FOR for summary in lacking)

    async def _call(self, addresses: tuple[str, ...]) -> None:
        for address in addresses:
            with suppress(OSError):  # which a timeout is too
                reader, writer = await _within(CONNECT_WITHIN, dial(address, self._monitor.adapters))
                await self._exchange(reader, writer, address.partition(":")[0], dialled=True)
                return

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        peer, own = writer.get_extra_info("peername"), writer.get_extra_info("sockname")
        has_room = len(self._incoming) < 2 * MAX_AT_ONCE and self._rate.spend(1, now())
        if peer and has_room and self._monitor.adapters.allows(own[0]):
            _track(self._incoming, asyncio.create_task(self._exchange(reader, writer, peer[0], dialled=False)))
        else:
            writer.transport.abort()

    async def _exchange(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, ip: str, dialled: bool
    ) -> None:
        with closing(writer), suppress(OSError, EOFError):
            mine = GREETING + secrets.token_bytes(NONCE_BYTES)
            writer.write(mine)
            theirs = await _within(QUIET_TIMEOUT, reader.readexactly(len(mine)))
            if theirs.startswith(GREETING):
                salt = b"".join(
                    greeting[-NONCE_BYTES:] for greeting in ((mine, theirs) if dialled else (theirs, mine))
                )
                tags = RoundTags(self._journal, salt, is_shared)
                swap = RecordSwap(self._journal, tags, ip, SystemRandom(), takes_offers=False)
                if dialled:
                    swap.compare_all(PAD_TO_MULTIPLE)
                await _within(MAX_EXCHANGE_SECONDS, self._talk(swap, reader, writer))

    async def _talk(self, swap: RecordSwap, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        while True:
            while message := swap.next_message(now()):
                writer.write(len(message).to_bytes(HEADER, "big") + message)
                await writer.drain()
            try:
                size = int.from_bytes(
                    await _within(POLL if swap.busy else QUIET_TIMEOUT, reader.readexactly(HEADER))
                )
            except TimeoutError:
                if swap.busy:
                    continue
                return
            if size > MAX_MESSAGE_BYTES:
                return
            revision = self._journal.revision
            swap.receive(await reader.readexactly(size))
            if self._journal.revision != revision:
                self._changed()
            await asyncio.sleep(0)  # a flood must not hold up a heartbeat


async def _within(seconds: float, work: Awaitable[T]) -> T:
    """Before Python 3.12, `asyncio.wait_for` can swallow a cancellation, and the app would then never close."""
    async with asyncio.timeout(seconds):
        return await work


def _track(tasks: set[asyncio.Task[None]], task: asyncio.Task[None]) -> None:
    tasks.add(task)
    task.add_done_callback(tasks.discard)
