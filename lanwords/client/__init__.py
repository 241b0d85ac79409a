"""All that a front end drives. The window and the commands are both built on this.

The games, the protocol and the network are imported where they are first needed: a window opens without them.
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import cached_property
from itertools import count
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, TypeAlias, Union

from lanwords.core.records import Record
from lanwords.core.text import one_line
from lanwords.store.settings import Settings, settings_file
from lanwords.store.writer import SaveProblem, writer_for
from lanwords.system import now
from lanwords.table.model import LONGEST_NAME, Profile

if TYPE_CHECKING:
    from lanwords.client.play_store import Keeping, ResultCame, Waiting
    from lanwords.games.jumble.files.built_in import Content
    from lanwords.net.discovery.monitor import Nearby
    from lanwords.net.thread import Station
    from lanwords.protocol.member.departure import Ending
    from lanwords.protocol.member.turn_sync import Answer
    from lanwords.protocol.session.join_plan import Setup
    from lanwords.protocol.session.matchmaking import Wish
    from lanwords.protocol.wire.state import Destination
    from lanwords.results.journal import Journal
    from lanwords.store.history.recorder import Recorder
    from lanwords.store.seats import SeatRecord
    from lanwords.table.actions import Action
    from lanwords.table.engine import Engine
    from lanwords.table.scene import Scene

MOST_KEPT_ADDRESSES = 16

log = logging.getLogger(__name__)


class Request(Record, frozen=True):
    """Where to sit. Whatever is given is tried in this order."""

    come_back: bool = False
    """The table at which this app last kept a seat."""
    address: str | None = None
    """As typed."""
    table: Destination | None = None
    wish: Wish | None = None
    setup: Setup | None = None
    code: str | None = None
    alone: bool = False
    """Practice: the table that `setup` founds is on no network."""
    round: str | None = None
    """In place of all that: a round that is `Waiting`. With `alone` if it is practice."""
    paused: bool = False
    """A solo round that is taken up again starts paused."""


class Answered(Record, frozen=True):
    ticket: int
    refusal: str | None


class Unsaved(Record, frozen=True):
    """Why play is not reaching this machine's disk. It goes on all the same. Empty once saving works again."""

    reason: str


Event: TypeAlias = Union["Nearby", "Scene", Answered, "Ending", Unsaved, "Waiting", "ResultCame"]


def preload() -> None:
    """Imports what `browse` and `sit` need, so that they return at once. Any thread may call it."""
    import lanwords.client.play_store
    import lanwords.games.jumble.files.built_in
    import lanwords.games.registry
    import lanwords.net.thread
    import lanwords.store.seats  # noqa: F401


