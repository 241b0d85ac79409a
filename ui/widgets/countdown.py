"""The countdown before a game, painted over the whole screen."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from lanwords.table.lobby import COUNTDOWN
from ui.style import theme
from ui.widgets.painting import CENTRE, PartialRepaint, Pulse, UnitPainter, unit

if TYPE_CHECKING:
    from lanwords.table.scene import Scene

RADIUS, SWELL = 130, 24


def count_of(scene: Scene, now: float) -> int:
    """The number to show: 0 unless a game is about to start for this player, or on this big screen."""
    view = scene.view
    me = view.player(view.me)
    if view.starts_at is None or not (me.watching or (me.ready and view.phase == "lobby")):
        return 0
    return max(1, ceil(min(COUNTDOWN, scene.until(view.starts_at, now))))


class Countdown(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.number = 0
        self._beat = Pulse(self, 500, repaint=PartialRepaint(self, self._places))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def count(self, number: int) -> None:
        if number != self.number:
            if not (number and self.number):
                self.update()
            self.number = number
            self.raise_()
            self._beat.fire()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.number:
            with UnitPainter(self) as painter:
                painter.fillRect(painter.area, theme.faded(theme.BACKGROUND, 0.82))
                painter.disc(painter.area.center(), RADIUS + SWELL * self._beat.level, theme.PINK)
                painter.write(painter.area, str(self.number), 150, theme.INK, CENTRE, bold=True)

    def _places(self) -> list[QRectF]:
        middle, reach = QRectF(self.rect()).center() * (1 / unit(self)), QPointF(1, 1) * (RADIUS + SWELL)
        return [QRectF(middle - reach, middle + reach)]
