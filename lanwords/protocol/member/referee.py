"""Applies commands at the host, and appends their deltas to the log. Every change of the state starts here."""

from contextlib import suppress
from random import Random

from lanwords.core.errors import IllegalMove, PartialMove, Problem
from lanwords.core.records import drop, put
from lanwords.protocol.member.guest_orders import apply_order
from lanwords.protocol.member.outbox import MAX_IN_FLIGHT
from lanwords.protocol.raft.clock import TableClock
from lanwords.protocol.raft.log import Log
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.guests import GatewayOrder, Order
from lanwords.protocol.wire.identity import seat_of
from lanwords.protocol.wire.state import Member, ReplicatedState
from lanwords.results.journal import Journal
from lanwords.results.merging import Resume, TableMerger
from lanwords.table.actions import Play
from lanwords.table.bots import Bot
from lanwords.table.model import Table
from lanwords.table.seat_states import NetworkEvent
from lanwords.table.seating import on_network_event
from lanwords.table.view import view

BOT_INTERVAL = 0.1
RESUME_WITHIN = 5.0
"""How long the host waits for the records of the round that a returning member was in."""


class Referee:
    """Runs the `Engine` on the log's latest state for one term, and proposes each result as an entry."""

    def __init__(self, log: Log, term: int, journal: Journal, clock: TableClock, rng: Random) -> None:
        self._log, self._term, self._engine, self._clock, self._rng = log, term, journal.engine, clock, rng
        self._merger = TableMerger(journal)
        self._bots: dict[str, Bot] = {}
        self._bots_at = float("-inf")
        log.propose(term, log.latest, always=True)  # committing this commits what earlier hosts left open

    def change(self, **changes: object) -> None:
        """Proposes new values for fields of the replicated state."""
        self._log.propose(self._term, self._log.latest.but(**changes))

    def admit(self, member: str, join: m.Join, now: float) -> None:
        """Seats a member, shutting out any earlier run of its seat. Raises `IllegalMove`."""
        state, seat = self._log.latest, seat_of(member)
        table = self._engine.seat(state.table, seat, join.profile, self._clock.at(now))
        record = state.member(member)
        if record is None and not join.claim:
            raise IllegalMove(SessionReason.SEAT_LOST())
        record = (record or Member(member.removeprefix(seat))).but(addresses=join.addresses)
        if join.claim:
            record = record.but(claim=join.number, resume=join.resume and (join.resume, self._clock.at(now)))
        table = on_network_event(table, seat, "heard", self._clock.at(now))
        guests = drop(state.guests, seat) if seat in state.guests else state.guests
        self._propose(state.but(members=put(state.members, seat, record), guests=guests), table)

    def merge(self, now: float) -> None:
        """Takes in the new records, and takes members and guests back to where they were."""
        state, time = self._log.latest, self._clock.at(now)
        table = self._engine.run_guarded(state.table, lambda table: self._merger.update(table, time))
        for field, records in (("members", state.members), ("guests", state.guests)):
            for seat, record in records.items():
                if record.resume and (resumed := self._resumed(table, seat, *record.resume, time)):
                    table = self._engine.advance(resumed, self._rng, time, deadlines=False)
                    state = state.but(**{field: put(getattr(state, field), seat, record.but(resume=None))})
        if state is not self._log.latest or table is not state.table:
            self._propose(state, table)

    def command(self, member: str, command: m.Command, now: float) -> None:
        """Applies a member's command once, and notes in the state that it is done or why it was refused."""
        state, seat = self._log.latest, seat_of(member)
        record = state.member(member)
        if record is None or self._is_repeat(command, record):
            return
        state = state.but(table=on_network_event(state.table, seat, "heard", self._clock.at(now)))
        refusals = tuple(refusal for refusal in record.refusals if refusal[0] > command.settled)
        try:
            state = self._apply(state, member, command.action, self._clock.at(now))
        except Problem as problem:
            state = problem.reached if isinstance(problem, PartialMove) else state
            refusals = (*refusals, (command.number, problem.message))[-MAX_IN_FLIGHT:]
        record = state.members[seat].but(done=command.number, refusals=refusals)
        self._propose(state.but(members=put(state.members, seat, record)), state.table)

    def mark(self, member: str, event: NetworkEvent, now: float) -> None:
        """Proposes a change of a member's presence, or of a guest's, which goes by its seat."""
        state = self._log.latest
        self._propose(state, on_network_event(state.table, seat_of(member), event, self._clock.at(now)))

    def stand_still(self, seconds: float) -> None:
        state = self._log.latest
        self._propose(state, self._engine.stand_still(state.table, seconds))

    def advance(self, now: float, deadlines: bool) -> None:
        """Lets the table's bots move, and applies what is due by now."""
        if now - self._bots_at >= BOT_INTERVAL:
            self._bots_at = now
            state = self._log.latest
            self._propose(state, self._engine.run_guarded(state.table, lambda table: self._drive_bots(table, now)))
        state = self._log.latest
        self._propose(state, self._engine.advance(state.table, self._rng, self._clock.at(now), deadlines))

    def _apply(self, state: ReplicatedState, member: str, order: Order, time: float) -> ReplicatedState:
        if isinstance(order, GatewayOrder):
            return apply_order(self._engine, state, member, order, self._rng, time)
        try:
            return state.but(table=self._engine.apply(state.table, seat_of(member), order, self._rng, time))
        except PartialMove as partial:
            raise PartialMove(partial.message, state.but(table=partial.reached)) from None

    def _resumed(self, table: Table, seat: str, resume: Resume, since: float, time: float) -> Table | None:
        """The table with the member back where they were. None while it is worth waiting for their records."""
        try:
            resumed = self._merger.resume(table, seat, resume, since, time)
        except Exception as fault:  # otherwise every host would crash in turn
            self._engine.on_fault(fault)
            return table
        return resumed or (None if 0 <= time - since < RESUME_WITHIN else table)

    def _is_repeat(self, command: m.Command, record: Member) -> bool:
        return command.number <= record.done

    def _drive_bots(self, table: Table, now: float) -> Table:
        """Lets each of the table's bots move. With `Turns` none needs to: its whole turn is in the state."""
        time = self._clock.at(now)
        driven = [
            round_id
            for round_id in table.open_rounds()
            if not self._engine.games[table.rounds[round_id].game].turns
        ]
        self._bots = {
            seat_id: self._bots.get(seat_id) or Bot(self._engine, seat.skill, self._rng)
            for seat_id, seat in table.seats.items()
            if seat.skill and seat.round_id in driven
        }
        for seat_id, bot in self._bots.items():
            bot_view = view(self._engine, table, seat_id)
            if bot_view.timer is None or bot_view.round_id is None:
                continue
            elapsed, checkpoint = time - bot_view.timer.begins, bot_view.timer.checkpoint
            action = bot.decide(bot_view, elapsed)
            if action is None and checkpoint and elapsed >= checkpoint[0]:
                action = Play(bot_view.round_id, *checkpoint)
            with suppress(IllegalMove):  # the game has moved on since the bot made up its mind
                table = self._engine.apply(table, seat_id, action, self._rng, time) if action else table
        return table

    def _propose(self, state: ReplicatedState, table: Table) -> None:
        members, guests = state.members, state.guests
        if not members.keys() <= table.seats.keys():
            members = {seat: member for seat, member in members.items() if seat in table.seats}
        if not guests.keys() <= table.seats.keys():
            guests = {seat: guest for seat, guest in guests.items() if seat in table.seats}
        self._log.propose(self._term, state.but(table=table, members=members, guests=guests))
