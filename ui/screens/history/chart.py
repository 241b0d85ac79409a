"""The chart of progress: scores from the first game to the last, their trend and the best."""

from collections.abc import Sequence
from itertools import count, pairwise
from math import ceil
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from lanwords.results.history.bests import Progress
from ui.screens.history import phrases
from ui.style import theme
from ui.text.language import tr, trn
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import CENTRE, RIGHT, UnitPainter

MAX_DOTS = 100
TREND_REACH = 5
MAX_STEPS = 6


def dots_of(scores: Sequence[int]) -> list[float]:
    """Each score; or, of very many, the means of runs that are equally long."""
    dots = min(len(scores), MAX_DOTS)
    edges = [at * len(scores) // dots for at in range(dots + 1)]
    return [fmean(scores[start:end]) for start, end in pairwise(edges)]


def trend_of(dots: Sequence[float]) -> list[float]:
    """The mean of each dot and its neighbours. A few dots are simply joined."""
    reach = min(TREND_REACH, len(dots) // 8)
    return [fmean(dots[max(0, at - reach) : at + reach + 1]) for at in range(len(dots))]


def step_for(highest: int) -> int:
    """A round distance between the lines of the scale."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * MAX_STEPS >= highest))


class Chart(QWidget):
    accessible_role = Role.Chart

    def __init__(self) -> None:
        super().__init__()
        self.dots: list[float] = []
        self._progress: Progress | None = None

    def show_progress(self, progress: Progress) -> None:
        scores = [score.points for score in progress.scores]
        self._progress, self.dots = progress, dots_of(scores)
        trend = trend_of(self.dots)
        self.setAccessibleName(
            tr(
                "Chart of your scores: {first} at first, {last} lately, and {best} at best",
                first=round(trend[0]),
                last=round(trend[-1]),
                best=max(scores),
            )
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._progress is None:
            return
        games, best = self._progress.scores, self._progress.best.points
        step = step_for(best)
        top = step * max(1, ceil(best / step))
        with UnitPainter(self) as painter:
            plot = painter.area.adjusted(40, 16, -4, -56)
            inner = plot.adjusted(14, 0, -14, 0)

            def point(share: float, score: float) -> QPointF:
                return QPointF(inner.left() + share * inner.width(), plot.bottom() - score / top * plot.height())

            def spread(values: Sequence[float]) -> list[QPointF]:
                return [point(_share(at, len(values)), value) for at, value in enumerate(values)]

            for score in range(0, top + 1, step):
                y = point(0, score).y()
                painter.stroke(theme.RAISED, 1)
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.write(QRectF(0, y - 10, plot.left() - 8, 20), str(score), 13, theme.MUTED, RIGHT)
            self._paint_trend(painter, spread(trend_of(self.dots)), plot.bottom())
            for dot in spread(self.dots):
                painter.disc(dot, 4.5 if len(self.dots) < MAX_DOTS / 2 else 3, theme.legible(theme.BLUE))
            _paint_best(painter, point(_share(games.index(self._progress.best), len(games)), best))
            dates = QRectF(plot.left(), plot.bottom() + 8, plot.width(), 20)
            if len(games) == 1:
                painter.write(dates, phrases.day(games[0]), 13, theme.MUTED, CENTRE)
            else:
                painter.write(dates, phrases.moment(games[0]), 13, theme.MUTED)
                painter.write(dates, phrases.moment(games[-1]), 13, theme.MUTED, RIGHT)
            self._paint_legend(painter, dates.translated(0, 28), round(len(games) / len(self.dots)))

    def _paint_trend(self, painter: UnitPainter, line: list[QPointF], floor: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.faded(theme.PINK, 0.1))
        painter.drawPolygon(QPolygonF([QPointF(line[0].x(), floor), *line, QPointF(line[-1].x(), floor)]))
        painter.stroke(theme.PINK, 3)
        painter.drawPolyline(QPolygonF(line))

    def _paint_legend(self, painter: UnitPainter, line: QRectF, run: int) -> None:
        def caption(text: str) -> QPointF:
            """Returns where its sign goes."""
            sign = QPointF(line.left() + 9, line.center().y())
            line.setLeft(line.left() + 46 + painter.write(line.adjusted(24, 0, 0, 0), text, 13, theme.MUTED))
            return sign

        painter.disc(caption(trn("One game", "Mean of about {n} games", run)), 4.5, theme.legible(theme.BLUE))
        middle = caption(tr("Trend"))
        painter.stroke(theme.PINK, 3)
        painter.drawLine(middle - QPointF(8, 0), middle + QPointF(8, 0))
        _paint_best(painter, caption(tr("Your best")))


def _share(at: int, length: int) -> float:
    return at / (length - 1) if length > 1 else 0.5


def _paint_best(painter: UnitPainter, centre: QPointF) -> None:
    painter.disc(centre, 9, theme.BACKGROUND)
    painter.write(QRectF(centre.x() - 15, centre.y() - 15, 30, 30), "★", 19, theme.GREEN, CENTRE)
