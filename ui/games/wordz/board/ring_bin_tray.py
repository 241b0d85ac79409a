"""Paints what lies around the board during a turn: the ring of time, the bin, and the tray of tiles."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPolygonF

from lanwords.present.wordz.entry.slide import BIN, BIN_RADIUS, Point
from ui.games.wordz.board.dirty_regions import RING, RING_WIDTH
from ui.games.wordz.board.letters import BoardGeometry
from ui.style import theme
from ui.widgets.painting import UnitPainter


def paint_ring(painter: UnitPainter, geometry: BoardGeometry, share_left: float, first: float, last: float) -> None:
    """Its part between these two shares."""
    radius, middle = RING * geometry.spacing, geometry.middle
    circle = QRectF(middle.x() - radius, middle.y() - radius, 2 * radius, 2 * radius)
    for colour, end in ((theme.RAISED, last), (theme.BLUE, min(last, share_left))):
        if end >= first and end > 0:
            painter.stroke(colour, RING_WIDTH * geometry.spacing)
            painter.drawArc(circle, round((90 + 360 * first) * 16), round(360 * 16 * (end - first)))


def paint_bin(painter: UnitPainter, geometry: BoardGeometry, open_: bool, glow: float) -> None:
    def draw(*points: Point) -> None:
        painter.drawPolyline(QPolygonF([geometry.at((BIN[0] + x, BIN[1] + y)) for x, y in points]))

    painter.disc(
        geometry.at(BIN), (BIN_RADIUS + 0.05 * glow) * geometry.spacing, theme.RAISED if open_ else theme.PANEL
    )
    painter.stroke(theme.RED if glow else theme.TEXT if open_ else theme.MUTED, 0.03 * geometry.spacing)
    draw((-0.13, -0.11), (-0.11, 0.19), (0.11, 0.19), (0.13, -0.11))
    draw((-0.18, -0.12), (0.18, -0.12))
    draw((-0.06, -0.12), (-0.05, -0.19), (0.05, -0.19), (0.06, -0.12))
    for x in (-0.04, 0.04):
        draw((x, -0.03), (x, 0.11))


def paint_tray(
    painter: UnitPainter, geometry: BoardGeometry, middle: QPointF, tiles: Sequence[tuple[str, QColor]]
) -> None:
    """A red tile is a refused one, and is crossed out."""
    step = min(0.64 * geometry.spacing, painter.area.width() / max(len(tiles), 1))
    for at, (letter, colour) in enumerate(tiles):
        left = middle.x() + (at - len(tiles) / 2 + 0.05) * step
        rect = QRectF(left, middle.y() - 0.45 * step, 0.9 * step, 0.9 * step)
        painter.tile(rect, letter, colour)
        if colour is theme.RED:
            inner = rect.adjusted(0.1 * step, 0.1 * step, -0.1 * step, -0.1 * step)
            painter.stroke(theme.INK, 0.045 * step)
            painter.drawLine(inner.bottomLeft(), inner.topRight())
