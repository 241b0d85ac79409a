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
from typing import TYPE_CHECKING

from lanwords.core.messages import Message
from lanwords.core.text import one_line
from lanwords.store.reasons import FileReason
from lanwords.store.settings import Settings, player_name, settings_file
from lanwords.store.writer import SaveProblem, writer_for
from lanwords.system import now
from lanwords.table.model import MAX_NAME_LENGTH, Profile

if TYPE_CHECKING:
    from lanwords.client.events import Event
    from lanwords.client.history import HistoryAccess
    from lanwords.client.leagues.keeper import LeagueKeeper
    from lanwords.client.leagues.seat import LeagueSeat
    from lanwords.client.play_store import PlayStore
    from lanwords.client.requests import JoinRequest
    from lanwords.net.thread import NetworkThread
    from lanwords.protocol.member.departure import SessionEnd
    from lanwords.protocol.member.turn_sync import Answer
    from lanwords.protocol.session.table_session import TableSession
    from lanwords.results.journal import Journal
    from lanwords.store.history.recorder import Recorder
    from lanwords.store.library import BuiltInLibrary
    from lanwords.store.seats import SeatFile
    from lanwords.table.actions import Action
    from lanwords.table.engine import Engine
    from lanwords.table.scene import Scene

__all__ = ["Client", "Settings", "preload"]

MAX_KEPT_ADDRESSES = 16
ROLES = {(False, False): "player", (True, False): "bot", (False, True): "watcher", (True, True): "keeper"}
"""By whether a profile is a bot's, and whether it watches. Only players and keepers store their records."""

log = logging.getLogger(__name__)


def preload(leagues: bool) -> None:
    """Imports what `browse`, `sit` and perhaps `leagues` need, so that they return at once. In any thread."""
    import lanwords.client.events
    import lanwords.client.play_store
    import lanwords.games.registry
    import lanwords.net.thread
    import lanwords.store.seats

    if leagues:
        import lanwords.client.leagues.keeper  # noqa: F401


