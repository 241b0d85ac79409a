"""What a member knows of the addresses that it dials, and so of who is gone for good."""

from collections.abc import Iterable
from dataclasses import dataclass

STAGGER = 0.04
"""Between the first dials to one app's addresses, so that the first is preferred and a dead one costs little."""
FIRST_PAUSE = 0.02
LONGEST_PAUSE = 0.4
IDLE_PAUSE = 5.0
MOST_REMEMBERED = 1024


@dataclass
class Door:
    next_try: float
    tries: int = 0
    busy: bool = False
    shut: bool = False
    """The last dial was refused, or answered by an app that is not at this table."""
    member: str = ""
    """Who answered here last."""


class Doors:
    def __init__(self) -> None:
        self.gone: set[str] = set()
        """Members that said goodbye, or whose address once answered and now refuses or has another app.

        Silence and "unreachable" prove nothing, unless silence follows a reset: see `reset`.
        """
        self.reset: set[str] = set()
        """Members whose system has just ended our link without their goodbye, as it does for a killed app.

        Windows' firewall then answers a dial with silence instead of a refusal, so that silence counts as one.
        """
        self.dialled: set[str] = set()
        self._doors: dict[str, Door] = {}

    def get(self, address: str, rank: int, now: float) -> Door:
        if address not in self._doors:
            if len(self._doors) > MOST_REMEMBERED:
                self._doors = {known: door for known, door in self._doors.items() if door.busy}
                self.dialled.clear()
            self._doors[address] = Door(now + rank * STAGGER)
        return self._doors[address]

    def answered(self, address: str, member: str) -> None:
        """An app has answered here as this member, or as no member of this table ("")."""
        door = self._doors[address]
        door.shut = not member
        if door.member and door.member != member:
            self.mark_gone(door.member)
        if member:
            door.member = member
            self.dialled.add(member)

    def follows_reset(self, address: str | None) -> bool:
        return address in self._doors and self._doors[address].member in self.reset

    def mark_gone(self, member: str) -> None:
        if len(self.gone) >= MOST_REMEMBERED:  # strangers can say goodbye under any number of names
            self.gone.clear()
        self.gone.add(member)

    def all_shut(self, addresses: Iterable[str]) -> bool:
        return all(address in self._doors and self._doors[address].shut for address in addresses)

    def released(self, address: str, now: float) -> None:
        door = self._doors[address]
        door.busy = False
        self.reset.discard(door.member)
        door.next_try = now + min(FIRST_PAUSE * 2 ** min(door.tries, 8), LONGEST_PAUSE)

    def lost(self, member: str, now: float) -> None:
        """The link to a member has gone down: try its addresses again at once."""
        for door in self._doors.values():
            if door.member == member:
                door.tries, door.next_try = 0, now
