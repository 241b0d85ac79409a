"""A clock: the time left, inside a ring that runs down with it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.style import theme
from ui.text.language import tr
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import CENTRE, UnitPainter, pixels

HURRY = 10
"""Seconds. With so few left, every clock turns pink."""
FULL_CIRCLE = 360 * 16


class CountdownRing(QWidget):
    accessible_role = Role.StaticText

    def __init__(self, size: float) -> None:
        super().__init__()
        self.text, self._share, self._urgent, self._size = "", 0.0, False, size
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_time(self, text: str, share: float, urgent: bool = False) -> None:
        if (text, share, urgent) != (self.text, self._share, self._urgent):
            self.text, self._share, self._urgent = text, share, urgent
            self.setAccessibleName(tr("Time left: {time}", time=text) if text else "")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, self._size), pixels(self, self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            width, colour = self._size / 14, theme.PINK if self._urgent else theme.BLUE
            circle = QRectF(0, 0, self._size - width - 2, self._size - width - 2)
            circle.moveCenter(painter.area.center())
            painter.ring(circle.center(), circle.width() / 2, theme.RAISED, width)
            if self._share:
                painter.stroke(colour, width)
                painter.drawArc(circle, FULL_CIRCLE // 4, round(FULL_CIRCLE * min(self._share, 1)))
            painter.write(
                circle, self.text, self._size * (0.34 if len(self.text) < 3 else 0.28), colour, CENTRE, True
            )
