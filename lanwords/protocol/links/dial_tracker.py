"""What a member has learnt by dialling each address, and from that, which members are gone for good."""

from collections.abc import Iterable
from dataclasses import dataclass

STAGGER = 0.04
"""Seconds between the first dials to one app's addresses. The first is preferred, and a dead one costs little."""
FIRST_PAUSE = 0.02
MAX_PAUSE = 0.4
IDLE_PAUSE = 5.0
MAX_REMEMBERED = 1024


@dataclass
class DialState:
    """The history of the dials to one address."""

    next_try: float
    tries: int = 0
    busy: bool = False
    refused: bool = False
    """True if the last dial was refused, or answered by an app that is not at this table."""
    member: str = ""
    """Who answered here last."""


class DialTracker:
    """Decides when each address may be dialled again, and collects the evidence that a member is gone."""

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
        """Members that have answered one of our dials."""
        self._by_address: dict[str, DialState] = {}

    def get(self, address: str, rank: int, now: float) -> DialState:
        """The state of an address. `rank` is its position among its app's addresses, and delays a first dial."""
        if address not in self._by_address:
            if len(self._by_address) > MAX_REMEMBERED:
                self._by_address = {known: dial for known, dial in self._by_address.items() if dial.busy}
                self.dialled.clear()
            self._by_address[address] = DialState(now + rank * STAGGER)
        return self._by_address[address]

    def answered(self, address: str, member: str) -> None:
        """Notes which member has answered at an address. "" stands for a refusal, or an app of another table."""
        dial = self._by_address[address]
        dial.refused = not member
        if dial.member and dial.member != member:
            self.mark_gone(dial.member)
        if member:
            dial.member = member
            self.dialled.add(member)

    def follows_reset(self, address: str | None) -> bool:
        """Whether the member at this address is in `reset`."""
        return address in self._by_address and self._by_address[address].member in self.reset

    def mark_gone(self, member: str) -> None:
        if len(self.gone) >= MAX_REMEMBERED:  # strangers can say goodbye under any number of names
            self.gone.clear()
        self.gone.add(member)

    def all_refused(self, addresses: Iterable[str]) -> bool:
        return all(address in self._by_address and self._by_address[address].refused for address in addresses)

    def released(self, address: str, now: float) -> None:
        """Notes that a dial or its link has ended, and backs off before the next."""
        dial = self._by_address[address]
        dial.busy = False
        self.reset.discard(dial.member)
        dial.next_try = now + min(FIRST_PAUSE * 2 ** min(dial.tries, 8), MAX_PAUSE)

    def lost(self, member: str, now: float) -> None:
        """The link to a member has gone down: try its addresses again at once."""
        for dial in self._by_address.values():
            if dial.member == member:
                dial.tries, dial.next_try = 0, now
