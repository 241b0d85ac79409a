"""Black tiles and won cards on their way across the screen."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.games.jumble.tiles.view import BLACK
from ui.style import theme
from ui.widgets.painting import PartialRepaint, Pulse, UnitPainter, unit

MAX_FLIGHTS = 12


class Flight(NamedTuple):
    tile: str
    """Empty for a card."""
    start: QPointF
    end: QPointF
    pulse: Pulse


class Flights(QWidget):
    """Lies over a screen, and takes no input."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.flights: list[Flight] = []
        repaint = PartialRepaint(self, lambda: [rect for _, rect in self._under_way()])
        self._pulses = [Pulse(self, 1, QEasingCurve.Type.InOutCubic, repaint=repaint) for _ in range(MAX_FLIGHTS)]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def launch(self, tile: str, start: QPointF, end: QPointF, milliseconds: int) -> None:
        """Between two points, in pixels."""
        self._pulses.append(pulse := self._pulses.pop(0))
        self.flights = [*self.flights[1 - MAX_FLIGHTS :], Flight(tile, start, end, pulse)]
        pulse.setDuration(milliseconds)
        pulse.fire()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for tile, rect in self._under_way():
                if tile:
                    painter.tile(rect, tile, BLACK)
                painter.box(rect, None if tile else theme.CREAM, 9, theme.TRACK)

    def _under_way(self) -> Iterator[tuple[str, QRectF]]:
        for flight in self.flights:
            if level := flight.pulse.level:
                centre = (flight.end + (flight.start - flight.end) * level) * (1 / unit(self))
                half = QPointF(22, 22) if flight.tile else QPointF(14 + 110 * level, 10 + 50 * level)
                yield flight.tile, QRectF(centre - half, centre + half)
