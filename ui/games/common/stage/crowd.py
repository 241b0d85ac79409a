"""The players in the big screen's lobby. Each pops in as they sit down."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from lanwords.table.view import PlayerView
from ui.style import theme
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.painting import CENTRE, Pulse, UnitPainter, unit

MAX_TALL = 8
"""So many get a tall card, with the mark above the name."""


class Crowd(Composite):
    def __init__(self) -> None:
        super().__init__()
        self.players: Sequence[PlayerView] = ()
        self._newcomers: set[str] = set()
        self._popping = Pulse(self, 500, QEasingCurve.Type.OutBack)

    def show_players(self, players: Sequence[PlayerView]) -> bool:
        """By team. Returns whether anybody is new."""
        newcomers = {player.id for player in players} - {player.id for player in self.players}
        self.players = sorted(players, key=lambda player: player.team)
        if newcomers:
            self._newcomers = newcomers
            self._popping.fire()
        self.update()
        return bool(newcomers)

    def part_count(self) -> int:
        return len(self.players)

    def part(self, at: int) -> Part:
        return Part(self.players[at].name, self._rect(at), selected=self.players[at].ready)

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at, player in enumerate(self.players):
                rect, scale = self._rect(at), 1 - self._popping.level * (player.id in self._newcomers)
                painter.save()
                painter.translate(rect.center())
                painter.scale(scale, scale)
                self._paint_card(painter, player, rect.translated(-rect.center()))
                painter.restore()

    def _paint_card(self, painter: UnitPainter, player: PlayerView, rect: QRectF) -> None:
        """In a team, a player has their own mark in the team's colour."""
        size, tint = rect.height(), player.team - 1 if player.team else None
        fill = theme.PANEL if tint is None else theme.blend(theme.PANEL, theme.hue(tint), 0.22)
        painter.box(rect, fill, min(18, size / 4), theme.GREEN if player.ready else None)
        name = f"✓ {player.name}" if player.ready else player.name
        if len(self.players) <= MAX_TALL:
            theme.paint_avatar(painter, QPointF(0, -0.17 * size), 0.25 * size, player.colour, tint)
            painter.write(rect.adjusted(6, 0.58 * size, -6, 0), name, 0.19 * size, theme.TEXT, CENTRE, True)
        else:
            theme.paint_avatar(painter, QPointF(rect.left() + 0.45 * size, 0), 0.3 * size, player.colour, tint)
            painter.write(rect.adjusted(0.85 * size, 0, -4, 0), name, min(0.42 * size, 25), theme.TEXT, bold=True)

    def _rect(self, at: int) -> QRectF:
        count, room = len(self.players), QRectF(0, 0, self.width() / unit(self), self.height() / unit(self))
        columns = min(count, 4 if 6 < count <= MAX_TALL or count > 18 else 3)
        rows = ceil(count / columns)
        width, height = room.width() / max(columns, 3), min(160 if count <= MAX_TALL else 78, room.height() / rows)
        corner = room.center() + QPointF(width * (at % columns - columns / 2), height * (at // columns - rows / 2))
        return QRectF(corner.x() + 4, corner.y() + 3, width - 8, height - 6)
