"""A list of any length, of which only the rows in sight are painted."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QShowEvent

from ui.style import theme
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.input.focus import by_keyboard
from ui.widgets.painting import UnitPainter, pixels, unit
from ui.widgets.panel import Scroll

T = TypeVar("T")


class Rows(Composite, Generic[T]):
    """One row is always selected. Lay out its `scroller`, not the list."""

    ROW = 56
    shows_focus = True
    selected = Signal(int)
    opened = Signal(int)
    """By Enter or a double click."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.at = 0
        self.scroller = Scroll(self, keys=False)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paint_row(self, painter: UnitPainter, cell: QRectF, item: T) -> None:
        raise NotImplementedError

    def spoken(self, item: T) -> str:
        raise NotImplementedError

    def show_items(self, items: Sequence[T], at: int = 0) -> None:
        self.items = items
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if items else Qt.FocusPolicy.NoFocus)
        self.setFixedHeight(pixels(self, self.ROW * len(items)))
        self.select(at)

    def select(self, at: int) -> None:
        self.at = max(0, min(at, len(self.items) - 1))
        self.point_at(self.at if self.items else None)
        if self.items:
            self._bring_into_sight()
            self.selected.emit(self.at)

    def part_count(self) -> int:
        return len(self.items)

    def part(self, at: int) -> Part:
        return Part(self.spoken(self.items[at]), self._cell(at), selected=at == self.at)

    def showEvent(self, event: QShowEvent) -> None:
        self._bring_into_sight()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.setFixedHeight(pixels(self, self.ROW * len(self.items)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.select(int(event.position().y() / unit(self) // self.ROW))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        self.opened.emit(self.at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, page = Qt.Key(event.key()), max(1, self.scroller.height() // pixels(self, self.ROW))
        steps = {
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_PageDown: page,
            Qt.Key.Key_PageUp: -page,
            Qt.Key.Key_End: len(self.items),
            Qt.Key.Key_Home: -len(self.items),
        }
        if key in steps:
            self.select(self.at + steps[key])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.items:
            self.opened.emit(self.at)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at in painter.rows_in(event.rect(), self.ROW, len(self.items)):
                cell = self._cell(at)
                if at == self.at:
                    painter.box(cell, theme.RAISED, 10, theme.FOCUS if by_keyboard(self) else None)
                self.paint_row(painter, cell.adjusted(12, 0, -12, 0), self.items[at])

    def _cell(self, at: int) -> QRectF:
        return QRectF(0, at * self.ROW, self.width() / unit(self), self.ROW)

    def _bring_into_sight(self) -> None:
        def scroll() -> None:
            self.scroller.ensureVisible(0, pixels(self, (self.at + 0.5) * self.ROW), 0, pixels(self, self.ROW / 2))

        scroll()
        QTimer.singleShot(0, self, scroll)  # once more, when a layout that is pending has given the list its room


def paint_two_lines(painter: UnitPainter, cell: QRectF, upper: str, lower: str) -> None:
    painter.write(cell.translated(0, -10), upper, 16, theme.TEXT, bold=True)
    painter.write(cell.translated(0, 11), lower, 13, theme.MUTED)
