"""The standings of an evening or a match."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from lanwords.table.model import Standings
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.style import theme
from ui.text import wording
from ui.text.language import tr, trn
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.painting import RIGHT, UnitPainter, pixels, unit
from ui.widgets.panel import Column, Scroll

ROW = 44
MAX_UNSCROLLED = 11


def progress(standings: Standings) -> str:
    if standings.length:
        return tr("After round {round} of {rounds}", round=standings.rounds, rounds=standings.length)
    return trn("After {n} round", "After {n} rounds", standings.rounds)


def summary(view: TableView) -> str:
    """Empty until there is more to tell than the last results do, which also say whose turn they lack."""
    rows, said = view.standings.rows, _lead(view)
    missing = [
        rows[player].name for player in view.standings.awaiting if player in rows and player not in view.awaiting
    ]
    return wording.dotted(said, wording.so_far(missing)) if said and missing else said


def _lead(view: TableView) -> str:
    standings = view.standings
    leaders = standings.leaders()
    if not leaders or not (standings.length or standings.rounds > 1):
        return ""
    names = wording.names([standings.rows[player].name for player in leaders])
    points, tied = standings.rows[leaders[0]].points, len(leaders) > 1
    if wording.is_match_over(view) and tied:
        return trn(
            "★ {names} share the match with {n} point!",
            "★ {names} share the match with {n} points!",
            points,
            names=names,
        )
    if wording.is_match_over(view):
        return trn(
            "★ {name} wins the match with {n} point!",
            "★ {name} wins the match with {n} points!",
            points,
            name=names,
        )
    if tied:
        leads = trn("{names} lead with {n} point", "{names} lead with {n} points", points, names=names)
    else:
        leads = trn("{name} leads with {n} point", "{name} leads with {n} points", points, name=names)
    return f"{progress(standings)}: {leads}"


class Ladder(Composite):
    def __init__(self, zoom: float = 1.0, most: int | None = None) -> None:
        super().__init__()
        self._standings, self._me, self._zoom, self._most = Standings(), "", zoom, most
        self.setAccessibleName(tr("Standings"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_view(self, view: TableView) -> None:
        self._standings, self._me = view.standings, view.me
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 300), pixels(self, ROW * self._zoom * self.part_count()))

    def part_count(self) -> int:
        return len(self._standings.ranked()[: self._most])

    def part(self, at: int) -> Part:
        row = self._standings.ranked()[at][1]
        points = trn("{n} point", "{n} points", row.points)
        return Part(f"{self._rank(at)}. {row.name}, {points}, {_wins(row.wins)}", self._rect(at))

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self._zoom
        with UnitPainter(self) as painter:
            for at, (player, row) in enumerate(self._standings.ranked()[: self._most]):
                rect, colour = self._rect(at), theme.hue(row.colour)
                painter.box(rect, theme.RAISED, 10, colour if player == self._me else None)
                painter.write(
                    rect.adjusted(12 * zoom, 0, 0, 0), str(self._rank(at)), 16 * zoom, theme.MUTED, bold=True
                )
                theme.paint_avatar(painter, QPointF(52 * zoom, rect.center().y()), 12 * zoom, row.colour)
                painter.write(
                    rect.adjusted(0, 0, -12 * zoom, 0), str(row.points), 20 * zoom, theme.TEXT, RIGHT, True
                )
                wins = _wins(row.wins) if row.wins else ""
                taken = painter.write(rect.adjusted(0, 0, -70 * zoom, 0), wins, 13 * zoom, theme.MUTED, RIGHT)
                painter.write(
                    rect.adjusted(72 * zoom, 0, -76 * zoom - taken, 0), row.name, 17 * zoom, theme.TEXT, bold=True
                )

    def _rect(self, at: int) -> QRectF:
        return QRectF(0, at * ROW * self._zoom, self.width() / unit(self), (ROW - 5) * self._zoom)

    def _rank(self, at: int) -> int:
        results = [(row.points, row.wins) for _, row in self._standings.ranked()]
        return results.index(results[at]) + 1


class StandingsSheet(Sheet):
    bound_to_table = True

    def __init__(self) -> None:
        self.ladder, self.summary = Ladder(), Paragraph("", 18, theme.TEXT)
        self._round_is_on = False
        self._scroll = Scroll(Column(self.ladder, None, gap=0))
        super().__init__(tr("Standings"), self.summary, self._scroll, width=600)

    def follow(self, scene: Scene) -> bool:
        """A round that ends without this player closes it: it would name the winner before the reveal does."""
        view = scene.view
        was_on, self._round_is_on = self._round_is_on, view.running and view.phase == "lobby"
        self.summary.say(summary(view))
        self.ladder.show_view(view)
        self._fit()
        return bool(self.summary.text) and not (was_on and not view.running)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The card grows with its rows, until they have to scroll."""
        self._scroll.setFixedHeight(pixels(self, ROW * min(self.ladder.part_count(), MAX_UNSCROLLED)))


def _wins(count: int) -> str:
    return trn("{n} round won", "{n} rounds won", count)
