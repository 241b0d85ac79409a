"""One member's term as host: who is online, who votes, and when to give the role up."""

from random import Random

from lanwords.core.errors import IllegalMove
from lanwords.protocol.links.link import Link
from lanwords.protocol.links.mesh import Mesh
from lanwords.protocol.member.referee import Referee
from lanwords.protocol.raft.branches import is_gone
from lanwords.protocol.raft.clock import TableClock
from lanwords.protocol.raft.replica import ELECTION_TIMEOUT, Replica, majority
from lanwords.protocol.raft.replication import Replication
from lanwords.protocol.raft.voters import next_voters
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.identity import seat_of
from lanwords.protocol.wire.state import MAX_ADDRESSES
from lanwords.results.journal import Journal
from lanwords.table.reasons import TableReason

STEP_DOWN_AFTER = 1.0
OFFLINE_AFTER = 1.2
OUTBOX_WAIT = 2.0
"""A new host applies no game deadline for this long, so that the others can resend their moves."""
WAKE_WAIT = 10.0
"""The same for a host that has slept, whose network may be slow to come back."""
UNREACHABLE_AFTER = 2.0


class Leader:
    """The work of a host (Raft's leader) during one term. A node has one only while it is the host."""

    def __init__(
        self, replica: Replica, mesh: Mesh, journal: Journal, clock: TableClock, rng: Random, now: float
    ) -> None:
        self.replica = replica
        self.term = replica.term
        self.referee = Referee(replica.log, replica.term, journal, clock, rng)
        self.referee.stand_still(now - replica.silent_since)
        replica.silent_since = now
        self._replication = Replication(replica, mesh, clock)
        self._mesh = mesh
        self._began = self._awake_since = now
        self._first_entry = replica.log.last_index
        self._deadlines_from = now + OUTBOX_WAIT
        self._heard: dict[str, float] = {}

    def people(self, now: float) -> int:
        """How many people this host has heard lately, itself included, whatever the state says."""
        state = self.replica.log.latest
        heard = [member for member, at in self._heard.items() if now - at < OFFLINE_AFTER]
        seats = [state.table.seats[seat_of(member)] for member in (*heard, self.replica.me) if state.member(member)]
        return sum(not seat.bot and not seat.watching for seat in seats)

    def woke(self, missed: float, now: float) -> None:
        """Called after this machine has slept. `missed` is the table time that has passed meanwhile."""
        self._awake_since = self.replica.silent_since = now
        if missed:
            self._deadlines_from = now + WAKE_WAIT
            self.referee.stand_still(missed)

    def on_join(self, link: Link, join: m.Join, now: float) -> None:
        """Seats a member and starts to send it the log, or refuses it and closes the link."""
        # The address that a link came from is one that works, so it goes first.
        addresses = sorted(join.addresses, key=lambda address: not address.startswith(f"{link.ip}:"))
        try:
            self.referee.admit(link.member, join.but(addresses=tuple(addresses[:MAX_ADDRESSES])), now)
        except IllegalMove as refusal:
            self._mesh.close(link, m.Bye("Refused.", refusal.message), now)
        else:
            self._replication.subscribe(link, join)
            self._heard[link.member] = now
            if join.resume:  # the rest of their half may be just behind them
                self._deadlines_from = max(self._deadlines_from, now + OUTBOX_WAIT)

    def followers(self) -> list[Link]:
        return [follower.link for follower in self._replication.followers.values()]

    def on_message(self, link: Link, message: m.Ack | m.Command, now: float) -> None:
        follower = self._replication.followers.get(link.member)
        if follower is None or follower.link is not link:
            return
        self._heard[link.member] = now
        if isinstance(message, m.Ack):
            self._replication.on_ack(link.member, message)
        else:
            self.referee.command(link.member, message, now)
            self._replication.put_first(link.member)

    def transferee(self) -> str | None:
        """The member best suited to become host, if this one hands over."""
        return next((member for member in self._eligible_voters() if member in self._replication.followers), None)

    def maintain(self, leaving: bool, now: float) -> None:
        """The periodic work: steps down without a majority, marks who is online, and applies deadlines.

        Once the last change of voters is committed, it also makes the next one, or hands over its role.
        """
        replica, log = self.replica, self.replica.log
        voters = log.latest.voters
        heard = [voter for voter in voters if voter == replica.me or self._silence(voter, now) < STEP_DOWN_AFTER]
        if sum(voter == replica.me or not is_gone(voter, replica, self._mesh) for voter in heard) < majority(
            voters
        ):
            replica.lose_host(now)
            return
        replica.silent_since = now
        self._mark_presence(now)
        self.referee.advance(now, deadlines=now >= self._deadlines_from)
        if log.commit_index >= self._first_entry and log.committed.voters == voters:
            transferee = self.transferee() if leaving or self._is_firewalled(now) else None
            if (
                transferee
                and transferee in voters
                and self._replication.followers[transferee].match_index == log.last_index
            ):
                self._mesh.send(
                    self._replication.followers[transferee].link, m.TimeoutNow(replica.branch, self.term), now
                )
                replica.lose_host(now, ELECTION_TIMEOUT)
            else:
                self.referee.change(voters=next_voters(voters, replica.me, self._eligible_voters(), transferee))

    def flush(self, now: float) -> None:
        """Sends new entries and heartbeats, and closes the links of members who have lost their seat."""
        self._replication.flush(now)
        log = self.replica.log
        for member, follower in self._replication.followers.items():
            if not log.committed.member(member) and not log.latest.member(member):
                reason = (
                    TableReason.REMOVED()
                    if seat_of(member) in log.latest.table.banned
                    else SessionReason.SEAT_LOST()
                )
                self._mesh.close(follower.link, m.Bye("Unseated.", reason), now)

    def _silence(self, member: str, now: float) -> float:
        return now - max(self._heard.get(member, self._began), self._awake_since)

    def _mark_presence(self, now: float) -> None:
        state = self.replica.log.latest
        self._heard = {member: at for member, at in self._heard.items() if state.member(member)}
        for seat, record in state.members.items():
            member = seat + record.run
            was_online = state.table.seats[seat].online
            # An offline member must really be heard to come online. An online one has a while to find a new host.
            silence = self._silence(member, now) if was_online else now - self._heard.get(member, float("-inf"))
            online = member == self.replica.me or (silence < OFFLINE_AFTER and not self._mesh.is_gone(member))
            if online != was_online:
                self.referee.mark(member, "heard" if online else "fell_silent", now)
            if not online and not state.table.seats[seat].absent and self._mesh.is_gone(member):
                self.referee.mark(member, "gone", now)
        # A guest whose gateway has gone is only silent: its phone is on its way to another.
        gateways = set(self.replica.log.latest.online()) if state.guests else ()
        for seat, guest in state.guests.items():
            online = guest.present and guest.gateway in gateways
            if online != state.table.seats[seat].online:
                self.referee.mark(seat, "heard" if online else "fell_silent", now)

    def _eligible_voters(self) -> list[str]:
        """The other members that could vote, the best first: those who can be dialled, and who vote already."""
        state, followers = self.replica.log.latest, self._replication.followers
        ranked = []
        for member in state.online():
            link = self._mesh.peers.get(member)
            votes = member in state.voters
            if member == self.replica.me or (link and link.status.leaving):
                continue
            if votes or (member in followers and followers[member].match_index >= self._first_entry):
                seat = state.table.seats[seat_of(member)]
                ranked.append((not (link and link.status.reachable), not votes, seat.bot, seat.number, member))
        return [rank[-1] for rank in sorted(ranked)]

    def _is_firewalled(self, now: float) -> bool:
        """Whether others can be dialled and this app cannot, so that newcomers could not join it."""
        if self._mesh.reachable or now - self._began < UNREACHABLE_AFTER:
            return False
        transferee = self._mesh.peers.get(self.transferee() or "")
        return (
            transferee is not None and transferee.status.reachable and now - transferee.opened > UNREACHABLE_AFTER
        )
