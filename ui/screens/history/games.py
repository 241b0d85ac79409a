"""The history's page of games: the list, and the players of the chosen one."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF

from lanwords.store.history.model import Game, Player
from ui import theme
from ui.language import tr
from ui.screens.history import wording as say
from ui.screens.history.words import WordsPanel
from ui.widgets.label import Label
from ui.widgets.painting import RIGHT, Brush, pixels
from ui.widgets.panel import Column, Row
from ui.widgets.rows import Rows, paint_two_lines
from ui.wording import dotted

PLAYERS_IN_SIGHT = 4.5


class GameRows(Rows[Game]):
    def spoken(self, item: Game) -> str:
        scores = (f"{player.name} {player.score}" for player in item.players)
        return ", ".join((say.title(item), say.where(item), say.moment(item), say.result(item), *scores))

    def paint_row(self, brush: Brush, cell: QRectF, item: Game) -> None:
        won = item.result == "won"
        colour = theme.GREEN if won else theme.MUTED
        score = brush.write(cell.translated(0, -10), str(item.mine.score), 19, theme.TEXT, RIGHT, True)
        result = brush.write(cell.translated(0, 11), "★ " * won + say.result(item), 13, colour, RIGHT, won)
        text = cell.adjusted(0, 0, -max(score, result) - 12, 0)
        company = ", ".join(player.name for player in item.others)
        paint_two_lines(brush, text, dotted(say.title(item), say.where(item)), dotted(say.moment(item), company))


class PlayerRows(Rows[Player]):
    ROW = 34
    game: Game

    def spoken(self, item: Player) -> str:
        return tr(
            "Place {place}: {name}, {score}",
            place=self.game.place(item),
            name=self._name_of(item),
            score=item.score,
        )

    def paint_row(self, brush: Brush, cell: QRectF, item: Player) -> None:
        brush.write(cell, str(self.game.place(item)), 14, theme.MUTED)
        theme.paint_avatar(brush, QPointF(cell.left() + 35, cell.center().y()), 11, item.colour)
        brush.write(cell, str(item.score), 18, theme.TEXT, RIGHT, True)
        if item.won and len(self.game.players) > 1:
            brush.write(cell.adjusted(0, 0, -58, 0), "★ " + tr("Winner"), 14, theme.GREEN, RIGHT, True)
        brush.write(cell.adjusted(55, 0, -160, 0), self._name_of(item), 16, theme.TEXT, bold=True)

    def _name_of(self, player: Player) -> str:
        return tr("{name} (you)", name=player.name) if player.id == self.game.me else player.name


class GamesPage(Row):
    """Tells `fetch` of a game whose details it needs, and gets them by `show_details`."""

    def __init__(self, fetch: Callable[[Game], None]) -> None:
        self._fetch = fetch
        self.games, self.players, self.words = GameRows(tr("Games")), PlayerRows(tr("Players")), WordsPanel()
        self.heading, self.about = Label("", 20, bold=True), Label("", 14, theme.MUTED)
        game = Column(
            Column(self.heading, self.about, gap=2),
            (self.players.scroller, 1000),
            (self.words, 1),
            gap=10,
            margin=16,
            fill=theme.BACKGROUND,
        )
        super().__init__(Column(self.games.scroller, width=390), (game, 1), gap=14)
        self.games.selected.connect(self._show_game)
        self.players.selected.connect(lambda at: self.words.show_player(self.players.items[at]))
        self.setFocusProxy(self.games)

    @property
    def game(self) -> Game:
        return self.games.items[self.games.at]

    def show_games(self, games: Sequence[Game]) -> None:
        self.games.show_items(games)

    def show_details(self, game: Game, details: str | None) -> None:
        if game is self.game:
            self.words.show_details(details)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.games.items:
            self._fit()

    def _show_game(self) -> None:
        game = self.players.game = self.game
        self.heading.say(dotted(say.title(game), say.where(game)))
        self.about.say(dotted(say.moment(game), say.rules(game), tr("Round {number}", number=game.round)))
        self.words.clear()
        self.words.setVisible(game.game == WordsPanel.GAME)
        self._fit()
        self.players.show_items(game.players, game.players.index(game.mine))
        if game.game == WordsPanel.GAME:
            self._fetch(game)

    def _fit(self) -> None:
        rows = min(len(self.game.players), PLAYERS_IN_SIGHT) if self.game.game == WordsPanel.GAME else 100
        self.players.scroller.setMinimumHeight(1)
        self.players.scroller.setMaximumHeight(pixels(self, rows * PlayerRows.ROW))
