"""Results that have come, or been amended, while they were not on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lanwords.present.home.reasons import ResultNote
from lanwords.present.naming import so_far, table_name
from lanwords.present.reasons import Naming
from lanwords.present.text import Text, dotted

if TYPE_CHECKING:
    from lanwords.results.history.model import PastGame
    from lanwords.table.view import TableView

MAX_KEPT = 3
MAX_SCORES = 4


class ResultInbox:
    """Keeps the newest for the home screen, and knows which the player has not been told of."""

    def __init__(self) -> None:
        self.games: list[PastGame] = []
        """The last to come is the first."""
        self._untold: list[PastGame] = []

    def add(self, game: PastGame) -> None:
        if any(other.key == game.key and _outcome(other) != _outcome(game) for other in self.games):
            game = game.but(amended=True)
        self.remove(game)
        self.games = [game, *self.games][:MAX_KEPT]
        self._untold.append(game)

    def remove(self, game: PastGame) -> None:
        self.games = [other for other in self.games if other.key != game.key]
        self._untold = [other for other in self._untold if other.key != game.key]

    def shown_in(self, view: TableView) -> list[PastGame]:
        """Those that the screen keeps up to date from now on."""
        on_screen = (view.id, view.round_id) if view.phase == "results" else None
        return [game for game in self.games if (game.table, game.game_id) == on_screen]

    def take_news(self, view: TableView | None) -> Text:
        """Tells of each result once. Empty if there is none, or while the player at a table has no moment."""
        if not self._untold or (view and not _has_a_moment(view)):
            return ""
        (game, *others), self._untold = self._untold, []
        if others:
            return ResultNote.RESULTS_HAVE_COME(n=len(others) + 1)
        return dotted(ResultNote.RESULT_FROM(table=table_name(game.table_name), scores=scores(game)), remark(game))


def scores(game: PastGame) -> str:
    """The best few, and always the player's own."""
    shown = list(game.players[:MAX_SCORES])
    if game.mine not in shown:
        shown[-1] = game.mine
    more = ["…"] if len(game.players) > len(shown) else []
    return ", ".join([*(f"{player.name} {player.score}" for player in shown), *more])


def remark(game: PastGame) -> Text:
    names = {player.id: player.name for player in game.players}
    missing = [names.get(player) or Naming.SOMEBODY() for player in game.awaiting]
    return dotted(ResultNote.RESULT_AMENDED() if game.amended else "", so_far(missing))


def _outcome(game: PastGame) -> object:
    return game.players, game.awaiting


def _has_a_moment(view: TableView) -> bool:
    """Not in a turn or the countdown to one, and never on a big screen, which is for everybody."""
    me = view.player(view.me)
    in_turn = view.phase == "playing" and me.stage != "finished"
    return not (in_turn or me.watching or view.starts_at is not None)
