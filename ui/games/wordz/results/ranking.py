"""All the players of a round by their scores, for a table that is too large for a column each."""

from PySide6.QtCore import QPointF, QRectF

from lanwords.present.table.sides import Side
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.lists.selection_list import SelectionList
from ui.widgets.painting import RIGHT, Canvas

Rank = tuple[Side, int]


class Ranking(SelectionList[Rank]):
    ROW = 32

    def __init__(self) -> None:
        super().__init__(tr("Players"))

    def show_totals(self, totals: list[Rank]) -> None:
        self.show_items(sorted(totals, key=lambda rank: -rank[1]))

    def place(self, total: int) -> int:
        return 1 + sum(other > total for _, other in self.items)

    def spoken(self, item: Rank) -> str:
        return tr(
            "Place {place}: {name}, {score}", place=self.place(item[1]), name=words(item[0].name), score=item[1]
        )

    def paint_row(self, painter: Canvas, cell: QRectF, item: Rank) -> None:
        side, total = item
        colour = theme.hue(side.colour) if side.is_mine else theme.TEXT
        painter.write(cell, str(self.place(total)), 14, theme.MUTED)
        theme.paint_avatar(painter.qt, QPointF(cell.left() + 35, cell.center().y()), 10, side.colour)
        taken = painter.write(cell, str(total), 17, colour, RIGHT, True)
        painter.write(cell.adjusted(52, 0, -taken - 6, 0), words(side.name), 15, colour, bold=True)
