"""The home screen: who I am, what waits for me, the tables nearby, and the ways to play."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanwords.core.text import one_line
from lanwords.present.home.cards import home_lists
from lanwords.table.model import MAX_NAME_LENGTH
from ui.app.late_results import LateResults
from ui.app.session import Session
from ui.screens.home.hero import Hero
from ui.screens.home.leagues import LeagueColumn
from ui.screens.home.welcome import Welcome
from ui.sound.toggle import SoundToggle
from ui.style import theme
from ui.text.language import tr
from ui.widgets.buttons import Button, Colours
from ui.widgets.field import Field
from ui.widgets.input.accessibility import Role, announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.nobody_here import NobodyHereHint
from ui.widgets.painting import UnitPainter, pixels
from ui.widgets.panel import Cards, Column, Row, Scroll

if TYPE_CHECKING:
    from lanwords.client.events import Nearby
    from ui.screens.home.actions import HomeActions


class Logo(QWidget):
    accessible_role = Role.Graphic
    TILES = (
        *zip("LAN", [theme.PINK] * 3, strict=True),
        *zip("WORDS", [*map(theme.hue, range(4)), theme.CREAM], strict=True),
    )

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("LAN Words")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 420), pixels(self, 52))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at, (letter, colour) in enumerate(self.TILES):
                painter.tile(QRectF(50 * at + (18 if at > 2 else 0), 2, 44, 44), letter, colour)


class HomeScreen(Row):
    def __init__(self, session: Session, late_results: LateResults) -> None:
        self._session, self._late_results = session, late_results
        self._nearby = session.nearby
        self.name = Field(tr("Your name"), MAX_NAME_LENGTH, session.name)
        self.name.edit.textEdited.connect(self._rename)
        self.colours = Colours(self._recolour)
        self.hero = Hero(session, lambda: self._ways.play_now(), lambda: self._ways.invite_colleagues())
        self.play_now, self.cancel = self.hero.play_now, self.hero.cancel
        small = partial(Button, height=42, size=15)
        self.open_table = small(tr("Open a table"), lambda: self._ways.open_table())
        self.practise = small(tr("Practise with bots"), lambda: self._ways.practise())
        self.daily = small(tr("Board of the day"), lambda: self._ways.play_daily())
        self.trouble = Paragraph(colour=theme.RED)
        self.leagues = LeagueColumn(session)
        self.history = Button(tr("History"), lambda: self._ways.history(), "link")
        self.settings = Button(tr("Settings"), lambda: self._ways.settings(), "link")
        self.about = Button(tr("About"), lambda: self._ways.about(), "link")
        self.share = Button(tr("Share this game"), lambda: self._ways.share(), "link")
        phones = Button(tr("Invite phones"), lambda: self._ways.invite_phones(), "link")
        rules = Button(tr("How to play"), self.show_rules, "link")
        footer = Row(
            rules, phones, self.share, self.history, None, SoundToggle(session), self.settings, self.about, gap=4
        )

        self.rounds = Cards(lambda _: self._ways.round_card())
        self.results = Cards(lambda _: self._ways.result_card(late_results))
        self._open_rounds = Column(_heading(tr("Your open rounds")), self.rounds)
        self._new_results = Column(_heading(tr("New results")), self.results)
        self.tables = Cards(lambda _: self._ways.table_card())
        self.lonely = NobodyHereHint(
            session, tr("No table yet. Press Play now, and whoever does the same will join you.")
        )
        self.by_address = Button(tr("Join by address"), lambda: self._ways.by_address(), "link")
        self.check = Button(tr("Check my network"), lambda: self._ways.network(), "link")
        links = Row(Label(tr("Missing a table?"), 15, theme.GREY), self.by_address, self.check, None, gap=6)
        self._other_tables = Column(_heading(tr("Tables on this network")), Column(self.tables, self.lonely, gap=0))
        self.welcome = Welcome(session)
        lists = Column(self._open_rounds, self._new_results, self.welcome, self._other_tables, None, gap=12)
        ways = Row(self.open_table, self.practise, self.daily, gap=8)
        playing = Column(self.hero, ways, self.trouble, (Scroll(lists), 1), links, gap=10)
        header = Row((Logo(), 1), Row(self.name, width=210), self.colours)
        page = Column(header, (Row((playing, 1), self.leagues, gap=18), 1), footer, width=1040)
        super().__init__(None, page, None, gap=0, margin=20)
        self.setFocusProxy(self.play_now)
        session.nearby_changed.connect(self._show_nearby)
        session.waiting_changed.connect(self._show_tables)
        late_results.changed.connect(self._show_results)
        self._show_tables()
        self._show_results()
        self.show_seeking(False)
        self.welcome.show_settings()

    def show_seeking(self, seeking: bool, trouble: str = "") -> None:
        self.seeking = seeking
        self.play_now.say(tr("Finding a table…") if seeking else tr("Play now"))
        self.play_now.setEnabled(not seeking)
        self.cancel.setVisible(seeking)
        self.trouble.say(trouble)
        self.trouble.setVisible(bool(trouble))
        announce(self, self.play_now.caption if seeking else trouble)

    def show_rules(self) -> None:
        self._ways.rules()

    def tick(self) -> None:
        self.lonely.tick()

    def _show_nearby(self, nearby: Nearby) -> None:
        self._nearby = nearby
        self._show_tables()

    def _show_tables(self) -> None:
        lists = home_lists(self._session.waiting, self._nearby.listings if self._nearby else ())
        rounds = self.rounds.show_keys(round.id for round, _ in lists.rounds)
        for round, its_table in lists.rounds:
            rounds[round.id].show_round(round, its_table)
        tables = self.tables.show_keys(listing.summary.table for listing in lists.tables)
        for listing in lists.tables:
            tables[listing.summary.table].show_listing(listing)
        self.lonely.setVisible(lists.says_nobody_is_here)
        self._open_rounds.setVisible(bool(lists.rounds))
        self._other_tables.setVisible(bool(lists.tables) or lists.says_nobody_is_here)

    def _show_results(self) -> None:
        games = {" ".join(game.key): game for game in self._late_results.inbox.games}
        if any(
            card.isAncestorOf(self.focusWidget()) for key, card in self.results.cards.items() if key not in games
        ):
            self.setFocus()
        for key, card in self.results.show_keys(games).items():
            card.show_game(games[key])
        self._new_results.setVisible(bool(games))

    def _rename(self) -> None:
        self._session.name = one_line(self.name.text, MAX_NAME_LENGTH) or tr("Player")
        self._session.remember(name=self._session.name)

    def _recolour(self, colour: int) -> None:
        self._session.remember(colour=colour)
        self._show_colour()

    def _show_colour(self) -> None:
        self.hero.emblem.colour = colour = self._session.client.settings.colour
        self.hero.emblem.update()
        self.colours.show_colour(colour)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_colour()

    @cached_property
    def _ways(self) -> HomeActions:
        """They lead to the rest of the app, which its first screen does not wait for."""
        from ui.screens.home.actions import HomeActions

        return HomeActions(self._session)


def _heading(text: str) -> Label:
    return Label(text, 17, theme.MUTED, bold=True)
