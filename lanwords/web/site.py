"""Starts and stops the web server as it is needed. Nothing heavy is imported until then."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from lanwords.core.messages import Message
from lanwords.net.reasons import NetworkReason
from lanwords.net.thread import NetworkThread

if TYPE_CHECKING:
    from lanwords.web.server import WebServer

log = logging.getLogger(__name__)


@dataclass
class Downloads:
    """What is shared. Any thread may set `page` and `files`, and read the counts."""

    page: str = ""
    files: Mapping[str, Path] = field(default_factory=dict)
    under_way: int = 0
    finished: int = 0


class Site:
    """Serves while the app's table lets phones in, or while there are downloads. Any thread may use it."""

    def __init__(self, network: NetworkThread) -> None:
        self.network = network
        self.downloads: Downloads | None = None
        self.server: WebServer | None = None
        self.trouble: Message | None = None
        """Why the server could not be started."""
        self._serves_phones = False
        self._task: asyncio.Task[None] | None = None

    @property
    def addresses(self) -> tuple[str, ...]:
        """Where it can be reached, the likeliest first. Empty until it listens."""
        return server.addresses if (server := self.server) else ()

    def serve_phones(self) -> None:
        """From now on, whenever the table lets them in."""
        if not self._serves_phones:
            self._serves_phones, self.network.after_step = True, self._follow
            self.network.post(self._follow)

    def share(self, downloads: Downloads | None) -> None:
        """None cuts off the downloads that are under way, too."""
        self.downloads = downloads
        self.network.post(self._follow)

    def _follow(self) -> None:
        session = self.network.session if self._serves_phones else None
        state = session.node.state if session and session.node and not session.is_leaving else None
        if self.server:
            self.server.follow(session if state else None, self.downloads)
        has_phones = bool(state and state.table.phones) or bool(self.server and self.server.gateway)
        if not (has_phones or self.downloads):
            if self._task:
                self._task.cancel()
            self._task = self.server = self.trouble = None
        elif self._task is None:
            self._task = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        try:
            # aiohttp takes a fifth of a second to import, and the table's heartbeats must go on meanwhile.
            module = await asyncio.to_thread(import_module, "lanwords.web.server")
            async with module.WebServer(self.network).running() as self.server:
                self._follow()
                await asyncio.Future()
        except OSError as error:
            log.warning("The web server cannot start: %s", error)
            self.trouble = NetworkReason.CANNOT_SERVE(cause=error.strerror or error)
