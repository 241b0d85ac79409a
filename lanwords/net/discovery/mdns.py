"""Announces this app's table and its other ports by zeroconf, and collects those of others."""

import asyncio
import logging
import re
import secrets
import socket
from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

from zeroconf import Error, IPVersion, ServiceInfo, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from lanwords.core.messages import Message
from lanwords.core.text import one_line
from lanwords.core.token_bucket import TokenBucket
from lanwords.net.reasons import NetworkReason
from lanwords.net.transport.adapters import Adapters
from lanwords.protocol.wire.state import MAX_ADDRESSES
from lanwords.system import bind_to_loopback, is_port_taken, now
from lanwords.table.model import MAX_TABLE_NAME_LENGTH

SERVICE = "_lanwords._tcp.local."
ASK_EVERY = 4.0
ANSWERS_WITHIN = 0.9
MAX_ANNOUNCEMENTS = 512

log = logging.getLogger(__name__)


Kind = Literal["table", "records", "league", "invitation"]
"""An `invitation` is the port of a league's member who shows its code."""
OTHER_KINDS: tuple[Kind, ...] = ("records", "league", "invitation")


class Announcement(NamedTuple):
    """What another app announces."""

    table: str
    """Empty unless it is of that kind."""
    name: str
    addresses: tuple[str, ...]
    kind: Kind = "table"


class OwnTable(NamedTuple):
    """The table that this app announces."""

    id: str
    name: str
    port: int


class OwnPort(NamedTuple):
    """Any other port that this app announces, under a random name."""

    kind: Kind
    name: str
    port: int


def read_announcement(info: ServiceInfo) -> Announcement | None:
    """What an mDNS record announces. None if it is nonsense."""
    table = info.properties.get(b"table") or b""
    ips = info.parsed_addresses(IPVersion.V4Only)[:MAX_ADDRESSES]
    kind = "table" if table else next((one for one in OTHER_KINDS if one.encode() in info.properties), None)
    if kind is None or not re.fullmatch(rb"[a-z0-9]{0,24}", table) or not ips or not info.port:
        return None
    name = one_line((info.properties.get(b"name") or b"").decode(errors="replace"), MAX_TABLE_NAME_LENGTH)
    return Announcement(table.decode(), name, tuple(f"{ip}:{info.port}" for ip in ips), kind)


