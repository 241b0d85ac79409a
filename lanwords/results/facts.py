"""The facts that any game's rounds and any table have. They are stored, so a field is never changed or removed."""

from typing import Annotated, ClassVar

from msgspec import Meta

from lanwords.core.game_types import GameMove, GameOptions
from lanwords.core.recording import Ended, Fact, NoDeal, Scope
from lanwords.core.records import Count, Id, Record, Seconds
from lanwords.table.model import Entrant, Name
from lanwords.table.openings import Opening


class Named(Record, Fact, frozen=True, tag="named"):
    """Somebody who has come to the table since the round's start, and takes part."""

    player: Id
    entrant: Entrant


class Abandoned(Record, Fact, frozen=True, tag="abandoned"):
    """A fault has ended the round."""


class Ban(Record, Fact, frozen=True, tag="ban"):
    """Kept under the table's id. Of a player's bans, the last holds."""

    player: Id
    change: Count
    lifted: bool = False


class PrivateFact(Record, Fact, frozen=True):
    scope: ClassVar[Scope] = Scope.PRIVATE


class Noted(PrivateFact, frozen=True, tag="noted"):
    """When the round started, by this machine's wall clock. No other machine's is ever asked."""

    opened: float


class Begun(PrivateFact, frozen=True, tag="begun"):
    """This app's player takes part."""

    attempt: Id
    started: float
    """On the app's clock, which starts anew with the machine."""
    boot: float
    """The wall time at which that clock read zero."""
    repeat: bool = False
    """They had begun this puzzle before."""


class Moved(PrivateFact, frozen=True, tag="moved"):
    """One move of this player's turn, until the whole turn replaces it."""

    at: Seconds
    move: GameMove


class Rested(PrivateFact, frozen=True, tag="rested"):
    """A solo turn's clock has stopped at this time."""

    at: Seconds


class Filed(PrivateFact, frozen=True, tag="filed"):
    """The history has this round, as so many records told it."""

    records: Count
    finished: bool


class Lobby(PrivateFact, frozen=True, tag="lobby"):
    """Kept under the table's id: what it takes to open the table again. The last holds."""

    change: Count
    name: Name
    game: Id
    options: GameOptions
    fewest: Count
    length: Count
    people: dict[Id, Entrant]
    code: str = ""
    key: Annotated[bytes, Meta(max_length=32)] = b""


PARTS = (Opening, NoDeal, Ended, Named, Abandoned, Ban, Noted, Begun, Moved, Rested, Filed, Lobby)
