"""A list of words, each with its verdict. A word can be picked by a click or with the arrow keys."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent

from lanwords.games.wordz.model import Word
from lanwords.present.naming import capitals
from lanwords.present.wordz.turn import WordMark
from ui.style import theme
from ui.text.language import words
from ui.widgets.input.accessibility import tell_focused
from ui.widgets.lists.list_view import ListView
from ui.widgets.painting import RIGHT, Canvas, Pulse


class Line(NamedTuple):
    word: Word
    note: str
    colour: QColor = theme.TEXT
    note_colour: QColor = theme.MUTED
    struck: bool = False
    verdict: str = ""
    """The note in words, for a screen reader."""

    @staticmethod
    def marked(word: Word, mark: WordMark) -> "Line":
        """A good word has only its note in green. A bad one is red all through, and struck out."""
        colour = theme.TEXT if mark.tone == "good" else theme.TONES[mark.tone]
        note_colour = theme.MUTED if mark.tone == "plain" else theme.TONES[mark.tone]
        return Line(word, words(mark.note), colour, note_colour, mark.tone == "bad", words(mark.spoken))


class WordList(ListView[Line]):
    """A list that is not `pickable` takes no click, and has a selected word only while it has the keyboard."""

    ROW = 32
    picked = Signal(object)

    def __init__(self, columns: int = 1, pickable: bool = True, name: str = "") -> None:
        super().__init__(name, columns)
        self.selected: Word | None = None
        self.flashing = ""
        self._pickable = pickable
        self._flash = Pulse(self.viewport(), 1100, QEasingCurve.Type.InQuad, tells=True)
        if pickable:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def lines(self) -> Sequence[Line]:
        return self.items

    def show_lines(self, lines: Sequence[Line]) -> None:
        if lines != self.lines:
            self.set_items(lines)
            self.select(self.selected)
            policy = Qt.FocusPolicy.StrongFocus if self._pickable else Qt.FocusPolicy.TabFocus
            self.setFocusPolicy(policy if lines else Qt.FocusPolicy.NoFocus)

    def select(self, word: Word | None) -> None:
        """Marks the word if the list has it, without scrolling and without `picked`."""
        self.selected = word
        self.set_current(next((at for at, line in enumerate(self.lines) if line.word == word), None))

    def pick(self, at: int) -> None:
        word = self.lines[at].word
        self.select(word)
        self.picked.emit(word)
        self.scroll_to_row(at)

    def enter_at(self, at: int) -> None:
        """Takes the keyboard, and picks the nearest line."""
        self.setFocus()
        if self.lines:
            self.pick(self.nearest_row(at))
            tell_focused(self, self.at)

    def flash(self, word: str) -> None:
        if (at := self._row_of(word)) is not None:
            self.flashing = word
            self._flash.fire()
            self.scroll_to_row(at, margin=self.ROW / 2)

    def position(self, word: str) -> QPointF:
        """The middle of a word of the list, in pixels."""
        at = self._row_of(word)
        assert at is not None
        return QRectF(self.row_rect(at)).center()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pickable:
            super().mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Only Tab picks a word: Qt would make the first one current whenever the window is activated."""
        if self.lines and event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.enter_at(self.at)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if not self._pickable:
            self.select(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In several columns the arrow keys follow the order of reading, where Qt's would stop at an edge."""
        key, across = Qt.Key, self.columns
        steps = {key.Key_Down: across, key.Key_Up: -across, key.Key_Right: 1, key.Key_Left: -1}
        if across > 1 and self.lines and (step := steps.get(key(event.key()))):
            self.pick(self.nearest_row(self.at + step) if self.currentIndex().isValid() else 0)
        else:
            super().keyPressEvent(event)

    def spoken(self, item: Line) -> str:
        return f"{item.word.spelling}, {item.verdict or item.note}"

    def paint_cell(self, painter: Canvas, cell: QRectF, at: int) -> None:
        line = self.lines[at]
        if line.word == self.selected:
            painter.box(cell, theme.RAISED, 8)
        if line.word.word == self.flashing and (level := self._flash.level):
            painter.box(cell, theme.faded(theme.RAISED, level), 8, theme.faded(theme.PINK, level))
        text = cell.adjusted(8, 0, -8 if self.columns == 1 else -0.2 * cell.width(), 0)
        word = capitals(line.word.spelling)
        is_cramped = line.struck and 10.5 * len(word) + 7 * len(line.note) > text.width()
        taken = painter.write(text, line.note[0] if is_cramped else line.note, 14, line.note_colour, RIGHT)
        size = min(17, max(12, (text.width() - taken - 6) / len(word) / 0.72))
        width = painter.write(text.adjusted(0, 0, -taken - 4, 0), word, size, line.colour, bold=True)
        if line.struck:
            painter.stroke(line.colour, 1.8)
            painter.qt.drawLine(
                QPointF(text.left() - 2, text.center().y()), QPointF(text.left() + width + 2, text.center().y())
            )

    def _row_of(self, word: str) -> int | None:
        return next((at for at, line in enumerate(self.lines) if line.word.word == word), None)
