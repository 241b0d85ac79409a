"""How a member's stay at a table ends."""

from contextlib import suppress

from lanwords.core.errors import IllegalMove
from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.protocol.member.outbox import Outbox
from lanwords.protocol.wire.state import Destination
from lanwords.table.actions import Leave

LEAVE_WITHIN = 2.0


class SessionEnd(Record, frozen=True):
    refusal: Message | None = None
    """Why the table would not have us. None if we left."""
    successor: Destination | None = None
    seat_kept: bool = False


class Departure:
    """A member that has chosen to go first hands over, then delivers what is pending."""

    def __init__(self, give_up_seat: bool, now: float) -> None:
        self._give_up_seat, self._by = give_up_seat, now + LEAVE_WITHIN

    def step(self, outbox: Outbox, seated: bool, busy: bool, now: float) -> SessionEnd | None:
        """A seat that is given up ends the stay when the table shows it gone; failing that, time does.

        It is `busy` while it hands over, or its player's turn has yet to reach the table.
        """
        done = not busy and not outbox.waiting and not self._give_up_seat
        if not seated or now >= self._by or done:
            return SessionEnd(seat_kept=not self._give_up_seat)
        if self._give_up_seat and not busy and Leave() not in outbox.waiting.values():
            with suppress(IllegalMove):  # the outbox is full, so the table is out of reach anyway
                outbox.add(Leave())
        return None
