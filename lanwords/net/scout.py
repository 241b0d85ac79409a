"""Asks announced tables about themselves. A killed app stays announced for an hour, so only answers count."""

import asyncio
from collections.abc import Callable
from contextlib import closing

from lanwords.core.errors import BadData
from lanwords.core.records import Codec
from lanwords.core.text import one_line
from lanwords.net.address import dial
from lanwords.net.clock import now
from lanwords.net.discovery import Discovery
from lanwords.protocol import messages as m
from lanwords.protocol.framing import SMALL, Reader, frame
from lanwords.protocol.matchmaking import Listing
from lanwords.table.model import LONGEST_TABLE_NAME

ASK_EVERY = 0.7
ASK_SILENT_EVERY = 3.0
ANSWER_WITHIN = 1.2
STAGGER = 0.04
MOST_TABLES = 64
MOST_ADDRESSES = 16


class Scout:
    def __init__(self, discovery: Discovery, asker: Callable[[], str | None], changed: Callable[[], None]) -> None:
        self.listings: dict[str, Listing] = {}
        self.silent: dict[str, tuple[str, ...]] = {}
        """Tables that are announced, and neither answer nor refuse: the mark of a firewall."""
        self._discovery, self._asker, self._changed = discovery, asker, changed
        self._watches: dict[str, tuple[tuple[str, ...], asyncio.Task[None]]] = {}

    def refresh(self, active: bool) -> None:
        announced: dict[str, tuple[str, ...]] = {}
        for table, addresses in reversed(self._discovery.heard.values()) if active else ():
            if table:
                announced[table] = tuple(dict.fromkeys(announced.get(table, ()) + addresses))[:MOST_ADDRESSES]
        # A flood of announcements must not push out the tables that answer.
        tables = sorted(announced, key=lambda table: table not in self.listings)[:MOST_TABLES]
        for table, (addresses, task) in list(self._watches.items()):
            if table not in tables or announced[table] != addresses:
                task.cancel()
                del self._watches[table]
            if table not in tables:
                self.silent.pop(table, None)
                self._list(table, None)
        for table in tables:
            if table not in self._watches:
                self._watches[table] = (announced[table], asyncio.create_task(self._watch(table, announced[table])))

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
        asks = [asyncio.create_task(self._ask(table, one, rank * STAGGER)) for rank, one in enumerate(addresses)]
        try:
            for ask in asyncio.as_completed(asks, timeout=ANSWER_WITHIN):
                if listing := await ask:
                    self.silent.pop(table, None)
                    return listing.but(addresses=tuple(dict.fromkeys(listing.addresses + addresses)))
            self.silent.pop(table, None)
        except TimeoutError:
            self.silent[table] = addresses
        finally:
            for task in asks:
                task.cancel()
        return None

    async def _ask(self, table: str, address: str, pause: float) -> Listing | None:
        await asyncio.sleep(pause)
        try:
            stream, writer = await dial(address, self._discovery.adapters)
            with closing(writer):
                writer.write(frame(m.Greeting(m.VERSION)) + frame(m.Ask(self._asker())))
                reader = Reader(Codec())
                greeting = await _next_message(stream, reader)
                if isinstance(greeting, m.Greeting) and greeting.version != m.VERSION:
                    unknown = m.Summary(table, "Another version", "", "", False, (), 0, False, False, False, None)
                    return Listing(unknown, (address,), trouble=m.mismatch(greeting.version))
                summary = await _next_message(stream, reader)
        except (OSError, EOFError, BadData):
            return None
        if not isinstance(summary, m.Summary) or summary.table != table:
            return None
        return Listing(summary.but(name=one_line(summary.name, LONGEST_TABLE_NAME)), (address,))


async def _next_message(stream: asyncio.StreamReader, reader: Reader) -> m.Message:
    while (message := reader.read()) is None:
        data = await stream.read(SMALL.size)
        if not data:
            raise EOFError
        reader.feed(data)
    return message
