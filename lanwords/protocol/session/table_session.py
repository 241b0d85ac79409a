"""One player's time at a table: looking for one, joining or founding it, moving to another, and leaving."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from operator import attrgetter
from random import Random

from lanwords.core.errors import IllegalMove
from lanwords.core.messages import Message
from lanwords.core.reasons import Common
from lanwords.core.records import new_id
from lanwords.protocol.links.link import Effect
from lanwords.protocol.member.departure import SessionEnd
from lanwords.protocol.member.node import Node
from lanwords.protocol.member.summary import summarise_table
from lanwords.protocol.member.turn_sync import Answer
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.session import rejoin
from lanwords.protocol.session.join_plan import JoinPlan
from lanwords.protocol.session.matchmaking import Listing, better_table, fullest
from lanwords.protocol.session.scene_builder import SceneBuilder
from lanwords.protocol.wire.codes import KEY_BYTES, Keys, new_code
from lanwords.protocol.wire.guests import Order
from lanwords.protocol.wire.identity import RUN_LENGTH, Identity
from lanwords.protocol.wire.state import Destination
from lanwords.results import reopening
from lanwords.results.journal import Journal
from lanwords.results.rulings import write_ban
from lanwords.table.actions import Action, AddBot, Play
from lanwords.table.joining import NewTable, TableFilter
from lanwords.table.model import MAX_TABLE_NAME_LENGTH, Profile, Table
from lanwords.table.reasons import TableReason
from lanwords.table.scene import Scene

JOIN_WITHIN = 10.0
ANSWER_WITHIN = 2.0
"""For a table that was not asked for by name: a kept seat, or the choice of *Play now*."""
REJECTION_WAIT = 0.6
"""An address without a port stands for several. One of them may reject us before another lets us in."""
LOOK_FOR = 0.7
"""How long *Play now* must have seen no table before it founds one."""
COMPARE_FOR = 0.2
"""The first table to answer need not be the fullest, so the others get this long to answer."""
STALE_LISTING = 1.0
"""A table that seems to have closed may stay listed this long. If it is listed after that, it is still open."""
FIRST_ROUND_AFTER = 2.0
"""A provisional table starts no round for this long, so that it can still move to another."""
_RUN_AND_ADDRESSES = attrgetter("run", "addresses")


def _ignore_answer(_refusal: Message | None) -> None:
    pass


class TableSession:
    """Follows a `JoinPlan`, with a new `Node` for each table that it tries. It does no I/O.

    Its driver sets `listings` and `addresses`, calls `tick` and `report`, and carries out what `drain` returns.
    """

    def __init__(
        self, secret: bytes, profile: Profile, plan: JoinPlan, journal: Journal, rng: Random, numbers: Iterator[int]
    ) -> None:
        self.node: Node | None = None
        self.ending: SessionEnd | None = None
        self.listings: tuple[Listing, ...] = ()
        self.addresses: tuple[str, ...] = ()
        self.keys: Keys | None = None
        self._secret, self._profile, self._plan = secret, profile, plan
        self._engine, self._rng, self._numbers = journal.engine, rng, numbers
        self.journal = journal
        self._effects: list[Effect] = []
        self._queued: list[tuple[Order, Answer]] = []
        self._sent: dict[int, tuple[Order, Answer]] = {}
        self._refused: list[tuple[Answer, Message | None]] = []
        self._attempt: tuple[Destination, float] | None = None
        self._avoided: dict[str | None, float] = {}
        self._last_refusal: Message | None = None
        self._scenes = SceneBuilder(journal.engine)
        self._leaving = False
        self._way_back: tuple[object, Destination] | None = None
        self._latest: Action | None = None
        self._lobby_writer = rejoin.LobbyWriter(journal)
        self._stored: dict[str, bool] = {}

    @property
    def scene(self) -> Scene | None:
        return self._scenes.scene

    @property
    def is_leaving(self) -> bool:
        return self._leaving

    @property
    def looking(self) -> bool:
        """Whether it matters which other tables are nearby.

        Looking keeps every app nearby busy. A crowd that arrives, or elects a host, must not add that to its load.
        """
        node = self.node
        if node is None or node.state is None:
            return node is None or not any(link.status.host for link in node.mesh.peers.values())
        if node.leader:
            state = node.state
            lacks_an_app = any(not seat.online and id not in state.guests for id, seat in state.table.seats.items())
            return state.table.provisional or lacks_an_app
        return self.scene is None or self.scene.link == "waiting"

    @property
    def next_step_at(self) -> float:
        """When `tick` is due, unless something happens before."""
        return self.node.schedule.due if self.node and not self._queued else 0.0

    def way_back(self, most: int) -> Destination | None:
        """Up to `most` addresses of the other members, the voters first. A restarted app returns by them."""
        state = self.node.state if self.node else None
        if self.node is None or state is None:
            return None
        basis = (state.table.id, state.voters, list(map(_RUN_AND_ADDRESSES, state.members.values())))
        if self._way_back is None or self._way_back[0] != basis:
            others = [seat for seat in state.members if seat != self.node.me.seat]
            others.sort(key=lambda seat: (seat + state.members[seat].run not in state.voters, seat))
            addresses = (address for seat in others for address in state.members[seat].addresses)
            self._way_back = (basis, Destination(tuple(islice(addresses, most)), state.table.id))
        return self._way_back[1]

    def enqueue(self, action: Action, answer: Answer) -> None:
        self._queued.append((action, answer))
        self._latest = action

    def relay(self, order: Order, answer: Answer) -> None:
        """Like `enqueue`, for what the app does as a gateway, and not for its player."""
        self._queued.append((order, answer))

    def go_on(self, now: float) -> None:
        if self.node is None:
            raise IllegalMove(SessionReason.NOT_SEATED())
        self.node.go_on(now)

    def leave(self, give_up_seat: bool, now: float) -> None:
        self._leaving = True
        if self.node:
            self._send_queued(self.node)
            self.node.depart(give_up_seat, now)

    def tick(self, now: float) -> None:
        """Takes a step. What `drain` then returns is urgent, so it is best sent before calling `report`."""
        if self.ending is None and self.node is None:
            self._next_step(now)
        if node := self.node:
            node.mesh.addresses = self.addresses
            self._send_queued(node)
            node.tick(now)
            self._effects += node.drain()

    def report(self, now: float) -> list[tuple[Answer, Message | None]]:
        """Updates `scene` and `ending`, and returns the answers that are due once the scene has been shown."""
        answers, self._refused = self._refused, []
        if self.node:
            self.node.turns.store()
        if (node := self.node) and (node.ending or not self._awaits_the_disk(node)):
            answers += [(self._sent.pop(n)[1], refusal) for n, refusal in node.answers if n in self._sent]
            node.answers.clear()
            answers += node.turns.answers()
            if node.state:
                self._lobby_writer.follow(node.state.table, self.keys)
            self._consider_other_tables(node, now)
            if expiry := self._scenes.run_timer(node, now):
                self._queued.append((expiry, _ignore_answer))
            self._scenes.update(node, self.keys, None if self._queued else self._latest, now)
            if ending := node.ending or self._join_or_reopen(node, now):
                answers += [(answer, SessionReason.NO_LONGER_SEATED()) for answer in node.turns.unanswered()]
                self._on_node_ended(node, ending, now)
        if self.ending:
            answers += [(answer, SessionReason.NO_LONGER_SEATED()) for _, answer in self._queued]
            self._queued.clear()
            self.journal.table = self.journal.on_table = self.journal.on_screen = None
        return answers

    def drain(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def _awaits_the_disk(self, node: Node) -> bool:
        """Whether results must be held back. They show only when a power cut can no longer lose them."""
        table = node.state.table if node.state else None
        round_id = table.seats[node.me.seat].round_id if table else None
        if table is None or round_id not in table.rounds or round_id not in self.journal:
            return False
        round = table.rounds[round_id]
        if not (round.over or self._engine.games[round.game].sides.group_outcome(round.state, node.me.seat)):
            return False
        if round_id not in self._stored:
            self._stored = {round_id: False}
            self.journal.sync(round_id, partial(self._stored.update, {round_id: True}))
        return not self._stored[round_id]

    def _send_queued(self, node: Node) -> None:
        if node.state:
            for action, answer in self._queued:
                try:
                    if isinstance(action, Play) and action.move.own:
                        node.turns.play(action, answer)
                    else:
                        self._sent[node.outbox.add(action)] = (action, answer)
                except IllegalMove as refusal:
                    self._refused.append((answer, refusal.message))
            self._queued.clear()

    def _next_step(self, now: float) -> None:
        plan = self._plan
        choice = fullest(self._joinable(now), plan.table_filter) if plan.table_filter else None
        if self._leaving:
            self.ending = SessionEnd()
        elif not rejoin.has_records_for(self.journal, plan):
            return
        elif plan.round:
            self._go_to_round(now)
        elif destination := plan.kept_seat or plan.address:
            self._join(destination, now)
        elif choice:
            if now - min(listing.since for listing in self.listings) >= COMPARE_FOR:
                self._join(choice.destination, now)
        elif plan.table_filter and now < plan.look_until:
            return
        elif plan.new_table:
            self._found(plan.new_table, now)
        else:
            self.ending = SessionEnd(self._last_refusal or SessionReason.NO_SUCH_TABLE())

    def _go_to_round(self, now: float) -> None:
        plan = rejoin.plan_for_round(self.journal, self._plan)
        if plan and plan.kept_seat:
            self._plan = plan
            self._join(plan.kept_seat, now)
        else:
            self.ending = SessionEnd(Common.ROUND_OVER())

    def _join_or_reopen(self, node: Node, now: float) -> SessionEnd | None:
        """Ends an attempt to join that has failed, unless this app can open the table of its kept seat itself."""
        failure, journal, table = self._failure(node, now), self.journal, node.mesh.table
        is_kept = self._attempt is not None and self._attempt[0] is self._plan.kept_seat
        if node.replica or self._leaving or not is_kept or table is None:
            return failure
        round_id = rejoin.round_to_reopen(journal, node, self._plan)
        if not reopening.is_loaded(journal, table, round_id):
            return None
        if not rejoin.should_reopen(journal, node, round_id, failure is not None, now):
            return failure
        game = next(iter(self._engine.games.values()))
        blank = self._blank_table(table, self._plan.new_table or NewTable(game.name, game.defaults("en")))
        node.turns.wanted, self._attempt = round_id, None
        node.found(reopening.reopened(journal, blank.but(private=self.keys is not None), round_id), now)
        return None

    def _blank_table(self, id: str, new_table: NewTable) -> Table:
        table = Table(
            id,
            "",
            new_table.game,
            new_table.options,
            new_table.fewest,
            new_table.private,
            practice=new_table.practice,
        )
        name = new_table.name or f"{self._profile.name}'s table"
        return table.but(name=self._engine.clean_name(table, name, MAX_TABLE_NAME_LENGTH))

    def _new_node(self, now: float) -> Node:
        me = Identity(self._secret, new_id(self._rng, RUN_LENGTH))
        self.node = Node(me, self._profile, self.journal, self._rng, self._numbers, now)
        self.node.turns.wanted, self.node.turns.starts_paused = self._plan.round, self._plan.paused
        self.node.mesh.addresses = self.addresses
        return self.node

    def _join(self, destination: Destination, now: float) -> None:
        self._attempt = (destination, now)
        plan = self._plan
        self.keys = plan.kept_keys if destination is plan.kept_seat else Keys(plan.code) if plan.code else None
        self._new_node(now).join(destination, private=self.keys is not None)

    def _found(self, new_table: NewTable, now: float) -> None:
        provisional = self._plan.table_filter is not None and not new_table.organised
        organiser = self.journal.me if new_table.organised else None
        table = self._blank_table(new_id(self._rng), new_table).but(provisional=provisional, organiser=organiser)
        self._attempt = None
        self._queued[:0] = [(action, _ignore_answer) for action in (*new_table.first, *map(AddBot, new_table.bots))]
        self.keys = Keys(new_code(self._rng), self._rng.randbytes(KEY_BYTES)) if new_table.private else None
        self._new_node(now).found(table.but(opens_at=FIRST_ROUND_AFTER if provisional else 0.0), now)

    def _failure(self, node: Node, now: float) -> SessionEnd | None:
        """The end of an attempt to join, if it is time to give it up."""
        if node.state or self._attempt is None:
            return None
        destination, began = self._attempt
        waited, answered = now - began, bool(node.mesh.peers)
        if node.mesh.rejection and not answered and waited > REJECTION_WAIT:
            return SessionEnd(node.mesh.rejection)
        if destination is self._plan.kept_seat and answered:
            return None  # the table is there, and our seat is worth waiting for
        others = [address for address in node.address_hints if address not in self.addresses]
        # A kept seat's table may have new addresses, which take a moment to be announced.
        sure = destination is not self._plan.kept_seat or waited > REJECTION_WAIT
        if destination is not self._plan.address and sure and not answered and node.mesh.dials.all_refused(others):
            return SessionEnd(SessionReason.TABLE_CLOSED())
        by_name = destination is self._plan.address or (self.keys and destination is not self._plan.kept_seat)
        if waited > (JOIN_WITHIN if answered or by_name else ANSWER_WITHIN):
            if answered:
                return SessionEnd(SessionReason.TABLE_WAITING())
            if destination.addresses:
                return SessionEnd(SessionReason.NO_ANSWER(address=destination.addresses[0]))
            return SessionEnd(SessionReason.NO_ANSWER_AT_ALL())
        return None

    def _on_node_ended(self, node: Node, ending: SessionEnd, now: float) -> None:
        """Moves to the next table, tries the plan's next way, or ends the session."""
        node.mesh.close_all(now)
        self._effects += node.drain()
        self._queued[:0] = self._sent.values()
        self.node, self._sent = None, {}
        destination = self._attempt[0] if self._attempt else None
        if (
            ending.refusal == TableReason.REMOVED()
            and (table_id := node.mesh.table)
            and self.journal.create(table_id)
        ):
            self.journal.load(table_id, lambda log: write_ban(self.journal, log, node.me.seat))
        if ending.next_table and node.replica:
            table = node.replica.log.latest.table
            if seat := table.seats.get(node.me.seat):
                self._profile = self._profile.but(ready=seat.ready)
            self._avoided[table.id] = now + STALE_LISTING
            first = self._plan.new_table.first if self._plan.new_table else ()
            new_table = NewTable(table.game, table.options, fewest=table.fewest, first=first)
            self._plan = JoinPlan(
                table_filter=self._filter_at(table), new_table=new_table, look_until=now + LOOK_FOR
            )
            self._join(ending.next_table, now)
        elif (
            self._leaving or node.state or self._plan.round or not destination or destination is self._plan.address
        ):
            self.ending = ending
        elif destination is self._plan.kept_seat:
            self._plan = self._plan.but(kept_seat=None)
        else:
            self._avoided[destination.table] = now + (
                STALE_LISTING if ending.refusal == SessionReason.TABLE_CLOSED() else JOIN_WITHIN
            )
            self._last_refusal = ending.refusal
            self._plan = self._plan.but(look_until=min(self._plan.look_until, now + REJECTION_WAIT))

    def _consider_other_tables(self, node: Node, now: float) -> None:
        for listing in self.listings:
            if listing.summary.table == node.mesh.table and not set(listing.addresses) <= set(node.address_hints):
                node.address_hints = listing.addresses
        state = node.replica.log.latest if node.replica else None
        if state is None or not state.table.provisional or state.next_table or self._leaving:
            return
        table = state.table
        if node.leader:
            own_table = summarise_table(self._engine, table, True, node.clock.at(now))
            if better := better_table(own_table, self._filter_at(table), self._joinable(now), node.askers, now):
                node.leader.referee.change(next_table=better.destination)
        elif node.link_state(now) == "waiting":  # nothing has been played here, so nothing is worth the wait
            others = [listing for listing in self._joinable(now) if listing.summary.table != table.id]
            if other := fullest(others, self._filter_at(table)):
                node.ending = SessionEnd(next_table=other.destination)

    def _filter_at(self, table: Table) -> TableFilter:
        """Which tables a provisional one may move to. Its language counts only if a player has chosen it."""
        table_filter, new_table, language = self._plan.table_filter, self._plan.new_table, table.options.language
        is_system_language = (
            table_filter and table_filter.language is None and new_table and new_table.options.language == language
        )
        return TableFilter(table.game, None if is_system_language else language)

    def _joinable(self, now: float) -> list[Listing]:
        return [listing for listing in self.listings if self._avoided.get(listing.summary.table, now) <= now]
