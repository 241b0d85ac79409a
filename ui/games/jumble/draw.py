"""The draw of the identification cards, which turn over one after another."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.present.jumble.card import Drawn
from ui.style import theme
from ui.text.language import tr
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.painting import CENTRE, Pulse, UnitPainter, pixels, unit


class DrawView(Composite):
    def __init__(self, height: float) -> None:
        super().__init__()
        self.drawn: Sequence[Drawn] = ()
        self._height, self._me = height, ""
        self._turning = Pulse(self, 1800, QEasingCurve.Type.Linear)
        self.setAccessibleName(tr("The draw"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_draw(self, drawn: Sequence[Drawn], me: str) -> None:
        if drawn and not self.drawn:
            self._turning.fire()
        self.drawn, self._me = drawn, me
        self.setVisible(bool(drawn))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 400), pixels(self, self._height))

    def part_count(self) -> int:
        return len(self.drawn)

    def part(self, at: int) -> Part:
        return Part(f"{LETTERS[self.drawn[at].letter]}: {self.drawn[at].player.name}", self._rect(at))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at, (letter, player) in enumerate(self.drawn):
                place = self._rect(at)
                size, card = place.width(), QRectF(place.topLeft(), QPointF(place.right(), 0.68 * self._height))
                turned = min(1.0, max(0.0, (1 - self._turning.level) * (len(self.drawn) + 1) - at - 1))
                edge = size / 2 * (1 - abs(2 * turned - 1))
                fill = theme.hue(letter) if turned > 0.5 else theme.RAISED
                painter.box(
                    card.adjusted(edge, 0, -edge, 0), fill, 14, theme.TEXT if player.id == self._me else None
                )
                if turned == 1:
                    painter.write(card, LETTERS[letter], 0.6 * size, theme.INK, CENTRE, True)
                mark = QPointF(place.center().x(), 0.78 * self._height)
                theme.paint_avatar(
                    painter, mark, 0.07 * self._height, player.colour, letter if turned == 1 else None
                )
                name = QRectF(place.left() - 8, 0.87 * self._height, size + 16, 0.13 * self._height)
                painter.write(name, player.name, 0.085 * self._height, theme.TEXT, CENTRE, True)

    def _rect(self, at: int) -> QRectF:
        width = self.width() / unit(self)
        pitch = min(0.62 * self._height, width / max(len(self.drawn), 1))
        return QRectF(width / 2 + pitch * (at - len(self.drawn) / 2) + 8, 0, pitch - 16, self._height)