class Client:
    """One player's app. No method but `close` waits for the network; what happens is told to `emit`.

    `emit` is called from another thread, in order, and must not block.
    """

    def __init__(self, folder: Path, loopback: bool, emit: Callable[[Event], None]) -> None:
        self.folder = folder
        self._settings_file = settings_file(folder)
        self.settings = self._settings_file.load() or Settings()
        self.on_submit: Callable[[int, Action], None] = lambda _ticket, _action: None
        """Is told of each action and its ticket at once, in the thread that submits it."""
        self._emit, self._loopback = emit, loopback
        self._started: NetworkThread | None = None
        self._record: SeatFile | None = None
        self._play_store: PlayStore | None = None
        self._leagues: LeagueKeeper | None = None
        self._league_seat: LeagueSeat | None = None
        """While the player is at a league's day, and not at a table."""
        self._unsaved: Message | None = None
        self._writer = writer_for(folder)
        self._writer.on_trouble = lambda _trouble: self._tell_unsaved()
        self._tickets = count(1)
        self._session_number = 0

    now = staticmethod(now)
    """The clock that a `Scene` is read by."""

    @cached_property
    def library(self) -> BuiltInLibrary:
        from lanwords.store.library import BuiltInLibrary

        return BuiltInLibrary()

    @cached_property
    def engine(self) -> Engine:
        from lanwords.games.registry import GAMES
        from lanwords.table.engine import Engine

        contents = {game.name: game.files.open(str(self.folder)) for game in GAMES if game.files}
        return Engine(GAMES, self.library, lambda fault: log.error("An action failed.", exc_info=fault), contents)

    @cached_property
    def history(self) -> HistoryAccess:
        from lanwords.client.history import HistoryAccess

        return HistoryAccess(self.folder, self.recorder)

    @property
    def has_leagues(self) -> bool:
        return any((self.folder / "leagues").glob("*.json"))

    @property
    def leagues(self) -> LeagueKeeper:
        """Its first user must `start` it."""
        if self._leagues is None:
            from lanwords.client.leagues.keeper import LeagueKeeper

            self._leagues = LeagueKeeper(self.folder, self.engine, self.network)
            self._leagues.seat.on_trouble = self._tell_unsaved
        return self._leagues

    @property
    def player_name(self) -> str:
        return player_name(self.settings)

    @property
    def log_path(self) -> Path:
        from lanwords.store.logfile import log_path

        return log_path(self.folder)

    @cached_property
    def recorder(self) -> Recorder:
        from lanwords.store.history.recorder import Recorder

        return Recorder(self.folder, self._tell_unsaved)

    def remember(self, settings: Settings) -> None:
        self.settings = settings
        self._settings_file.save(settings)
        if self._started:
            self._started.switch_off(settings.adapters_off)

    def browse(self, browsing: bool) -> None:
        """While on, `Nearby` is told whenever it changes."""
        self.network.browse(browsing)

    def kept_table(self, profile: Profile) -> str | None:
        """The id of the table at which this app has kept a seat. From now on, it swaps records with others."""
        table = self._seat_record(profile).saved.table
        return table.table if table else None

    def sit(self, profile: Profile, request: JoinRequest) -> None:
        """Leaves any table for another. A `SessionStart` follows, then `Scene`s, then one `SessionEnd`.

        Raises a `Problem` for a request that cannot work.
        """
        from lanwords.client.events import SessionStart
        from lanwords.net.thread import SessionSpec
        from lanwords.net.transport import address
        from lanwords.protocol.session.join_plan import JoinPlan
        from lanwords.protocol.session.table_session import TableSession
        from lanwords.protocol.wire.codes import typed_code

        if request.league:
            self._sit_in_league(request.league, request)
            return
        engine = self.engine
        profile = profile.but(name=one_line(profile.name, MAX_NAME_LENGTH))
        if request.address is not None:
            address.parse(request.address)
        if request.new_table:
            engine.check(request.new_table.game, request.new_table.options)
        record = self._seat_record(profile)
        saved = record.saved
        plan = JoinPlan(
            kept_seat=saved.table if request.come_back or request.round else None,
            kept_keys=saved.keys,
            address=request.table,
            table_filter=request.table_filter,
            new_table=request.new_table and request.new_table.but(practice=request.alone),
            round=request.round,
            paused=request.paused,
            code=typed_code(request.code) if request.code is not None else None,
        )
        self._leave_league(finish=True)
        if self._leagues:
            self._leagues.seat.forget_trouble()
        self._session_number += 1
        number, seated = self._session_number, False

        def show(scene: Scene, session: TableSession) -> None:
            nonlocal seated
            if not request.alone and (way_back := session.way_back(MAX_KEPT_ADDRESSES)):
                record.keep(profile.name, way_back, session.keys)
                seated = True
            if number == self._session_number:
                self._emit(scene)
            game = engine.games[scene.view.game]
            if game.files and scene.view.game_view:
                game.files.shown(engine.content(game), scene.view.game_view)

        def ended(ending: SessionEnd) -> None:
            if seated and not ending.seat_kept:
                record.keep(profile.name, None, None)
            if number == self._session_number:
                self._emit(ending)

        def make(completed: JoinPlan, journal: Journal) -> TableSession:
            return TableSession(saved.secret, profile, completed, journal, SystemRandom(), count(1))

        self.network.post(lambda: self._emit(SessionStart()))
        self.network.start_session(SessionSpec(make, plan, request.address, request.alone, show, ended))

    def submit(self, action: Action, quietly: bool = False) -> int:
        """The one way from a front end to the table.

        Returns the ticket of the `Answered` that follows the `Scene` which shows the effect. Done `quietly`, that
        names no refusal: for an action that another player's may overtake, as the scene then shows.
        """
        ticket, answer = self._ticket(quietly)
        self.on_submit(ticket, action)
        if self._league_seat:
            self._league_seat.submit(action, answer)
        else:
            self.network.with_session(lambda session: session.enqueue(action, answer), answer)
        return ticket

    def go_on(self) -> int:
        """Go on without the missing players."""
        ticket, answer = self._ticket()

        def go_on(session: TableSession) -> None:
            session.go_on(now())
            answer(None)

        self.network.with_session(go_on, answer)
        return ticket

    def leave(self, give_up_seat: bool = True) -> None:
        self._leave_league(finish=give_up_seat)
        if self._started:
            self._started.leave(give_up_seat)

    def close(self) -> None:
        """Hands over and delivers what is pending, in two seconds at most. A seat not left is kept.

        If a game has just ended and the history is locked, this waits a few seconds more for it.
        """
        network, play_store = self._started, self._play_store
        if self._leagues:
            self._leagues.close()
        if network and play_store:
            network.end_sessions(play_store.finish)
            self.recorder.close()
            network.post(play_store.close)
        if network:
            network.close()
        if play_store and play_store.files:
            play_store.files.close()
        self._writer.flush()
        if self._record:
            self._record.release()

    @property
    def unsaved(self) -> Message | None:
        """As the last `Unsaved` has told it."""
        return self._unsaved

    @property
    def network(self) -> NetworkThread:
        """It starts at first use. Only `lanwords.web` needs it itself."""
        if self._started is None:
            from lanwords.net.thread import NetworkThread

            self._started = NetworkThread(self._loopback, self.settings.adapters_off, self._emit)
        return self._started

    def _sit_in_league(self, league: str, request: JoinRequest) -> None:
        from lanwords.client.events import SessionStart

        self.leave()
        self._session_number += 1
        number, self._league_seat = self._session_number, self.leagues.seat

        def emit(event: Event) -> None:
            if number == self._session_number:
                self._emit(event)

        self.leagues.run(lambda: self._emit(SessionStart()))
        self._league_seat.sit(league, request.day, not request.paused, emit)

    def _leave_league(self, finish: bool) -> None:
        seat, self._league_seat = self._league_seat, None
        if seat:
            seat.leave(finish)

    def _ticket(self, quietly: bool = False) -> tuple[int, Answer]:
        from lanwords.client.events import Answered

        ticket = next(self._tickets)
        return ticket, lambda refusal: self._emit(Answered(ticket, None if quietly else refusal))

    def _seat_record(self, profile: Profile) -> SeatFile:
        if self._record is None:
            from lanwords.client.play_store import PlayStore
            from lanwords.store.seats import take_seat_file

            role = ROLES[profile.bot, profile.watching]
            self._record = take_seat_file(self.folder, role, profile.name)
            folder, network = self.folder if role in ("player", "keeper") else None, self.network
            play_store = PlayStore(folder, self._record, self.engine, self.recorder, self._emit, self._tell_unsaved)
            network.open_journal(lambda: play_store.open(network.post), folder is not None, play_store.poll)
            self._play_store = play_store
        return self._record

    def _tell_unsaved(self) -> None:
        """A history that is only locked or newer loses nothing: its games are filed later, from their records."""
        files, history = self._play_store and self._play_store.files, self._play_store and self.recorder.trouble
        troubles = (files and files.trouble, self._writer.trouble)
        found = [trouble for trouble in troubles if isinstance(trouble, SaveProblem)]
        if any(trouble.full for trouble in found) or getattr(history, "cause", "") == "full":
            reason: Message | None = FileReason.PLAY_NOT_SAVED()
        else:
            reason = found[0].message if found else self._leagues.seat.unsaved if self._leagues else None
        if reason != self._unsaved:
            from lanwords.client.events import Unsaved

            self._unsaved = reason
            self._emit(Unsaved(reason))
