"""What a league's records say. They are stored and swapped between releases, so no field is changed or removed.

A turn is the `Finished` of a table. A record's subject, in the place of a round's id, is the league's id, the day
in five digits and, for a turn, its board's id. So any release can file and relay a record that it cannot read.
"""

from typing import Annotated, ClassVar

from msgspec import Meta

from lanwords.core.recording import Fact, Scope
from lanwords.core.records import Codec, Count, Id, Record
from lanwords.games.wordz.model import MAX_TURN_SECONDS, MIN_TURN_SECONDS, Options
from lanwords.games.wordz.records.facts import Deal, Finished
from lanwords.table.model import Colour, Name

SCORING = 1
BOARD_ID_LENGTH = 10


class Charter(Record, Fact, frozen=True, tag="league-charter"):
    """What the founder has fixed."""

    name: Name
    language: Id
    seconds: Annotated[int, Meta(ge=MIN_TURN_SECONDS, le=MAX_TURN_SECONDS)]
    utc_offset: Annotated[int, Meta(ge=-86_400, le=86_400)]


class Joined(Record, Fact, frozen=True, tag="league-joined"):
    """A member's name. Of one key's, that with the greatest `change` holds."""

    scope: ClassVar[Scope] = Scope.PLAYER
    name: Name
    colour: Colour
    change: Count
    place: Count
    """How many members the league had when this one first joined."""


class Retired(Record, Fact, frozen=True, tag="league-retired"):
    """A member has gone. It holds until they join again, or play after `last_day`."""

    scope: ClassVar[Scope] = Scope.PLAYER
    member: Id
    change: Count
    last_day: Count


class DailyBoard(Record, Fact, frozen=True, tag="league-board"):
    """A day's board with its solution, so that apps with different word lists judge alike."""

    deal: Deal
    scoring: Count = SCORING


CODEC = Codec((Charter, Joined, Retired, DailyBoard, Finished, Options))


def subject(league: str, day: int, board: str = "") -> str:
    return f"{league}{day:05}{board}"
