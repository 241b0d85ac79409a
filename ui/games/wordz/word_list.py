"""A list of words, each with its verdict. A word can be picked by a click or with the arrow keys."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from lanwords.games.wordz.model import Word
from ui import theme
from ui.widgets.painting import RIGHT, Brush, Pulse, pixels, unit
from ui.widgets.panel import Scroll

ROW = 32


class Line(NamedTuple):
    word: Word
    note: str
    colour: QColor = theme.TEXT
    note_colour: QColor = theme.MUTED
    struck: bool = False


class WordList(QWidget):
    """Lay out its `scroller`, not the list itself."""

    picked = Signal(object)

    def __init__(self, columns: int = 1, pickable: bool = True) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self.selected: Word | None = None
        self.flashing = ""
        self._columns, self._pickable = columns, pickable
        self._flash = Pulse(self, 1100, QEasingCurve.Type.InQuad)
        self.scroller = Scroll(self)
        if pickable:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_lines(self, lines: Sequence[Line]) -> None:
        if lines != self.lines:
            self.lines = lines
            self._fit()
            self.update()

    def select(self, word: Word | None) -> None:
        self.selected = word
        self.update()

    def flash(self, word: str) -> None:
        if any(line.word.word == word for line in self.lines):
            self.flashing = word
            self._flash.fire()
            self.scroll_to(word)

    def scroll_to(self, word: str) -> None:
        self.scroller.ensureVisible(0, round(self.position(word).y()), 0, pixels(self, ROW))

    def position(self, word: str) -> QPointF:
        """Of a word's middle, in pixels."""
        at = next(at for at, line in enumerate(self.lines) if line.word.word == word)
        return self._cell(at).center() * unit(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() * (1 / unit(self))
        self._pick(int(point.y() // ROW) * self._columns + int(point.x() // self._cell(0).width()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {
            Qt.Key.Key_Down: self._columns,
            Qt.Key.Key_Up: -self._columns,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Left: -1,
        }
        if step := steps.get(Qt.Key(event.key())):
            self._pick(next((at + step for at, line in enumerate(self.lines) if line.word == self.selected), 0))
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Brush(self) as brush:
            first, last = (int(y / brush.unit // ROW) for y in (event.rect().top(), event.rect().bottom()))
            for at in range(first * self._columns, min(len(self.lines), (last + 1) * self._columns)):
                self._paint_line(brush, self._cell(at), self.lines[at])

    def _paint_line(self, brush: Brush, cell: QRectF, line: Line) -> None:
        if line.word == self.selected:
            brush.box(cell, theme.RAISED, 8)
        if line.word.word == self.flashing:
            brush.box(cell, theme.faded(theme.PINK, 0.35 * self._flash.level), 8)
        text = cell.adjusted(8, 0, -8 if self._columns == 1 else -0.2 * cell.width(), 0)
        taken = brush.write(text, line.note, 14, line.note_colour, RIGHT)
        word = line.word.spelling.upper()
        size = min(17, max(12, (text.width() - taken - 6) / len(word) / 0.72))
        width = brush.write(text.adjusted(0, 0, -taken - 4, 0), word, size, line.colour, bold=True)
        if line.struck:
            brush.stroke(line.colour, 1.8)
            brush.drawLine(
                QPointF(text.left() - 2, text.center().y()), QPointF(text.left() + width + 2, text.center().y())
            )

    def _cell(self, at: int) -> QRectF:
        width = self.width() / unit(self) / self._columns
        return QRectF(at % self._columns * width, at // self._columns * ROW, width, ROW)

    def _fit(self) -> None:
        self.setMinimumHeight(pixels(self, ROW * ceil(len(self.lines) / self._columns)))

    def _pick(self, at: int) -> None:
        if self._pickable and 0 <= at < len(self.lines):
            self.picked.emit(self.lines[at].word)
            self.scroller.ensureVisible(
                0, round(self._cell(at).center().y() * unit(self)), 0, pixels(self, ROW / 2)
            )
