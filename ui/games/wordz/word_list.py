"""A list of words, each with its verdict. A word can be picked by a click or with the arrow keys."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent

from lanwords.games.wordz.model import Word
from ui.style import theme
from ui.text import wording
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.painting import RIGHT, Pulse, UnitPainter, pixels, unit
from ui.widgets.panel import Scroll

ROW = 32


class Line(NamedTuple):
    word: Word
    note: str
    colour: QColor = theme.TEXT
    note_colour: QColor = theme.MUTED
    struck: bool = False
    verdict: str = ""
    """The note in words, for a screen reader."""


class WordList(Composite):
    """Lay out its `scroller`, not the list itself."""

    picked = Signal(object)

    def __init__(self, columns: int = 1, pickable: bool = True, name: str = "") -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self.selected: Word | None = None
        self.flashing = ""
        self._columns, self._pickable = columns, pickable
        self._flash = Pulse(self, 1100, QEasingCurve.Type.InQuad, tells=True)
        self.scroller = Scroll(self, keys=False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if pickable:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_lines(self, lines: Sequence[Line]) -> None:
        if lines != self.lines:
            self.lines = lines
            self.select(self.selected)
            policy = Qt.FocusPolicy.StrongFocus if self._pickable else Qt.FocusPolicy.TabFocus
            self.setFocusPolicy(policy if lines else Qt.FocusPolicy.NoFocus)
            self._fit()
            self.update()

    def select(self, word: Word | None) -> None:
        self.selected = word
        self.current_part = next((at for at, line in enumerate(self.lines) if line.word == word), None)
        self.update()

    def enter_at(self, at: int) -> None:
        """Takes the keyboard, and picks the nearest line."""
        self.setFocus()
        self._pick(max(0, min(at, len(self.lines) - 1)))

    def part_count(self) -> int:
        return len(self.lines)

    def part(self, at: int) -> Part:
        line = self.lines[at]
        name = f"{line.word.spelling}, {line.verdict or line.note}"
        return Part(name, self._cell(at), selected=at == self.current_part)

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
        if self._pickable:
            self._pick(int(point.y() // ROW) * self._columns + int(point.x() // self._cell(0).width()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._pick(self.current_part or 0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if not self._pickable:
            self.select(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In a single column, left and right are for whatever holds the list."""
        key, across, at = Qt.Key, self._columns, self.current_part
        page = across * max(1, self.scroller.height() // pixels(self, ROW) - 1)
        steps = {key.Key_Down: across, key.Key_Up: -across, key.Key_PageDown: page, key.Key_PageUp: -page}
        steps |= {key.Key_End: len(self.lines), key.Key_Home: -len(self.lines)}
        if across > 1:
            steps |= {key.Key_Right: 1, key.Key_Left: -1}
        if step := steps.get(key(event.key())):
            self.enter_at(0 if at is None else at + step)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at in painter.rows_in(event.rect(), ROW, len(self.lines), self._columns):
                self._paint_line(painter, self._cell(at), self.lines[at])

    def _paint_line(self, painter: UnitPainter, cell: QRectF, line: Line) -> None:
        if line.word == self.selected:
            painter.box(cell, theme.RAISED, 8)
        if line.word.word == self.flashing and (level := self._flash.level):
            painter.box(cell, theme.faded(theme.RAISED, level), 8, theme.faded(theme.PINK, level))
        text = cell.adjusted(8, 0, -8 if self._columns == 1 else -0.2 * cell.width(), 0)
        word = wording.capitals(line.word.spelling)
        is_cramped = line.struck and 10.5 * len(word) + 7 * len(line.note) > text.width()
        taken = painter.write(text, line.note[0] if is_cramped else line.note, 14, line.note_colour, RIGHT)
        size = min(17, max(12, (text.width() - taken - 6) / len(word) / 0.72))
        width = painter.write(text.adjusted(0, 0, -taken - 4, 0), word, size, line.colour, bold=True)
        if line.struck:
            painter.stroke(line.colour, 1.8)
            painter.drawLine(
                QPointF(text.left() - 2, text.center().y()), QPointF(text.left() + width + 2, text.center().y())
            )

    def _cell(self, at: int) -> QRectF:
        width = self.width() / unit(self) / self._columns
        return QRectF(at % self._columns * width, at // self._columns * ROW, width, ROW)

    def _fit(self) -> None:
        self.setMinimumHeight(pixels(self, ROW * ceil(len(self.lines) / self._columns)))

    def _pick(self, at: int) -> None:
        if 0 <= at < len(self.lines):
            self.select(self.lines[at].word)
            self.picked.emit(self.lines[at].word)
            self.point_at(at)
            self.scroller.ensureVisible(
                0, round(self._cell(at).center().y() * unit(self)), 0, pixels(self, ROW / 2)
            )
