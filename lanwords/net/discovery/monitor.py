"""What this machine can see of the network: its adapters, and the tables nearby."""

import asyncio
import logging
from collections.abc import Callable

from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.net.discovery.mdns import Announcement, Kind, MdnsService, OwnPort, OwnTable
from lanwords.net.discovery.table_prober import ANSWER_WITHIN, TableProber, Unreachable
from lanwords.net.transport.adapters import Adapters, survey
from lanwords.protocol.session.matchmaking import Listing
from lanwords.system import now

SURVEY_EVERY = 0.5
SURVEY_AT_REST = 1.5
"""Seconds between two looks at the adapters, while this app is not looking for tables."""
SLEEP_GAP = 5.0

log = logging.getLogger(__name__)


class Nearby(Record, frozen=True):
    """A snapshot of this machine's adapters, and of the tables that it sees."""

    adapters: Adapters
    listings: tuple[Listing, ...] = ()
    unreachable: tuple[Unreachable, ...] = ()
    trouble: Message | None = None


class NetworkMonitor:
    """Runs discovery, keeps `nearby` up to date, and calls `changed` whenever that changes."""

    def __init__(self, loopback_only: bool, switched_off: frozenset[str], changed: Callable[[], None]) -> None:
        self.switched_off = switched_off
        self.adapters = survey(loopback_only, switched_off)
        self.nearby = Nearby(self.adapters)
        self.looking_since: float | None = None
        self.visit = 0
        """Counts the networks that this machine may have come to: by a change of its addresses, or by waking."""
        self.listeners: list[Callable[[], None]] = []
        """Each is called when other apps' announcements change, or the `visit`."""
        self._changed = changed
        self._mdns = MdnsService(self._on_heard)
        self._mdns.adapters = self.adapters
        self._prober = TableProber(self._mdns, self._own_table, self._publish)
        self._tasks = [asyncio.create_task(self._keep_surveying())]
        self._asking: asyncio.Task[None] | None = None

    def look(self, looking: bool) -> None:
        """Starts or stops asking for the tables nearby."""
        if looking != (self.looking_since is not None):
            self.looking_since = now() if looking else None
            self._ask_anew()
            self._on_heard()

    def announce(self, table: OwnTable | None) -> None:
        """Announces this app's table. None withdraws it."""
        if table != self._mdns.own_table:
            self._mdns.own_table = table
            self._mdns.update()
            self._start()

    def announce_port(self, purpose: str, port: OwnPort | None) -> None:
        """For this visit only, since a port's number could link one place to the next. None withdraws it."""
        self._mdns.own_ports[purpose] = port
        self._mdns.update()
        self._start()

    def peers(self, *kinds: Kind) -> dict[str, Announcement]:
        return self._mdns.peers(*kinds)

    def is_live(self, table: str) -> bool:
        """Whether a table answers or, while this app is not looking, whether it is announced."""
        if self.looking_since is not None and now() - self.looking_since > ANSWER_WITHIN:
            return table in self._prober.listings
        return any(announcement.table == table for announcement in self._mdns.heard.values())

    def _start(self) -> None:
        """zeroconf opens no socket until there is something to look for or to announce."""
        if len(self._tasks) == 1:
            self._tasks.append(asyncio.create_task(self._mdns.run()))

    def _ask_anew(self) -> None:
        if self._asking:
            self._asking.cancel()
        self._asking = None
        if self.looking_since is not None:
            self._start()
            self._asking = asyncio.create_task(self._mdns.keep_asking())

    def _own_table(self) -> str | None:
        return self._mdns.own_table.id if self._mdns.own_table else None

    def _on_heard(self) -> None:
        for listener in self.listeners:
            listener()
        self._prober.refresh(active=self.looking_since is not None)

    def _publish(self) -> None:
        listings = tuple(
            sorted(self._prober.listings.values(), key=lambda listing: (listing.since, listing.summary.table))
        )
        nearby = Nearby(self.adapters, listings, self._prober.unreachable(), self._mdns.trouble)
        if nearby != self.nearby:
            self.nearby = nearby
            self._changed()

    async def _keep_surveying(self) -> None:
        while True:
            before = now()
            await asyncio.sleep(SURVEY_AT_REST if self.looking_since is None else SURVEY_EVERY)
            adapters = await asyncio.to_thread(survey, self.adapters.loopback_only, self.switched_off)
            if adapters != self.adapters or now() - before > SLEEP_GAP:
                self.visit += 1
                self._mdns.own_ports.clear()
                self._mdns.update()
                self._on_heard()
            if adapters != self.adapters:
                log.info("This machine's addresses are now %s.", ", ".join(adapters.ips))
                self.adapters = self._mdns.adapters = adapters
                self._mdns.update()
                self._ask_anew()
            self._publish()
