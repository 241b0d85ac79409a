"""A list in two columns, which may be thousands of rows long."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent

from ui.style import theme
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.painting import UnitPainter, pixels, unit
from ui.widgets.panel import Scroll

ROW = 44


class Pairs(Composite):
    """Lay out its `scroller`, not the list itself."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.pairs: Sequence[tuple[str, str]] = ()
        self._share, self._colour = 0.5, theme.TEXT
        self.scroller = Scroll(self)
        self.setAccessibleName(name)

    def show_pairs(self, pairs: Sequence[tuple[str, str]], share: float = 0.5, colour: QColor = theme.TEXT) -> None:
        """The first column takes this share of the width, and has this colour."""
        self.pairs, self._share, self._colour = pairs, share, colour
        self.setMinimumHeight(pixels(self, ROW * len(pairs)))
        self.update()

    def part_count(self) -> int:
        return len(self.pairs)

    def part(self, at: int) -> Part:
        return Part(": ".join(self.pairs[at]), self._row(at))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMinimumHeight(pixels(self, ROW * len(self.pairs)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at in painter.rows_in(event.rect(), ROW, len(self.pairs)):
                row, (left, right) = self._row(at), self.pairs[at]
                if at % 2 == 0:
                    painter.box(row, theme.BACKGROUND, 8)
                split = row.width() * self._share
                for text, cell, colour in (
                    (left, row.adjusted(12, 0, split - row.width(), 0), self._colour),
                    (right, row.adjusted(split + 12, 0, -8, 0), theme.TEXT),
                ):
                    painter.wrap(cell, text, min(15, max(10, 3.2 * cell.width() / max(len(text), 1))), colour)

    def _row(self, at: int) -> QRectF:
        return QRectF(0, at * ROW, self.width() / unit(self), ROW)
