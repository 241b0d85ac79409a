"""One player's words in a past round of Wordz, and the walk of the chosen one."""

from PySide6.QtCore import QPointF, QRectF

from lanwords.games.wordz.boards.board import Board
from lanwords.games.wordz.records.history import KeptWord, read_details
from lanwords.present.naming import capitals
from lanwords.results.history.model import PastPlayer
from ui.games.wordz.board.letters import WalkView
from ui.style import theme
from ui.text.language import tr
from ui.widgets.label import Paragraph
from ui.widgets.lists.selection_list import SelectionList
from ui.widgets.painting import RIGHT, Canvas
from ui.widgets.panel import Column, Row

ORDER = ("counts", "shared", "unknown")


def verdict(word: KeptWord) -> str:
    return {"counts": f"+{word.points}", "shared": tr("shared"), "unknown": tr("not a word")}[word.status]


class KeptWordList(SelectionList[KeptWord]):
    ROW = 30

    def spoken(self, item: KeptWord) -> str:
        return f"{item.spelling}, {verdict(item)}"

    def paint_row(self, painter: Canvas, cell: QRectF, item: KeptWord) -> None:
        colour = {"counts": theme.TEXT, "shared": theme.MUTED, "unknown": theme.RED}[item.status]
        taken = painter.write(cell, verdict(item), 13, colour, RIGHT)
        width = painter.write(cell.adjusted(0, 0, -taken - 6, 0), capitals(item.spelling), 15, colour, bold=True)
        if item.status != "counts":
            painter.stroke(colour, 1.5)
            middle = cell.center().y()
            painter.qt.drawLine(QPointF(cell.left() - 2, middle), QPointF(cell.left() + width + 2, middle))


class WordsPanel(Row):
    GAME = "wordz"

    def __init__(self) -> None:
        self.rows, self.walk, self.note = KeptWordList(tr("Words")), WalkView(), Paragraph(size=15)
        self._board: Board | None = None
        self._words: tuple[KeptWord, ...] = ()
        self._player: PastPlayer | None = None
        words = Column(self.note, (self.rows, 1), gap=0, margin=8, fill=theme.PANEL, width=250)
        super().__init__(words, (self.walk, 1))
        self.rows.selected.connect(self._show_walk)

    def clear(self) -> None:
        self._board, self._words = None, ()
        self._show()

    def show_player(self, player: PastPlayer) -> None:
        self._player = player
        self._show()

    def show_details(self, text: str | None) -> None:
        if details := read_details(text):
            self._board, self._words = Board(details.board.letters, details.board.links), details.words
            self._show()
        else:
            self._note(tr("The words of this game cannot be read."))

    def _show(self) -> None:
        theirs = [word for word in self._words if self._player and word.player == self._player.id]
        self.walk.show_walk(self._board, (), theme.PINK)
        self.rows.show_items(sorted(theirs, key=lambda word: (ORDER.index(word.status), -word.points, word.word)))
        self._note(tr("No words.") if self._board and not theirs else "")

    def _note(self, text: str) -> None:
        self.note.say(text)
        self.note.setVisible(bool(text))

    def _show_walk(self, at: int) -> None:
        if self._player:
            self.walk.show_walk(self._board, self.rows.items[at].path, theme.hue(self._player.colour))
