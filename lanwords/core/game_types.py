"""The records that pass between a game and the table."""

from typing import ClassVar, Literal

from lanwords.core.records import Id, Record, Tagged

Skill = Literal["easy", "fair", "sharp"]
SKILLS: tuple[Skill, ...] = ("easy", "fair", "sharp")

GRACE_PERIOD = 7.0
"""Seconds of silence that must cost a player nothing: a stall of 5 s, and the time to dial again."""

# A round waits for `invited` players, but not for `welcome` ones. Both kinds may still join it.
Stage = Literal["welcome", "invited", "playing", "finished"]
BEGUN: tuple[Stage, ...] = ("playing", "finished")


class GameOptions(Tagged):
    """A table's settings for one game."""

    __slots__ = ()
    language: str


class GameState(Tagged):
    """The state of a round. It holds all that the rules need, so a new host needs none of the old host's files."""

    __slots__ = ()


class GameMove(Tagged):
    """The base of every game's moves."""

    __slots__ = ()
    own: ClassVar[bool] = False
    """True if the move is part of a turn that its player's app stores and signs; see `Turns`."""
    waited_for: ClassVar[bool] = True
    """True if `lanwords seat` waits for the move's answer, because its next line may depend on it."""


class GameNotes(Tagged):
    """What a table keeps for a game from one round to the next."""

    __slots__ = ()


class GameRequest(Tagged):
    """Asks for a change of the notes."""

    __slots__ = ()
    sets_up: ClassVar[bool] = False
    """True if it is as good as a change of the options, and so an organiser's alone."""


class NotesChange(Record, frozen=True):
    """A request to change a game's notes, with who made it and who could vote on it."""

    request: GameRequest
    player: str
    people: tuple[str, ...]
    """The players who are online, without the bots."""


class Lineup(Record, frozen=True):
    """Who plays in a new round from its start, and who may still join it."""

    players: tuple[Id, ...]
    invited: tuple[Id, ...] = ()
    welcome: tuple[Id, ...] = ()
    bots: dict[Id, Skill] = {}
    """Those of the `players` that have no app of their own."""
    teams: dict[Id, int] = {}
    """Everybody's team, from 1, if the options ask for teams."""


class Timer(Record, frozen=True):
    """One player's clock. Their app runs it from the moment that it shows the turn or the card."""

    begins: float
    seconds: float | None
    expiry: GameMove | None = None
    """What their app plays when the time is up. It follows all their moves, however late those arrive."""
    pauses: bool = False
    """True if it stops while the table has no host. `seconds` then grows by the length of the pause."""
    stopped: float | None = None
    """When it was stopped. None while it runs."""
    checkpoint: tuple[float, GameMove] | None = None
    """(seconds, move): their app plays the move at that time, to show that no earlier one is still on its way."""


class Outcome(Record, frozen=True):
    """The scores and winners of a round that is over."""

    scores: dict[str, int]
    winners: tuple[str, ...]
    awaiting: tuple[str, ...] = ()
    """The players whose turn has not arrived in full. They are not shown the results."""
    teams: dict[str, int] = {}
    """Each player's team, if there are teams. Its score is that of each of its players."""
    groups: dict[str, int] = {}
    """Each player's group, if there are groups. Only the scores of one group can be compared."""
    best_words: dict[str, str] = {}
    """By player, for the awards of a match."""


class BotMove(Record, frozen=True):
    """A move that a bot plans to make."""

    move: GameMove
    at: float
    """When to make it, on the bot's timer."""
    firm: bool = True
    """False if the bot must be asked again until then, because others may spoil the move."""