class Client:
    """One player's app. No method but `close` waits for the network; what happens is told to `emit`.

    `emit` is called from another thread, in order, and must not block.
    """

    def __init__(self, folder: Path, loopback: bool, emit: Callable[[Event], None]) -> None:
        self.folder = folder
        self._settings_file = settings_file(folder)
        self.settings = self._settings_file.load() or Settings()
        self._emit, self._loopback = emit, loopback
        self._started: Station | None = None
        self._record: SeatRecord | None = None
        self._keeping: Keeping | None = None
        self._unsaved = ""
        self._writer = writer_for(folder)
        self._writer.on_trouble = lambda _trouble: self._tell_unsaved()
        self._tickets = count(1)
        self._visits = 0

    now = staticmethod(now)
    """The clock that a `Scene` is read by."""

    @cached_property
    def content(self) -> Content:
        from lanwords.games.jumble.files.built_in import Content

        return Content(self.folder)

    @cached_property
    def engine(self) -> Engine:
        from lanwords.games.registry import GAMES
        from lanwords.table.engine import Engine

        return Engine(GAMES, self.content, lambda fault: log.error("An action failed.", exc_info=fault))

    @cached_property
    def history(self) -> Recorder:
        from lanwords.store.history.recorder import Recorder

        return Recorder(self.folder, self._tell_unsaved)

    def remember(self, settings: Settings) -> None:
        self.settings = settings
        self._settings_file.save(settings)
        if self._started:
            self._started.switch_off(settings.adapters_off)

    def browse(self, browsing: bool) -> None:
        """While on, `Nearby` is told whenever it changes."""
        self._station.browse(browsing)

    def kept_table(self, profile: Profile) -> str | None:
        """The id of the table at which this app has kept a seat. From now on, it swaps records with others."""
        table = self._seat_record(profile).saved.table
        return table.table if table else None

    def sit(self, profile: Profile, request: Request) -> None:
        """Leaves any table for another. `Scene`s follow, then one `Ending`.

        Raises a `Problem` for a request that cannot work.
        """
        from lanwords.games.jumble import model as jumble
        from lanwords.net.thread import Errand
        from lanwords.net.transport import address
        from lanwords.protocol.session.join_plan import Plan
        from lanwords.protocol.session.table_session import Visit
        from lanwords.protocol.wire.codes import typed_code

        engine = self.engine
        profile = profile.but(name=one_line(profile.name, LONGEST_NAME))
        if request.address is not None:
            address.parse(request.address)
        if request.setup:
            engine.check(request.setup.game, request.setup.options)
        record = self._seat_record(profile)
        saved = record.saved
        plan = Plan(
            kept_seat=saved.table if request.come_back or request.round else None,
            kept_keys=saved.keys,
            address=request.table,
            wish=request.wish,
            setup=request.setup and request.setup.but(practice=request.alone),
            round=request.round,
            paused=request.paused,
            code=typed_code(request.code) if request.code is not None else None,
        )
        self._visits += 1
        number, seated = self._visits, False

        def show(scene: Scene, visit: Visit) -> None:
            nonlocal seated
            if not request.alone and (way_back := visit.way_back(MOST_KEPT_ADDRESSES)):
                record.keep(profile.name, way_back, visit.keys)
                seated = True
            if number == self._visits:
                self._emit(scene)
            if isinstance(seen := scene.view.game_view, jumble.View) and seen.definition:
                self.content.show(seen.definition)

        def ended(ending: Ending) -> None:
            if seated and not ending.seat_kept:
                record.keep(profile.name, None, None)
            if number == self._visits:
                self._emit(ending)

        def make(completed: Plan, journal: Journal) -> Visit:
            return Visit(saved.secret, profile, completed, journal, SystemRandom(), count(1))

        self._station.go(Errand(make, plan, request.address, request.alone, show, ended))

    def submit(self, action: Action) -> int:
        """Returns the ticket of the `Answered` that follows the `Scene` which shows the effect."""
        ticket, answer = self._ticket()
        self._station.submit(action, answer)
        return ticket

    def go_on(self) -> int:
        """Go on without the missing players."""
        ticket, answer = self._ticket()
        self._station.go_on(answer)
        return ticket

    def leave(self, give_up_seat: bool = True) -> None:
        if self._started:
            self._started.leave(give_up_seat)

    def close(self) -> None:
        """Hands over and delivers what is pending, in two seconds at most. A seat not left is kept.

        If a game has just ended and the history is locked, this waits a few seconds more for it.
        """
        station, keeping = self._started, self._keeping
        if station and keeping:
            station.end_visits(keeping.finish)
            self.history.close()
            station.post(keeping.close)
        if station:
            station.close()
        if keeping and keeping.files:
            keeping.files.close()
        self._writer.flush()
        if self._record:
            self._record.release()

    @property
    def unsaved(self) -> str:
        """As the last `Unsaved` has told it."""
        return self._unsaved

    @property
    def _station(self) -> Station:
        if self._started is None:
            from lanwords.net.thread import Station

            self._started = Station(self._loopback, self.settings.adapters_off, self._emit)
        return self._started

    def _ticket(self) -> tuple[int, Answer]:
        ticket = next(self._tickets)
        return ticket, lambda refusal: self._emit(Answered(ticket, refusal))

    def _seat_record(self, profile: Profile) -> SeatRecord:
        if self._record is None:
            from lanwords.client.play_store import Keeping
            from lanwords.store.seats import take_seat_record

            role = "bot" if profile.bot else "watcher" if profile.watching else "player"
            self._record = take_seat_record(self.folder, role, profile.name)
            folder, station = self.folder if role == "player" else None, self._station
            keeping = Keeping(folder, self._record, self.engine, self.history, self._emit, self._tell_unsaved)
            station.keep(lambda: keeping.open(station.post), folder is not None, keeping.poll)
            self._keeping = keeping
        return self._record

    def _tell_unsaved(self) -> None:
        """A history that is only locked or newer loses nothing: its games are filed later, from their records."""
        files, history = self._keeping and self._keeping.files, self._keeping and self.history.trouble
        troubles = (files and files.trouble, self._writer.trouble)
        found = [trouble for trouble in troubles if isinstance(trouble, SaveProblem)]
        if any(trouble.full for trouble in found) or getattr(history, "cause", "") == "full":
            reason = "The disk is full, so your play is not being saved on this machine. Free some room."
        else:
            reason = str(found[0]) if found else ""
        if reason != self._unsaved:
            self._unsaved = reason
            self._emit(Unsaved(reason))
