"""What the eye goes to on the home screen: a board with a word on it, who is around, and *Play now*."""

from collections.abc import Callable
from itertools import combinations, pairwise
from math import dist, sqrt

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanwords.client.requests import JoinRequest
from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.label import Paragraph
from ui.widgets.painting import CENTRE, UnitPainter, pixels
from ui.widgets.panel import Column, Row

ROWS = ("CTN", "NHFR", "DAEIB", "YLGY", "SOP")
WALK = (11, 6, 10, 9, 5)
SPACING = 44
CENTRES = [
    ((at - (len(letters) - 1) / 2) * SPACING, (row - 2) * SPACING * sqrt(3) / 2)
    for row, letters in enumerate(ROWS)
    for at in range(len(letters))
]


class Emblem(QWidget):
    """A picture of Wordz. It draws by itself, since the first screen waits for no game's code."""

    def __init__(self) -> None:
        super().__init__()
        self.colour = 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 5 * SPACING), pixels(self, 4.4 * SPACING))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            spots, hue = [painter.area.center() + QPointF(*centre) for centre in CENTRES], theme.hue(self.colour)
            painter.stroke(theme.LINE, 2)
            for one, other in combinations(range(len(spots)), 2):
                if dist(CENTRES[one], CENTRES[other]) < 1.1 * SPACING:
                    painter.drawLine(spots[one], spots[other])
            painter.stroke(hue, 7)
            for one, other in pairwise(WALK):
                painter.drawLine(spots[one], spots[other])
            for place, spot in enumerate(spots):
                painter.disc(spot, 16, hue if place in WALK else theme.RAISED)
            inks = (theme.INK if place in WALK else theme.TEXT for place in range(len(spots)))
            painter.letters(zip(spots, "".join(ROWS), inks, strict=True), 17)


class Hero(Row):
    def __init__(self, session: Session, play_now: Callable[[], None], invite: Callable[[], None]) -> None:
        self._session, self.emblem = session, Emblem()
        self.heading = Paragraph(size=21, colour=theme.TEXT, align=CENTRE)
        self.play_now = Button(tr("Play now"), play_now, "primary", 72, 24)
        self.invite = Button(tr("Invite them to a table"), invite, height=38, size=15)
        self.accept = Button(tr("Join them"), self._accept, "gold", 44)
        self.cancel = Button(tr("Cancel"), session.leave, "link")
        ways = Column(None, self.heading, self.accept, self.play_now, self.invite, self.cancel, None, gap=10)
        ways.box.setAlignment(self.cancel, CENTRE)
        super().__init__(self.emblem, (ways, 1), gap=22, margin=18, fill=theme.PANEL)
        session.leagues.changed.connect(self._show_colleagues)
        self._show_colleagues()

    def _show_colleagues(self) -> None:
        invitation = around = ""
        if news := self._session.leagues.news:
            from lanwords.present.league import text

            invitation, around = words(text.invitation_line(news)), words(text.who_is_around(news))
        self.heading.say(invitation or around or tr("Word games for everybody in the room"))
        self.accept.setVisible(bool(invitation))
        self.invite.setVisible(bool(around) and not invitation)

    def _accept(self) -> None:
        if (news := self._session.leagues.news) and news.invitation:
            self._session.sit(JoinRequest(table=news.invitation.table))
