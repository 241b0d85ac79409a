"""A few words to call across the table with one click."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from lanwords.present.table.reactions import CAPTIONS, ReactionFeed, ReactionLimit
from lanwords.table.model import Feeling
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import Role, announce
from ui.widgets.painting import PartialRepaint, Pulse, UnitPainter, unit
from ui.widgets.panel import Row

MAX_BUBBLES = 5


class ReactionBar(Row):
    accessible_role = Role.Grouping

    def __init__(self, session: Session) -> None:
        self._session, self._limit = session, ReactionLimit()
        self.buttons = {
            one: Button(words(caption), partial(self._react, one), height=28, size=13)
            for one, caption in CAPTIONS.items()
        }
        super().__init__(*self.buttons.values(), gap=5)
        self.setAccessibleName(tr("Reactions"))

    def _react(self, feeling: Feeling) -> None:
        if action := self._limit.action(feeling, self._session.now()):
            self._session.client.submit(action)


class Bubble(NamedTuple):
    text: str
    colour: int
    pulse: Pulse


class Bubbles(QWidget):
    """Lies over the foot of a screen, and takes no input."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.bubbles: list[Bubble] = []
        self.zoom = 1.0
        self._session = session
        self._feed = ReactionFeed()
        repaint = PartialRepaint(self, lambda: [rect for _, rect in self._shown()])
        self._pulses = [
            Pulse(self, 2800, QEasingCurve.Type.InExpo, tells=True, repaint=repaint) for _ in range(MAX_BUBBLES)
        ]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_scene(self, scene: Scene) -> None:
        for reaction in self._feed.new_in(scene, self._session.now()):
            self._pulses.append(pulse := self._pulses.pop(0))
            bubble = Bubble(words(reaction.text), reaction.colour, pulse)
            self.bubbles = [*self.bubbles[1 - MAX_BUBBLES :], bubble]
            pulse.fire()
            self.raise_()
            self._session.sounds.play("react")
            announce(self, bubble.text)

    def paintEvent(self, event: QPaintEvent) -> None:
        if shown := self._shown():
            with UnitPainter(self) as painter:
                for bubble, rect in shown:
                    size = rect.height()
                    painter.setOpacity(bubble.pulse.level)
                    painter.box(rect, theme.STRONG, size / 2)
                    theme.paint_avatar(
                        painter, rect.topLeft() + QPointF(size, size) * 0.5, size * 0.34, bubble.colour
                    )
                    painter.write(
                        rect.adjusted(size, 0, 0, 0), bubble.text, size * 0.44, theme.BACKGROUND, bold=True
                    )

    def _rect(self, bubble: Bubble, at: int) -> QRectF:
        size = 40 * self.zoom
        width = QFontMetrics(theme.font(size * 0.44, True)).horizontalAdvance(bubble.text) * 1.05 + size * 1.4
        return QRectF(24, self.height() / unit(self) - (size + 6) * (at + 1) - 112, width, size)

    def _shown(self) -> list[tuple[Bubble, QRectF]]:
        showing = (bubble for bubble in reversed(self.bubbles) if bubble.pulse.level)
        return [(bubble, self._rect(bubble, at)) for at, bubble in enumerate(showing)]
