"""The home screen: who I am, the tables nearby, and the ways to play."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanwords.core.text import one_line
from lanwords.table.model import LONGEST_NAME
from ui import theme
from ui.language import tr
from ui.screens.lonely import Lonely
from ui.screens.welcome import Welcome
from ui.sentences import retell
from ui.session import Session
from ui.sound.toggle import SoundToggle
from ui.widgets.access import Role, announce
from ui.widgets.buttons import Button, Colours
from ui.widgets.field import Field
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import Brush, pixels
from ui.widgets.panel import Cards, Column, Row, Scroll

if TYPE_CHECKING:
    from lanwords.net.neighbourhood import Nearby
    from ui.screens.ways import Ways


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
        return QSize(pixels(self, 560), pixels(self, 92))

    def paintEvent(self, event: QPaintEvent) -> None:
        with Brush(self) as brush:
            for at, (letter, colour) in enumerate(self.TILES):
                brush.tile(QRectF(66 * at + (26 if at > 2 else 0), 6, 58, 58), letter, colour)


class HomeScreen(Row):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.name = Field(tr("Your name"), LONGEST_NAME, session.name)
        self.name.edit.textEdited.connect(self._rename)
        self.colours = Colours(self._recolour)
        me = Column(
            Label(tr("You play as"), 14, theme.MUTED), self.name, self.colours, gap=8, margin=16, fill=theme.PANEL
        )
        self.play_now = Button(tr("Play now"), lambda: self._ways.play_now(), "primary", 80, 24)
        self.open_table = Button(tr("Open a table"), lambda: self._ways.open_table())
        self.practise = Button(tr("Practise with bots"), lambda: self._ways.practise())
        self.daily = Button(tr("Board of the day"), lambda: self._ways.play_daily())
        rules = Button(tr("How to play"), self.show_rules)
        self.cancel = Button(tr("Cancel"), session.leave, "link")
        self.trouble = Paragraph(colour=theme.RED)
        self.history = Button(tr("History"), lambda: self._ways.history(), "link")
        self.settings = Button(tr("Settings"), lambda: self._ways.settings(), "link")
        self.about = Button(tr("About"), lambda: self._ways.about(), "link")
        self.share = Button(tr("Share this game"), lambda: self._ways.share(), "link")
        ways = Column(
            me,
            self.play_now,
            self.open_table,
            self.practise,
            self.daily,
            rules,
            Row(None, self.cancel, None),
            None,
            Row(None, SoundToggle(session), self.share, None, gap=6),
            Row(None, self.history, self.settings, self.about, None, gap=6),
            gap=10,
            width=322,
        )

        self.tables = Cards(lambda _: self._ways.table_card())
        self.lonely = Lonely(session, tr("No table yet. Press Play now, and whoever does the same will join you."))
        self.by_address = Button(tr("Join by address"), lambda: self._ways.by_address(), "link")
        self.check = Button(tr("Check my network"), lambda: self._ways.network(), "link")
        links = Row(Label(tr("Missing a table?"), 15, theme.GREY), self.by_address, self.check, None, gap=6)
        title = Label(tr("Tables on this network"), 19, theme.MUTED, bold=True)
        self.welcome = Welcome(session)
        nearby = Column(
            Logo(),
            self.welcome,
            title,
            self.trouble,
            (Scroll(Column(self.tables, self.lonely, None, gap=0)), 1),
            links,
        )
        super().__init__(None, Row((nearby, 1), ways, gap=32, width=1000), None, gap=0, margin=40)
        self.setFocusProxy(self.play_now)
        session.nearby_changed.connect(self._show_nearby)
        if session.nearby:
            self._show_nearby(session.nearby)
        self.show_seeking(False)
        self.welcome.show_settings()

    def show_seeking(self, seeking: bool, trouble: str = "") -> None:
        self.seeking, trouble = seeking, retell(trouble)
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
        cards = self.tables.show_keys(listing.summary.table for listing in nearby.listings)
        for listing in nearby.listings:
            cards[listing.summary.table].show_listing(listing)
        self.lonely.setVisible(not nearby.listings)

    def _rename(self) -> None:
        self._session.name = one_line(self.name.text, LONGEST_NAME) or tr("Player")
        self._session.remember(name=self._session.name)

    def _recolour(self, colour: int) -> None:
        self._session.remember(colour=colour)
        self.colours.show_colour(colour)

    def showEvent(self, event: QShowEvent) -> None:
        self.colours.show_colour(self._session.client.settings.colour)

    @cached_property
    def _ways(self) -> Ways:
        """They lead to the rest of the app, which its first screen does not wait for."""
        from ui.screens.ways import Ways

        return Ways(self._session)
