"""What to tell a player who may not be looking at the screen, and the 3-2-1 before a round."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING, Literal

from lanwords.core.records import Record
from lanwords.present.naming import table_name
from lanwords.present.table.reasons import Invitation, Notice
from lanwords.present.text import Text
from lanwords.table.model import COUNTDOWN

if TYPE_CHECKING:
    from lanwords.table.scene import Scene
    from lanwords.table.view import TableView


class Alert(Record, frozen=True):
    sound: Literal["go", "call"] | None = None
    spoken: Text = ""
    """For a screen reader."""
    notification: tuple[Text, Text] | None = None
    """A title and a body, for the system to show."""


def alerts(old: TableView | None, view: TableView, is_looking: bool) -> Iterator[Alert]:
    """For the step from one view to the next."""
    table = table_name(view.name)
    if old is None or old.id != view.id:
        yield Alert(spoken=Notice.YOU_ARE_AT(table=table))
        return
    if (view.phase, view.round_id) != (old.phase, old.round_id):
        if view.phase == "playing":
            yield Alert("go")
        elif view.phase == "results" and not is_looking:
            yield Alert("call", notification=(Notice.RESULTS_ARE_IN(table=table), Notice.COME_AND_SEE()))
    is_called = view.invited_by and not old.invited_by and view.phase != "playing"
    if is_called and (view.running or _somebody_waits(view)):
        call = Invitation.CALLS_FOR_REVENGE(name=view.invited_by)
        yield Alert("call", call, None if is_looking else (call, Notice.NEW_ROUND_WAITS()))
    if view.phase == "lobby":
        known = {player.id for player in old.players}
        yield from (Alert(spoken=Notice.HAS_JOINED(name=one.name)) for one in view.players if one.id not in known)


def countdown_number(scene: Scene, now: float) -> int:
    """0 unless a game is about to start for this player, or on this big screen."""
    view = scene.view
    me = view.player(view.me)
    if view.starts_at is None or not (me.watching or (me.ready and view.phase == "lobby")):
        return 0
    return max(1, ceil(min(COUNTDOWN, scene.until(view.starts_at, now))))


def _somebody_waits(view: TableView) -> bool:
    return any(player.ready and player.stage and not player.bot and player.id != view.me for player in view.players)
