"""The base of every long list: a QListView, its model and its delegate."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ui.widgets.painting import Canvas, pixels, unit
from ui.widgets.panel import bar_style

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
MOVES = {
    Qt.Key.Key_Up: QListView.CursorAction.MoveUp,
    Qt.Key.Key_Down: QListView.CursorAction.MoveDown,
    Qt.Key.Key_PageUp: QListView.CursorAction.MovePageUp,
    Qt.Key.Key_PageDown: QListView.CursorAction.MovePageDown,
    Qt.Key.Key_Home: QListView.CursorAction.MoveHome,
    Qt.Key.Key_End: QListView.CursorAction.MoveEnd,
}
SCROLL_STEP = 20
"""Pixels, as in a QScrollArea. A QListView would scroll by whole rows."""


class ListModel(QStringListModel, Generic[T]):
    """A row for each item. Its only data is the text for a screen reader, which is made when one asks.

    The base class holds empty strings, so that `rowCount` stays in C++: a QListView calls that for every row
    whenever it lays them out, which in Python takes up to 0.1 s for 20,000 rows.
    """

    def __init__(self, parent: QWidget, spoken: Callable[[T], str]) -> None:
        super().__init__(parent)
        self.items: Sequence[T] = ()
        self._spoken = spoken

    def set_items(self, items: Sequence[T]) -> None:
        self.items = items
        self.setStringList([""] * len(items))

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole and 0 <= index.row() < len(self.items):
            return self._spoken(self.items[index.row()])
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class RowCanvas(Canvas):
    """A canvas on the painter that Qt lends to a delegate."""

    def __init__(self, painter: QPainter, widget: QWidget) -> None:
        self._painter, self.widget, self.unit = painter, widget, unit(widget)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(self.unit, self.unit)

    @property
    def qt(self) -> QPainter:
        return self._painter


class RowDelegate(QStyledItemDelegate):
    """Sizes and paints the rows of a `ListView` in units."""

    def __init__(self, view: "ListView[Any]") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.cell_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        canvas, rect = RowCanvas(painter, self._view.viewport()), QRectF(self._view.visualRect(index))
        self._view.paint_cell(canvas, QRectF(rect.topLeft() / canvas.unit, rect.size() / canvas.unit), index.row())
        painter.restore()


class ListView(QListView, Generic[T]):
    """Rows of one height, on whatever lies behind the list. Only those in sight cost anything.

    A subclass paints a row and words it for a screen reader. A click, or a key that moves, calls `pick`. All other
    keys go to the parent, so that letters reach the board and Enter reaches the screen.
    """

    ROW = 56
    """The height of a row, in units."""

    def __init__(self, name: str, columns: int = 1) -> None:
        """With several `columns`, the items run from left to right and then down."""
        super().__init__()
        self.columns = columns
        self._model = ListModel(self, self.spoken)
        self.setViewport(QWidget())  # to hand out Qt's own, PySide would load all its classes
        self.setModel(self._model)
        self.setItemDelegate(RowDelegate(self))
        self.setUniformItemSizes(True)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setAutoScroll(False)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(SCROLL_STEP)
        self.verticalScrollBar().setStyleSheet(bar_style(self))
        if columns > 1:
            self.setFlow(QListView.Flow.LeftToRight)
            self.setWrapping(True)

    def paint_cell(self, painter: Canvas, cell: QRectF, at: int) -> None:
        raise NotImplementedError

    def spoken(self, item: T) -> str:
        """What a screen reader is told of an item."""
        raise NotImplementedError

    def pick(self, at: int) -> None:
        """The player has chosen this row."""

    @property
    def items(self) -> Sequence[T]:
        return self._model.items

    @property
    def at(self) -> int:
        """The current row, or 0 if there is none."""
        return max(0, self.currentIndex().row())

    def set_items(self, items: Sequence[T]) -> None:
        """Afterwards no row is current."""
        self._model.set_items(items)
        self._fit_columns()

    def set_current(self, at: int | None) -> None:
        if at is None:
            self.selectionModel().clear()
        else:
            model = self.selectionModel()
            model.setCurrentIndex(self._model.index(at), model.SelectionFlag.ClearAndSelect)

    def nearest_row(self, at: int) -> int:
        return max(0, min(at, len(self.items) - 1))

    def cell_size(self) -> QSize:
        """In pixels. Qt widens a single column by itself, and wraps before a cell that touches the right edge."""
        width = (self.maximumViewportSize().width() - 1) // self.columns if self.columns > 1 else 1
        return QSize(width, pixels(self, self.ROW))

    def row_rect(self, at: int) -> QRect:
        """In pixels."""
        return self.visualRect(self._model.index(at))

    def current_rect(self) -> QRect:
        """Empty if no row is current."""
        return self.visualRect(self.currentIndex())

    def scroll_to_row(self, at: int, margin: float = 0) -> None:
        """As little as it takes to show the row, and `margin` units above and below it."""
        room, bar = pixels(self, margin), self.verticalScrollBar()
        row = self.row_rect(at).adjusted(0, -room, 0, room)
        below = max(0, row.bottom() - self.viewport().rect().bottom())
        bar.setValue(bar.value() + min(row.top(), below))

    def sizeHint(self) -> QSize:
        """A list takes the room that its layout has left."""
        return QSize(0, 0)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.PaletteChange):
            self.verticalScrollBar().setStyleSheet(bar_style(self))
            self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self.indexAt(event.position().toPoint())).isValid():
            self.pick(index.row())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A dragged mouse picks nothing."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        move = MOVES.get(Qt.Key(event.key()))
        if move is None:
            event.ignore()
        elif (index := self.moveCursor(move, Qt.KeyboardModifier.NoModifier)).isValid():
            self.pick(index.row())

    def _fit_columns(self) -> None:
        """Shares out the width. A wrapping QListView would keep room for a scroll bar that it does not show."""
        if self.columns > 1:
            overflows = ceil(len(self.items) / self.columns) * pixels(self, self.ROW) > self.height()
            policy = Qt.ScrollBarPolicy
            self.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if overflows else policy.ScrollBarAlwaysOff)
            self.scheduleDelayedItemsLayout()
