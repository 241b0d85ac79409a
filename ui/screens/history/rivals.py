"""The history's page of head-to-head records: each opponent, and the games against the chosen one."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF

from lanwords.results.history.bests import Rivalry, identity
from lanwords.results.history.model import GameKey, PastGame, PastPlayer
from ui.screens.history import phrases
from ui.style import theme
from ui.text.language import tr, trn
from ui.text.wording import dotted
from ui.widgets.label import Label, Paragraph
from ui.widgets.lists.selection_list import SelectionList, paint_two_lines
from ui.widgets.painting import CENTRE, RIGHT, Canvas
from ui.widgets.panel import Column, Row

BAR = 210


def tally(rivalry: Rivalry) -> str:
    return tr("{won} won, {drawn} drawn, {lost} lost", won=rivalry.won, drawn=rivalry.drawn, lost=rivalry.lost)


class RivalList(SelectionList[Rivalry]):
    ROW = 62

    def spoken(self, item: Rivalry) -> str:
        return f"{phrases.opponent(item.opponent)}, {tally(item)}"

    def paint_row(self, painter: Canvas, cell: QRectF, item: Rivalry) -> None:
        theme.paint_avatar(painter.qt, QPointF(cell.left() + 18, cell.center().y()), 18, item.opponent.colour)
        about = dotted(trn("{n} game", "{n} games", len(item.games)), phrases.day(item.games[0]))
        taken = painter.write(cell.translated(0, 11), tally(item), 13, theme.MUTED, RIGHT)
        paint_two_lines(
            painter, cell.adjusted(48, 0, -max(BAR, taken) - 10, 0), phrases.opponent(item.opponent), about
        )
        parts = [
            part for part in ((item.won, theme.GREEN), (item.drawn, theme.GREY), (item.lost, theme.RED)) if part[0]
        ]
        left, room = cell.right() - BAR, BAR + 3 - 9 * len(parts)
        for games, colour in parts:
            width = 6 + room * games / len(item.games)
            painter.box(QRectF(left, cell.center().y() - 15, width, 10), colour, 3)
            left += width + 3


class DuelList(SelectionList[PastGame]):
    opponent: PastPlayer

    def spoken(self, item: PastGame) -> str:
        return ", ".join((phrases.title(item), phrases.moment(item), *self._outcome(item)))

    def paint_row(self, painter: Canvas, cell: QRectF, item: PastGame) -> None:
        scores, outcome = self._outcome(item)
        won = item.mine.standing > self._theirs(item).standing
        wide = painter.write(cell.translated(0, -10), scores, 19, theme.TEXT, RIGHT, True)
        painter.write(cell.translated(0, 11), outcome, 13, theme.GREEN if won else theme.MUTED, RIGHT, won)
        text = cell.adjusted(0, 0, -max(wide, 90) - 12, 0)
        paint_two_lines(painter, text, dotted(phrases.title(item), phrases.where(item)), phrases.moment(item))

    def _theirs(self, game: PastGame) -> PastPlayer:
        return next(player for player in game.others if identity(player) == identity(self.opponent))

    def _outcome(self, game: PastGame) -> tuple[str, str]:
        mine, theirs = game.mine, self._theirs(game)
        better = tr("Won") if mine.standing > theirs.standing else tr("Lost")
        outcome = tr("Draw") if mine.standing == theirs.standing else better
        return f"{mine.score} : {theirs.score}", tr("{result} so far", result=outcome) if game.awaiting else outcome


class RivalsPage(Row):
    def __init__(self, open_game: Callable[[GameKey], None]) -> None:
        self.rivals, self.games = RivalList(tr("Opponents")), DuelList(tr("Games against this opponent"))
        self.heading = Label("", 18, bold=True)
        about = Label(tr("Whoever placed higher wins the duel."), 14, theme.MUTED)
        self.nobody = Paragraph(
            tr("Play against somebody, and your record against them appears here."), align=CENTRE
        )
        games = Column(Column(self.heading, about, gap=2), (self.games, 1), margin=16, fill=theme.BACKGROUND)
        self._lists = Row(Column(self.rivals, width=570), (games, 1), gap=14)
        super().__init__((self._lists, 1), (self.nobody, 1))
        self.rivals.selected.connect(self._show_rivalry)
        self.rivals.opened.connect(lambda _at: self.games.setFocus())
        self.games.opened.connect(lambda at: open_game(self.games.items[at].key))

    def show_rivalries(self, rivalries: Sequence[Rivalry]) -> None:
        self._lists.setVisible(bool(rivalries))
        self.nobody.setVisible(not rivalries)
        self.rivals.show_items(rivalries)
        self.setFocusProxy(self.rivals if rivalries else self.nobody)

    def _show_rivalry(self, at: int) -> None:
        rivalry = self.rivals.items[at]
        self.heading.say(tr("You and {name}", name=phrases.opponent(rivalry.opponent)))
        self.games.opponent = rivalry.opponent
        self.games.show_items(rivalry.games)
