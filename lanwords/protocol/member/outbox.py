"""A member's commands, kept until the log shows their answers."""

from collections.abc import Iterator

from lanwords.core.errors import IllegalMove
from lanwords.core.messages import Message
from lanwords.core.token_bucket import TokenBucket
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire.guests import Order
from lanwords.protocol.wire.state import Member

MAX_WAITING = 1000
MAX_IN_FLIGHT = 48
RATE, BURST = 100, 400
"""Commands a second, and at once. Both are well below what makes a host drop a link."""


class Outbox:
    """Numbers commands and hands them out in order. The host ignores repeats, so resending is safe."""

    def __init__(self, now: float) -> None:
        self.waiting: dict[int, Order] = {}
        self._numbered = 0
        self._sent = 0
        self._send_rate = TokenBucket(RATE, BURST, now)

    @property
    def settled(self) -> int:
        """The number up to which every command has been answered."""
        return next(iter(self.waiting), self._numbered + 1) - 1

    def add(self, action: Order) -> int:
        if len(self.waiting) >= MAX_WAITING:
            raise IllegalMove(SessionReason.TOO_MANY_MOVES(limit=MAX_WAITING))
        self._numbered += 1
        self.waiting[self._numbered] = action
        return self._numbered

    def due(self, now: float) -> Iterator[tuple[int, Order]]:
        """The commands that the current host has not been sent, in order."""
        for number in list(self.waiting)[:MAX_IN_FLIGHT]:
            if number > self._sent:
                if not self._send_rate.spend(1, now):
                    return
                self._sent = number
                yield number, self.waiting[number]

    def rewind(self) -> None:
        """Makes every waiting command due again, because a new host or a new link may have missed any."""
        self._sent = 0

    def settle(self, my_record: Member) -> Iterator[tuple[int, Message | None]]:
        """Drops the commands that a committed state has answered, and gives each one's refusal, if any."""
        while self.waiting and (number := next(iter(self.waiting))) <= my_record.done:
            del self.waiting[number]
            yield number, dict(my_record.refusals).get(number)
