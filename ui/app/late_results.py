"""Results that have come, or been amended, while they were not on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ui.app.session import Session
from ui.text import wording
from ui.text.language import tr
from ui.widgets.input.accessibility import announce

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from lanwords.results.history.model import PastGame
    from lanwords.table.scene import Scene

MAX_KEPT = 3
MAX_SCORES = 4


class LateResults(QObject):
    """Keeps the newest for the home screen. At a table it mentions them, once the player has a moment."""

    changed = Signal()

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self.games: list[PastGame] = []
        """The last to come is the first."""
        self._window, self._session = window, session
        self._untold: list[PastGame] = []
        session.result_came.connect(self._add)
        session.scene_changed.connect(self._show_scene)
        session.ended.connect(self._tell_at_home)

    def dismiss(self, game: PastGame) -> None:
        self._forget(game)
        self.changed.emit()

    def _forget(self, game: PastGame) -> None:
        self.games = [other for other in self.games if other.key != game.key]
        self._untold = [other for other in self._untold if other.key != game.key]

    def _add(self, game: PastGame) -> None:
        if any(other.key == game.key and _outcome(other) != _outcome(game) for other in self.games):
            game = game.but(amended=True)
        self._forget(game)
        self.games = [game, *self.games][:MAX_KEPT]
        self._untold.append(game)
        self.changed.emit()
        if self._session.scene:
            self._show_scene(self._session.scene)
        elif not self._session.wants_a_table:
            self._tell_at_home()

    def _show_scene(self, scene: Scene) -> None:
        view = scene.view
        for game in self.games if view.phase == "results" else ():
            if (game.table, game.game_id) == (view.id, view.round_id):  # the screen keeps it up to date from now on
                self.dismiss(game)
        if self._untold and _has_a_moment(scene):
            self._session.noted.emit(self._take_news())

    def _tell_at_home(self) -> None:
        if self._untold:
            announce(self._window, self._take_news())

    def _take_news(self) -> str:
        (game, *others), self._untold = self._untold, []
        if others:
            return tr("The results of {n} rounds have come. They are in your history.", n=len(others) + 1)
        table = wording.table(game.table_name)
        news = tr("A result from {table}: {scores}", table=table, scores=scores(game))
        return wording.dotted(news, remark(game))


def scores(game: PastGame) -> str:
    """The best few, and always the player's own."""
    shown = list(game.players[:MAX_SCORES])
    if game.mine not in shown:
        shown[-1] = game.mine
    more = ["…"] if len(game.players) > len(shown) else []
    return ", ".join([*(f"{player.name} {player.score}" for player in shown), *more])


def remark(game: PastGame) -> str:
    names = {player.id: player.name for player in game.players}
    missing = [names.get(player, tr("Somebody")) for player in game.awaiting]
    return wording.dotted(tr("Amended") if game.amended else "", wording.so_far(missing) if missing else "")


def _outcome(game: PastGame) -> object:
    return game.players, game.awaiting


def _has_a_moment(scene: Scene) -> bool:
    """Not in a turn or the countdown to one, and never on a big screen, which is for everybody."""
    view = scene.view
    me = view.player(view.me)
    in_turn = view.phase == "playing" and me.stage != "finished"
    return not (in_turn or me.watching or view.starts_at is not None)
