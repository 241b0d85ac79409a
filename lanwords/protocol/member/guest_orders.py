"""What the host does with a gateway's commands."""

from random import Random

from lanwords.core.errors import IllegalMove, PartialMove, Problem
from lanwords.core.keys import is_signed, seat_for
from lanwords.core.messages import Message
from lanwords.core.records import put
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire.guests import UNNUMBERED, GatewayOrder, Relay, SeatGuest, Serve, claim_text
from lanwords.protocol.wire.identity import seat_of
from lanwords.protocol.wire.state import MAX_PAST_PAGES, Guest, ReplicatedState
from lanwords.table.engine import Engine
from lanwords.table.model import Profile
from lanwords.table.seating import on_network_event


def apply_order(
    engine: Engine, state: ReplicatedState, gateway: str, order: GatewayOrder, rng: Random, time: float
) -> ReplicatedState:
    """The state after a command of the member `gateway`. Raises `IllegalMove`, or `PartialMove`."""
    match order:
        case Serve(pages):
            seat, past = seat_of(gateway), tuple(dict.fromkeys((*state.past_pages, *pages)))[-MAX_PAST_PAGES:]
            return state.but(
                members=put(state.members, seat, state.members[seat].but(pages=pages)), past_pages=past
            )
        case SeatGuest():
            return _seat(engine, state, gateway, order, time)
        case Relay():
            return _relay(engine, state, gateway, order, rng, time)


def _seat(engine: Engine, state: ReplicatedState, gateway: str, order: SeatGuest, time: float) -> ReplicatedState:
    seat = seat_for(order.key)
    known = state.guests.get(seat)
    if not state.table.phones:
        raise IllegalMove(SessionReason.PHONES_SHUT_OUT())
    is_outdone = known and (order.claim < known.claim or (order.claim == known.claim and gateway != known.gateway))
    if (
        is_outdone
        or seat in state.members
        or not is_signed(order.key, order.signature, claim_text(gateway, order.claim))
    ):
        raise IllegalMove(SessionReason.SEAT_ON_OTHER_PAGE())
    table = engine.seat(state.table, seat, Profile(order.profile.name, order.profile.colour), time)
    guest = Guest(
        gateway, order.claim, known.done if known else 0, resume=(order.resume, time) if order.resume else None
    )
    return state.but(table=on_network_event(table, seat, "heard", time), guests=put(state.guests, seat, guest))


def _relay(
    engine: Engine, state: ReplicatedState, gateway: str, order: Relay, rng: Random, time: float
) -> ReplicatedState:
    """Each action stands by itself. Only the first refusal is reported."""
    guest = state.guests.get(order.seat)
    if guest is None or (guest.gateway, guest.claim) != (gateway, order.claim):
        return state  # the gateway finds that out from the state
    table, done = state.table, guest.done
    refusal: Message | None = None
    if order.present:
        table = on_network_event(table, order.seat, "heard", time)
    for number, action in order.actions:
        if number == UNNUMBERED or number > done:
            done = max(done, number)
            try:
                table = engine.apply(table, order.seat, action, rng, time)
            except Problem as problem:
                table = problem.reached if isinstance(problem, PartialMove) else table
                refusal = refusal or problem.message
    state = state.but(
        table=table, guests=put(state.guests, order.seat, guest.but(present=order.present, done=done))
    )
    if refusal:
        raise PartialMove(refusal, state)
    return state
