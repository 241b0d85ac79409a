"""Where each part of the board lies in a widget's pixels, so that a frame paints only what has changed."""

from math import cos, sin, tau

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QRegion

from lanwords.games.wordz.boards.board import CENTRES
from lanwords.present.wordz.entry.slide import BIN, BIN_RADIUS, Point
from ui.games.wordz.board.letters import RADIUS, BoardGeometry

WIDTH, HEIGHT = 6.1, 6.75
"""Of all that is painted, in the board's measure."""
ABOVE = 0.42
TRAY = -3.36
RING, RING_WIDTH = 2.72, 0.11
ARCS = 24


def ring_end(share_left: float) -> Point:
    """Where the ring of time ends."""
    return -RING * sin(tau * share_left), -RING * cos(tau * share_left)


class DirtyRegions:
    def __init__(self, size: QSize, unit: float) -> None:
        self.size, self.unit = size, unit
        width, height = size.width() / unit, size.height() / unit
        spacing = min(width / WIDTH, height / HEIGHT)
        self.geometry = BoardGeometry(width / 2, height / 2 + ABOVE * spacing, spacing)
        self._x, self._y, self._step = size.width() / 2, self.geometry.y * unit, spacing * unit
        self.letters = [self.around(RADIUS + 0.09, centre) for centre in CENTRES]
        self.cells = [self.around(0.56, centre) for centre in CENTRES]
        """A letter with its half of each line."""
        self.bin = self.around(BIN_RADIUS + 0.07, BIN)
        self.tray = QRect(0, 0, size.width(), self.around(0.5, (0, TRAY)).bottom())
        self._arcs = [
            self.around(RING_WIDTH, ring_end(arc / ARCS), ring_end((arc + 1) / ARCS)) for arc in range(ARCS)
        ]
        inner = self.around(RING - RING_WIDTH / 2, (0, 0)).adjusted(4, 4, -4, -4)
        self._inside_ring = QRegion(inner, QRegion.RegionType.Ellipse)

    def around(self, margin: float, *points: Point) -> QRect:
        across, down = zip(*points, strict=True)
        step, left, top = self._step, min(across) - margin, min(down) - margin
        width, height = max(across) + margin - left, max(down) + margin - top
        rect = QRectF(self._x + left * step - 1, self._y + top * step - 1, width * step + 2, height * step + 2)
        return rect.toAlignedRect()

    def ring_in(self, region: QRegion) -> tuple[float, float] | None:
        """From which share of the ring of time to which it must be painted."""
        outside = region.subtracted(self._inside_ring)
        arcs = [] if outside.isEmpty() else [at for at, arc in enumerate(self._arcs) if outside.intersects(arc)]
        return (arcs[0] / ARCS, (arcs[-1] + 1) / ARCS) if arcs else None
