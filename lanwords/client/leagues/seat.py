"""The player's place at a day of a league. A front end gets the same events from it as from a table."""

from collections.abc import Callable, Mapping
from random import SystemRandom

from lanwords.client.events import Event, SessionEnd
from lanwords.client.leagues.shelf import Shelf, present_moment
from lanwords.core.errors import Problem
from lanwords.core.messages import Message
from lanwords.league.league import League
from lanwords.league.overview import Overview, overview
from lanwords.league.sitting import Sitting
from lanwords.protocol.member.turn_sync import Answer
from lanwords.protocol.reasons import SessionReason
from lanwords.system import now
from lanwords.table.actions import Action, Ready
from lanwords.table.engine import Engine
from lanwords.table.scene import Scene


class LeagueSeat:
    """Any thread may call `sit`, `submit` and `leave`: they pass their work to the leagues' thread, by `run`."""

    def __init__(self, shelf: Shelf, engine: Engine, run: Callable[[Callable[[], None]], object]) -> None:
        self.on_trouble: Callable[[], None] = lambda: None
        self.has_finished = False
        """True once a turn has been signed here. The keeper clears it."""
        self._shelf, self._engine, self._run = shelf, engine, run
        self._sitting: Sitting | None = None
        self._overview: Overview | None = None
        self._scene: Scene | None = None
        self._emit: Callable[[Event], None] = lambda _event: None
        self.unsaved: Message | None = None

    @property
    def seconds_to_next_step(self) -> float:
        ends_at = self._sitting.ends_at if self._sitting and not self.unsaved else None
        return float("inf") if ends_at is None else max(0.0, ends_at - now())

    def is_in_turn(self, league: League) -> bool:
        return bool(self._sitting and self._sitting.league is league and self._sitting.running)

    def sit(self, id: str, day: int | None, at_once: bool, emit: Callable[[Event], None]) -> None:
        """For a day's results, or else for today's try, which begins `at_once` or on `Ready`."""

        def sit() -> None:
            self._end(finish=True)
            self._emit, self._scene = emit, None
            try:
                self._shelf.refresh()
                league, moment = self._shelf.get(id), present_moment()
                self._overview = overview(league, moment, effort=1)
                sitting = Sitting(league, self._engine, SystemRandom(), day, moment)
                if at_once and day is None and sitting.running is None:
                    sitting.act(Ready(), present_moment())
            except Problem as problem:
                emit(SessionEnd(problem.message))
            else:
                self._sitting = sitting
                self._show()

        self._run(sit)

    def submit(self, action: Action, answer: Answer) -> None:
        def act() -> None:
            refusal = None
            try:
                if self._sitting is None:
                    raise Problem(SessionReason.NOT_SEATED())
                self._sitting.act(action, present_moment())
            except Problem as problem:
                refusal = problem.message
            self._show()
            answer(refusal)

        self._run(act)

    def leave(self, finish: bool) -> None:
        """Without `finish`, a turn's clock runs on."""
        self._run(lambda: self._end(finish))

    def forget_trouble(self) -> None:
        """What could not be saved at a league's day says nothing about a later table."""

        def forget() -> None:
            self.unsaved = None
            self.on_trouble()

        self._run(forget)

    def step(self, overviews: Mapping[str, Overview]) -> None:
        if sitting := self._sitting:
            if sitting.league.id not in overviews:
                self._end(finish=False)
                return
            self._overview = overviews[sitting.league.id]
            sitting.step(present_moment())
            self._show()

    def _show(self) -> None:
        if (sitting := self._sitting) is None or self._overview is None:
            return
        if sitting.unsaved != self.unsaved:
            self.unsaved = sitting.unsaved
            self.on_trouble()
        old, scene = self._scene, sitting.scene(self._overview)
        if scene != old:
            self.has_finished |= bool(old and old.view.phase == "playing" and scene.view.phase == "results")
            self._scene = scene
            self._emit(scene)

    def _end(self, finish: bool) -> None:
        if self._sitting:
            if finish:
                self._sitting.end_turn(present_moment())
                self._show()
            self._sitting = None
            self._emit(SessionEnd())
