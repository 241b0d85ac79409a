"""Sends an installer without getting in the way of a game."""

import socket
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import quote

from aiohttp import web
from aiohttp.abc import AbstractStreamWriter

from lanwords.web.limits import Connection, Limits
from lanwords.web.site import Downloads

MAX_DOWNLOADS = 32
MAX_FROM_ONE_MACHINE = 8
MAX_ON_THE_WIRE = 131_072
"""Bytes that all downloads together may have sent and not had confirmed.

Left to itself, TCP fills the queues of a slow Wi-Fi, and the heartbeats of a table wait behind the download.
"""


def download(name: str, downloads: Downloads, connection: Connection, limits: Limits) -> web.StreamResponse:
    """A request only ever picks a key of `files`. No part of it becomes a path."""
    if name not in downloads.files:
        raise web.HTTPNotFound
    running = [other.ip for other in limits.used_for("download")]
    if len(running) >= MAX_DOWNLOADS or running.count(connection.ip) >= MAX_FROM_ONE_MACHINE:
        raise web.HTTPServiceUnavailable(text="Too many downloads are under way. Try again in a minute.")
    return _Download(name, downloads, connection, limits)


class _Download(web.FileResponse):
    def __init__(self, name: str, downloads: Downloads, connection: Connection, limits: Limits) -> None:
        disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        headers = {"Content-Type": "application/octet-stream", "Content-Disposition": disposition}
        super().__init__(downloads.files[name], headers=headers)
        self._downloads, self._connection, self._limits = downloads, connection, limits

    async def prepare(self, request: web.BaseRequest) -> AbstractStreamWriter | None:
        """aiohttp sends the whole file in here."""
        self._connection.use = "download"
        self._share_the_wire()
        try:
            writer = await super().prepare(request)
            is_sent = self.status in (HTTPStatus.OK, HTTPStatus.PARTIAL_CONTENT)
            self._downloads.finished += is_sent and request.method == "GET"
            return writer
        finally:
            self._connection.use = "visit"
            self._share_the_wire()

    def _share_the_wire(self) -> None:
        running = self._limits.used_for("download")
        self._downloads.under_way = len(running)
        for connection in running:
            with suppress(OSError):
                connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MAX_ON_THE_WIRE // len(running))
