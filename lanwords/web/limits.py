"""Bounds what browsers can cost. The server shares its thread with the table, so a flood is cut off unread."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, cast

from lanwords.core.token_bucket import TokenBucket
from lanwords.system import now

MAX_CONNECTIONS = 256
"""Windows lets the thread watch 512 sockets, the table's included."""
IDLE_AFTER = 15.0
BYTES_A_SECOND, BYTES_AT_ONCE = 100_000, 2_000_000
"""From one address. That is enough for a whole table of phones behind one router."""
CONNECTION_COST, REQUEST_COST = 2000, 1000
"""In bytes."""
MAX_ADDRESSES = 1024

Use = Literal["visit", "download", "seat"]


class Limits:
    """Keeps all the connections of one server. `allows` tells whether one of this machine's addresses is in use."""

    def __init__(self, allows: Callable[[str], bool]) -> None:
        self.connections: dict[Connection, None] = {}
        """The oldest first."""
        self._allows = allows
        self._budgets: dict[str, TokenBucket] = {}

    def admit(self, connection: "Connection") -> bool:
        """When it is full, the address with the most visits loses its oldest. So idle sockets keep no phone out."""
        if not self._allows(connection.own_ip) or not self.charge(connection.ip, CONNECTION_COST):
            return False
        if len(self.connections) >= MAX_CONNECTIONS:
            visits = [other for other in self.connections if other.use == "visit"]
            counts = Counter(other.ip for other in visits)
            if not visits:
                return False
            max(visits, key=lambda other: counts[other.ip]).cut()
        self.connections[connection] = None
        return True

    def charge(self, ip: str, size: int) -> bool:
        budget = self._budgets.pop(ip, None) or TokenBucket(BYTES_A_SECOND, BYTES_AT_ONCE, now())
        self._budgets[ip] = budget
        if len(self._budgets) > MAX_ADDRESSES:
            del self._budgets[next(iter(self._budgets))]
        return budget.spend(size, now())

    def cut_idle(self) -> None:
        for connection in list(self.connections):
            if connection.use != "download" and now() - connection.heard > IDLE_AFTER:
                connection.cut()

    def used_for(self, use: Use) -> list["Connection"]:
        return [connection for connection in self.connections if connection.use == use]


class Connection(asyncio.Protocol):
    """Stands between a socket and aiohttp's handler, which hears only of what the `Limits` allow."""

    def __init__(self, limits: Limits, make_handler: Callable[[], asyncio.Protocol]) -> None:
        self.use: Use = "visit"
        self.heard = now()
        self._limits, self._make_handler = limits, make_handler
        self._handler = asyncio.Protocol()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.socket: socket.socket = transport.get_extra_info("socket")
        self.ip: str = (transport.get_extra_info("peername") or ("",))[0]
        self.own_ip: str = (transport.get_extra_info("sockname") or ("",))[0]
        if self._limits.admit(self):
            self._handler = self._make_handler()
            self._handler.connection_made(transport)
        else:
            self.cut()

    def data_received(self, data: bytes) -> None:
        self.heard = now()
        if self._limits.charge(self.ip, len(data)):
            self._handler.data_received(data)
        else:
            self.cut()

    def connection_lost(self, exc: Exception | None) -> None:
        self._limits.connections.pop(self, None)
        self._handler.connection_lost(exc)

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()

    def cut(self) -> None:
        self._limits.connections.pop(self, None)
        if self.use == "download":  # asyncio's sendfile does not notice an aborted transport
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_RDWR)
        else:
            self._transport.abort()
