"""Rows, columns and grids whose margins scale with the window, and an area that scrolls."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QScrollArea, QWidget

from ui.style import theme
from ui.widgets.painting import UnitPainter, pixels

W = TypeVar("W", bound=QWidget)
Item = QWidget | tuple[QWidget, int] | None
"""A widget; one that takes a share of the spare room; or None for empty room."""
RIM = 9
"""Units from the edge. Further in there is no corner or outline, so a repaint there is a plain, quick fill."""


class Panel(QWidget):
    """A widget with a box layout and, given a `fill`, a rounded background. Its measures are in units."""

    direction = QBoxLayout.Direction.TopToBottom

    def __init__(
        self,
        *items: Item,
        gap: float = 12,
        margin: float = 0,
        fill: QColor | None = None,
        width: float = 0,
        height: float = 0,
    ) -> None:
        super().__init__()
        self.box = QBoxLayout(self.direction, self)
        self.fill = fill
        self.outline: QColor | None = None
        self._gap, self._margin, self._width, self._height = gap, margin, width, height
        self.add(*items)
        self._rescale()

    def add(self, *items: Item) -> None:
        for item in items:
            if item is None:
                self.box.addStretch(1)
            elif isinstance(item, tuple):
                self.box.addWidget(*item)
            else:
                self.box.addWidget(item)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._rescale()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.fill:
            with UnitPainter(self) as painter:
                rim = pixels(self, RIM)
                if self.rect().adjusted(rim, rim, -rim, -rim).contains(event.rect()):
                    painter.fillRect(painter.area, self.fill)
                else:
                    painter.box(painter.area, self.fill, outline=self.outline)

    def _rescale(self) -> None:
        self.box.setSpacing(pixels(self, self._gap))
        self.box.setContentsMargins(*[pixels(self, self._margin)] * 4)
        if self._width:
            self.setFixedWidth(pixels(self, self._width))
        if self._height:
            self.setFixedHeight(pixels(self, self._height))


class Column(Panel):
    pass


class Row(Panel):
    direction = QBoxLayout.Direction.LeftToRight


class Grid(Column):
    """Widgets in reading order, with so many to a row."""

    def __init__(self, *widgets: QWidget, columns: int, gap: float = 12) -> None:
        super().__init__(gap=gap)
        self.box.addLayout(cells := QGridLayout())  # it takes its spacing from the box
        for at, widget in enumerate(widgets):
            cells.addWidget(widget, *divmod(at, columns))


class Scroll(QScrollArea):
    """Scrolls its content up and down, with a thin bar, and only when that does not fit.

    Without `keys` it leaves the arrow keys to its parent.
    """

    def __init__(self, content: QWidget, keys: bool = True) -> None:
        super().__init__()
        self.scrolls_by_keys = keys
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setViewport(QWidget())  # to hand out Qt's own, PySide would load all its classes
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._bar = self.verticalScrollBar()
        self._restyle()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.PaletteChange):
            self._restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.scrolls_by_keys:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Left to the window: QScrollArea would jump to the middle of tall content."""
        return QWidget.focusNextPrevChild(self, next)

    @property
    def overflows(self) -> bool:
        return self._bar.maximum() > 0

    def _restyle(self) -> None:
        self._bar.setStyleSheet(bar_style(self))


def bar_style(owner: QWidget) -> str:
    """A thin upright scroll bar, as a style sheet."""
    size, edge = pixels(owner, 14), pixels(owner, 3)
    return (
        f"QScrollBar {{ background: transparent; width: {size}px; }}"
        f"QScrollBar::handle {{ background: {theme.TRACK.name()}; margin: {edge}px;"
        f" border-radius: {size // 2 - edge - 1}px; min-height: {3 * size}px; }}"
        "QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }"
        "QScrollBar::add-page, QScrollBar::sub-page { background: none; }"
    )


class Cards(QWidget, Generic[W]):
    """One widget for each key, in a grid from the top. A widget lasts as long as its key, so no click is lost."""

    def __init__(self, make: Callable[[str], W], gap: float = 10) -> None:
        super().__init__()
        self.cards: dict[str, W] = {}
        self._make, self._gap = make, gap
        self._columns = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def show_keys(self, keys: Iterable[str], columns: int = 1) -> dict[str, W]:
        keys = list(keys)
        if keys != list(self.cards) or columns != self._columns:
            old, self._columns = self.cards, columns
            for card in old.values():
                self._grid.removeWidget(card)
            self.cards = {key: old.pop(key) if key in old else self._make(key) for key in keys}
            for card in old.values():
                card.hide()
                card.deleteLater()
            for at, card in enumerate(self.cards.values()):
                self._grid.addWidget(card, *divmod(at, columns))
            for column in range(max(columns, self._grid.columnCount())):
                self._grid.setColumnStretch(column, int(column < columns))
        return self.cards

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._grid.setSpacing(pixels(self, self._gap))
