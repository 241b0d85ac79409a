"""The sheet of one league."""

from lanwords.league.overview import Overview
from ui.app.session import Session
from ui.screens.league.days import DaysPage
from ui.screens.league.members import MembersPage
from ui.screens.league.week import WeekPage
from ui.text.language import tr
from ui.widgets.buttons import Choice
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Row


class LeagueSheet(Sheet):
    """Only the page in sight is kept up to date."""

    def __init__(self, session: Session, league: Overview) -> None:
        self._session, self._id = session, league.id
        self.week, self.days, self.members = WeekPage(session), DaysPage(session), MembersPage(session, league.id)
        self._pages: dict[str, WeekPage | DaysPage | MembersPage] = {
            "week": self.week,
            "days": self.days,
            "members": self.members,
        }
        captions = {"week": tr("Ladder"), "days": tr("Days"), "members": tr("Members")}
        self.tabs = Choice(captions, self._turn_to, tr("Pages"))
        pages = ((page, 1) for page in self._pages.values())
        super().__init__(league.name, Row(self.tabs, None), *pages, width=1040, tall=True)
        session.leagues.changed.connect(self._show_league)
        self._turn_to("week")

    def _turn_to(self, name: str) -> None:
        self._page = self._pages[name]
        self.tabs.show_value(name)
        self._show_league()
        for page in self._pages.values():
            if page is not self._page:
                page.hide()
        self._page.show()

    def _show_league(self) -> None:
        if league := self._session.leagues.get(self._id):
            self._page.show_league(league)
        else:
            self.closed.emit()
