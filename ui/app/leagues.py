"""The player's leagues, as Qt signals in the window's thread. Their code is loaded only if there is one."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from lanwords.client.requests import JoinRequest
from lanwords.core.errors import Problem
from ui.text.language import words

if TYPE_CHECKING:
    from lanwords.client.leagues.keeper import LeagueKeeper, LeagueNews
    from lanwords.league.overview import Overview
    from ui.app.background_jobs import BackgroundJobs
    from ui.app.session import Session

T = TypeVar("T")


class Leagues(QObject):
    changed = Signal()
    page_wanted = Signal(str)
    """With a league's id."""
    _told = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.news: LeagueNews | None = None
        self._session = session
        self._keeper: LeagueKeeper | None = None
        self._told.connect(self._take, Qt.ConnectionType.QueuedConnection)

    @property
    def all(self) -> tuple[Overview, ...]:
        return self.news.leagues if self.news else ()

    @property
    def keeper(self) -> LeagueKeeper:
        if self._keeper is None:
            self._keeper = self._session.client.leagues
            self._keeper.on_news = self._told.emit
            self._keeper.start(is_player_here=True)
        return self._keeper

    def get(self, id: str) -> Overview | None:
        return next((league for league in self.all if league.id == id), None)

    def watch(self, is_watched: bool) -> None:
        """Whether the home screen can be seen. The first call starts to keep the leagues, if there are any."""
        if self._keeper or self._session.client.has_leagues:
            self.keeper.watch(is_watched)

    def run(
        self,
        work: Callable[[LeagueKeeper], T],
        done: Callable[[T], None] = lambda _: None,
        failed: Callable[[str], None] | None = None,
    ) -> None:
        """Away from the window's thread. Unless `failed` is told why not, a toast is."""

        def tell(problem: Problem) -> None:
            (failed or self._session.refused.emit)(words(problem.message))

        self._jobs.run(partial(work, self.keeper), done, tell)

    def play(self, id: str) -> None:
        """Colleagues see the name and colour that the player has chosen by now."""
        settings = self._session.client.settings
        if settings.name:
            self.run(lambda keeper: keeper.rename(id, settings.name, settings.colour), failed=lambda _why: None)
        self._session.sit(JoinRequest(league=id))

    def look_at(self, id: str, day: int) -> None:
        self._session.sit(JoinRequest(league=id, day=day))

    @cached_property
    def _jobs(self) -> BackgroundJobs:
        """Of their own, since a join can take seconds."""
        from ui.app.background_jobs import BackgroundJobs

        return BackgroundJobs(self)

    def _take(self, news: LeagueNews) -> None:
        self.news = news
        self.changed.emit()
