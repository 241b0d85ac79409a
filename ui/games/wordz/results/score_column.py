"""One player's or one team's score and words in the results."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanwords.games.wordz.model import Word
from lanwords.present.table.sides import Side
from lanwords.present.wordz.reveal import key
from ui.games.wordz.word_list import Line, WordList
from ui.style import theme
from ui.text import language
from ui.text.language import tr, trn
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import RIGHT, Pulse, UnitPainter, pixels
from ui.widgets.panel import Column


class Score(QWidget):
    accessible_role = Role.StaticText

    def __init__(self, side: Side) -> None:
        super().__init__()
        self.total, self.won = 0, False
        self.badge, self.is_final = tr("★ wins"), True
        self._side, self._drop = side, 0
        self._dropping = Pulse(self, 800, tells=True)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def show_side(self, side: Side) -> None:
        self._side = side

    def show_total(self, total: int, won: bool) -> None:
        if total < self.total:
            self._drop = self.total - total
            self._dropping.fire()
        self.total, self.won = total, won
        name = language.words(self._side.name)
        winner = tr("{name}: {score}, wins", name=name, score=total)
        self.setAccessibleName(winner if won and self.is_final else f"{name}: {total}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 146), pixels(self, 96))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            colour, width = theme.hue(self._side.colour), painter.area.width()
            theme.paint_avatar(painter, QPointF(20, 20), 12, self._side.colour)
            painter.write(QRectF(39, 6, width - 41, 28), language.words(self._side.name), 17, colour, bold=True)
            line = QRectF(8, 36, width - 16, 54)
            painter.write(line, str(self.total), 44, theme.TEXT, bold=True)
            if self.won:
                painter.write(line, self.badge, 16, colour, RIGHT, bold=True)
            elif level := self._dropping.level:
                painter.write(
                    line.translated(0, 14 * (1 - level)),
                    f"\N{MINUS SIGN}{self._drop}",
                    24,
                    theme.faded(theme.RED, 2 * level),
                    RIGHT,
                    True,
                )


class ScoreColumn(Column):
    def __init__(self, side: Side, words: Sequence[Word]) -> None:
        self.score, self.words = Score(side), WordList()
        super().__init__(self.score, (self.words, 1), gap=0, margin=8, fill=theme.PANEL)
        self.take_words(side, words)

    def take_words(self, side: Side, words: Sequence[Word]) -> None:
        """They show with the next step."""
        self.score.show_side(side)
        self.words.setAccessibleName(tr("The words of {name}", name=language.words(side.name)))
        self._colour = theme.hue(side.colour)
        self._all = words

    def show_step(self, struck: Container[str], total: int, done: bool, won: bool) -> None:
        words = sorted(self._all, key=lambda word: key(word) in struck) if done else self._all
        self.words.show_lines([self._line(word, key(word) in struck) for word in words])
        if done:
            self.words.verticalScrollBar().setValue(0)
        self.score.show_total(total, won)
        self.outline = self._colour if won else None
        self.update()

    def _line(self, word: Word, struck: bool) -> Line:
        if not struck:
            verdict = trn("{n} point", "{n} points", word.points)
            return Line(word, f"+{word.points}", note_colour=self._colour, verdict=verdict)
        if word.status == "shared":
            return Line(word, tr("= shared"), theme.GREY, theme.GREY, True, tr("shared, no points"))
        return Line(word, tr("✗ no word"), theme.RED, theme.RED, True, tr("not a word"))
