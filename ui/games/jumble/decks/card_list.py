"""Lists of cards as they are played: the definition, and the words as tiles."""

from PySide6.QtCore import QRectF

from lanwords.games.jumble.decks.signs import SIGNS, with_signs
from lanwords.games.jumble.files.draft import Entry
from lanwords.present.jumble.reasons import CardNote
from lanwords.words.alphabet import Alphabet
from ui.style import theme
from ui.text.language import words
from ui.widgets.lists.selection_list import SelectionList
from ui.widgets.painting import CENTRE, RIGHT, Canvas

TILE, NUMBER_WIDTH = 26, 34
CLUE_SHARE = 0.52
PITCH, SIGN = 1.1, 0.55
"""In widths of a tile."""


class CardList(SelectionList[Entry]):
    """A faulty card has its cause in place of tiles."""

    ROW = 48

    def __init__(self, name: str, alphabet: Alphabet) -> None:
        super().__init__(name)
        self.alphabet = alphabet

    def spoken(self, item: Entry) -> str:
        notes = " ".join(map(words, item.faults or item.remarks))
        return ": ".join(filter(None, (item.card.definition, ", ".join(self._signed(item)), notes)))

    def paint_row(self, painter: Canvas, cell: QRectF, item: Entry) -> None:
        number = "✗" if item.faults and not item.number else str(item.number or "")
        painter.write(QRectF(cell.left(), cell.top(), NUMBER_WIDTH, cell.height()), number, 13, theme.MUTED, RIGHT)
        split, clue = cell.width() * CLUE_SHARE, item.card.definition
        left = cell.adjusted(NUMBER_WIDTH + 14, 0, split - cell.width() - 12, 0)
        right = cell.adjusted(split, 0, 0, 0)
        if item.faults or item.remarks:
            note, colour = words((item.faults or item.remarks)[0]), theme.RED if item.faults else theme.MUTED
            below = cell.adjusted(NUMBER_WIDTH + 14, 26, 0, -3)
            painter.write(below, f"✗ {note}" if item.faults else note, 13, colour)
            left, right = left.adjusted(0, 3, 0, -20), right.adjusted(0, 3, 0, -20)
        is_plain = not clue and not item.faults
        painter.write(
            left, words(CardNote.NO_CLUE()) if is_plain else clue, 15, theme.MUTED if is_plain else theme.TEXT
        )
        if item.faults:
            painter.write(right, ", ".join(item.card.words), 15, theme.TEXT)
        elif len(signed := self._signed(item)) == 1:
            _paint_tiles(painter, right, signed[0])
        else:  # four words leave no room for tiles
            text = " · ".join(signed)
            painter.write(right, text, min(15, max(10, 1.45 * right.width() / len(text))), theme.TEXT, bold=True)

    def _signed(self, item: Entry) -> list[str]:
        return [with_signs(word, self.alphabet) for word in item.card.words]


def _paint_tiles(painter: Canvas, room: QRectF, word: str) -> None:
    steps = [SIGN if SIGNS.match(sign) else PITCH for sign in word]
    size, x = min(TILE, room.height() - 3, room.width() / sum(steps)), room.left()
    for sign, step in zip(word, steps, strict=True):
        place = QRectF(x, room.center().y() - size / 2, size * step / PITCH, size)
        if step == PITCH:
            painter.tile(place, sign, theme.CREAM)
        else:
            painter.write(place, sign, size * 0.6, theme.TEXT, CENTRE, bold=True)
        x += size * step
