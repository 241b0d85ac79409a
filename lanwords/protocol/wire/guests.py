"""The commands that a gateway gives on behalf of phones.

A *guest* is a player without an app: it has a seat, but is no member, so it never votes for a host or counts as a
second machine. Its *gateway* is the member whose app serves it the page.
"""

from typing import Annotated

from msgspec import Meta

from lanwords.core.records import Count, Id, Record
from lanwords.protocol.wire.state import Addresses
from lanwords.results.merging import Resume
from lanwords.table.actions import Action
from lanwords.table.model import Profile

MAX_RELAYED = 8
"""Actions in one command."""
UNNUMBERED = 0
"""For a move of a turn. The rules refuse a repeated one, so it needs no number."""


class Serve(Record, frozen=True, tag="serve"):
    """This member serves the page at these addresses."""

    pages: Addresses


class SeatGuest(Record, frozen=True, tag="seat-guest"):
    """Seats a guest, or takes over its seat from a lesser claim. The guest's key has signed `claim_text`."""

    key: Annotated[bytes, Meta(min_length=32, max_length=32)]
    signature: Annotated[bytes, Meta(min_length=64, max_length=64)]
    claim: Count
    profile: Profile
    resume: Resume | None = None


class Relay(Record, frozen=True, tag="relay"):
    """Whether a guest is heard, and what it has done, each action with the guest's own number for it."""

    seat: Id
    claim: Count
    present: bool
    actions: Annotated[tuple[tuple[Count, Action], ...], Meta(max_length=MAX_RELAYED)] = ()


GatewayOrder = Serve | SeatGuest | Relay
Order = Action | GatewayOrder
"""What a command can ask of the host."""


def claim_text(gateway: str, claim: int) -> bytes:
    """It names the gateway's run, so it is of no use to any other member, or at any other table."""
    return f"lanwords guest {gateway} {claim}".encode()
