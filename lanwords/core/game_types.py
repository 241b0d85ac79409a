"""The records that pass between a game and the table."""

from typing import ClassVar, Literal

from lanwords.core.records import Id, Part, Record

Skill = Literal["easy", "fair", "sharp"]
SKILLS: tuple[Skill, ...] = ("easy", "fair", "sharp")

GRACE_PERIOD = 7.0
"""Silence that must cost a player nothing: a stall of 5 s, and the time to dial again."""

# A game waits for who is `invited`, but not for who is merely `welcome`. Both may still join it.
Stage = Literal["welcome", "invited", "playing", "finished"]
BEGUN: tuple[Stage, ...] = ("playing", "finished")


class GameOptions(Part):
    """A table's settings for one game."""

    __slots__ = ()
    language: str


class GameState(Part):
    """All that the rules need, so that a new host referees without the old host's files."""

    __slots__ = ()


class GameMove(Part):
    __slots__ = ()
    own: ClassVar[bool] = False
    """It is part of a turn that its player's app keeps and signs; see `Turns`."""
    waited_for: ClassVar[bool] = True
    """A script's next line may depend on its answer."""


class GameNotes(Part):
    """What a table keeps for a game from one round to the next."""

    __slots__ = ()


class GameRequest(Part):
    """Asks for a change of the notes."""

    __slots__ = ()


class NotesChange(Record, frozen=True):
    request: GameRequest
    player: str
    people: tuple[str, ...]
    """The players who are online, without the bots."""


class Lineup(Record, frozen=True):
    """Who a new game is for."""

    players: tuple[Id, ...]
    invited: tuple[Id, ...] = ()
    welcome: tuple[Id, ...] = ()
    bots: dict[Id, Skill] = {}
    """Those of the `players` that have no app of their own."""


class Timer(Record, frozen=True):
    """One player's clock. Their app runs it from the moment that they see what it is for."""

    begins: float
    seconds: float | None
    expiry: GameMove | None = None
    """What their app plays when the time is up. It follows all their moves, however late those arrive."""
    pauses: bool = False
    """It stands while the table has no host. `seconds` then grows by the pause."""
    stopped: float | None = None
    """It has stood since this time."""
    checkpoint: tuple[float, GameMove] | None = None
    """At so many seconds their app plays this move, which shows that no earlier one is still on its way."""


class Outcome(Record, frozen=True):
    scores: dict[str, int]
    winners: tuple[str, ...]
    reason: str
    awaiting: tuple[str, ...] = ()
    """The players whose turn has not been heard to its end. They are not shown the results."""


class BotMove(Record, frozen=True):
    move: GameMove
    at: float
    """When to make it, on the bot's timer."""
    firm: bool = True
    """False if the bot must be asked again until then, because others may spoil the move."""
