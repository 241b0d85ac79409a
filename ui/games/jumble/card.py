"""The card: its definition and four scrambles, or between rounds the last card's answers."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.present.jumble.card import CardFace
from ui.style import theme
from ui.text.language import tr, words
from ui.text.wording import dotted
from ui.widgets.input.accessibility import Composite, Part, Role
from ui.widgets.painting import CENTRE, Pulse, UnitPainter, pixels, unit

MARGIN = 14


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
        name = f"{self._caption(at - 1)}: {' '.join(self.face.words[at - 1])}"
        return Part(name, self._word_rect(at - 1), selected=at - 1 in self.face.marked)

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            area, face = painter.area, self.face
            # Only the paper turns, so that the words can be read from the first frame: it is a race.
            bend = 0.06 * area.height() * self._turning.level
            painter.box(area.adjusted(0, bend, 0, -bend), theme.CREAM if face.words else theme.RAISED, 20)
            rect = self._heading_rect()
            ink = theme.INK if face.words else theme.TEXT
            heading = words(face.heading)
            painter.wrap(rect, heading, _fitting(heading, rect, 32 * self._zoom), ink, CENTRE, bold=True)
            for at in range(len(face.words)):
                self._paint_word(painter, at)

    def _paint_word(self, painter: UnitPainter, at: int) -> None:
        rect, word, zoom = self._word_rect(at), self.face.words[at], self._zoom
        marked = at in self.face.marked
        fill = theme.hue(at) if marked else theme.blend(theme.CREAM, theme.INK, 0.08)
        painter.box(rect, fill, 12)
        if marked:  # a mark that shows without colour
            painter.setPen(theme.INK)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect, 12, 12)
        theme.paint_avatar(painter, rect.topLeft() + QPointF(16, 16) * zoom, 8 * zoom, at)
        caption = QRectF(rect.left() + 29 * zoom, rect.top(), rect.width() - 33 * zoom, 32 * zoom)
        painter.write(caption, self._caption(at), 14 * zoom, theme.INK, bold=marked)
        most = (25 if marked else 19) * zoom
        width = QFontMetrics(theme.font(100, bold=True)).horizontalAdvance(word) / 100
        size = min(most, (rect.width() - 16) / max(width, 1) * 0.95)
        painter.write(rect.adjusted(0, 24 * zoom, 0, 0), word, size, theme.INK, CENTRE, bold=True)

    def _caption(self, at: int) -> str:
        return dotted(LETTERS[at], words(self.face.notes[at]))

    def _heading_rect(self) -> QRectF:
        area = QRectF(0, 0, self.width() / unit(self), self._height)
        return area.adjusted(22, 6, -22, -(80 * self._zoom + MARGIN) if self.face.words else -6)

    def _word_rect(self, at: int) -> QRectF:
        """A player's own word gets more room than the others."""
        shares = [1.4 if self.face.marked == (one,) else 1.0 for one in range(len(LETTERS))]
        share = (self.width() / unit(self) - 2 * MARGIN + 6) / sum(shares)
        height = 76 * self._zoom
        return QRectF(
            MARGIN + share * sum(shares[:at]), self._height - MARGIN - height, share * shares[at] - 6, height
        )


def _fitting(text: str, rect: QRectF, size: float) -> float:
    room = QRect(0, 0, int(rect.width() * 0.95), 1 << 16)
    while size > 11:
        needed = QFontMetrics(theme.font(size, bold=True)).boundingRect(room, Qt.TextFlag.TextWordWrap, text)
        if needed.height() <= rect.height() and needed.width() <= room.width():
            break
        size -= 2
    return size
