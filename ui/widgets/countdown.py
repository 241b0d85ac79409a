"""The countdown before a game, painted over the whole screen."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.style import theme
from ui.widgets.painting import CENTRE, PartialRepaint, Pulse, UnitPainter, unit

RADIUS, SWELL = 130, 24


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
