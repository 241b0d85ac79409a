"""Everything that a seated player can ask of the table."""

from lanwords.core.game_types import GameMove, GameOptions, GameRequest, Skill
from lanwords.core.records import Id, Record, Seconds
from lanwords.table.model import Colour, Feeling, MatchLength, Name, Team


class Ready(Record, frozen=True, tag="ready"):
    """Get ready in the lobby, begin my turn, or accept a revenge."""

    ready: bool = True


class StartNow(Record, frozen=True, tag="start"):
    """Start the 3-2-1 without waiting for those who are not ready. They may still join."""


class Revenge(Record, frozen=True, tag="revenge"):
    """Call for another round after the results, or accept such a call."""


class Decline(Record, frozen=True, tag="decline"):
    """Turn down a call for revenge."""


class ToLobby(Record, frozen=True, tag="lobby"):
    """Put the results away."""


class Play(Record, frozen=True, tag="play"):
    """Make a move in a round."""

    round_id: Id
    at: Seconds
    """Seconds on the player's own timer."""
    move: GameMove


class Pause(Record, frozen=True, tag="pause"):
    """Stop the clock of a round that I play alone or with the table's bots, or start it again.

    Between rounds, it is an organiser's break.
    """

    paused: bool = True


class SetOptions(Record, frozen=True, tag="options"):
    """Choose the game and the options for the next round."""

    game: Id
    options: GameOptions


class Amend(Record, frozen=True, tag="amend"):
    """Change the notes that the table keeps for a game, such as its house list."""

    game: Id
    request: GameRequest


class SetMatch(Record, frozen=True, tag="match"):
    """Restart the standings, for a match of this many rounds. With 0 they run on without an end."""

    rounds: MatchLength
    tournament: bool = False
    """Makes the last of them a final, and the others heats."""


class SetTeam(Record, frozen=True, tag="team"):
    """Move a player to another team."""

    player: Id
    team: Team


class MixTeams(Record, frozen=True, tag="mix-teams"):
    """Draw the teams anew."""


class HandOver(Record, frozen=True, tag="hand-over"):
    """Make somebody else the organiser."""

    player: Id


class React(Record, frozen=True, tag="react"):
    """Show the others a reaction, such as "bravo"."""

    feeling: Feeling


class SetColour(Record, frozen=True, tag="colour"):
    """Take another colour. A table's bot that has it swaps with me."""

    colour: Colour


class NameTable(Record, frozen=True, tag="name-table"):
    """Give the table a new name."""

    name: Name


class AddBot(Record, frozen=True, tag="add-bot"):
    """Seat a bot that the host drives."""

    skill: Skill


class Remove(Record, frozen=True, tag="remove"):
    """Remove a bot that was added at the table, or vote to remove anybody else. An organiser needs no vote."""

    player: Id


class LetPhonesIn(Record, frozen=True, tag="phones"):
    """Make the table's apps serve the page for phones, or stop."""

    on: bool = True


class Leave(Record, frozen=True, tag="leave"):
    """Give up my seat."""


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
    | SetTeam
    | MixTeams
    | HandOver
    | React
    | SetColour
    | NameTable
    | AddBot
    | Remove
    | LetPhonesIn
    | Leave
)
