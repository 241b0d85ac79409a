"""All that the page says to its gateway: JSON objects, each with its `type`."""

from typing import Annotated

import msgspec
from msgspec import Meta

from lanwords.core.errors import BadData
from lanwords.core.records import Codec, Count, Id, Record
from lanwords.protocol.guests.session import Place
from lanwords.protocol.guests.turn import TurnReport
from lanwords.table.actions import Action
from lanwords.table.model import Colour, Name

MAX_MESSAGE_BYTES = 128_000
"""A turn of a thousand words fits."""

Short = Annotated[str, Meta(max_length=64)]


class Knock(Record, frozen=True, tag="knock"):
    """The first message. It is answered with the `door`, or with why that is `closed`."""

    invitation: Short = ""
    language: Short = "en"


class Sit(Record, frozen=True, tag="sit"):
    """Takes a seat, or takes it back. A phone's `claim` grows with every connection."""

    secret: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    name: Name
    claim: Count
    colour: Colour = 0
    place: Place | None = None
    turn: TurnReport | None = None
    """Its latest turn, in full."""


class Act(Record, frozen=True, tag="act"):
    """An action. The page sends it again on every connection, until `done` has reached its number."""

    number: Count
    action: Action


class Report(Record, frozen=True, tag="turn"):
    """More of a turn."""

    turn: TurnReport


class Look(Record, frozen=True, tag="look"):
    """Asks for the `detail` of one word in the results."""

    word: Short
    player: Id | None = None


class GoOn(Record, frozen=True, tag="go-on"):
    """The player has pressed *Go on without them*."""


class Ping(Record, frozen=True, tag="ping"):
    """It is always answered, so each end knows that the other is there."""


PageMessage = Knock | Sit | Act | Report | Look | GoOn | Ping


def read(text: str, codec: Codec) -> PageMessage:
    """Raises `BadData`."""
    try:
        message: PageMessage = codec.check(msgspec.json.decode(text), PageMessage)
    except (msgspec.DecodeError, RecursionError):
        raise BadData("a message that is not JSON") from None
    return message
