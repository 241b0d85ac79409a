"""Asks announced tables about themselves. A killed app stays announced for an hour, so only answers count."""

import asyncio
from collections.abc import Callable
from contextlib import closing, nullcontext

from lanwords.core.errors import BadData
from lanwords.core.records import Codec, Record
from lanwords.core.text import one_line
from lanwords.net.discovery.mdns import MdnsService
from lanwords.net.transport.address import dial
from lanwords.protocol.session.matchmaking import Listing
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.framing import SMALL, Reader, frame
from lanwords.system import now
from lanwords.table.model import MAX_TABLE_NAME_LENGTH

ASK_EVERY = 0.7
ASK_SILENT_EVERY = 3.0
ANSWER_WITHIN = 1.2
STAGGER = 0.04
MAX_TABLES = 64
MAX_ADDRESSES = 16
MAX_FURTHER_DIALS = 32
"""Dials at once, besides one for each table. macOS gives an app 256 sockets, and a flood must not use them up."""
STILL_RUNS_FOR = 10.0
"""An app that runs answers our mDNS questions more often than this."""


class Unreachable(Record, frozen=True):
    """A table that is announced, and neither answers nor refuses."""

    name: str
    address: str
    is_local: bool
    """True if its address is in the range of one of ours, which leaves a firewall as the cause."""


class TableProber:
    """Asks each announced table for its summary again and again, and keeps the answers in `listings`."""

    def __init__(self, mdns: MdnsService, asker: Callable[[], str | None], changed: Callable[[], None]) -> None:
        self.listings: dict[str, Listing] = {}
        self._silent: dict[str, tuple[float, tuple[str, ...]]] = {}
        """Since when each table has been silent, and at which addresses."""
        self._further_dials = asyncio.Semaphore(MAX_FURTHER_DIALS)
        self._mdns, self._asker, self._changed = mdns, asker, changed
        self._watches: dict[str, tuple[tuple[str, ...], asyncio.Task[None]]] = {}

    def refresh(self, active: bool) -> None:
        """Starts and stops asking tables to match the announcements. Unless `active`, it asks none."""
        announced: dict[str, tuple[str, ...]] = {}
        for table, _, addresses, _ in reversed(self._mdns.heard.values()) if active else ():
            if table:
                announced[table] = tuple(dict.fromkeys(announced.get(table, ()) + addresses))[:MAX_ADDRESSES]
        # A flood of announcements must not push out the tables that answer.
        tables = sorted(announced, key=lambda table: table not in self.listings)[:MAX_TABLES]
        for table, (addresses, task) in list(self._watches.items()):
            if table not in tables or announced[table] != addresses:
                task.cancel()
                del self._watches[table]
            if table not in tables:
                self._silent.pop(table, None)
                self._list(table, None)
        for table in tables:
            if table not in self._watches:
                self._watches[table] = (announced[table], asyncio.create_task(self._watch(table, announced[table])))

    def unreachable(self) -> tuple[Unreachable, ...]:
        """The silent tables whose apps seem to be running.

        Behind Windows' firewall a crashed app is silent too, but it no longer announces its table.
        """
        found = []
        for table, (since, addresses) in self._silent.items():
            if heard := self._mdns.last_heard(table):
                local = [address for address in addresses if self._mdns.adapters.is_local(address)]
                if not local or heard[0] > max(since, now() - STILL_RUNS_FOR):  # from afar, no answer can reach us
                    found.append(Unreachable(heard[1], (local or addresses)[0], bool(local)))
        return tuple(found)

    def _list(self, table: str, listing: Listing | None) -> None:
        old = self.listings.pop(table, None)
        if listing:
            self.listings[table] = listing.but(since=old.since if old else now())
        if old != self.listings.get(table):
            self._changed()

    async def _watch(self, table: str, addresses: tuple[str, ...]) -> None:
        misses = 0
        while True:
            listing = await self._ask_any(table, addresses)
            self._list(table, listing)
            addresses = listing.addresses if listing else addresses
            misses = 0 if listing else misses + 1
            await asyncio.sleep(ASK_EVERY if misses < 3 else ASK_SILENT_EVERY)

    async def _ask_any(self, table: str, addresses: tuple[str, ...]) -> Listing | None:
        # A table that has not answered yet counts as silent from just before the announcement that brought us.
        since = now() if table in self.listings else now() - ANSWER_WITHIN
        asks = [asyncio.create_task(self._ask(table, address, rank)) for rank, address in enumerate(addresses)]
        is_silent = False
        try:
            for ask in asyncio.as_completed(asks, timeout=ANSWER_WITHIN):
                try:
                    if listing := await ask:
                        self._silent.pop(table, None)
                        return listing.but(addresses=tuple(dict.fromkeys(listing.addresses + addresses)))
                except OSError:  # a timeout, or no route
                    is_silent = True
        finally:
            for task in asks:
                task.cancel()
        if is_silent:
            self._silent.setdefault(table, (since, addresses))
        else:
            self._silent.pop(table, None)
        return None

    async def _ask(self, table: str, address: str, rank: int) -> Listing | None:
        """None if the address refuses or talks nonsense. Raises `OSError` if it cannot be reached."""
        await asyncio.sleep(rank * STAGGER)
        try:
            async with self._further_dials if rank else nullcontext():
                stream, writer = await dial(address, self._mdns.adapters)
            with closing(writer):
                writer.write(frame(m.Greeting(m.VERSION)) + frame(m.Ask(self._asker())))
                reader = Reader(Codec())
                greeting = await _next_message(stream, reader)
                if isinstance(greeting, m.Greeting) and greeting.version != m.VERSION:
                    unknown = m.TableSummary(
                        table, "Another version", "", "", False, (), 0, False, False, False, None, False
                    )
                    return Listing(unknown, (address,), trouble=m.version_refusal(greeting.version))
                summary = await _next_message(stream, reader)
        except (ConnectionError, EOFError, BadData):
            return None
        if not isinstance(summary, m.TableSummary) or summary.table != table:
            return None
        return Listing(summary.but(name=one_line(summary.name, MAX_TABLE_NAME_LENGTH)), (address,))


async def _next_message(stream: asyncio.StreamReader, reader: Reader) -> m.WireMessage:
    while (message := reader.read()) is None:
        data = await stream.read(SMALL.size)
        if not data:
            raise EOFError
        reader.feed(data)
    return message
