"""The history's page of games and matches: the list, and the players of the chosen one."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF

from lanwords.results.history.model import MatchKey, PastGame, PastMatch, PastPlayer
from ui.screens.history import phrases
from ui.screens.history.words import WordsPanel
from ui.style import theme
from ui.text.language import tr
from ui.text.wording import dotted
from ui.widgets.label import Label, Paragraph
from ui.widgets.lists.selection_list import SelectionList, paint_two_lines
from ui.widgets.painting import RIGHT, Canvas, pixels
from ui.widgets.panel import Column, Row

PLAYERS_IN_SIGHT = 4.5


class MatchRow(NamedTuple):
    series: PastMatch
    latest: PastGame


Item = PastGame | MatchRow


def with_matches(games: Sequence[PastGame], matches: Mapping[MatchKey, PastMatch]) -> list[Item]:
    """The newest first, as the games are, with each match before its latest game."""
    items: list[Item] = []
    left = dict(matches)
    for game in games:
        if game.series and (series := left.pop(game.series_key, None)):
            items.append(MatchRow(series, game))
        items.append(game)
    return items


class GameList(SelectionList[Item]):
    def spoken(self, item: Item) -> str:
        shown: PastGame | PastMatch
        if isinstance(item, MatchRow):
            shown, about = item.series, (phrases.match_title(item.series), phrases.moment(item.latest))
            outcome = (phrases.match_result(item.series), "")
        else:
            shown, about, outcome = item, ("", phrases.moment(item)), (phrases.result(item), phrases.notes(item))
        scores = (f"{player.name} {player.points}" for player in shown.players)
        parts = (about[0], phrases.title(shown), phrases.where(shown), about[1], outcome[0], *scores, outcome[1])
        return ", ".join(filter(None, parts))

    def paint_row(self, painter: Canvas, cell: QRectF, item: Item) -> None:
        if isinstance(item, MatchRow):
            series = item.series
            painter.box(QRectF(cell.left() - 9, cell.top() + 10, 4, cell.height() - 20), theme.PINK, 2)
            text = _paint_outcome(painter, cell, series.mine, phrases.match_result(series), series.result == "won")
            paint_two_lines(
                painter,
                text,
                phrases.match_title(series),
                dotted(phrases.moment(item.latest), phrases.where(series)),
            )
            return
        won = item.result == "won" and not (item.awaiting or item.repeat)
        outcome = dotted(phrases.result(item), tr("amended") if item.amended and not item.awaiting else "")
        text = _paint_outcome(painter, cell, item.mine, outcome, won)
        company = ", ".join(player.name for player in item.others)
        paint_two_lines(
            painter, text, dotted(phrases.title(item), phrases.where(item)), dotted(phrases.moment(item), company)
        )


def _paint_outcome(painter: Canvas, cell: QRectF, mine: PastPlayer | None, outcome: str, won: bool) -> QRectF:
    """Paints the score and the outcome on the right. Returns the rest of the cell."""
    score = painter.write(cell.translated(0, -10), str(mine.points) if mine else "", 19, theme.TEXT, RIGHT, True)
    colour = theme.GREEN if won else theme.MUTED
    result = painter.write(cell.translated(0, 11), "★ " * won + outcome, 13, colour, RIGHT, won)
    return cell.adjusted(0, 0, -max(score, result) - 12, 0)


class PlayerList(SelectionList[PastPlayer]):
    ROW = 34
    game: PastGame | PastMatch

    def spoken(self, item: PastPlayer) -> str:
        return tr(
            "Place {place}: {name}, {score}",
            place=self.game.place(item),
            name=self._name_of(item),
            score=item.points,
        )

    def paint_row(self, painter: Canvas, cell: QRectF, item: PastPlayer) -> None:
        painter.write(cell, str(self.game.place(item)), 14, theme.MUTED)
        theme.paint_avatar(painter.qt, QPointF(cell.left() + 35, cell.center().y()), 11, item.colour)
        painter.write(cell, str(item.points), 18, theme.TEXT, RIGHT, True)
        if item.won and len(self.game.players) > 1:
            open_still = isinstance(self.game, PastGame) and self.game.awaiting
            standing = tr("Ahead") if open_still else "★ " + tr("Winner")
            painter.write(cell.adjusted(0, 0, -58, 0), standing, 14, theme.GREEN, RIGHT, True)
        taken = painter.write(cell.adjusted(55, 0, -160, 0), self._name_of(item), 16, theme.TEXT, bold=True)
        painter.write(cell.adjusted(65 + taken, 0, -160, 0), phrases.side(item), 13, theme.MUTED)

    def _name_of(self, player: PastPlayer) -> str:
        return tr("{name} (you)", name=player.name) if player.id == self.game.me else player.name


class GamesPage(Row):
    """Calls `fetch` with a game whose details it needs. They arrive through `show_details`."""

    def __init__(self, fetch: Callable[[PastGame], None]) -> None:
        self._fetch = fetch
        self.games, self.players, self.words = GameList(tr("Games")), PlayerList(tr("Players")), WordsPanel()
        self.heading, self.about = Label("", 20, bold=True), Label("", 14, theme.MUTED)
        self.note = Paragraph(size=15, colour=theme.TEXT)
        game = Column(
            Column(self.heading, self.about, gap=2),
            self.note,
            (self.players, 1000),
            (self.words, 1),
            gap=10,
            margin=16,
            fill=theme.BACKGROUND,
        )
        super().__init__(Column(self.games, width=390), (game, 1), gap=14)
        self.games.selected.connect(self._show_item)
        self.players.selected.connect(lambda at: self.words.show_player(self.players.items[at]))
        self.setFocusProxy(self.games)

    @property
    def game(self) -> PastGame | None:
        """The chosen one. None while a match is chosen."""
        item = self.games.items[self.games.at]
        return item if isinstance(item, PastGame) else None

    def show_items(self, items: Sequence[Item]) -> None:
        self.games.show_items(items)

    def show_details(self, game: PastGame, details: str | None) -> None:
        if game is self.game:
            self.words.show_details(details)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.games.items:
            self._fit()

    def _show_item(self) -> None:
        item = self.games.items[self.games.at]
        shown: PastGame | PastMatch
        if isinstance(item, MatchRow):
            shown, note = item.series, phrases.match_winners(item.series)
            self.heading.say(dotted(phrases.match_title(shown), phrases.where(shown)))
            self.about.say(dotted(phrases.moment(item.latest), phrases.title(shown)))
        else:
            shown, note = item, phrases.notes(item)
            self.heading.say(dotted(phrases.title(item), phrases.where(item)))
            self.about.say(
                dotted(phrases.moment(item), phrases.rules(item), tr("Round {number}", number=item.round))
            )
        self.note.say(note)
        self.note.setVisible(bool(note))
        self.players.game = shown
        self.words.clear()
        self.words.setVisible(self._has_words())
        self._fit()
        self.players.show_items(shown.players, shown.players.index(shown.mine) if shown.mine else 0)
        if self.game and self._has_words():
            self._fetch(self.game)

    def _has_words(self) -> bool:
        return self.game is not None and self.game.game == WordsPanel.GAME

    def _fit(self) -> None:
        rows = min(len(self.players.game.players), PLAYERS_IN_SIGHT) if self._has_words() else 100
        self.players.setMinimumHeight(1)
        self.players.setMaximumHeight(round(rows * pixels(self, PlayerList.ROW)))
