"""The card: its clue and scrambles, or between rounds the last card's answers."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.present.jumble.card import CardFace, CardWord
from ui.style import theme
from ui.text.language import tr, words
from ui.text.wording import dotted
from ui.widgets.input.accessibility import Composite, Part, Role
from ui.widgets.painting import CENTRE, Pulse, UnitPainter, pixels, unit

MARGIN = 14
WORD_HEIGHT, ASIDE_HEIGHT = 76, 26


class CardView(Composite):
    def __init__(self, height: float = 200, zoom: float = 1.0) -> None:
        super().__init__()
        self.face = CardFace("")
        self._height, self._zoom = height, zoom
        self._turning = Pulse(self, 220)
        self.setAccessibleName(tr("The card"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_face(self, face: CardFace) -> None:
        if face != self.face:
            if face.heading != self.face.heading:
                self._turning.fire()
            self.face = face
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 400), pixels(self, self._height))

    def part_count(self) -> int:
        return 1 + len(self.face.words)

    def part(self, at: int) -> Part:
        if not at:
            return Part(words(self.face.heading), self._heading_rect(), Role.StaticText)
        word = self.face.words[at - 1]
        return Part(f"{_caption(word)}: {' '.join(word.word)}", self._word_rect(at - 1), selected=word.is_marked)

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            area, face = painter.area, self.face
            # Only the paper turns, so that the words can be read from the first frame: it is a race.
            bend = 0.06 * area.height() * self._turning.level
            painter.box(area.adjusted(0, bend, 0, -bend), theme.CREAM if face.is_face_up else theme.RAISED, 20)
            rect, heading = self._heading_rect(), words(face.heading)
            ink = theme.INK if face.is_face_up else theme.TEXT
            painter.wrap(rect, heading, fitting(heading, rect, 34 * self._zoom), ink, CENTRE, bold=True)
            for at, word in enumerate(face.words):
                if face.is_aside:
                    text = f"{LETTERS[word.letter or 0]}  {word.word}"
                    faint = theme.blend(theme.CREAM, theme.INK, 0.7)
                    painter.write(
                        self._word_rect(at), text, _size_for(text, self._word_rect(at), 17), faint, CENTRE, True
                    )
                else:
                    self._paint_word(painter, word, self._word_rect(at))

    def _paint_word(self, painter: UnitPainter, word: CardWord, rect: QRectF) -> None:
        zoom, hue = self._zoom, theme.GREEN if word.letter is None else theme.hue(word.letter)
        painter.box(rect, hue if word.is_marked else theme.blend(theme.CREAM, theme.INK, 0.08), 12)
        if word.is_marked:  # a mark that shows without colour
            painter.setPen(theme.INK)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect, 12, 12)
        caption = QRectF(rect.left() + 6, rect.top(), rect.width() - 12, 32 * zoom)
        painter.write(caption, _caption(word), 14 * zoom, theme.INK, CENTRE, word.is_marked)
        size = _size_for(word.word, rect, (34 if word.letter is None else 25 if word.is_marked else 21) * zoom)
        painter.write(rect.adjusted(0, 24 * zoom, 0, 0), word.word, size, theme.INK, CENTRE, bold=True)

    def _words_height(self) -> float:
        return self._zoom * (ASIDE_HEIGHT if self.face.is_aside else WORD_HEIGHT)

    def _heading_rect(self) -> QRectF:
        area = QRectF(0, 0, self.width() / unit(self), self._height)
        return area.adjusted(22, 6, -22, -(self._words_height() + 4 + MARGIN) if self.face.words else -6)

    def _word_rect(self, at: int) -> QRectF:
        share, height = (self.width() / unit(self) - 2 * MARGIN + 6) / len(self.face.words), self._words_height()
        return QRectF(MARGIN + share * at, self._height - MARGIN - height, share - 6, height)


def fitting(text: str, rect: QRectF, size: float) -> float:
    """The largest size up to this one, at which the text fits when it is wrapped."""
    room = QRect(0, 0, int(rect.width() * 0.95), 1 << 16)
    while size > 11:
        needed = QFontMetrics(theme.font(size, bold=True)).boundingRect(room, Qt.TextFlag.TextWordWrap, text)
        if needed.height() <= rect.height() and needed.width() <= room.width():
            break
        size -= 2
    return size


def _size_for(line: str, rect: QRectF, most: float) -> float:
    width = QFontMetrics(theme.font(100, bold=True)).horizontalAdvance(line) / 100
    return min(most, (rect.width() - 16) / max(width, 1) * 0.95)


def _caption(word: CardWord) -> str:
    return dotted("" if word.letter is None else LETTERS[word.letter], words(word.note))
