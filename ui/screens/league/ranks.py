"""Members in the order of a number: a day's score, the week's points, or a streak."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from lanwords.present.league.text import RankRow
from ui.style import theme
from ui.text.language import words
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.painting import RIGHT, UnitPainter, pixels, unit

ROW = 38


class RankTable(Composite):
    def __init__(self, name: str, number: Callable[[float], str]) -> None:
        super().__init__()
        self.rows: Sequence[RankRow] = ()
        self._number = number
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_rows(self, rows: Sequence[RankRow]) -> None:
        self.rows = rows
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 220), pixels(self, ROW * len(self.rows)))

    def part_count(self) -> int:
        return len(self.rows)

    def part(self, at: int) -> Part:
        row = self.rows[at]
        name = f"{row.rank}. {row.name}, {self._number(row.points)}" if row.rank else row.name
        return Part(name, self._rect(at), description=words(row.note))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at, row in enumerate(self.rows):
                rect, ink = self._rect(at), theme.TEXT if row.rank or row.is_me else theme.MUTED
                if row.is_me:
                    painter.box(rect, theme.RAISED, 10)
                painter.write(rect.adjusted(8, 0, 0, 0), str(row.rank or ""), 15, theme.MUTED, bold=True)
                theme.paint_avatar(painter, QPointF(46, rect.center().y()), 12, row.colour)
                number = self._number(row.points) if row.rank else ""
                taken = painter.write(rect.adjusted(0, 0, -10, 0), number, 17, ink, RIGHT, True)
                taken += painter.write(
                    rect.adjusted(0, 0, -20 - taken, 0), "✓" if row.note else "", 15, theme.GREEN, RIGHT
                )
                painter.write(rect.adjusted(66, 0, -26 - taken, 0), row.name, 16, ink, bold=True)

    def _rect(self, at: int) -> QRectF:
        return QRectF(0, at * ROW, self.width() / unit(self), ROW - 2)


def whole(number: float) -> str:
    return str(round(number))
