"""A small web server: one page, the files that it is told to offer, and nothing else."""

import logging
import os
import socket
import socketserver
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from lanwords.net.transport.adapters import LOOPBACK, Adapters
from lanwords.system import this_system

PORTS = (*range(8000, 8008), 0)
"""The first that is free; 0 stands for any."""
MAX_CONNECTIONS = 32
MAX_FROM_ONE_MACHINE = 8
SILENCE = 30.0
MAX_ON_THE_WIRE = 131_072
"""Bytes that all downloads together may have sent and not had confirmed.

Left to itself, TCP fills the queues of a slow Wi-Fi, and the heartbeats of a table wait behind the download.
"""
CHUNK = 16_384
POLL_EVERY = 0.05

log = logging.getLogger(__name__)


class DownloadServer(socketserver.ThreadingTCPServer):
    """Serves in threads of its own until `close`. Set `page`, `files` and `adapters` at any time."""

    daemon_threads = True
    request_queue_size = MAX_CONNECTIONS
    allow_reuse_address = this_system() != "windows"  # there it would let two apps listen on one port

    def __init__(self, adapters: Adapters) -> None:
        """Raises `OSError`."""
        self.adapters = adapters
        self.page = ""
        self.files: Mapping[str, Path] = {}
        self.under_way = self.finished = 0
        self._lock = threading.Lock()
        self._peers: dict[socket.socket, str] = {}
        for port in PORTS:
            try:
                super().__init__((LOOPBACK if adapters.loopback_only else "0.0.0.0", port), _DownloadHandler)
                break
            except OSError:
                if port == PORTS[-1]:
                    raise
        self.port: int = self.socket.getsockname()[1]
        threading.Thread(target=self.serve_forever, args=(POLL_EVERY,), name="downloads", daemon=True).start()

    def close(self) -> None:
        """Cuts off the downloads that are under way, too."""
        self.shutdown()
        self.server_close()
        with self._lock:
            for connection in self._peers:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def count(self, under_way: int, finished: int = 0) -> None:
        """Adds to the numbers of downloads that are under way, and finished."""
        with self._lock:
            self.under_way += under_way
            self.finished += finished

    def verify_request(self, request: Any, client_address: Any) -> bool:
        with self._lock:
            peers = list(self._peers.values())
            room = len(peers) < MAX_CONNECTIONS and peers.count(client_address[0]) < MAX_FROM_ONE_MACHINE
            if not room or not self.adapters.allows(request.getsockname()[0]):
                return False
            self._peers[request] = client_address[0]
            return True

    def shutdown_request(self, request: Any) -> None:
        with self._lock:
            self._peers.pop(request, None)
        super().shutdown_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # a browser that goes away is no news
            log.exception("A download failed.")


class _DownloadHandler(BaseHTTPRequestHandler):
    server: DownloadServer
    timeout = SILENCE
    disable_nagle_algorithm = True  # or a small share would wait for delayed confirmations

    def do_GET(self) -> None:
        # A request only ever picks a key of `files`. No part of it becomes a path.
        name = unquote(self.path.partition("?")[0]).removeprefix("/")
        if not name:
            page = self.server.page.encode()
            if self._begin("text/html; charset=utf-8", len(page)):
                self.wfile.write(page)
        elif path := self.server.files.get(name):
            self._send_file(name, path)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def version_string(self) -> str:
        return "LAN Words"

    def log_message(self, format: str, *args: Any) -> None:
        """Strangers write nothing into the log."""

    def _send_file(self, name: str, path: Path) -> None:
        try:
            file = path.open("rb")
        except OSError:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        with file:
            if not self._begin("application/octet-stream", os.fstat(file.fileno()).st_size, name):
                return
            self.server.count(1)
            whole = False
            try:
                while chunk := file.read(CHUNK):
                    share = MAX_ON_THE_WIRE // self.server.under_way
                    self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, share)
                    self.wfile.write(chunk)
                whole = True
            finally:
                self.server.count(-1, whole)

    def _begin(self, kind: str, length: int, save_as: str = "") -> bool:
        """Sends the headers, and tells whether a body is to follow."""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
        if save_as:
            self.send_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(save_as, safe='')}")
        self.end_headers()
        return self.command == "GET"
