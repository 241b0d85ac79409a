"""Everything that a seated player can ask of the table."""

from lanwords.core.game_types import GameMove, GameOptions, GameRequest, Skill
from lanwords.core.records import Id, Record, Seconds
from lanwords.table.model import Colour, Feeling, MatchLength, Name


class Ready(Record, frozen=True, tag="ready"):
    """Ready in the lobby; begin my turn; accept a revenge."""

    ready: bool = True


class StartNow(Record, frozen=True, tag="start"):
    """Start the 3-2-1 without waiting for those who are not ready. They may still join."""


class Revenge(Record, frozen=True, tag="revenge"):
    pass


class Decline(Record, frozen=True, tag="decline"):
    pass


class ToLobby(Record, frozen=True, tag="lobby"):
    """Put the results away."""


class Play(Record, frozen=True, tag="play"):
    round_id: Id
    at: Seconds
    """Seconds on the player's own timer."""
    move: GameMove


class Pause(Record, frozen=True, tag="pause"):
    """Stop the clock of a round that I play alone or with the table's bots, or start it again."""

    paused: bool = True


class SetOptions(Record, frozen=True, tag="options"):
    game: Id
    options: GameOptions


class Amend(Record, frozen=True, tag="amend"):
    """Change what the table keeps for a game."""

    game: Id
    request: GameRequest


class SetMatch(Record, frozen=True, tag="match"):
    """Start the standings anew, for a match of so many rounds or, with 0, for an open evening."""

    rounds: MatchLength


class React(Record, frozen=True, tag="react"):
    feeling: Feeling


class SetColour(Record, frozen=True, tag="colour"):
    colour: Colour


class NameTable(Record, frozen=True, tag="name-table"):
    name: Name


class AddBot(Record, frozen=True, tag="add-bot"):
    skill: Skill


class Remove(Record, frozen=True, tag="remove"):
    """Remove a bot that was added at the table, or vote to remove anybody else."""

    player: Id


class Leave(Record, frozen=True, tag="leave"):
    pass


Action = (
    Ready
    | StartNow
    | Revenge
    | Decline
    | ToLobby
    | Play
    | Pause
    | SetOptions
    | Amend
    | SetMatch
    | React
    | SetColour
    | NameTable
    | AddBot
    | Remove
    | Leave
)
