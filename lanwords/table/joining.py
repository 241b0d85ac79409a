"""What a player who looks for a table asks for: one that passes a filter, or a new one."""

from lanwords.core.game_types import GameOptions, Skill
from lanwords.core.records import Record
from lanwords.table.actions import Action


class TableFilter(Record, frozen=True):
    """Which tables will do."""

    game: str | None = None
    language: str | None = None
    private: bool = False
    seats: int = 1


class NewTable(Record, frozen=True):
    """The table that this player would found."""

    game: str
    options: GameOptions
    name: str = ""
    fewest: int = 1
    private: bool = False
    bots: tuple[Skill, ...] = ()
    first: tuple[Action, ...] = ()
    """What the founder does at once, such as bring a deck."""
    practice: bool = False
