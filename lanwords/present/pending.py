"""What a player has done that no scene shows yet.

An action takes a moment to reach the network's thread. A screen that looked only at the scene would meanwhile offer
the same button twice, or forget a word that was just entered.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lanwords.table.actions import Action, SetOptions
    from lanwords.table.scene import Scene


class PendingActions:
    """`add` is meant for `Client.on_submit`."""

    def __init__(self) -> None:
        self._by_ticket: dict[int, Action] = {}

    def add(self, ticket: int, action: Action) -> None:
        self._by_ticket[ticket] = action

    def on_scene(self, scene: Scene) -> None:
        """Forgets the actions that this scene knows of."""
        latest = next((ticket for ticket, action in self._by_ticket.items() if action is scene.latest), 0)
        self._by_ticket = {ticket: action for ticket, action in self._by_ticket.items() if ticket > latest}

    def on_answer(self, ticket: int) -> bool:
        """Returns whether the action was still pending, in which case the screen is out of date."""
        return self._by_ticket.pop(ticket, None) is not None

    def clear(self) -> None:
        self._by_ticket.clear()

    def not_yet_safe(self, scene: Scene | None) -> tuple[Action, ...]:
        """The scene's pending actions, then the later ones."""
        return (*(scene.pending if scene else ()), *self._by_ticket.values())

    def added_to(self, scene: Scene) -> Scene:
        return scene.but(pending=self.not_yet_safe(scene))

    def choice(self, scene: Scene | None) -> SetOptions | None:
        """The table's next game and its options, as the player has last asked for them."""
        from lanwords.table.actions import SetOptions  # the home screen is painted without the table's code

        if asked := [action for action in self.not_yet_safe(scene) if isinstance(action, SetOptions)]:
            return asked[-1]
        return SetOptions(scene.view.next_game, scene.view.options) if scene else None
