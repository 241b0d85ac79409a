"""The groups that play side by side: each one's clue, and its race."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from lanwords.games.jumble.model import GroupView
from lanwords.present.jumble.card import group_heading
from lanwords.table.view import TableView
from ui.games.jumble.card import fitting
from ui.style import theme
from ui.text.language import words
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.painting import CENTRE, RIGHT, UnitPainter, unit


class GroupGrid(Composite):
    def __init__(self) -> None:
        super().__init__()
        self.groups: Sequence[GroupView] = ()
        self._view: TableView | None = None

    def show_groups(self, view: TableView, groups: Sequence[GroupView]) -> None:
        self._view, self.groups = view, groups
        self.setVisible(bool(groups))
        self.update()

    def part_count(self) -> int:
        return len(self.groups)

    def part(self, at: int) -> Part:
        heading = group_heading(self._view, self.groups[at]) if self._view else ()
        return Part(": ".join(map(words, heading)), self._rect(at))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at, group in enumerate(self.groups):
                if self._view:
                    self._paint_group(painter, self._view, group, self._rect(at))

    def _paint_group(self, painter: UnitPainter, view: TableView, group: GroupView, rect: QRectF) -> None:
        row = min(rect.height() / 6.6, rect.width() / 6, 60)
        painter.box(rect, theme.PANEL, 16)
        card = rect.adjusted(6, 6, -6, -4 * row - 10)
        is_face_up = bool(group.clue) and not (group.winners or group.waiting)
        painter.box(card, theme.CREAM if is_face_up else theme.RAISED, 12)
        text, clue = card.adjusted(8, 2, -8, -2), words(group_heading(view, group)[1])
        painter.wrap(
            text, clue, fitting(clue, text, 0.75 * row), theme.INK if is_face_up else theme.TEXT, CENTRE, True
        )
        players = [one for one in view.players if one.id in group.players and group.players[one.id].doing != "away"]
        for at, player in enumerate(players):
            rival, line = (
                group.players[player.id],
                QRectF(rect.left() + 10, card.bottom() + 4 + at * row, rect.width() - 20, row),
            )
            if rival.slots and rival.laid:
                laid = line.adjusted(0, 3, line.width() * (rival.laid / rival.slots - 1), -3)
                painter.box(laid, theme.blend(theme.PANEL, theme.hue(rival.letter), 0.3), 8)
            theme.paint_avatar(
                painter, QPointF(line.left() + row / 2, line.center().y()), 0.34 * row, player.colour, rival.letter
            )
            score = f"★ {rival.stack}" if player.id in group.winners else str(rival.stack)
            taken = painter.write(line.adjusted(0, 0, -6, 0), score, 0.66 * row, theme.TEXT, RIGHT, True)
            painter.write(line.adjusted(row, 0, -taken - 10, 0), player.name, 0.54 * row, theme.TEXT, bold=True)

    def _rect(self, at: int) -> QRectF:
        count, width, height = len(self.groups), self.width() / unit(self), self.height() / unit(self)
        rows = 1 if count < 4 or height < 360 else 2
        columns = ceil(count / rows)
        pitch = min(width / columns, 560)
        left = (width - pitch * columns) / 2 + pitch * (at % columns)
        return QRectF(left + 5, height / rows * (at // columns) + 5, pitch - 10, height / rows - 10)
