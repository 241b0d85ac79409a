"""A few words to call across the table with one click."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from lanwords.table.actions import React
from lanwords.table.engine import REACTION_PAUSE
from lanwords.table.model import Feeling, Reaction
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.style import theme
from ui.text.language import mark, tr
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import Role, announce
from ui.widgets.painting import PartialRepaint, Pulse, UnitPainter, unit
from ui.widgets.panel import Row

CALLS: dict[Feeling, str] = {
    "bravo": mark("Bravo!"),
    "wow": mark("Wow!"),
    "laugh": mark("Ha ha!"),
    "ouch": mark("Ouch!"),
}
MAX_BUBBLES = 5
FRESH_FOR = 2.0


class ReactionBar(Row):
    accessible_role = Role.Grouping

    def __init__(self, session: Session) -> None:
        self._session, self._last = session, float("-inf")
        self.buttons = {one: Button(tr(CALLS[one]), partial(self._react, one), height=28, size=13) for one in CALLS}
        super().__init__(*self.buttons.values(), gap=5)
        self.setAccessibleName(tr("Reactions"))

    def _react(self, feeling: Feeling) -> None:
        if self._session.now() - self._last > 1.2 * REACTION_PAUSE:
            self._last = self._session.now()
            self._session.client.submit(React(feeling))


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
        self._told: dict[str, Reaction | None] = {}
        repaint = PartialRepaint(self, lambda: [rect for _, rect in self._shown()])
        self._pulses = [
            Pulse(self, 2800, QEasingCurve.Type.InExpo, tells=True, repaint=repaint) for _ in range(MAX_BUBBLES)
        ]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_scene(self, scene: Scene, wanted: bool) -> None:
        told, self._told = self._told, {player.id: player.reaction for player in scene.view.players}
        for player in scene.view.players:
            reaction = player.reaction
            is_new = reaction != told.get(player.id)
            if wanted and reaction and is_new and scene.until(reaction.at + FRESH_FOR, self._session.now()):
                self._pulses.append(pulse := self._pulses.pop(0))
                bubble = Bubble(f"{player.name}: {tr(CALLS[reaction.feeling])}", player.colour, pulse)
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
