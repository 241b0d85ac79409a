"""One member at one table, from its first dial to its goodbye. No I/O, no clock, no thread.

Feed it with `accept`, `connected`, `receive` and `closed`; call `tick` after any of them and at `schedule.due`;
then carry out what `drain` returns.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from lanwords.core.errors import BadData, IllegalMove
from lanwords.core.messages import Message
from lanwords.protocol.links.link import CloseCause, Effect, Link
from lanwords.protocol.links.mesh import Mesh
from lanwords.protocol.member.departure import Departure, SessionEnd
from lanwords.protocol.member.leader import Leader
from lanwords.protocol.member.outbox import Outbox
from lanwords.protocol.member.record_sync import RecordSync
from lanwords.protocol.member.summary import summarise_table
from lanwords.protocol.member.tick_schedule import TickSchedule
from lanwords.protocol.member.trust import dial_members, is_trusted
from lanwords.protocol.member.turn_sync import TurnSync
from lanwords.protocol.raft import branches
from lanwords.protocol.raft.clock import TableClock
from lanwords.protocol.raft.log import Log, check_consistent
from lanwords.protocol.raft.replica import HAND_OVER_PAUSE, Replica
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.guests import GatewayOrder
from lanwords.protocol.wire.identity import Identity, seat_of
from lanwords.protocol.wire.state import Destination, Member, ReplicatedState
from lanwords.results.journal import Journal
from lanwords.results.rulings import RulingWriter
from lanwords.table.actions import Action, Play
from lanwords.table.model import Profile, Table
from lanwords.table.reasons import TableReason
from lanwords.table.scene import LinkState

SLEEP_GAP = 1.0
"""A gap this long between two calls means that the app slept or was frozen."""
MAX_LEFT_BRANCHES = 8
MAX_ASKERS = 256

ROUTINE_MESSAGES = (m.AppendEntries, m.Ack, m.Command, m.Records)
"""Any other message makes the periodic work run at once, and not at the next tick."""


class JoinSent(NamedTuple):
    """The host that has been sent a `Join`. If any of these fields changes, a new `Join` is needed."""

    link: Link
    branch: int
    term: int
    own_addresses: tuple[str, ...]

    def is_for(self, host: str | None, branch: int, term: int) -> bool:
        return (self.link.member, self.branch, self.term) == (host, branch, term)


class Node:
    """Routes messages between a member's links, its Raft replica, its outbox and its journal.

    It also decides which branch the member is in. While the member is the host, `leader` does that work.
    """

    def __init__(
        self, me: Identity, profile: Profile, journal: Journal, rng: Random, numbers: Iterator[int], now: float
    ) -> None:
        self.me, engine = me, journal.engine
        self.mesh = Mesh(me, None, engine.codec, rng, numbers)
        self.clock = TableClock(-now)
        self.outbox = Outbox(now)
        self.turns = TurnSync(journal, self.outbox, self.clock, rng)
        self.schedule = TickSchedule(now)
        self.replica: Replica | None = None
        self.leader: Leader | None = None
        self.state: ReplicatedState | None = None
        """The last committed state in which this member has its seat."""
        self.state_branch = 0
        """The branch that `state` is from."""
        self.ending: SessionEnd | None = None
        self.answers: list[tuple[int, Message | None]] = []
        """The number of each command that has been answered, with its refusal if any. The caller clears it."""
        self.address_hints: tuple[str, ...] = ()
        """Addresses at which this table may be found, besides those in the state."""
        self.askers: set[str] = set()
        """The ids of the other tables whose members have asked about this one."""
        self.claims = 0
        """How often this member has claimed its seat."""
        self.slept = 0.0
        """The total seconds for which table time has stood still, because its only player's machine slept."""
        self._profile, self._journal, self._engine, self._rng = profile, journal, engine, rng
        self._record_sync = RecordSync(journal, self.mesh, rng)
        self._rulings = RulingWriter(journal)
        self._claimed: dict[int, int] = {}
        """The number of the last claim in each branch."""
        self._has_waited = False
        self._now = now
        self._needs_tick = False
        self._left_branches: dict[int, Replica] = {}
        """Branches that we have left. Should we return to one, we must still know how we voted there."""
        self._fork_decision = branches.ForkDecision()
        self._seated = False
        """True once this branch's committed state has seated this member."""
        self._join_sent: JoinSent | None = None
        self._departure: Departure | None = None

    def found(self, table: Table, now: float) -> None:
        """Opens a table, with this member as its host and only voter."""
        self.mesh.table, self.mesh.private = table.id, table.private
        seated = self._engine.seat(table, self.me.seat, self._profile, self.clock.at(now))
        state = ReplicatedState(seated, {self.me.seat: Member(self.me.run)}, (self.me.member,))
        self._start_branch(0, Log((0, 0), state), now)
        if leader := self._current_leader(now):
            leader.referee.admit(self.me.member, self._join_message(leader.replica.branch, now), now)

    def join(self, destination: Destination, private: bool) -> None:
        """Starts to dial a table."""
        self.mesh.table, self.mesh.private, self.address_hints = destination.table, private, destination.addresses

    # What the player does

    @property
    def pending(self) -> tuple[Action, ...]:
        """What the player has done that is not yet safe."""
        commands = (
            action
            for action in self.outbox.waiting.values()
            if not isinstance(action, GatewayOrder) and not (isinstance(action, Play) and action.move.own)
        )
        return (*self.turns.pending, *commands)

    @property
    def must_ask(self) -> bool:
        """Whether a player must agree before this half of a table goes on, because that could cost cards."""
        table = self.replica.log.latest.table if self.replica else None
        return bool(table and table.running and self._engine.games[table.running.game].lifecycle.on_split == "ask")

    def go_on(self, now: float) -> None:
        """The player has pressed *Go on without them*. Raises `IllegalMove` if nobody is waited for."""
        has_waited, self._has_waited = self._has_waited, False
        if self.link_state(now) != "waiting":
            if has_waited:  # it has gone on by itself first
                return
            raise IllegalMove(SessionReason.NOT_WAITING())
        self._fork_decision.ask(now)
        for link in self.mesh.peers.values():
            self.mesh.send(link, m.GoOn(), now)

    def depart(self, give_up_seat: bool, now: float) -> None:
        """Hands over if we host, delivers what is pending, and ends within `LEAVE_WITHIN`."""
        if self._departure is None:
            self._departure = Departure(give_up_seat, now)
            self.turns.depart(give_up_seat, now)
            self.schedule.wake(now)

    def link_state(self, now: float) -> LinkState:
        replica = self.replica
        if replica and replica.host:
            return "ok"
        if replica and not branches.has_majority(replica, self._trusted_links()):
            return "waiting"
        return "waiting" if replica and now - replica.hostless_since > branches.FORK_DELAY else "electing"

    def is_hosted(self, now: float) -> bool:
        """Whether the table has a host, or will have one in a moment without any player's help."""
        return self.link_state(now) != "waiting" or not (
            self.must_ask or (self.state and self.state.table.provisional)
        )

    def missing(self) -> list[str]:
        """The seats that a table without a host waits for."""
        members = branches.missing(self.replica, self._trusted_links()) if self.replica else []
        return [seat for seat in dict.fromkeys(map(seat_of, members)) if seat != self.me.seat]

    # What the network does

    def accept(self, ip: str, now: float) -> int:
        self._detect_sleep(now)
        number = self.mesh.accept(ip, now)
        self.mesh.limit_strangers(self._is_known, now)
        return number

    def connected(self, link: int, now: float) -> None:
        self._detect_sleep(now)
        self.mesh.connected(link, now)

    def receive(self, link: int, data: bytes, now: float) -> bool:
        """False if no `tick` is needed: a ping or an acknowledgement has changed nothing."""
        self._detect_sleep(now)
        self._needs_tick = False
        peers = len(self.mesh.peers)
        self.mesh.receive(link, data, now, self._handle)
        if len(self.mesh.peers) != peers:
            self.schedule.wake(now)
        return self._needs_tick or bool(self.mesh.effects) or now >= self.schedule.due

    def closed(self, link: int, now: float, cause: CloseCause = "failed", rejection: Message | None = None) -> None:
        self._detect_sleep(now)
        self.mesh.closed(link, now, cause, rejection)
        self.schedule.wake(now)

    def tick(self, now: float) -> None:
        """Runs the periodic work if it is due, and sends whatever is waiting."""
        self._detect_sleep(now)
        if self.ending is None and now >= self.schedule.due:
            self._run_periodic(now)
            self.schedule.done(self.replica if self._seated and not self._departure else None, now)
        if self.ending is None:
            self._flush(now)
        if self.ending is not None:
            self.mesh.close_all(now)

    def drain(self) -> list[Effect]:
        """Takes the effects that the transport must carry out."""
        effects, self.mesh.effects = self.mesh.effects, []
        return effects

    def _detect_sleep(self, now: float) -> None:
        gap, self._now = now - self._now, now
        if gap > SLEEP_GAP and self.leader:
            table = self.leader.replica.log.latest.table
            alone = sum(not seat.bot and not seat.watching and not seat.away for seat in table.seats.values()) == 1
            if alone:
                self.clock.offset -= gap
                self.slept += gap
            self.leader.woke(0.0 if alone else gap, now)

    # Messages

    def _handle(self, link: Link, message: m.WireMessage) -> None:
        now, log = self._now, self.replica and self.replica.log
        self._needs_tick |= not (isinstance(message, m.Ack) and log and log.commit_index == log.last_index)
        if not isinstance(message, ROUTINE_MESSAGES):
            self.schedule.wake(now)
        match message:
            case m.Ask() if not link.member:
                self._on_ask(link, message, now)
            case m.Bye(refusal=Message() as refusal):
                if self._join_sent and self._join_sent.link is link:
                    self.ending = SessionEnd(None if self._departure else refusal.cleaned())
            case m.Status():
                link.status, link.status_at = message, now
                self._on_status(link, now)
            case m.Join():
                if leader := self._current_leader(now):
                    leader.on_join(link, message, now)
                    self._record_sync.start(link, compare=False)
            case m.Records():
                if link in self._swap_partners():
                    self._record_sync.receive(link, message)
            case m.GoOn():
                if self._is_trusted(link):
                    self._fork_decision.ask(now)
            case m.TermMessage():
                self._on_term_message(link, message, now)
            case _:
                raise BadData("a message out of turn")

    def _on_ask(self, link: Link, ask: m.Ask, now: float) -> None:
        if self.state and self._departure is None:
            if ask.asker and self.state.table.provisional and len(self.askers) < MAX_ASKERS:
                self.askers.add(ask.asker)
            self.mesh.send(
                link, summarise_table(self._engine, self.state.table, self.is_hosted(now), self.clock.at(now)), now
            )
        self.mesh.close(link, m.Bye("That is all."), now)

    def _on_status(self, link: Link, now: float) -> None:
        replica, status = self.replica, link.status
        if replica is None or not self._is_trusted(link):
            return
        current = status.branch == replica.branch and replica.is_current(status.term, now)
        if current and link.hosts:
            if replica.host is None:
                replica.follow(link.member, now)
        elif replica.host == link.member:
            replica.lose_host(now, HAND_OVER_PAUSE)

    def _on_term_message(self, link: Link, message: m.TermMessage, now: float) -> None:
        asked = (
            self._join_sent
            and self._join_sent.link is link
            and self._join_sent.is_for(link.member, message.branch, message.term)
        )
        if isinstance(message, m.InstallSnapshot) and asked:
            self._on_snapshot(link, message, now)
        replica = self.replica
        if replica is None or message.branch != replica.branch or not (asked or self._is_trusted(link)):
            return
        if not replica.is_current(message.term, now):
            return
        match message:
            case m.RequestVote():
                replica.on_request_vote(link.member, message, now)
            case m.Vote():
                replica.on_vote(link.member, message, now)
            case m.TimeoutNow() if replica.host == link.member:
                replica.campaign(now, pre_vote=False)
            case m.AppendEntries() | m.InstallSnapshot() if asked and replica.host != self.me.member:
                replica.follow(link.member, now)
                self.clock.synchronise(message.now, now)
                if isinstance(message, m.InstallSnapshot):
                    match_index = replica.on_snapshot(message)
                else:
                    match_index = replica.on_append_entries(link.member, message, self._engine.codec)
                if ack := replica.ack(match_index, now):
                    self.mesh.send(link, ack, now)
            case m.Ack() | m.Command():
                if leader := self._current_leader(now):
                    leader.on_message(link, message, now)

    def _send(self, member: str, message: m.WireMessage) -> None:
        if link := self.mesh.peers.get(member):
            self.mesh.send(link, message, self._now)

    def _swap_partners(self) -> list[Link]:
        return [
            *(self.leader.followers() if self.leader else ()),
            *([self._join_sent.link] if self._join_sent else ()),
        ]

    # Whom we believe

    def _is_trusted(self, link: Link) -> bool:
        return is_trusted(link, self.replica, self.mesh, self._now)

    def _trusted_links(self) -> list[Link]:
        return [link for link in self.mesh.peers.values() if self._is_trusted(link)]

    def _is_known(self, link: Link) -> bool:
        return self.mesh.peers.get(link.member) is link and self._is_trusted(link)

    # Branches

    def _start_branch(self, parent: int, log: Log, now: float) -> None:
        replica = Replica(self.me.member, branches.next_branch(parent, self._rng), log, self._rng, self._send, now)
        replica.silent_since = self.replica.silent_since if self.replica else now
        self._claimed[replica.branch] = self._claimed.get(parent, 0)
        self._switch(replica)
        replica.campaign(now, pre_vote=False)

    def _on_snapshot(self, link: Link, snapshot: m.InstallSnapshot, now: float) -> None:
        """Switches to the snapshot's branch, if that is another and we still want its host."""
        if self.replica and self.replica.branch == snapshot.branch:
            return
        if link is not self._chosen_host(now):
            self._join_sent = None  # we have changed our mind, and must ask anew should we change it back
            return
        log = Log(snapshot.position, check_consistent(snapshot.state))
        known = self._left_branches.pop(snapshot.branch, None)
        self._switch(known or Replica(self.me.member, snapshot.branch, log, self._rng, self._send, now))
        self.outbox.rewind()
        self.clock.desynchronise()

    def _switch(self, replica: Replica) -> None:
        if self.replica:
            self.replica.lose_host(self._now)
            self._left_branches[self.replica.branch] = self.replica
            self._left_branches = dict(list(self._left_branches.items())[-MAX_LEFT_BRANCHES:])
        self.replica, self.leader, self._seated = replica, None, False
        self._fork_decision.reset()

    def _current_leader(self, now: float) -> Leader | None:
        """Creates or drops `leader` to match the last election, and returns it."""
        replica = self.replica
        if replica is None or replica.host != self.me.member:
            self.leader = None
        elif self.leader is None or self.leader.term != replica.term:
            self.leader = Leader(replica, self.mesh, self._journal, self.clock, self._rng, now)
            self.outbox.rewind()
            self._join_sent = None
        return self.leader

    def _chosen_host(self, now: float) -> Link | None:
        """The link to the host whose log we want."""
        replica = self.replica
        if replica is None:
            hosts = [link for link in self.mesh.peers.values() if link.hosts]
            return max(hosts, key=lambda h: (h.status.people, h.status.branch, h.status.term), default=None)
        if replica.host not in (None, self.me.member):
            return self.mesh.peers.get(replica.host or "")
        people = self.leader.people(now) if self.leader else 0
        return branches.better_branch(replica, people, self._trusted_links(), now)

    # Periodic work

    def _run_periodic(self, now: float) -> None:
        self.mesh.maintain(self._is_known, now)
        if replica := self.replica:
            self._maintain_host(replica, now)
        if leader := self._current_leader(now):
            my_record = leader.replica.log.latest.member(self.me.member)
            if my_record and (
                my_record.addresses != self.mesh.addresses or not self._is_claimed(my_record, leader.replica)
            ):
                leader.referee.admit(self.me.member, self._join_message(leader.replica.branch, now), now)
            leader.maintain(self._departure is not None, now)
        self._send_status(now)
        self._send_join(now)
        dial_members(self.me.member, self.replica, self.mesh, self.address_hints, now)
        if self._departure:
            handing_over = bool(self.leader and self.leader.transferee()) or self.link_state(now) == "electing"
            busy = handing_over or self.turns.is_delivering
            self.ending = self._departure.step(self.outbox, self.state is not None, busy, now)

    def _maintain_host(self, replica: Replica, now: float) -> None:
        """Notices a lost host and runs the election. If none can succeed, it may start a new branch."""
        if replica.host not in (None, self.me.member) and replica.host not in self.mesh.peers:
            replica.lose_host(now)
        replica.tick_election(may_campaign=self._departure is None, now=now)
        if replica.host is not None:
            self._fork_decision.reset()
            return
        trusted = self._trusted_links()
        self._has_waited |= self.link_state(now) == "waiting"
        for link in trusted:
            # Once we have asked a host for its log, only its heartbeats show that it is alive.
            if link.hosts and not (self._join_sent and self._join_sent.link is link):
                self._on_status(link, now)
        if replica.host or self._chosen_host(now) or not replica.log.latest.member(self.me.member):
            return
        if self._fork_decision.should_go_on(replica, self.mesh, trusted, self.must_ask, now):
            self._start_branch(replica.branch, branches.fork(replica, trusted, self.clock.at(now)), now)

    def _send_status(self, now: float) -> None:
        leader = self._current_leader(now)
        status = self.replica.status(leader.people(now) if leader else 0) if self.replica else m.Status()
        status = status.but(reachable=self.mesh.reachable, leaving=self._departure is not None)
        for link in self.mesh.peers.values():
            if link.status_sent != status:
                link.status_sent = status
                self.mesh.send(link, status, now)

    def _join_message(self, to_branch: int, now: float) -> m.Join:
        branch, commit = (self.replica.branch, self.replica.log.commit_index) if self.replica else (0, 0)
        join = m.Join(self._profile, self.mesh.addresses, False, branch, commit)
        if self._seated and to_branch == branch:
            return join
        self.claims = self._claimed[to_branch] = self.claims + 1
        resume = self.turns.resume_point(self.mesh.table, self.state.table if self.state else None, now)
        return join.but(claim=True, resume=resume, number=self.claims)

    def _is_claimed(self, my_record: Member, replica: Replica) -> bool:
        return self._seated or my_record.claim >= self._claimed.get(replica.branch, 0)

    def _send_join(self, now: float) -> None:
        link = self._chosen_host(now)
        if link is None or not link.hosts:
            return
        asked = JoinSent(link, link.status.branch, link.status.term, self.mesh.addresses)
        if asked != self._join_sent:
            self._join_sent = asked
            join = self._join_message(link.status.branch, now)
            if link.status.branch == join.branch:
                self.clock.desynchronise()
            link.expect_state()
            self.mesh.send(link, join, now)
            self._record_sync.start(link, compare=True, first=join.resume.round_id if join.resume else None)
            self.outbox.rewind()

    def _flush(self, now: float) -> None:
        replica, leader = self.replica, self._current_leader(now)
        if replica is None:
            return
        self._apply_committed(replica, now)
        asked = self._join_sent
        following = asked and asked.is_for(replica.host, replica.branch, replica.term)
        if self._seated and (leader or following):
            for number, action in self.outbox.due(now):
                command = m.Command(replica.branch, replica.term, number, self.outbox.settled, action)
                if leader:
                    leader.referee.command(self.me.member, command, now)
                elif asked:
                    self.mesh.send(asked.link, command, now)
        if leader:
            leader.referee.merge(now)
        # Records go before the entries that they have caused, so that no result shows before it can be kept.
        self._record_sync.flush(self._swap_partners, replica.log.committed, now)
        if leader:
            leader.flush(now)
            self._apply_committed(replica, now)

    def _apply_committed(self, replica: Replica, now: float) -> None:
        """Acts on the committed state. In a new branch, it waits until the host has put us back where we were."""
        state = replica.log.committed
        if my_record := state.member(self.me.member):
            if self._seated or (self._is_claimed(my_record, replica) and my_record.resume is None):
                is_new, self.state, self._seated = not self._seated, state, True
                self.state_branch = replica.branch
                self.answers += self.outbox.settle(my_record)
                self._rulings.write(state.table, self.clock.at(now))
                self.turns.follow(state.table, is_new, now)
        elif self._seated:
            reason = TableReason.REMOVED() if self.me.seat in state.table.banned else SessionReason.SEAT_LOST()
            self.ending = SessionEnd(None if self._departure else reason)
        # Members who have moved to the next table no longer vote, so without a host we follow them uncommitted.
        if next_table := (state if replica.host else replica.log.latest).next_table:
            self.ending = SessionEnd(next_table=None if self._departure else next_table)
