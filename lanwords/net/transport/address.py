"""Addresses as people type them, and the connections to and from them."""

import asyncio
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address

from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.net.reasons import NetworkReason
from lanwords.net.transport.adapters import LOOPBACK, Adapters
from lanwords.system import report_refusal_at_once

USUAL_PORTS = range(27631, 27639)
"""An app listens on the first of these that is free, or else on any port."""
RESOLVE_WITHIN = 5.0


def parse(text: str) -> tuple[str, int | None]:
    """HOST:PORT or HOST. Raises a `Problem`."""
    found = re.fullmatch(r"(?:[a-z]+://)?([\w.-]{1,253})(?:\s*:\s*([0-9]{1,5}))?/?", text.strip().lower(), re.ASCII)
    if found is None or not 0 < int(found[2] or 1) < 65536:
        raise Problem(NetworkReason.NOT_AN_ADDRESS(text=repr(one_line(text, 40)), port=USUAL_PORTS[0]))
    host = LOOPBACK if found[1] == "localhost" else found[1]
    if _is_numeric(host):
        try:
            IPv4Address(host)
        except ValueError:
            raise Problem(NetworkReason.NOT_FOUR_NUMBERS(host=host)) from None
    return host, int(found[2]) if found[2] else None


async def resolve(text: str, adapters: Adapters) -> tuple[str, ...]:
    """The IP:PORT addresses that a typed one stands for. Raises a `Problem`."""
    host, port = parse(text)
    if not _is_numeric(host) and not adapters.loopback_only:
        try:
            async with asyncio.timeout(RESOLVE_WITHIN):
                found = await asyncio.get_running_loop().getaddrinfo(host, None, family=socket.AF_INET)
            host = str(found[0][4][0])
        except (OSError, UnicodeError):
            raise Problem(NetworkReason.UNKNOWN_HOST(host=host)) from None
    if not adapters.allows(host):
        if not adapters.loopback_only and not adapters.found:
            raise Problem(NetworkReason.NO_NETWORK())
        reason = NetworkReason.LOOPBACK_ONLY if adapters.loopback_only else NetworkReason.NO_ROUTE
        raise Problem(reason(host=host))
    return tuple(f"{host}:{number}" for number in ([port] if port else USUAL_PORTS))


async def dial(address: str, adapters: Adapters) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    """Opens a connection. All outgoing ones start here, so none uses an adapter that is off. Raises `OSError`."""
    ip, _, port = address.partition(":")
    if not adapters.allows(ip) or not 0 < int(port) < 65536:
        raise OSError("that address is not to be dialled")
    sock = socket.socket(proto=socket.IPPROTO_TCP)  # asyncio turns Nagle's delay off only if the protocol is named
    try:
        sock.setblocking(False)
        report_refusal_at_once(sock)
        await asyncio.get_running_loop().sock_connect(sock, (ip, int(port)))
    except BaseException:
        sock.close()
        raise
    return await asyncio.open_connection(sock=sock)


async def listen(
    accept: Callable[[asyncio.StreamReader, asyncio.StreamWriter], None], host: str, port: int, backlog: int
) -> asyncio.Server:
    """Takes connections, each with Nagle's delay turned off. Raises `OSError`.

    asyncio does that itself only on Linux: elsewhere, Python forgets an accepted socket's protocol.
    """

    def accept_without_delay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):  # the other end has gone already, as its reader will find
            writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        accept(reader, writer)

    return await asyncio.start_server(accept_without_delay, host, port, backlog=backlog)


def _is_numeric(host: str) -> bool:
    return host.replace(".", "").isdigit()
