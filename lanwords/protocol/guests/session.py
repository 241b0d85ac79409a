"""One phone's time at its gateway, from its claim to the end of its connection."""

from lanwords.core.errors import BadData, IllegalMove
from lanwords.core.game_types import BEGUN
from lanwords.core.keys import Signer
from lanwords.core.messages import Message
from lanwords.core.records import Count, Record
from lanwords.protocol.guests.turn import GuestTurn, TurnReport
from lanwords.protocol.member.node import Node
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.session.scene_builder import scene_of
from lanwords.protocol.wire.framing import Reader, frame
from lanwords.protocol.wire.guests import MAX_RELAYED, UNNUMBERED, GatewayOrder, Relay, SeatGuest, claim_text
from lanwords.protocol.wire.messages import Command
from lanwords.protocol.wire.state import Guest, ReplicatedState
from lanwords.results.journal import Journal
from lanwords.results.merging import Resume
from lanwords.results.summary import RoundSummary
from lanwords.table.actions import Action, Leave, Play
from lanwords.table.model import Profile, Table
from lanwords.table.reasons import TableReason
from lanwords.table.scene import Scene
from lanwords.table.view import TableView, view

SILENT_AFTER = 1.5
LOOK_AGAIN = 5.0
"""Seconds after which a round that had to be read from the disk is looked at."""
MAX_WAITING = 200
MAX_TURNS = 8
MAX_ACTION_BYTES = 400
"""So that a whole `Relay` fits a frame."""


class Place(Record, frozen=True):
    """Where a guest was last seen. Its phone keeps this, and hands it to the next gateway."""

    branch: Count
    resume: Resume


