"""All that a front end knows of the table that it sits at."""

from typing import Any, Literal

from lanwords.core.game import AnyGame
from lanwords.core.game_types import GameMove
from lanwords.core.records import Record
from lanwords.table.actions import Action, Play
from lanwords.table.view import TableView

LinkState = Literal["ok", "electing", "waiting"]
"""The table has a host, is electing one, or lacks the majority to do so."""


class Scene(Record, frozen=True):
    """One player's view of the table, with the state of their connection and their timer."""

    view: TableView
    pending: tuple[Action, ...]
    """What I have done that is not yet safe."""
    link: LinkState
    host: str | None
    missing: tuple[str, ...]
    """The players that the table waits for, while `link` is "waiting"."""
    offer_go_on: bool
    """True if the player should be offered *Go on without them*."""
    address: str | None
    code: str | None
    offset: float
    """Table time minus this app's clock."""
    timer_from: float
    """When my timer started, on this app's clock."""
    latest: Action | None = None
    """My last action that this scene takes into account."""
    silent_since: float | None = None
    """When the table's last host was heard, while it has none."""
    phones: str | None = None
    """The address for the QR code, while this app serves the page."""
    carries_phones: bool = False
    """True if phones play through this app, and no other could take them over."""

    def game_view(self, game: AnyGame) -> Any:
        """The game's view of the round on my screen, with my pending moves in it. None in the lobby."""
        moves = [
            action.move
            for action in self.pending
            if isinstance(action, Play) and action.round_id == self.view.round_id
        ]
        return game.secrets.with_sent(self.view.game_view, moves) if moves else self.view.game_view

    def elapsed(self, now: float) -> float:
        return max(0.0, now - self.timer_from)

    def seconds_left(self, now: float) -> float | None:
        timer = self.view.timer
        if timer is None or timer.seconds is None:
            return None
        if timer.stopped is not None:
            return max(0.0, timer.seconds - (timer.stopped - timer.begins))
        stands = timer.pauses and self.silent_since is not None
        return max(0.0, timer.seconds - self.elapsed(self.silent_since or now if stands else now))

    def until(self, table_time: float, now: float) -> float:
        """The seconds left until a moment in table time."""
        return max(0.0, table_time - now - self.offset)

    def play(self, move: GameMove, now: float) -> Play:
        """The action that makes this move now, in the round on my screen."""
        return Play(self.view.round_id or "none", self.elapsed(now), move)
