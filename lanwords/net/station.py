"""The thread in which all networking runs, so that a busy window never delays a heartbeat."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future

from lanwords.core.errors import Problem
from lanwords.core.records import Record
from lanwords.net.address import resolve
from lanwords.net.clock import now
from lanwords.net.neighbourhood import Nearby, Neighbourhood
from lanwords.net.stay import Stay
from lanwords.protocol.departure import Ending
from lanwords.protocol.plan import Plan
from lanwords.protocol.scene import Scene
from lanwords.protocol.state import Destination
from lanwords.protocol.visit import LOOK_FOR, Answer, Visit
from lanwords.table.actions import Action

SEARCH_FOR = 10.0
"""How long to look for a table where founding one is not an option."""
NOT_SEATED = "You are not at a table."

log = logging.getLogger(__name__)


class Errand(Record, frozen=True):
    """A visit to make."""

    make: Callable[[Plan], Visit]
    plan: Plan
    typed_address: str | None
    alone: bool
    show: Callable[[Scene, Visit], None]
    ended: Callable[[Ending], None]


class Station:
    """Any thread may call its methods, and all but `close` return at once. Callbacks run in the station's."""

    def __init__(self, loopback_only: bool, switched_off: frozenset[str], nearby: Callable[[Nearby], None]) -> None:
        self._tell_nearby = nearby
        self._browsing = False
        self._stay: Stay | None = None
        self._errand: asyncio.Task[None] | None = None
        started: Future[None] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._main(loopback_only, switched_off, started)),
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

        self._call(apply)

    def switch_off(self, adapters: frozenset[str]) -> None:
        self._call(lambda: setattr(self._around, "switched_off", adapters))

    def go(self, errand: Errand) -> None:
        """Starts a visit, once any earlier one has ended."""

        def start() -> None:
            self._leave(give_up_seat=True)
            self._errand = asyncio.create_task(self._run(errand, self._errand))

        self._call(start)

    def submit(self, action: Action, answer: Answer) -> None:
        self._with_visit(lambda visit: visit.submit(action, answer), answer)

    def go_on(self, answer: Answer) -> None:
        def go_on(visit: Visit) -> None:
            visit.go_on(now())
            answer(None)

        self._with_visit(go_on, answer)

    def leave(self, give_up_seat: bool) -> None:
        self._call(lambda: self._leave(give_up_seat))

    def close(self) -> None:
        """Waits for a visit to end, keeping its seat unless `leave` has given that up."""
        if self._thread.is_alive():
            self._call(self._closing.set)
            self._thread.join()

    def _call(self, action: Callable[[], object]) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(action)

    def _with_visit(self, action: Callable[[Visit], None], answer: Answer) -> None:
        def apply() -> None:
            try:
                if self._stay is None:
                    raise Problem(NOT_SEATED)
                action(self._stay.visit)
                self._stay.stir()
            except Problem as problem:
                answer(str(problem))

        self._call(apply)

    def _leave(self, give_up_seat: bool) -> None:
        if self._stay:
            self._stay.visit.leave(give_up_seat, now())
            self._stay.stir()
        elif self._errand:
            self._errand.cancel()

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
        self._leave(give_up_seat=False)
        if self._errand:
            await asyncio.wait([self._errand])

    async def _run(self, errand: Errand, earlier: asyncio.Task[None] | None) -> None:
        ending = Ending()
        try:
            if earlier:
                await asyncio.wait([earlier])
            plan = await self._complete(errand)
            visit = errand.make(plan)
            self._stay = stay = Stay(visit, self._around, errand.alone, lambda scene: errand.show(scene, visit))
            try:
                ending = await stay.run(self._tend)
            finally:
                self._stay = None
                self._tend()
        except Problem as problem:
            ending = Ending(str(problem))
        except OSError as error:
            ending = Ending(f"The network cannot be used: {error.strerror}.")
        except Exception:
            log.exception("The visit failed.")
            ending = Ending("Something went wrong inside LAN Words; its log file has the details.", seat_kept=True)
        finally:
            errand.ended(ending)

    async def _complete(self, errand: Errand) -> Plan:
        plan = errand.plan
        if errand.typed_address is not None:
            plan = plan.but(address=Destination(await resolve(errand.typed_address, self._around.adapters)))
        if plan.setup:
            return plan.but(look_until=(self._around.looking_since or now()) + LOOK_FOR)
        return plan.but(look_until=now() + SEARCH_FOR)

    def _tend(self) -> None:
        stay = self._stay if self._stay and self._stay.port else None
        state = stay.visit.node.state if stay and stay.visit.node else None
        self._around.look(self._browsing or bool(stay and stay.visit.looking))
        self._around.announce((state.table.id, stay.port) if stay and state else None)

    def _on_nearby(self) -> None:
        if self._browsing:
            self._tell_nearby(self._around.nearby)
        if self._stay:
            self._stay.stir()
