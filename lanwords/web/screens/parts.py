"""What the screens of a phone have in common."""

from collections.abc import Callable
from typing import Any, Protocol

from lanwords.core.messages import Message
from lanwords.core.records import Record, to_builtins
from lanwords.present.buttons import ButtonState
from lanwords.present.table.confirmations import Confirmation
from lanwords.present.text import Joined, Text
from lanwords.table.actions import Action
from lanwords.table.scene import Scene
from lanwords.table.view import PlayerView, TableView

Parts = dict[str, Any]
"""Plain data, in which any `Text` has yet to be worded."""
Picked = tuple[str | None, str]
"""A word in the results, after the player who has found it."""


class GameScreens(Protocol):
    """One round of a game on one phone."""

    rules: tuple[Text, ...]
    leaving: Text
    """What it costs to leave in the middle."""

    def progress(self, view: TableView) -> Text: ...

    def playing(self, scene: Scene, now: float) -> Parts: ...

    def results(self, scene: Scene, picked: Picked | None) -> Parts: ...


def as_json(value: object, say: Callable[[Text], str]) -> object:
    if isinstance(value, dict):
        return {name: as_json(item, say) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item, say) for item in value]
    if isinstance(value, Message | Joined):
        return say(value)
    return to_builtins(value) if isinstance(value, Record) else value


def button(caption: Text, *actions: Action, ask: Confirmation | None = None, primary: bool = False) -> Parts:
    """The page sends the actions back as they are, after the question if there is one."""
    question = ask and {"title": ask.title, "atStake": ask.at_stake, "no": ask.no, "yes": ask.yes}
    return {"caption": caption, "actions": actions, "ask": question, "primary": primary}


def buttons(*states: ButtonState) -> list[Parts]:
    """Those that show. One without actions cannot be pressed."""
    return [
        button(state.caption, *(state.actions if state.enabled else ()), primary=state.primary)
        for state in states
        if state.shown
    ]


def person(player: PlayerView, view: TableView, **more: object) -> Parts:
    """With a `tint`, they keep their mark and take that hue: their team's, or their letter's."""
    tint = player.team - 1 if player.team else None
    return {
        "id": player.id,
        "name": player.name,
        "colour": player.colour,
        "tint": tint,
        "me": player.id == view.me,
    } | more
