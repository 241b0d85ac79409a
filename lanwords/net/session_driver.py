"""Drives one `TableSession` with the real clock and real sockets."""

import asyncio
import logging
from collections.abc import Callable

from lanwords.net.discovery.monitor import NetworkMonitor
from lanwords.net.transport.adapters import Adapters
from lanwords.net.transport.address import USUAL_PORTS, listen
from lanwords.net.transport.connections import Connections
from lanwords.protocol.member.departure import SessionEnd
from lanwords.protocol.member.tick_schedule import TICK
from lanwords.protocol.session.table_session import TableSession
from lanwords.system import now
from lanwords.table.scene import Scene

BACKLOG = 256
MIN_TICK_DELAY = 0.002

log = logging.getLogger(__name__)


class SessionDriver:
    """Listens for connections, steps the session, and carries out its effects.

    `alone` is for practice: no socket is opened, and nobody can join.
    """

    def __init__(
        self,
        session: TableSession,
        monitor: NetworkMonitor,
        alone: bool,
        show: Callable[[Scene], None],
        stepped: Callable[[], None],
    ) -> None:
        self.session = session
        self.port = 0
        self._monitor, self._alone, self._show, self._stepped = monitor, alone, show, stepped
        self._connections: Connections | None = None
        self._adapters: Adapters | None = None
        self._scene: Scene | None = None
        self._tick_timer: asyncio.TimerHandle | None = None
        self._ticked: Callable[[], None] = lambda: None
        self._ended: asyncio.Future[SessionEnd] = asyncio.get_running_loop().create_future()

    def wake(self) -> None:
        """Something has happened: take a step at once."""
        if self._ended.done() or not (self._alone or self.port):
            return
        try:
            self._step()
            if self._tick_timer is None:  # the timer has caused this step
                self._ticked()
        except Exception as error:  # `run` raises it, whichever callback has brought us here
            self._ended.set_exception(error)
        else:
            if self.session.ending and not self._ended.done():
                self._ended.set_result(self.session.ending)
            self._wake_in(
                max(self.session.next_step_at - now(), MIN_TICK_DELAY) if self.session.next_step_at else TICK
            )

    async def run(self, ticked: Callable[[], None]) -> SessionEnd:
        """Runs the session to its end. `ticked` is called after each step that the timer has caused."""
        server = None if self._alone else await self._listen()
        try:
            self._ticked = ticked
            self._tick()
            return await self._ended
        finally:
            if self._tick_timer:
                self._tick_timer.cancel()
            self._ended.cancel()
            if server:
                server.close()
            if self._connections:
                self._connections.node.mesh.close_all(now())
                self._connections.carry_out(self._connections.node.drain())

    def _wake_in(self, seconds: float) -> None:
        """Schedules a tick, unless one is due before then anyway."""
        loop = self._ended.get_loop()
        if self._tick_timer is None or self._tick_timer.when() > loop.time() + seconds + MIN_TICK_DELAY:
            if self._tick_timer:
                self._tick_timer.cancel()
            self._tick_timer = loop.call_later(seconds, self._tick)

    def _tick(self) -> None:
        self._tick_timer = None
        self.wake()

    async def _listen(self) -> asyncio.Server:
        host = self._monitor.adapters.listen_on
        for port in USUAL_PORTS:
            try:
                server = await listen(self._accept, host, port, BACKLOG)
                break
            except OSError:
                continue
        else:
            server = await listen(self._accept, host, 0, BACKLOG)
        self.port = server.sockets[0].getsockname()[1]
        return server

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self._connections and self._connections.node is self.session.node:
            self._connections.accept(reader, writer)
        else:
            writer.transport.abort()

    def _step(self) -> None:
        session, monitor = self.session, self._monitor
        session.listings = monitor.nearby.listings
        if not self._alone and self._adapters is not monitor.adapters:
            self._adapters = monitor.adapters
            session.addresses = tuple(f"{ip}:{self.port}" for ip in monitor.adapters.ips)
        session.tick(now())
        if session.node and (self._connections is None or self._connections.node is not session.node):
            self._connections = Connections(session.node, session.keys, lambda: monitor.adapters, self.wake)
        self._carry_out()
        answers = session.report(now())
        self._carry_out()
        if session.scene and session.scene is not self._scene:
            if not self._alone:
                self._log_change(self._scene, session.scene)
            self._scene = session.scene
            self._show(session.scene)
        for answer, refusal in answers:
            answer(refusal)
        self._stepped()

    def _carry_out(self) -> None:
        if self._connections and (effects := self.session.drain()):
            self._connections.carry_out(effects)

    def _log_change(self, old: Scene | None, new: Scene) -> None:
        if old is None or (old.view.id, old.link, old.host) != (new.view.id, new.link, new.host):
            log.info(
                "Table %s: I am %s, the link is %s, the host is %s.", new.view.id, new.view.me, new.link, new.host
            )
