"""The history's page of progress: three figures, the personal bests, and a chart for the chosen one."""

from collections.abc import Callable
from statistics import fmean

from PySide6.QtCore import QRectF

from lanwords.results.history.bests import Bests, Progress
from lanwords.results.history.model import GameKey
from ui.screens.history import phrases
from ui.screens.history.chart import Chart
from ui.style import theme
from ui.text.language import tr, trn
from ui.text.wording import dotted
from ui.widgets.buttons import Button
from ui.widgets.label import Label
from ui.widgets.lists.selection_list import SelectionList, paint_two_lines
from ui.widgets.painting import RIGHT, Canvas
from ui.widgets.panel import Column, Row

LIST = 350


def kind_of(progress: Progress) -> str:
    return dotted(phrases.title(progress.kind), phrases.rules(progress.kind))


def company_of(progress: Progress) -> str:
    if progress.kind.solo:
        return trn("{n} solo game", "{n} solo games", len(progress.scores))
    if goal := progress.kind.goal:
        return trn(
            "{n} game with a goal of {goal}", "{n} games with a goal of {goal}", len(progress.scores), goal=goal
        )
    return trn("{n} game with others", "{n} games with others", len(progress.scores))


class Figure(Column):
    def __init__(self, caption: str) -> None:
        self.value = Label("", 28, bold=True)
        super().__init__(Label(caption, 14, theme.MUTED), self.value, gap=0, margin=14, fill=theme.BACKGROUND)


class BestList(SelectionList[Progress]):
    def spoken(self, item: Progress) -> str:
        return f"{item.best.points}, {kind_of(item)}, {company_of(item)}"

    def paint_row(self, painter: Canvas, cell: QRectF, item: Progress) -> None:
        taken = painter.write(cell, str(item.best.points), 26, theme.GREEN, RIGHT, True)
        paint_two_lines(painter, cell.adjusted(0, 0, -taken - 10, 0), kind_of(item), company_of(item))


class ProgressPage(Column):
    def __init__(self, open_game: Callable[[GameKey], None]) -> None:
        self.played, self.won = Figure(tr("Games played")), Figure(tr("Won against others"))
        self.longest = Figure(tr("Your longest word"))
        self.bests, self.chart = BestList(tr("Personal bests")), Chart()
        self.heading, self.about = Label("", 18, bold=True), Label("", 14, theme.MUTED)
        self._best = Button(
            tr("See the best game"), lambda: self.bests.opened.emit(self.bests.at), height=36, size=15
        )
        bests = Column(Label(tr("Personal bests"), 17, theme.PINK, True), (self.bests, 1), gap=8, width=LIST)
        heading = Row((Column(self.heading, self.about, gap=2), 1), self._best)
        chart = Column(heading, (self.chart, 1), gap=6, margin=16, fill=theme.BACKGROUND)
        figures = Row(Row(self.played, width=LIST), Row(self.won, width=270), (self.longest, 1), gap=14)
        super().__init__(figures, (Row(bests, (chart, 1), gap=14), 1), gap=14)
        self.bests.selected.connect(self._show_progress)
        self.bests.opened.connect(lambda at: open_game(self.bests.items[at].best.key))
        self.setFocusProxy(self.bests)

    def show_records(self, records: Bests) -> None:
        self.played.value.say(str(records.played))
        won = tr("{won} of {games}", won=records.wins, games=records.contests)
        self.won.value.say(won if records.contests else "\N{EN DASH}")
        self.longest.value.say(records.longest_word or "\N{EN DASH}")
        self.bests.show_items(records.progress, self.bests.at)
        self._best.setVisible(bool(records.progress))

    def _show_progress(self, at: int) -> None:
        progress = self.bests.items[at]
        mean = round(fmean(score.points for score in progress.scores))
        self.heading.say(kind_of(progress))
        self.about.say(tr("You score {score} on average.", score=mean))
        self.chart.show_progress(progress)
