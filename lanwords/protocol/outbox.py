"""A member's commands, kept until the log shows their answers."""

from collections import deque
from collections.abc import Iterator

import msgpack

from lanwords.core.errors import IllegalMove
from lanwords.core.records import Codec, plain
from lanwords.protocol.budget import Budget
from lanwords.protocol.state import Member
from lanwords.table.actions import Action

MOST_WAITING = 1000
MOST_JOURNALLED = 1100
MOST_IN_FLIGHT = 48
RATE, BURST = 100, 400
"""Well below what makes a host drop a link."""


class Outbox:
    def __init__(self, codec: Codec, now: float) -> None:
        self.waiting: dict[int, Action] = {}
        self._numbered = 0
        self._sent = 0
        self._journal: deque[bytes] = deque(maxlen=MOST_JOURNALLED)
        """The latest lasting moves, answered or not: another branch may still be playing their game.

        They are packed, with their numbers, since they stay for hours.
        """
        self._codec = codec
        self._pace = Budget(RATE, BURST, now)

    @property
    def settled(self) -> int:
        return next(iter(self.waiting), self._numbered + 1) - 1

    def add(self, action: Action, lasting: bool) -> int:
        if len(self.waiting) >= MOST_WAITING:
            raise IllegalMove(f"{MOST_WAITING} moves are already waiting for the table.")
        self._numbered += 1
        self.waiting[self._numbered] = action
        if lasting:
            self._journal.append(msgpack.packb(plain((self._numbered, action))))
        return self._numbered

    def due(self, now: float) -> Iterator[tuple[int, Action]]:
        """The commands that the current host has not been sent, in order."""
        for number in list(self.waiting)[:MOST_IN_FLIGHT]:
            if number > self._sent:
                if not self._pace.spend(1, now):
                    return
                self._sent = number
                yield number, self.waiting[number]

    def rewind(self) -> None:
        """There is a new host or a new link, which may have missed anything."""
        self._sent = 0

    def replay(self) -> None:
        """This member has changed branch. Under their old numbers, its moves take effect just once there too."""
        journal: dict[int, Action] = dict(
            self._codec.check(msgpack.unpackb(packed), tuple[int, Action]) for packed in self._journal
        )
        self.waiting = dict(sorted((journal | self.waiting).items()))
        self.rewind()

    def settle(self, mine: Member) -> Iterator[tuple[int, str | None]]:
        """Drops the commands that a committed state has answered, and gives each one's refusal, if any."""
        while self.waiting and (number := next(iter(self.waiting))) <= mine.done:
            del self.waiting[number]
            yield number, dict(mine.refusals).get(number)
