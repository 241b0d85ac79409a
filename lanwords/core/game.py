"""What a game is: a few pure functions over frozen records, and the optional parts that it needs.

Time, randomness and word data are arguments, so that one seed replays any round. `now` is table time, in seconds.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, NoReturn

from lanwords.core.errors import IllegalMove
from lanwords.core.game_parts import (
    Clock,
    Files,
    History,
    Lifecycle,
    Notebook,
    Options,
    Race,
    Script,
    Secrets,
    Settings,
    Sides,
    State,
)
from lanwords.core.game_types import BotMove, GameMove, Lineup, Outcome, Skill, Stage
from lanwords.core.reasons import Common
from lanwords.core.recording import EndOnly, Recording, Turns
from lanwords.core.records import Record


def _no_latecomers(*_: object) -> NoReturn:
    raise IllegalMove(Common.ROUND_BEGAN_WITHOUT_YOU())


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[Options, State]):
    """The rules of one game, such as Wordz. The table runs every game through this interface alone."""

    name: str
    title: str
    record_types: tuple[type[Record], ...]
    """Every tagged record that it defines: options, state, moves, notes, requests, deal and facts."""
    lifecycle: Lifecycle
    defaults: Callable[[str], Options]
    """(language): the options of a new table."""
    start: Callable[[Options, Lineup, Any, Random, float, Any], tuple[State, Options]]
    """(options, lineup, content, rng, now, notes): the first state, and the options for the round after it."""
    play: Callable[[State, str, GameMove, float, float], State]
    """(state, player, move, seconds on the player's timer, now). Raises `IllegalMove`."""
    leave: Callable[[State, str, float], State]
    """(state, player, now): the state after a player has left for good, or has declined."""
    stages: Callable[[State], dict[str, Stage]]
    """How far each player is in the round."""
    outcome: Callable[[State], Outcome | None]
    """None while the round runs."""

    # The rest is optional.

    join: Callable[[State, str, float, Skill | None, int], State] = _no_latecomers
    """(state, player, now, a table's bot's skill, team): adds a player after the start. Raises `IllegalMove`."""
    bot: Callable[[Any, Skill, Any, Random], BotMove | None] | None = None
    """(view, skill, content, rng): a bot's next move. Without it, bots sit the game out."""
    settings: Settings[Options] = field(default_factory=Settings)
    sides: Sides[Options, State] = field(default_factory=Sides)
    clock: Clock[State] = field(default_factory=Clock)
    secrets: Secrets[State] = field(default_factory=Secrets)
    race: Race[State] = field(default_factory=Race)
    notebook: Notebook = field(default_factory=Notebook)
    script: Script = field(default_factory=Script)
    history: History = field(default_factory=History)
    files: Files | None = None
    own_recording: Recording | None = None
    """For a game whose open rounds must survive a split or a restart."""
    turns: Turns | None = None

    def outcome_for(self, state: State, player: str) -> Outcome | None:
        """The outcome as this player has it: their group's, or else the round's."""
        return self.sides.group_outcome(state, player) or self.outcome(state)

    @cached_property
    def recording(self) -> Recording:
        """How its rounds are stored: by `own_recording`, or else only their final result."""
        return self.own_recording or EndOnly(self.outcome)


AnyGame = Game[Any, Any]
