"""A league on the home screen."""

from lanwords.league.overview import Overview
from lanwords.present.league import text
from lanwords.present.league.reasons import LeagueNote
from ui.app.session import Session
from ui.screens.league.ranks import RankTable
from ui.screens.league.today import Today
from ui.screens.league.wording import ladder_points
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.label import Label
from ui.widgets.panel import Column, Row


class LeagueCard(Column):
    def __init__(self, session: Session, id: str) -> None:
        self.name, self.today = Label("", 21, bold=True), Today(session, most_changes=2)
        self.ladder = RankTable(words(LeagueNote.THIS_WEEK()), ladder_points)
        self.more = Button(tr("Whole league"), lambda: session.leagues.page_wanted.emit(id), "link")
        week = Row((Label(words(LeagueNote.THIS_WEEK()), 15, theme.MUTED, bold=True), 1), self.more)
        super().__init__(
            self.name, self.today, Column(week, self.ladder, gap=2), gap=8, margin=16, fill=theme.PANEL
        )

    def show_league(self, league: Overview, most_rows: int) -> None:
        """The ladder's top, with my own row in place of its last if I am further down."""
        self.name.say(league.name)
        self.more.setAccessibleDescription(league.name)
        self.today.show_league(league)
        rows = text.ladder_rows(league)
        mine = [row for row in rows[most_rows:] if row.is_me]
        self.ladder.show_rows([*rows[: most_rows - len(mine)], *mine])
