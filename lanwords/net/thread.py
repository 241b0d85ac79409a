"""The thread in which all networking runs, so that a busy window never delays a heartbeat."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from lanwords.core.errors import Problem
from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.net.discovery.mdns import OwnTable
from lanwords.net.discovery.monitor import Nearby, NetworkMonitor
from lanwords.net.journal_driver import JournalDriver
from lanwords.net.reasons import NetworkReason
from lanwords.net.session_driver import SessionDriver
from lanwords.net.transport.adapters import Adapters
from lanwords.net.transport.address import resolve
from lanwords.protocol.member.departure import SessionEnd
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.session.join_plan import JoinPlan
from lanwords.protocol.session.table_session import LOOK_FOR, TableSession
from lanwords.protocol.wire.state import Destination
from lanwords.results.journal import Journal
from lanwords.system import at_full_speed, now
from lanwords.table.scene import Scene

T = TypeVar("T")

SEARCH_FOR = 10.0
"""How long to look for a table where founding one is not an option."""

log = logging.getLogger(__name__)


class SessionSpec(Record, frozen=True):
    """What it takes to run one session at a table."""

    make: Callable[[JoinPlan, Journal], TableSession]
    plan: JoinPlan
    typed_address: str | None
    alone: bool
    show: Callable[[Scene, TableSession], None]
    ended: Callable[[SessionEnd], None]


class NetworkThread:
    """Any thread may call its methods, and only `end_sessions` and `close` wait. Callbacks run in this one."""

    def __init__(self, loopback_only: bool, switched_off: frozenset[str], nearby: Callable[[Nearby], None]) -> None:
        self._tell_nearby = nearby
        self.after_step: Callable[[], None] = lambda: None
        """Is called after each step of a session, and when one has ended."""
        self._browsing = False
        self._driver: SessionDriver | None = None
        self._sessions: list[asyncio.Task[SessionEnd]] = []
        """In order. The first may be at a table, and the others wait for it to leave."""
        self._journal_driver: JournalDriver | None = None
        started: Future[None] = Future()
        self._thread = threading.Thread(
            target=lambda: _run_loop(self._main(loopback_only, switched_off, started)),
            name="network",
            daemon=True,
        )
        self._thread.start()
        started.result()

    @property
    def adapters(self) -> Adapters:
        return self.monitor.adapters

    @property
    def session(self) -> TableSession | None:
        """Only for the network's own thread."""
        return self._driver.session if self._driver else None

    def wake(self) -> None:
        """Makes the session take a step. Only for the network's own thread."""
        if self._driver:
            self._driver.wake()

    def browse(self, browsing: bool) -> None:
        def apply() -> None:
            self._browsing = browsing
            self._update_discovery()
            self._on_nearby()
            if self._journal_driver:
                self._journal_driver.poll()

        self.post(apply)

    def switch_off(self, adapters: frozenset[str]) -> None:
        self.post(lambda: setattr(self.monitor, "switched_off", adapters))

    def open_journal(self, make: Callable[[], Journal], meets: bool, poll: Callable[[bool], None]) -> None:
        """Drives a journal from now on, which every session needs. `poll` is told if the player is at home."""

        def start() -> None:
            def tell() -> None:
                poll(self._browsing and not self._sessions)

            self._journal_driver = JournalDriver(make(), self.monitor, meets, self.wake, tell)

        self.post(start)

    def start_session(self, spec: SessionSpec) -> None:
        """Starts a session, once any earlier one has ended."""

        def start() -> None:
            self._leave(give_up_seat=True)
            task = asyncio.create_task(self._run(spec, list(self._sessions)))
            self._sessions.append(task)
            task.add_done_callback(lambda _: self._after(task, spec))

        self.post(start)

    def with_session(self, call: Callable[[TableSession], None], refuse: Callable[[Message], None]) -> None:
        """Runs `call` on the current session. If there is none, or `call` raises a `Problem`, `refuse` is told."""

        def apply() -> None:
            try:
                if self._driver is None or len(self._sessions) > 1:
                    raise Problem(SessionReason.NOT_SEATED())
                call(self._driver.session)
                self._driver.wake()
            except Problem as problem:
                refuse(problem.message)

        self.post(apply)

    def leave(self, give_up_seat: bool) -> None:
        self.post(lambda: self._leave(give_up_seat))

    def end_sessions(self, then: Callable[[], None]) -> None:
        """Waits for the session to end, keeping its seat unless `leave` has given that up."""

        async def end() -> None:
            self._leave(give_up_seat=False)
            if self._sessions:
                await asyncio.wait(self._sessions)
            then()

        if self._thread.is_alive():
            self.run(end()).result()

    def close(self) -> None:
        if self._thread.is_alive():
            self.post(self._closing.set)
            self._thread.join()

    def post(self, action: Callable[[], object]) -> None:
        """Runs it in the network's thread, unless that has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(action)

    def run(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def _leave(self, give_up_seat: bool) -> None:
        for task in self._sessions[1 if self._driver else 0 :]:
            task.cancel()
        if self._driver:
            self._driver.session.leave(give_up_seat, now())
            self._driver.wake()

    def _after(self, task: asyncio.Task[SessionEnd], spec: SessionSpec) -> None:
        self._sessions.remove(task)
        spec.ended(SessionEnd() if task.cancelled() else task.result())
        if self._journal_driver:
            self._journal_driver.poll()

    async def _main(self, loopback_only: bool, switched_off: frozenset[str], started: Future[None]) -> None:
        try:
            self._loop = asyncio.get_running_loop()
            self._closing = asyncio.Event()
            self.monitor = NetworkMonitor(loopback_only, switched_off, self._on_nearby)
        except OSError as error:
            started.set_exception(error)
            return
        started.set_result(None)
        await self._closing.wait()

    async def _run(self, spec: SessionSpec, earlier: list[asyncio.Task[SessionEnd]]) -> SessionEnd:
        journal_driver = self._journal_driver
        assert journal_driver is not None

        def show(scene: Scene) -> None:
            if scene.view.phase == "results":  # they are on their way to the history before they show
                journal_driver.poll()
            spec.show(scene, session)

        try:
            if earlier:
                await asyncio.wait(earlier)
            session = spec.make(await self._complete(spec), journal_driver.journal)
            self._driver = driver = SessionDriver(
                session, self.monitor, spec.alone, show, lambda: self.after_step()
            )
            try:
                with at_full_speed():
                    return await driver.run(self._update_discovery)
            finally:
                self._driver = None
                self._update_discovery()
                self.after_step()
        except Problem as problem:
            return SessionEnd(problem.message)
        except OSError as error:
            return SessionEnd(NetworkReason.NETWORK_UNUSABLE(cause=error.strerror))
        except Exception:
            log.exception("The session failed.")
            return SessionEnd(NetworkReason.INTERNAL_FAULT(), seat_kept=True)

    async def _complete(self, spec: SessionSpec) -> JoinPlan:
        plan = spec.plan
        if spec.typed_address is not None:
            plan = plan.but(address=Destination(await resolve(spec.typed_address, self.monitor.adapters)))
        if plan.new_table:
            return plan.but(look_until=(self.monitor.looking_since or now()) + LOOK_FOR)
        return plan.but(look_until=now() + SEARCH_FOR)

    def _update_discovery(self) -> None:
        driver = self._driver if self._driver and self._driver.port else None
        state = driver.session.node.state if driver and driver.session.node else None
        self.monitor.look(self._browsing or bool(driver and driver.session.looking))
        self.monitor.announce(OwnTable(state.table.id, state.table.name, driver.port) if driver and state else None)
        if self._driver and self._journal_driver:
            self._journal_driver.poll()

    def _on_nearby(self) -> None:
        if self._browsing:
            self._tell_nearby(self.monitor.nearby)
        self.wake()


def _run_loop(main: Coroutine[None, None, None]) -> None:
    """Runs the selector loop on every system.

    Windows' default loop stops listening after one failed accept, stops reading a UDP socket after one ICMP
    error, and is a second set of behaviours to test. The selector loop takes at most 512 sockets there.
    """
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(main)
