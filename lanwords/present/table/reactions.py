"""The few words that a player can call across the table: when one may be sent, and which are shown."""

from lanwords.core.records import Record
from lanwords.present.table.frame import is_big_screen
from lanwords.present.table.reasons import Cheer
from lanwords.present.text import Text, joined
from lanwords.table.actions import React
from lanwords.table.engine import REACTION_PAUSE
from lanwords.table.model import Feeling, Reaction
from lanwords.table.scene import Scene

CAPTIONS: dict[Feeling, Text] = {
    "bravo": Cheer.BRAVO(),
    "wow": Cheer.WOW(),
    "laugh": Cheer.LAUGH(),
    "ouch": Cheer.OUCH(),
}
FRESH_FOR = 2.0


class ShownReaction(Record, frozen=True):
    text: Text
    colour: int


class ReactionLimit:
    """Drops a press that the table would refuse for coming too soon."""

    def __init__(self) -> None:
        self._last = float("-inf")

    def action(self, feeling: Feeling, now: float) -> React | None:
        if now - self._last <= 1.2 * REACTION_PAUSE:
            return None
        self._last = now
        return React(feeling)


class ReactionFeed:
    """Returns each reaction once, and only while it is fresh."""

    def __init__(self) -> None:
        self._seen: dict[str, Reaction | None] = {}

    def new_in(self, scene: Scene, now: float) -> list[ShownReaction]:
        seen, self._seen = self._seen, {player.id: player.reaction for player in scene.view.players}
        if _is_against_own_clock(scene):
            return []
        return [
            ShownReaction(joined(": ", player.name, CAPTIONS[reaction.feeling]), player.colour)
            for player in scene.view.players
            if (reaction := player.reaction)
            and reaction != seen.get(player.id)
            and scene.until(reaction.at + FRESH_FOR, now)
        ]


def can_react(scene: Scene) -> bool:
    return not _is_against_own_clock(scene) and not is_big_screen(scene) and not scene.view.league


def _is_against_own_clock(scene: Scene) -> bool:
    """In such a turn, a player is left in peace."""
    return scene.view.timer is not None and not scene.view.timer.pauses
