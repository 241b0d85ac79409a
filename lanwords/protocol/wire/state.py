"""The state that every member holds a copy of."""

from typing import Annotated

from msgspec import Meta

from lanwords.core.messages import Message
from lanwords.core.records import Count, Id, Record, Seconds
from lanwords.protocol.wire.identity import seat_of
from lanwords.results.merging import Resume
from lanwords.table.model import Table

MAX_ADDRESSES = 8
MAX_PAST_PAGES = 64

Address = Annotated[str, Meta(pattern=r"^([0-9]{1,3}\.){3}[0-9]{1,3}:[0-9]{1,5}\Z")]
Addresses = Annotated[tuple[Address, ...], Meta(max_length=MAX_ADDRESSES)]


class Destination(Record, frozen=True):
    """Where a table can be found."""

    addresses: tuple[Address, ...]
    table: Id | None = None
    """None takes whichever table answers."""


class Member(Record, frozen=True):
    """The app that sits in a seat."""

    run: Id
    addresses: Addresses = ()
    done: Count = 0
    """The number of its last command that the table has dealt with."""
    refusals: tuple[tuple[Count, Message], ...] = ()
    """Refused commands and the reasons, until the member has seen them."""
    claim: Count = 0
    """The number of its last claim."""
    resume: tuple[Resume, Seconds] | None = None
    """Where it was, and when it said so, until the host has taken it back there."""
    pages: Addresses = ()
    """Where it serves the page for phones."""


class Guest(Record, frozen=True):
    """The phone that sits in a seat."""

    gateway: Id
    """The member that it plays through."""
    claim: Count
    done: Count = 0
    """The phone's number for its last action that the table has dealt with."""
    present: bool = True
    """True while its gateway hears it."""
    resume: tuple[Resume, Seconds] | None = None


class ReplicatedState(Record, frozen=True):
    """The state that Raft's log replicates: the table, the apps that sit at it, and which of them vote."""

    table: Table
    members: dict[Id, Member]
    """By seat."""
    voters: tuple[Id, ...]
    next_table: Destination | None = None
    """The table that everybody moves to."""
    guests: dict[Id, Guest] = {}
    """By seat."""
    past_pages: tuple[Address, ...] = ()
    """The last addresses that have served the page. A page from one of them may connect to any gateway."""

    def member(self, member: str) -> Member | None:
        """The record of this member, unless it has left or another run has claimed its seat."""
        seat = seat_of(member)
        found = self.members.get(seat)
        return found if found and seat + found.run == member else None

    def online(self) -> list[str]:
        """The ids of the members whose seats are online."""
        return [seat + member.run for seat, member in self.members.items() if self.table.seats[seat].online]
