"""The client, as Qt signals in the window's thread."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import cached_property
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from lanwords.client import Client, preload
from lanwords.client.requests import JoinRequest
from lanwords.core.errors import Problem
from lanwords.core.game_types import GameOptions
from lanwords.core.messages import Message
from lanwords.present.home import joining
from lanwords.present.pending import PendingActions
from lanwords.table.model import Profile
from ui.app.leagues import Leagues
from ui.desktop.awake import Awake
from ui.sound.sounds import Sounds
from ui.text import language
from ui.text.language import tr, words

if TYPE_CHECKING:
    from lanwords.client.events import Event, Nearby
    from lanwords.results.unattended import WaitingRound
    from lanwords.table.actions import Action
    from lanwords.table.scene import Scene
    from lanwords.web.site import Site
    from ui.app.background_jobs import BackgroundJobs


class Session(QObject):
    nearby_changed = Signal(object)
    scene_changed = Signal(object)
    waiting_changed = Signal()
    result_came = Signal(object)
    """With a game of the history that is new or amended, and was not on the screen."""
    unsaved_changed = Signal()
    refused = Signal(str)
    """With the reason, in the window's language."""
    seeking = Signal()
    """The player has asked for a table."""
    ended = Signal(str)
    """With what went wrong, if anything."""
    broke_down = Signal()
    """The network's thread has failed. The seat is kept."""
    settings_changed = Signal()
    noted = Signal(str)
    """Something to mention in passing."""
    sheet_wanted = Signal(object)
    preloaded = Signal()
    _posted = Signal()

    def __init__(self, make_client: Callable[[Callable[[Event], None]], Client], name: str | None = None) -> None:
        super().__init__()
        self._events: deque[Event] = deque()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.client = make_client(self._post)
        self.name = name or self.client.player_name
        self.sounds = Sounds(lambda: self.client.settings.sound)
        self.awake = Awake()
        self.leagues = Leagues(self)
        self.scene: Scene | None = None
        self.nearby: Nearby | None = None
        self.waiting: tuple[WaitingRound, ...] = ()
        """The rounds that are open for me, the newest first. It is kept up to date only at home."""
        self.unsaved: Message | None = None
        """Why play is not reaching the disk, if it is not."""
        self._wanted = self._quiet = False
        self._starting = 0
        """How many requests for a table still lack their `SessionStart`."""
        self._failed: Callable[[str], None] | None = None
        self._seated: Callable[[Scene], object] | None = None
        self._pending = PendingActions()
        self.client.on_submit = self._pending.add

    @cached_property
    def jobs(self) -> BackgroundJobs:
        """For file work whose outcome matters even if the sheet that asked for it has closed."""
        from ui.app.background_jobs import BackgroundJobs

        return BackgroundJobs(self)

    @cached_property
    def site(self) -> Site:
        from lanwords.web.site import Site

        return Site(self.client.network)

    @property
    def window_language(self) -> str:
        return language.chosen(self.client.settings.language)

    @property
    def table_language(self) -> str:
        """For a table that I found."""
        from lanwords.client.languages import language_names

        preferred = (self.client.settings.table_language, *language.of_the_system())
        return next((code for code in preferred if code in language_names()), "en")

    @property
    def game_titles(self) -> dict[str, str]:
        return {name: game.title for name, game in self.client.engine.games.items()}

    @property
    def own_actions(self) -> tuple[Action, ...]:
        """All that I have done and that is not yet safe. A quick typist is ahead of the scene."""
        return self._pending.not_yet_safe(self.scene)

    def with_own_actions(self, scene: Scene) -> Scene:
        return self._pending.added_to(scene)

    def next_game(self) -> str:
        """The game that `options` are for."""
        return self._choice()[0]

    def options(self) -> GameOptions:
        """The table's, as I have last asked for them; away from a table, those that I would found one with."""
        return self._choice()[1]

    @property
    def profile(self) -> Profile:
        return Profile(self.name, self.client.settings.colour)

    @property
    def wants_a_table(self) -> bool:
        return self._wanted

    @property
    def paused_practice(self) -> list[WaitingRound]:
        return [round for round in self.waiting if round.practice and round.mine == "paused"]

    def preload(self) -> None:
        """Has the network's code loaded while the window goes on answering."""

        def load() -> None:
            try:
                preload(self.client.has_leagues)
            finally:  # what has failed here fails again in the window's thread, where it is reported
                self.preloaded.emit()

        Thread(target=load, name="preload").start()

    def now(self) -> float:
        return self.client.now()

    def remember(self, **changes: object) -> None:
        self.client.remember(self.client.settings.but(**changes))
        self.settings_changed.emit()

    def sit(
        self,
        request: JoinRequest,
        quietly: bool = False,
        watching: bool = False,
        failed: Callable[[str], None] | None = None,
        seated: Callable[[Scene], object] | None = None,
    ) -> None:
        """Done `quietly`, the player sees nothing of it unless it succeeds.

        If no seat is had, `failed` is told why, in place of the home screen. `seated` is given the first scene.
        """
        try:
            self.client.sit(
                self.profile.but(name=tr("Big screen"), watching=True) if watching else self.profile, request
            )
        except Problem as problem:
            (failed or self.refused.emit)(words(problem.message))
            return
        self._failed, self._seated = failed, seated
        self._starting += 1
        self.scene, self._wanted, self._quiet = None, True, quietly
        self._pending.clear()
        if not quietly:
            self.seeking.emit()

    def go_to(self, round: WaitingRound, quietly: bool = False) -> None:
        self.sit(joining.waiting_round(round), quietly)

    def leave(self) -> None:
        self.client.leave()
        self._end("")

    def _choice(self) -> tuple[str, GameOptions]:
        if choice := self._pending.choice(self.scene):
            return choice.game, choice.options
        first = joining.default_game(self.client.engine.games)
        return first.name, first.defaults(self.table_language)

    def _end(self, trouble: str) -> None:
        self.scene, self._wanted = None, False
        self.awake.want("phones", False)
        self.ended.emit(trouble)

    def _post(self, event: Event) -> None:
        self._events.append(event)
        self._posted.emit()

    def _deliver(self) -> None:
        from lanwords.client.events import (
            Answered,
            LateResult,
            Nearby,
            SessionEnd,
            SessionStart,
            Unsaved,
            WaitingRounds,
        )
        from lanwords.table.scene import Scene

        while self._events:
            match event := self._events.popleft():
                case Nearby():
                    self.nearby = event
                    self.nearby_changed.emit(event)
                case WaitingRounds():
                    self.waiting = event.rounds
                    self.waiting_changed.emit()
                case LateResult():
                    self.result_came.emit(event.game)
                case Unsaved():
                    self.unsaved = event.reason
                    self.unsaved_changed.emit()
                case SessionStart():
                    self._starting -= 1
                case Scene() | Answered() | SessionEnd() if self._starting:
                    pass  # of the table before
                case Scene() if self._wanted and not (self._events and isinstance(self._events[0], Scene)):
                    self.scene, self._quiet = event, False
                    self._pending.on_scene(event)
                    self.awake.want("phones", event.view.phones)
                    if event.view.phones:
                        self.site.serve_phones()
                    self.scene_changed.emit(event)
                    seated, self._seated = self._seated, None
                    if seated:
                        seated(event)
                case Answered() if self._wanted:
                    if self._pending.on_answer(event.ticket) and self.scene:
                        self.scene_changed.emit(self.scene)
                    if event.refusal:
                        self.refused.emit(words(event.refusal))
                case SessionEnd() if self._wanted:
                    failed = self._failed if self.scene is None and event.refusal else None
                    self._end("" if self._quiet or failed else words(event.refusal))
                    if failed:
                        failed(words(event.refusal))
                    if event.refusal and event.seat_kept:
                        self.broke_down.emit()
