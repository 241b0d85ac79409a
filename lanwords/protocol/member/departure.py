"""How a member leaves a table."""

from contextlib import suppress

from lanwords.core.errors import IllegalMove
from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.protocol.member.outbox import Outbox
from lanwords.protocol.wire.state import Destination
from lanwords.table.actions import Leave

LEAVE_WITHIN = 2.0


class SessionEnd(Record, frozen=True):
    """Why a player is no longer at a table."""

    refusal: Message | None = None
    """Why the table turned us away. None if we left."""
    next_table: Destination | None = None
    """The table that everybody has moved to, if that is why this one ended."""
    seat_kept: bool = False


class Departure:
    """The steps of leaving: a host first hands over its role, and then pending commands are delivered."""

    def __init__(self, give_up_seat: bool, now: float) -> None:
        self._give_up_seat, self._by = give_up_seat, now + LEAVE_WITHIN

    def step(self, outbox: Outbox, seated: bool, busy: bool, now: float) -> SessionEnd | None:
        """Returns the end once leaving is done, or has taken `LEAVE_WITHIN`.

        A seat that is given up must first be gone from the table. The member is `busy` while it hands over, and
        while its player's turn has not reached the table.
        """
        done = not busy and not outbox.waiting and not self._give_up_seat
        if not seated or now >= self._by or done:
            return SessionEnd(seat_kept=not self._give_up_seat)
        if self._give_up_seat and not busy and Leave() not in outbox.waiting.values():
            with suppress(IllegalMove):  # the outbox is full, so the table is out of reach anyway
                outbox.add(Leave())
        return None
