"""A list of pairs of texts, only for reading."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractScrollArea

from ui.style import theme
from ui.widgets.lists.list_view import ListView
from ui.widgets.painting import Canvas


class TwoColumnList(ListView[tuple[str, str]]):
    """No row is ever current. Tab stops here only if there is something to scroll, and the arrow keys scroll."""

    ROW = 44
    scrolls_by_keys = True

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._share, self._colour = 0.5, theme.TEXT
        self.setSelectionMode(ListView.SelectionMode.NoSelection)
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)

    def show_pairs(self, pairs: Sequence[tuple[str, str]], share: float = 0.5, colour: QColor = theme.TEXT) -> None:
        """The first column takes this share of the width, and has this colour."""
        self._share, self._colour = share, colour
        self.set_items(pairs)

    def spoken(self, item: tuple[str, str]) -> str:
        return ": ".join(item)

    def paint_cell(self, painter: Canvas, cell: QRectF, at: int) -> None:
        if at % 2 == 0:
            painter.box(cell, theme.BACKGROUND, 8)
        (left, right), split = self.items[at], cell.width() * self._share
        for text, room, colour in (
            (left, cell.adjusted(12, 0, split - cell.width(), 0), self._colour),
            (right, cell.adjusted(split + 12, 0, -8, 0), theme.TEXT),
        ):
            painter.wrap(room, text, min(15, max(10, 3.2 * room.width() / max(len(text), 1))), colour)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would make the first row current."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QAbstractScrollArea.keyPressEvent(self, event)

    def _follow_range(self, _least: int, most: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus)
