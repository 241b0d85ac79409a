"""A list in which one row is always selected."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShowEvent

from ui.style import theme
from ui.widgets.input.focus import by_keyboard
from ui.widgets.lists.list_view import ListView
from ui.widgets.painting import Canvas

T = TypeVar("T")


class SelectionList(ListView[T]):
    """A subclass provides `paint_row` and `spoken`."""

    shows_focus = True
    selected = Signal(int)
    opened = Signal(int)
    """By Enter or a double click."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def paint_row(self, painter: Canvas, cell: QRectF, item: T) -> None:
        raise NotImplementedError

    def show_items(self, items: Sequence[T], at: int = 0) -> None:
        self.set_items(items)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if items else Qt.FocusPolicy.NoFocus)
        if items:
            self.pick(self.nearest_row(at))

    def pick(self, at: int) -> None:
        self.set_current(at)
        self._bring_into_sight()
        self.selected.emit(at)

    def paint_cell(self, painter: Canvas, cell: QRectF, at: int) -> None:
        if at == self.at:
            painter.box(cell, theme.RAISED, 10, theme.FOCUS if by_keyboard(self) else None)
        self.paint_row(painter, cell.adjusted(12, 0, -12, 0), self.items[at])

    def showEvent(self, event: QShowEvent) -> None:
        self._bring_into_sight()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (index := self.indexAt(event.position().toPoint())).isValid():
            self.pick(index.row())
            self.opened.emit(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.items:
            self.opened.emit(self.at)
        else:
            super().keyPressEvent(event)

    def _bring_into_sight(self) -> None:
        def scroll() -> None:
            self.scrollTo(self.currentIndex())

        scroll()
        QTimer.singleShot(0, self, scroll)  # once more, when a layout that is pending has given the list its room


def paint_two_lines(painter: Canvas, cell: QRectF, upper: str, lower: str) -> None:
    painter.write(cell.translated(0, -10), upper, 16, theme.TEXT, bold=True)
    painter.write(cell.translated(0, 11), lower, 13, theme.MUTED)
