"""The facts that are the same for every game. They are stored, so a field is never changed or removed."""

from typing import Annotated, ClassVar

from msgspec import Meta

from lanwords.core.game_types import GameMove, GameOptions
from lanwords.core.recording import Ended, Fact, NoDeal, Scope
from lanwords.core.records import Count, Id, Record, Seconds
from lanwords.table.model import Entrant, Name
from lanwords.table.openings import Opening


class Named(Record, Fact, frozen=True, tag="named"):
    """The name of a player who came to the table after the round's start, and takes part in it."""

    player: Id
    entrant: Entrant


class Abandoned(Record, Fact, frozen=True, tag="abandoned"):
    """A bug has ended the round."""


class Ban(Record, Fact, frozen=True, tag="ban"):
    """A player was removed from the table, or is let back in. It is kept under the table's id."""

    player: Id
    change: Count
    """Counts the changes of this player's ban. The greatest holds."""
    lifted: bool = False


class PrivateFact(Record, Fact, frozen=True):
    """The base of the facts that never leave this machine."""

    scope: ClassVar[Scope] = Scope.PRIVATE


class Noted(PrivateFact, frozen=True, tag="noted"):
    """When the round started, by this machine's wall clock. No other machine's clock is ever used."""

    opened: float


class Begun(PrivateFact, frozen=True, tag="begun"):
    """This app's player has begun to play the round."""

    attempt: Id
    started: float
    """When their timer started, on the app's clock. That clock restarts when the machine does."""
    boot: float
    """The wall time at which that clock read zero."""
    repeat: bool = False
    """True if they had begun this puzzle before."""


class Moved(PrivateFact, frozen=True, tag="moved"):
    """One move of this player's turn, until the whole turn replaces it."""

    at: Seconds
    move: GameMove


class Rested(PrivateFact, frozen=True, tag="rested"):
    """A solo turn was paused, this many seconds in."""

    at: Seconds


class Filed(PrivateFact, frozen=True, tag="filed"):
    """The round has been written to the history, at a time when it had this many `records`."""

    records: Count
    finished: bool


class Lobby(PrivateFact, frozen=True, tag="lobby"):
    """What it takes to open the table again. It is kept under the table's id, and the greatest `change` holds."""

    change: Count
    name: Name
    game: Id
    options: GameOptions
    fewest: Count
    length: Count
    people: dict[Id, Entrant]
    code: str = ""
    key: Annotated[bytes, Meta(max_length=32)] = b""
    phones: bool = False
    tournament: bool = False
    organiser: Id | None = None


RECORD_TYPES = (Opening, NoDeal, Ended, Named, Abandoned, Ban, Noted, Begun, Moved, Rested, Filed, Lobby)
