"""The web server: the page for phones, its WebSocket and the downloads, on one port."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Self, cast

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError

from lanwords.net.thread import NetworkThread
from lanwords.protocol.session.table_session import TableSession
from lanwords.web import page
from lanwords.web.downloads import download
from lanwords.web.gateway import Gateway
from lanwords.web.limits import IDLE_AFTER, REQUEST_COST, Connection, Limits
from lanwords.web.site import Downloads

PORTS = range(8000, 8008)
"""It listens on the first that is free, or else on any."""
BACKLOG = 128
HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
}


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Strangers write nothing into the log."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | OSError))


log = logging.getLogger(__name__)
log.addFilter(_is_our_fault)


class WebServer:
    """It runs in the network's thread."""

    def __init__(self, network: NetworkThread) -> None:
        self.port = 0
        self.gateway: Gateway | None = None
        self._network = network
        self._downloads: Downloads | None = None
        self._files: dict[str, page.File] = {}
        self._limits = Limits(lambda ip: network.adapters.allows(ip))

    @property
    def addresses(self) -> tuple[str, ...]:
        return tuple(f"{ip}:{self.port}" for ip in self._network.adapters.ips)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        """Raises `OSError`."""
        self._files = await asyncio.to_thread(page.read_files)
        app = web.Application()
        app.router.add_get("/{name:.*}", self._answer)
        app.on_response_prepare.append(_add_headers)
        runner = web.AppRunner(app, access_log=None, logger=log, keepalive_timeout=IDLE_AFTER, shutdown_timeout=0.2)
        await runner.setup()
        assert runner.server is not None
        listener = await self._listen(runner.server)
        self.port = listener.sockets[0].getsockname()[1]
        sweeping = asyncio.create_task(self._keep_cutting_idle())
        try:
            yield self
        finally:
            listener.close()
            sweeping.cancel()
            self.follow(None, None)
            await runner.cleanup()
            for connection in list(self._limits.connections):
                connection.cut()

    def follow(self, session: TableSession | None, downloads: Downloads | None) -> None:
        """Call it after each step of the session, and whenever sharing begins or ends."""
        if downloads is not self._downloads:
            self._downloads = downloads
            for connection in self._limits.used_for("download"):
                connection.cut()
        node = session.node if session else None
        if self.gateway and not (self.gateway.desk.node is node and self.gateway.desk.is_open):
            self.gateway.close()
            self.gateway = None
        if self.gateway is None and session and node and node.state and node.state.table.phones:
            self.gateway = Gateway(session, node, self._network.wake)
        if self.gateway:
            self.gateway.desk.pages, self.gateway.has_downloads = self.addresses, downloads is not None
            self.gateway.step()

    async def _listen(self, make_handler: Callable[[], asyncio.Protocol]) -> asyncio.Server:
        host = self._network.adapters.listen_on
        accept = partial(Connection, self._limits, make_handler)
        listen = partial(asyncio.get_running_loop().create_server, accept, host, backlog=BACKLOG)
        for port in PORTS:
            with suppress(OSError):
                return await listen(port)
        return await listen(0)

    async def _keep_cutting_idle(self) -> None:
        while True:
            await asyncio.sleep(IDLE_AFTER / 3)
            self._limits.cut_idle()

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        if request.transport is None:
            raise web.HTTPRequestTimeout
        connection, name = cast(Connection, request.transport.get_protocol()), request.match_info["name"]
        if not self._limits.charge(connection.ip, REQUEST_COST):
            connection.cut()
            raise web.HTTPTooManyRequests
        # Any web site can make its own name stand for this machine's address. It cannot fake the address itself.
        address = f"{connection.own_ip}:{self.port}"
        if request.headers.get("Host") != address:
            raise web.HTTPMisdirectedRequest(text=f"LAN Words answers only at http://{address}")
        if self.gateway:
            if name == "socket":
                return await self.gateway.connect(request, connection)
            if not name:
                return page.index(self._files, request.headers.get("Accept-Language", ""))
            if name in self._files:
                return web.Response(body=self._files[name].data, content_type=self._files[name].kind)
        if self._downloads is None:
            raise web.HTTPNotFound
        if name in ("", "get"):
            return web.Response(text=self._downloads.page, content_type="text/html")
        return download(name, self._downloads, connection, self._limits)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Server"] = "LAN Words"
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
