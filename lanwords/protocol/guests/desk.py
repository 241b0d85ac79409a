"""All the guests of one gateway. Their commands share its link to the host, so phones add no member and no link."""

from lanwords.core.keys import Signer
from lanwords.core.messages import Message
from lanwords.core.token_bucket import TokenBucket
from lanwords.protocol.guests.session import GuestSession, Place
from lanwords.protocol.member.node import Node
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.session.table_session import TableSession
from lanwords.protocol.wire.guests import Order, Serve
from lanwords.protocol.wire.state import ReplicatedState
from lanwords.table.actions import LetPhonesIn
from lanwords.table.model import Profile

RATE, BURST = 70, 200
"""Commands a second, and at once, for all guests. The outbox allows more, so the app's own player never waits."""
MAX_GATEWAYS = 8


class GuestDesk:
    """Serves the table of one node. Call `step` after each step of the session, and whenever a phone has spoken."""

    def __init__(self, session: TableSession, node: Node, now: float) -> None:
        self.session, self.node = session, node
        self.guests: dict[str, GuestSession] = {}
        """By seat, the one that has waited longest for a command first."""
        self.pages: tuple[str, ...] = ()
        """The addresses at which this app serves the page. The caller sets them."""
        self.past_pages: set[str] = set()
        """Every address that has served this table's page, in any branch that this app has been in."""
        self.is_open = True
        """False once phones have been shut out."""
        self._send_rate = TokenBucket(RATE, BURST, now)
        self._branch = node.state_branch
        self._is_asking = False

    def seat(self, signer: Signer, profile: Profile, claim: int, place: Place | None, now: float) -> GuestSession:
        """Begins to claim a seat for a phone. Of two pages with one secret, that with the greater claim gets it."""
        new = GuestSession(self.node, self.session.journal, signer, profile, claim, place, now)
        old = self.guests.get(new.seat)
        if old and old.claim >= claim:
            new.ending = SessionReason.SEAT_ON_OTHER_PAGE()
            return new
        if old:
            old.ending = SessionReason.SEAT_ON_OTHER_PAGE()
        self.guests[new.seat] = new
        return new

    def gateways(self) -> list[str]:
        """Where a phone can go if this gateway fails, the voters' addresses first."""
        if (state := self.node.state) is None:
            return []
        online = sorted(state.online(), key=lambda member: member not in state.voters)
        pages = (record.pages[0] for member in online if (record := state.member(member)) and record.pages)
        return list(pages)[:MAX_GATEWAYS]

    def step(self, now: float) -> bool:
        """Returns whether it has given the session a command, so that the session should take a step."""
        if (state := self.node.state) is None:
            return False
        self.past_pages.update(state.past_pages)
        has_ordered = self._look_after_page(state)
        for guest in list(self.guests.values()):
            guest.follow(state)
            if guest.is_spent:
                del self.guests[guest.seat]
            elif (order := guest.next_order(state, now)) and self._send_rate.spend(1, now):
                guest.sent(order)
                self.session.relay(order, guest.answered)
                self.guests[guest.seat] = self.guests.pop(guest.seat)
                has_ordered = True
        return has_ordered

    def _look_after_page(self, state: ReplicatedState) -> bool:
        """Phones that one half of a table has let in stay in when the halves meet."""
        if self._is_asking:
            return False
        is_new_branch, self._branch = self._branch != self.node.state_branch, self.node.state_branch
        record = state.member(self.node.me.member)
        if is_new_branch and self.is_open and not state.table.phones:
            return self._ask(LetPhonesIn())
        self.is_open = state.table.phones
        pages = self.pages if self.is_open else ()
        return record is not None and record.pages != pages and self._ask(Serve(pages))

    def _ask(self, order: Order) -> bool:
        def answered(_refusal: Message | None) -> None:
            self._is_asking = False

        self._is_asking = True
        self.session.relay(order, answered)
        return True
