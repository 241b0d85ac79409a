"""The players of a table on the big screen, in a grid that is as large as the space allows."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from lanwords.table.view import PlayerView
from ui.style import theme
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.painting import UnitPainter, unit


class PlayerGrid(Composite):
    def __init__(self) -> None:
        super().__init__()
        self.players: Sequence[PlayerView] = ()

    def show_players(self, players: Sequence[PlayerView]) -> None:
        self.players = players
        self.update()

    def part_count(self) -> int:
        return len(self.players)

    def part(self, at: int) -> Part:
        return Part(self.players[at].name, self._rect(at), selected=self.players[at].ready)

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at, player in enumerate(self.players):
                rect = self._rect(at)
                size = rect.height()
                painter.box(rect, theme.PANEL, size / 4, theme.GREEN if player.ready else None)
                theme.paint_avatar(painter, rect.topLeft() + QPointF(size, size) * 0.5, size * 0.3, player.colour)
                name = f"✓ {player.name}" if player.ready else player.name
                painter.write(rect.adjusted(size, 0, -8, 0), name, size * 0.42, theme.TEXT, bold=True)

    def _rect(self, at: int) -> QRectF:
        columns = min(len(self.players), 3 if len(self.players) <= 12 else 4)
        rows, room = (
            ceil(len(self.players) / columns),
            QRectF(0, 0, self.width() / unit(self), self.height() / unit(self)),
        )
        width, height = room.width() / max(columns, 3), min(84, room.height() / rows)
        corner = room.center() + QPointF(width * (at % columns - columns / 2), height * (at // columns - rows / 2))
        return QRectF(corner.x() + 4, corner.y() + 4, width - 8, height - 8)
