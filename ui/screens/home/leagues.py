"""The home screen's column of leagues."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Cards, Column, Row, Scroll

if TYPE_CHECKING:
    from ui.screens.league.card import LeagueCard

ROWS_ALONE, ROWS_OF_SEVERAL = 6, 3


class LeagueColumn(Column):
    """It imports the leagues' screens only when it has one to show."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.cards: Cards[LeagueCard] = Cards(self._card)
        self.trouble = Paragraph(size=14, colour=theme.RED)
        about = tr(
            "One board a day, played whenever you like, and a ladder to talk about. "
            "A word scores only if few colleagues find it, so the result moves all day."
        )
        title = Label(tr("An office league"), 21, bold=True)
        self._advert = Column(title, Paragraph(about), gap=8, margin=16, fill=theme.PANEL)
        self.found = Button(tr("Found a league"), self._found, height=38, size=15)
        self.join = Button(tr("Join a league"), self._join, height=38, size=15)
        ways = Row(self.found, self.join, gap=8)
        super().__init__((Scroll(Column(self._advert, self.cards, self.trouble, ways, None, gap=10)), 1), width=356)
        self._advert.setVisible(not session.client.has_leagues)
        self.cards.hide()
        self.trouble.hide()
        session.leagues.changed.connect(self._show_leagues)
        session.leagues.page_wanted.connect(self._open)
        self._show_leagues()

    def _show_leagues(self) -> None:
        if (news := self._session.leagues.news) is None:
            return
        from lanwords.present.league.reasons import LeagueNote

        cards = self.cards.show_keys(league.id for league in news.leagues)
        for league in news.leagues:
            cards[league.id].show_league(league, ROWS_ALONE if len(cards) == 1 else ROWS_OF_SEVERAL)
        self.cards.setVisible(bool(cards))
        self._advert.setVisible(not cards)
        self.trouble.say(words(news.trouble or (LeagueNote.A_CLOCK_IS_OFF() if news.is_a_clock_off else "")))
        self.trouble.setVisible(bool(self.trouble.text))

    def _card(self, id: str) -> LeagueCard:
        from ui.screens.league.card import LeagueCard

        return LeagueCard(self._session, id)

    def _open(self, id: str) -> None:
        from ui.screens.league.sheet import LeagueSheet

        league = self._session.leagues.get(id)
        self._session.sheet_wanted.emit(LeagueSheet(self._session, league) if league else None)

    def _found(self) -> None:
        from ui.screens.league.forms import FoundSheet

        self._session.sheet_wanted.emit(FoundSheet(self._session))

    def _join(self) -> None:
        from ui.screens.league.forms import JoinSheet

        self._session.sheet_wanted.emit(JoinSheet(self._session))