class MdnsService:
    """Set `adapters`, `own_table` or `own_ports` and call `update`. The task `run` then announces them."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.adapters = Adapters(loopback_only=True)
        self.own_table: OwnTable | None = None
        self.own_ports: dict[str, OwnPort | None] = {}
        self.heard: dict[str, Announcement] = {}
        self._heard_at: dict[str, float] = {}
        self._own_names: deque[str] = deque(maxlen=64)
        self.trouble: Message | None = None
        self._changed = changed
        self._log_rate = TokenBucket(1 / 60, 3, now())
        self._wanted = asyncio.Event()
        self._reading: dict[str, asyncio.Task[None]] = {}

    def peers(self, *kinds: Kind) -> dict[str, Announcement]:
        """The other apps' announcements of these kinds, by their random names."""
        named = {name.partition(".")[0]: found for name, found in self.heard.items() if found.kind in kinds}
        return {name: found for name, found in named.items() if name not in self._own_names}

    def last_heard(self, table: str) -> tuple[float, str] | None:
        """When the table last announced itself on this network, and under which name.

        An announcement outlives a crashed app by an hour, so only its time tells whether the app still runs.
        """
        times = (
            (self._heard_at.get(key), announcement.name)
            for key, announcement in self.heard.items()
            if announcement.table == table
        )
        return max(((time, name) for time, name in times if time is not None), default=None)

    def update(self) -> None:
        self._wanted.set()

    async def run(self) -> None:
        while True:
            try:
                await self._run_on(self.adapters)
            except (OSError, RuntimeError, Error) as error:
                trouble = (
                    NetworkReason.PORT_TAKEN() if is_port_taken(error) else NetworkReason.MDNS_FAILED(error=error)
                )
                if self.trouble != trouble:
                    log.warning("%s", trouble)
                self.trouble = trouble
                await asyncio.sleep(ASK_EVERY)

    async def _run_on(self, adapters: Adapters) -> None:
        """Browses and announces until the adapters change, because zeroconf's browsers do not follow them."""
        async with AsyncZeroconf(list(adapters.ips)) as zeroconf:
            await zeroconf.zeroconf.async_wait_for_start()
            if adapters.loopback_only:
                for reader in zeroconf.zeroconf.engine.readers:  # one of them listens on every interface
                    bind_to_loopback(reader.sock)
            self.trouble = None
            async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, [self._on_change]):
                await self._keep_announcing(zeroconf, adapters)
        self._heard_at.clear()

    async def _keep_announcing(self, zeroconf: AsyncZeroconf, adapters: Adapters) -> None:
        announced: dict[OwnTable | OwnPort, ServiceInfo] = {}
        while self.adapters == adapters:
            self._wanted.clear()
            wanted = [service for service in (self.own_table, *self.own_ports.values()) if service]
            for old in announced.keys() - wanted:
                await zeroconf.async_unregister_service(announced.pop(old))
            for new in (service for service in wanted if service not in announced):
                info = announced[new] = _record(new, adapters)
                self._own_names.append(info.name.partition(".")[0])
                # The name is random, so the second that probing for a clash takes can be saved.
                await zeroconf.async_register_service(info, cooperating_responders=True)
            await self._wanted.wait()

    async def keep_asking(self) -> None:
        """Asks for announcements every few seconds, from a port of our own, so that others answer at once and only
        us.

        zeroconf's browser soon stops asking, and would miss a table that was announced while a cable was out.
        """
        while True:
            try:
                async with AsyncZeroconf(list(self.adapters.ips), unicast=True) as zeroconf:
                    await zeroconf.zeroconf.async_wait_for_start()
                    for sender in zeroconf.zeroconf.engine.senders:  # or macOS sends all by its default route
                        own = socket.inet_aton(sender.sock_name[0])
                        sender.sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, own)
                    async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, [self._on_change]):
                        await asyncio.sleep(ANSWERS_WITHIN)
            except (OSError, RuntimeError, Error) as error:
                log.debug("Asking for tables failed: %s", error)
            await asyncio.sleep(ASK_EVERY - ANSWERS_WITHIN)

    def _on_change(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._forget(name)
            self._changed()
        elif name not in self._reading and len(self._reading) < MAX_ANNOUNCEMENTS:
            self._reading[name] = asyncio.create_task(self._read(zeroconf, name))

    async def _read(self, zeroconf: Zeroconf, name: str) -> None:
        try:
            info = AsyncServiceInfo(SERVICE, name)
            found = read_announcement(info) if await info.async_request(zeroconf, 1000 * ANSWERS_WITHIN) else None
        except Error:
            found = None
        finally:
            del self._reading[name]
        if found is None:
            if self._log_rate.spend(1, now()):
                log.info("Ignored an announcement that names no table or no address.")
            return
        self._heard_at[name] = now()
        if self.heard.get(name) != found:
            self.heard[name] = found
            if len(self.heard) > MAX_ANNOUNCEMENTS:
                self._forget(next(iter(self.heard)))
            self._changed()

    def _forget(self, name: str) -> None:
        self.heard.pop(name, None)
        self._heard_at.pop(name, None)


def _record(own: OwnTable | OwnPort, adapters: Adapters) -> ServiceInfo:
    name = own.name if isinstance(own, OwnPort) else secrets.token_hex(6)
    return ServiceInfo(
        SERVICE,
        f"{name}.{SERVICE}",
        own.port,
        properties={own.kind: "1"} if isinstance(own, OwnPort) else {"table": own.id, "name": own.name},
        server=f"lanwords-{name}.local.",
        parsed_addresses=list(adapters.ips),
    )
