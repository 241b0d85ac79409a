"""What a player who looks for a table asks for: one that passes a filter, or a new one."""

from lanwords.core.game_types import GameOptions, Skill
from lanwords.core.records import Record
from lanwords.table.actions import Action


class TableFilter(Record, frozen=True):
    """What an existing table must be like for this player to join it. None accepts any value."""

    game: str | None = None
    language: str | None = None
    private: bool = False
    seats: int = 1
    """How many free seats it must have."""


class NewTable(Record, frozen=True):
    """The table that this player would found."""

    game: str
    options: GameOptions
    name: str = ""
    fewest: int = 1
    """Play begins only when this many are seated."""
    private: bool = False
    bots: tuple[Skill, ...] = ()
    first: tuple[Action, ...] = ()
    """Actions that the founder takes at once, such as bringing a deck."""
    practice: bool = False
    organised: bool = False
    """True if its founder runs it."""
