"""A league's days: a plot of mine, and a list that leads to the words of each."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from lanwords.league.overview import DayView, Overview
from lanwords.present.league import text
from ui.app.session import Session
from ui.screens.league.ranks import RankTable, whole
from ui.screens.league.wording import day_name, short_date
from ui.style import theme
from ui.text.language import tr, trn
from ui.text.wording import dotted
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import Role
from ui.widgets.lists.selection_list import SelectionList, paint_two_lines
from ui.widgets.painting import CENTRE, RIGHT, Canvas, UnitPainter
from ui.widgets.panel import Column, Row, Scroll

MAX_PLOTTED = 24


class DaysPlot(QWidget):
    """My score as a bar, inside an outline of the day's best. A star marks a day that I won."""

    accessible_role = Role.Chart

    def __init__(self) -> None:
        super().__init__()
        self.bars: list[tuple[int, int, int]] = []
        """The day, my score and the best."""
        self._colour = 0

    def show_league(self, league: Overview) -> None:
        mine = ((one.day, one.scores) for one in league.days if one.scores and league.me in one.scores)
        self.bars = [(day, scores[league.me], max(scores.values())) for day, scores in list(mine)[:MAX_PLOTTED]][
            ::-1
        ]
        self._colour = league.members[league.me].colour if league.me in league.members else 0
        self.setAccessibleName(tr("Your last days: {scores}", scores=", ".join(str(bar[1]) for bar in self.bars)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            plot = painter.area.adjusted(0, 24, 0, -26)
            if not self.bars:
                painter.write(plot, tr("Your days will be plotted here."), 16, theme.MUTED, CENTRE)
                return
            step, top = min(plot.width() / len(self.bars), 84), max(1, *(best for _, _, best in self.bars))
            for at, (_, score, best) in enumerate(self.bars):
                left = plot.left() + at * step
                high, highest = (max(3, plot.height() * value / top) for value in (score, best))
                painter.box(QRectF(left + 3, plot.bottom() - highest, step - 6, highest), theme.RAISED, 5)
                painter.box(QRectF(left + 3, plot.bottom() - high, step - 6, high), theme.hue(self._colour), 5)
                above = QRectF(left - 4, plot.bottom() - high - 22, step + 8, 20)
                painter.write(above, f"★{score}" if score == best > 0 else str(score), 13, theme.TEXT, CENTRE, True)
            dates = QRectF(plot.bottomLeft() + QPointF(3, 4), painter.area.bottomRight())
            painter.write(dates, short_date(self.bars[0][0]), 13, theme.MUTED)
            painter.write(dates, tr("Your score, and the day's best"), 13, theme.MUTED, RIGHT)


class DayList(SelectionList[DayView]):
    ROW = 50

    def __init__(self) -> None:
        super().__init__(tr("Days"))
        self.me, self.today = "", 0

    def spoken(self, item: DayView) -> str:
        return f"{day_name(item.day, self.today)}, {self._about(item)}"

    def paint_row(self, painter: Canvas, cell: QRectF, item: DayView) -> None:
        paint_two_lines(painter, cell, day_name(item.day, self.today), self._about(item))

    def _about(self, item: DayView) -> str:
        score = (item.scores or {}).get(self.me)
        mine = "" if score is None else trn("You scored {n} point", "You scored {n} points", score)
        return dotted(trn("{n} player", "{n} players", len(item.played)), mine)


class DaysPage(Column):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._league: Overview | None = None
        self.plot, self.days, self.scores = DaysPlot(), DayList(), RankTable(tr("Players"), whole)
        self.see = Button(tr("See the words"), self._see, height=42, size=16)
        self.days.selected.connect(self._show_day)
        self.days.opened.connect(self.see.click)
        day = Column((Scroll(Column(self.scores, None)), 1), self.see, gap=8)
        super().__init__((self.plot, 2), (Row((self.days, 1), (day, 1), gap=26), 3))

    def show_league(self, league: Overview) -> None:
        at, self._league = self.days.at if self._league else 0, league
        self.days.me, self.days.today = league.me, league.today
        self.plot.show_league(league)
        self.days.show_items(league.days, at)

    def _show_day(self, at: int) -> None:
        if league := self._league:
            self.scores.show_rows(text.day_rows(league, league.days[at]))
            self.see.setEnabled(bool(league.days[at].scores))

    def _see(self) -> None:
        if league := self._league:
            self._session.leagues.look_at(league.id, league.days[self.days.at].day)