class GuestSession:
    """Turns what a phone says into commands, one at a time, and follows its seat in the committed state."""

    def __init__(
        self,
        node: Node,
        journal: Journal,
        signer: Signer,
        profile: Profile,
        claim: int,
        place: Place | None,
        now: float,
    ) -> None:
        self.seat, self.claim, self.place = signer.seat, claim, place
        self.table: Table | None = None
        """The last committed table at which this claim holds."""
        self.done = 0
        """The number of the phone's last action that `table` has dealt with."""
        self.relayed = 0
        """How many commands with a move or an action have been answered."""
        self.refusal: Message | None = None
        """Why the last action or move was refused. The caller clears it."""
        self.ending: Message | None = None
        self.heard = now
        """When the phone was last heard. The caller sets it."""
        self.connected = True
        self._node, self._journal, self._signer, self._profile = node, journal, signer, profile
        self._waiting: dict[int, Action] = {}
        self._turns: dict[str, GuestTurn] = {}
        self._in_flight: GatewayOrder | None = None
        self._claimed_in: int | None = None
        """The branch that the last claim was made for."""
        self._view: TableView | None = None
        self._owed_elsewhere: tuple[object, list[str]] = (None, [])

    # What the phone says

    def act(self, number: int, action: Action) -> None:
        """Takes an action, whose number is greater than that of any before. Raises `IllegalMove` or `BadData`."""
        if number == UNNUMBERED or (isinstance(action, Play) and action.move.own):
            raise BadData("a move of a turn, sent as an action")
        self._check_size(action)
        if len(self._waiting) >= MAX_WAITING:
            raise IllegalMove(SessionReason.TOO_MANY_MOVES(limit=MAX_WAITING))
        self._waiting[number] = action

    def report(self, report: TurnReport, now: float) -> None:
        if report.round not in self._turns:
            self._turns = dict(list(self._turns.items())[1 - MAX_TURNS :])
            self._turns[report.round] = GuestTurn(self._journal, self._signer, report, now)
        self._turns[report.round].add(report)

    # What the phone is told

    def scene(self, now: float) -> Scene | None:
        """Its timer is the table's. The phone runs its own, and uses this one only to catch up."""
        if self.table is None:
            return None
        self._view = shown = view(self._journal.engine, self.table, self.seat, self._view)
        timer_from = shown.timer.begins - self._node.clock.offset if shown.timer else 0.0
        return scene_of(self._node, shown, now).but(timer_from=timer_from)

    def owed(self) -> list[str]:
        """The rounds in which it is too late to play, and which wait for this guest's signed turn."""
        table, engine = self.table, self._journal.engine
        if table is None:
            return []
        basis = (self._journal.revision, tuple(table.rounds), table.last_round_number, self.heard // LOOK_AGAIN)
        if basis != self._owed_elsewhere[0]:
            rounds = (one for one in self._journal.at_table(table.id) if one.id not in table.rounds)
            self._owed_elsewhere = (basis, [one.id for one in rounds if self._awaits_me(one, table)])
        found = set(self._owed_elsewhere[1])
        for round_id, round in table.rounds.items():
            turns, stage = engine.games[round.game].turns, engine.stages(round).get(self.seat)
            if turns and stage == "finished" and not turns.is_whole(round.state, self.seat):
                found.add(round_id)
        return sorted(found)[:MAX_TURNS]

    # What the desk does with it

    @property
    def is_spent(self) -> bool:
        """Whether its phone has gone, and nothing is left to do for it."""
        guest = self._node.state.guests.get(self.seat) if self._node.state else None
        is_marked = guest is None or guest.claim != self.claim or not guest.present
        return bool(self.ending) or not (self.connected or self._in_flight or self._waiting or not is_marked)

    def follow(self, state: ReplicatedState) -> None:
        """Takes in the committed state."""
        for turn in self._turns.values():
            self.refusal = turn.step(state.table.id, state.table.rounds.get(turn.id)) or self.refusal
        if self.ending or self._claimed_in != self._node.state_branch or isinstance(self._in_flight, SeatGuest):
            return
        guest = state.guests.get(self.seat)
        if guest is None:
            self.ending = self._why_unseated(state.table)
        elif (guest.gateway, guest.claim) != (self._node.me.member, self.claim):
            self.ending = SessionReason.SEAT_ON_OTHER_PAGE()
        elif guest.resume is None and (state.table is not self.table or guest.done != self.done):
            self._take(state.table, guest)

    def next_order(self, state: ReplicatedState, now: float) -> GatewayOrder | None:
        """The command that is due, if the last has been answered. Pass it to `sent`."""
        if self.ending or self._in_flight:
            return None
        if self._claimed_in != self._node.state_branch:
            return self._claim(now) if self.connected or self._waiting else None
        guest, present = state.guests[self.seat], self.connected and now - self.heard < SILENT_AFTER
        if guest.resume:
            return None
        moves = [play for turn in self._turns.values() if turn.id in state.table.rounds for play in turn.unsent]
        actions = (*((UNNUMBERED, play) for play in moves), *self._waiting.items())[:MAX_RELAYED]
        return Relay(self.seat, self.claim, present, actions) if actions or present != guest.present else None

    def sent(self, order: GatewayOrder) -> None:
        self._in_flight = order
        if isinstance(order, SeatGuest):
            self._claimed_in = self._node.state_branch
            for turn in self._turns.values():
                turn.send_again()
        elif isinstance(order, Relay):
            relayed = [action for _, action in order.actions]
            for turn in self._turns.values():
                turn.unsent = [play for play in turn.unsent if play not in relayed]

    def answered(self, refusal: Message | None) -> None:
        order, self._in_flight = self._in_flight, None
        if isinstance(order, SeatGuest):
            self.ending = self.ending or refusal
        elif isinstance(order, Relay) and order.actions:
            self.relayed += 1
            if any(number != UNNUMBERED for number, _ in order.actions):  # a move is in the signed turn anyway
                self.refusal = refusal or self.refusal

    def _awaits_me(self, summary: RoundSummary, table: Table) -> bool:
        """For a round that is not on the table. An open one is another half's, unless it is just about to begin."""
        if not summary.is_open or summary.number > table.last_round_number:
            return self.seat in summary.awaiting
        if (round := self._journal.round(summary.id)) is None:
            return False
        state, turns = round.state(0.0, 0.0), round.game.turns
        return bool(
            turns and round.game.stages(state).get(self.seat) in BEGUN and not turns.is_whole(state, self.seat)
        )

    def _take(self, table: Table, guest: Guest) -> None:
        self._waiting = {number: action for number, action in self._waiting.items() if number > guest.done}
        self.table, self.done, seat = table, guest.done, table.seats[self.seat]
        has_turn = self._journal.engine.stages(table.rounds.get(seat.round_id or "")).get(self.seat) in BEGUN
        self.place = Place(self._node.state_branch, Resume(seat.round_id, ready=seat.ready, has_turn=has_turn))

    def _claim(self, now: float) -> SeatGuest:
        """Within one branch, the table knows better than the phone where the guest is."""
        resume, place = None, self.place
        if place and place.branch != self._node.state_branch:
            round_id = place.resume.round_id or ""
            turn, log = self._turns.get(round_id), self._journal.get(round_id)
            resume = place.resume.but(
                elapsed=min(now - turn.started, 1e6) if turn and not turn.over else None,
                paused=False,
                last_record=next(reversed(log.shared), None) if log else None,
            )
        signature = self._signer.sign(claim_text(self._node.me.member, self.claim))
        return SeatGuest(self._signer.key, signature, self.claim, self._profile, resume)

    def _why_unseated(self, table: Table) -> Message:
        if self.seat in table.banned:
            return TableReason.REMOVED()
        return (
            SessionReason.YOU_HAVE_LEFT() if Leave() in self._waiting.values() else SessionReason.NO_LONGER_SEATED()
        )

    def _check_size(self, action: Action) -> None:
        """The host drops a link that brings an oversized frame, and the gateway would send it again and again."""
        reader = Reader(self._journal.engine.codec)
        try:
            data = frame(Command(0, 0, 0, 0, action))
        except OverflowError:
            raise BadData("a number that is too large") from None
        if len(data) > MAX_ACTION_BYTES:
            raise BadData("an oversized action")
        reader.feed(data)
        reader.read()
