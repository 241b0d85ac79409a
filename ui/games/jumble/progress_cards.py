"""The players of Word Jumble: how far each has got, and the stack of cards that each has won."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.model import Rival, View
from lanwords.present.jumble.race import rival_note, rivals
from lanwords.table.view import PlayerView, TableView
from ui.style import theme
from ui.text.language import tr, words
from ui.text.wording import dotted
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import CENTRE, UnitPainter, pixels, unit
from ui.widgets.panel import Cards

HEIGHT = 78


class ProgressCard(QWidget):
    accessible_role = Role.StaticText

    def __init__(self, zoom: float) -> None:
        super().__init__()
        self.rival: Rival | None = None
        self.name = self.note = ""
        self._colour = 0
        self._zoom, self._mine, self._note_colour = zoom, False, theme.MUTED
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_rival(self, view: TableView, player: PlayerView, game: View) -> None:
        self.rival, self.name, self._mine = game.players[player.id], player.name, player.id == game.me
        self._colour = player.colour
        note, tone = rival_note(view, game, player)
        self._note_colour = theme.TONES[tone]
        self.note = dotted(LETTERS[self.rival.letter], words(note))
        self.setAccessibleName(tr("{name}, {note}, cards: {n}", name=self.name, note=self.note, n=self.rival.stack))
        self.update()

    def stack_position(self) -> QPointF:
        return QPointF(self.width() - 30 * self._zoom * unit(self), self.height() / 2)

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 180), pixels(self, HEIGHT * self._zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        rival, zoom = self.rival, self._zoom
        if rival is None:
            return
        with UnitPainter(self) as painter:
            area, colour = painter.area, theme.hue(rival.letter)
            painter.box(area, theme.PANEL, 14, colour if self._mine else None)
            theme.paint_avatar(painter, QPointF(22, 22) * zoom, 12 * zoom, self._colour, rival.letter)
            room = area.width() - 58 * zoom
            painter.write(
                QRectF(40 * zoom, 8 * zoom, room - 40 * zoom, 28 * zoom),
                self.name,
                16 * zoom,
                theme.TEXT,
                bold=True,
            )
            line = QRectF(12 * zoom, 36 * zoom, room - 10 * zoom, 20 * zoom)
            painter.write(line, self.note, 13.5 * zoom, self._note_colour)
            pitch = min(14 * zoom, line.width() / max(rival.slots, 1))
            for slot in range(rival.slots if rival.doing in ("racing", "called") else 0):
                pip = QRectF(line.left() + pitch * slot, 61 * zoom, pitch - 3, 7 * zoom)
                painter.box(
                    pip if slot < rival.laid else pip.adjusted(0, 2.5, 0, -2.5), _pip(slot < rival.laid, colour), 2
                )
            self._paint_stack(painter, rival.stack, area.width() - 51 * zoom)

    def _paint_stack(self, painter: UnitPainter, cards: int, left: float) -> None:
        zoom = self._zoom
        card = QRectF(left, (26 + 0.6 * cards) * zoom, 42 * zoom, 30 * zoom)
        if not cards:
            painter.box(card, None, 6, theme.TRACK)
        for layer in range(cards):
            fill = theme.CREAM if (cards - layer) % 2 else theme.blend(theme.CREAM, theme.INK, 0.35)
            painter.box(card.translated(0, -1.4 * zoom * layer), fill, 6)
        top = card.translated(0, -1.4 * zoom * max(cards - 1, 0))
        painter.write(top, str(cards), 19 * zoom, theme.INK if cards else theme.MUTED, CENTRE, bold=True)


class ProgressCards(Cards[ProgressCard]):
    def __init__(self, zoom: float = 1.0) -> None:
        super().__init__(lambda _: ProgressCard(zoom), gap=8)

    def show_players(self, view: TableView, game: View, columns: int = 1) -> None:
        shown = rivals(view, game)
        cards = self.show_keys((player.id for player in shown), min(columns, len(shown)) or 1)
        for player in shown:
            cards[player.id].show_rival(view, player, game)


def _pip(laid: bool, colour: QColor) -> QColor:
    return theme.legible(colour) if laid else theme.TRACK
