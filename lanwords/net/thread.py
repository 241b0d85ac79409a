"""The thread in which all networking runs, so that a busy window never delays a heartbeat."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress

from lanwords.core.errors import Problem
from lanwords.core.records import Record
from lanwords.net.discovery.mdns import OwnTable
from lanwords.net.discovery.monitor import Nearby, Neighbourhood
from lanwords.net.journal_driver import Upkeep
from lanwords.net.session_driver import Stay
from lanwords.net.transport.address import resolve
from lanwords.protocol.member.departure import Ending
from lanwords.protocol.member.turn_sync import Answer
from lanwords.protocol.session.join_plan import Plan
from lanwords.protocol.session.table_session import LOOK_FOR, Visit
from lanwords.protocol.wire.state import Destination
from lanwords.results.journal import Journal
from lanwords.system import at_full_speed, now
from lanwords.table.actions import Action
from lanwords.table.scene import Scene

SEARCH_FOR = 10.0
"""How long to look for a table where founding one is not an option."""
NOT_SEATED = "You are not at a table."

log = logging.getLogger(__name__)


class Errand(Record, frozen=True):
    """A visit to make."""

    make: Callable[[Plan, Journal], Visit]
    plan: Plan
    typed_address: str | None
    alone: bool
    show: Callable[[Scene, Visit], None]
    ended: Callable[[Ending], None]


class Station:
    """Any thread may call its methods, and only `end_visits` and `close` wait. Callbacks run in the station's."""

    def __init__(self, loopback_only: bool, switched_off: frozenset[str], nearby: Callable[[Nearby], None]) -> None:
        self._tell_nearby = nearby
        self._browsing = False
        self._stay: Stay | None = None
        self._errands: list[asyncio.Task[Ending]] = []
        """In order. The first may be at a table, and the others wait for it to leave."""
        self._upkeep: Upkeep | None = None
        started: Future[None] = Future()
        self._thread = threading.Thread(
            target=lambda: _run_loop(self._main(loopback_only, switched_off, started)),
            name="network",
            daemon=True,
        )
        self._thread.start()
        started.result()

    def browse(self, browsing: bool) -> None:
        def apply() -> None:
            self._browsing = browsing
            self._tend()
            self._on_nearby()
            if self._upkeep:
                self._upkeep.poll()

        self.post(apply)

    def switch_off(self, adapters: frozenset[str]) -> None:
        self.post(lambda: setattr(self._around, "switched_off", adapters))

    def keep(self, open_journal: Callable[[], Journal], meets: bool, poll: Callable[[bool], None]) -> None:
        """Looks after a journal from now on, which every visit needs. `poll` is told if the player is at home."""

        def start() -> None:
            def tell() -> None:
                poll(self._browsing and not self._errands)

            self._upkeep = Upkeep(open_journal(), self._around, meets, self._stir, tell)

        self.post(start)

    def go(self, errand: Errand) -> None:
        """Starts a visit, once any earlier one has ended."""

        def start() -> None:
            self._leave(give_up_seat=True)
            task = asyncio.create_task(self._run(errand, list(self._errands)))
            self._errands.append(task)
            task.add_done_callback(lambda _: self._after(task, errand))

        self.post(start)

    def submit(self, action: Action, answer: Answer) -> None:
        self._with_visit(lambda visit: visit.submit(action, answer), answer)

    def go_on(self, answer: Answer) -> None:
        def go_on(visit: Visit) -> None:
            visit.go_on(now())
            answer(None)

        self._with_visit(go_on, answer)

    def leave(self, give_up_seat: bool) -> None:
        self.post(lambda: self._leave(give_up_seat))

    def end_visits(self, then: Callable[[], None]) -> None:
        """Waits for a visit to end, keeping its seat unless `leave` has given that up."""

        async def end() -> None:
            self._leave(give_up_seat=False)
            if self._errands:
                await asyncio.wait(self._errands)
            then()

        if self._thread.is_alive():
            asyncio.run_coroutine_threadsafe(end(), self._loop).result()

    def close(self) -> None:
        if self._thread.is_alive():
            self.post(self._closing.set)
            self._thread.join()

    def post(self, action: Callable[[], object]) -> None:
        """Runs it in the station's thread, unless that has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(action)

    def _with_visit(self, action: Callable[[Visit], None], answer: Answer) -> None:
        def apply() -> None:
            try:
                if self._stay is None or len(self._errands) > 1:
                    raise Problem(NOT_SEATED)
                action(self._stay.visit)
                self._stay.stir()
            except Problem as problem:
                answer(str(problem))

        self.post(apply)

    def _leave(self, give_up_seat: bool) -> None:
        for task in self._errands[1 if self._stay else 0 :]:
            task.cancel()
        if self._stay:
            self._stay.visit.leave(give_up_seat, now())
            self._stay.stir()

    def _after(self, task: asyncio.Task[Ending], errand: Errand) -> None:
        self._errands.remove(task)
        errand.ended(Ending() if task.cancelled() else task.result())
        if self._upkeep:
            self._upkeep.poll()

    async def _main(self, loopback_only: bool, switched_off: frozenset[str], started: Future[None]) -> None:
        try:
            self._loop = asyncio.get_running_loop()
            self._closing = asyncio.Event()
            self._around = Neighbourhood(loopback_only, switched_off, self._on_nearby)
        except OSError as error:
            started.set_exception(error)
            return
        started.set_result(None)
        await self._closing.wait()

    async def _run(self, errand: Errand, earlier: list[asyncio.Task[Ending]]) -> Ending:
        upkeep = self._upkeep
        assert upkeep is not None

        def show(scene: Scene) -> None:
            if scene.view.phase == "results":  # they are on their way to the history before they show
                upkeep.poll()
            errand.show(scene, visit)

        try:
            if earlier:
                await asyncio.wait(earlier)
            visit = errand.make(await self._complete(errand), upkeep.journal)
            self._stay = stay = Stay(visit, self._around, errand.alone, show)
            try:
                with at_full_speed():
                    return await stay.run(self._tend)
            finally:
                self._stay = None
                self._tend()
        except Problem as problem:
            return Ending(str(problem))
        except OSError as error:
            return Ending(f"The network cannot be used: {error.strerror}.")
        except Exception:
            log.exception("The visit failed.")
            return Ending("Something went wrong inside LAN Words; its log file has the details.", seat_kept=True)

    async def _complete(self, errand: Errand) -> Plan:
        plan = errand.plan
        if errand.typed_address is not None:
            plan = plan.but(address=Destination(await resolve(errand.typed_address, self._around.adapters)))
        if plan.setup:
            return plan.but(look_until=(self._around.looking_since or now()) + LOOK_FOR)
        return plan.but(look_until=now() + SEARCH_FOR)

    def _stir(self) -> None:
        if self._stay:
            self._stay.stir()

    def _tend(self) -> None:
        stay = self._stay if self._stay and self._stay.port else None
        state = stay.visit.node.state if stay and stay.visit.node else None
        self._around.look(self._browsing or bool(stay and stay.visit.looking))
        self._around.announce(OwnTable(state.table.id, state.table.name, stay.port) if stay and state else None)
        if self._stay and self._upkeep:
            self._upkeep.poll()

    def _on_nearby(self) -> None:
        if self._browsing:
            self._tell_nearby(self._around.nearby)
        self._stir()


def _run_loop(main: Coroutine[None, None, None]) -> None:
    """Runs the selector loop on every system.

    Windows' default loop stops listening after one failed accept, stops reading a UDP socket after one ICMP
    error, and is a second set of behaviours to test. The selector loop takes at most 512 sockets there.
    """
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(main)
