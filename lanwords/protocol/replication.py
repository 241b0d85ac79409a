"""How a host sends its log to the other members, and learns what is committed."""

from dataclasses import dataclass

from lanwords.protocol import messages as m
from lanwords.protocol.clock import TableClock
from lanwords.protocol.framing import frame
from lanwords.protocol.link import Link
from lanwords.protocol.mesh import Mesh
from lanwords.protocol.replica import Replica, majority, suffice

HEARTBEAT = 0.1
MOST_ENTRIES = 64
"""In one message."""


@dataclass
class Follower:
    """A member that has asked for the log, on one link. TCP keeps the order, so nothing is sent twice."""

    link: Link
    sent: int | None
    """None until it has been sent a snapshot."""
    held: int = 0
    told_commit: int = -1
    beat: float = float("-inf")


class Replication:
    def __init__(self, replica: Replica, mesh: Mesh, clock: TableClock) -> None:
        self.followers: dict[str, Follower] = {}
        self._replica, self._mesh, self._clock = replica, mesh, clock

    def subscribe(self, link: Link, join: m.Join) -> None:
        log = self._replica.log
        known = join.branch == self._replica.branch and log.base <= join.commit <= log.last
        self.followers[link.member] = Follower(link, join.commit if known else None)

    def on_ack(self, member: str, ack: m.Ack) -> None:
        follower = self.followers[member]
        follower.held = max(follower.held, min(ack.held, self._replica.log.last))

    def put_first(self, member: str) -> None:
        """Whoever waits for an answer is served before the others."""
        self.followers = {member: self.followers[member], **self.followers}

    def flush(self, now: float) -> None:
        self.followers = {who: f for who, f in self.followers.items() if self._mesh.peers.get(who) is f.link}
        self._commit()
        frames: dict[int, bytes] = {}  # most followers are sent the very same bytes
        for follower in self.followers.values():
            self._update(follower, frames, now)

    def _commit(self) -> None:
        replica, log = self._replica, self._replica.log
        index = self._safe_index() if log.commit < log.last else 0
        if index > log.commit and log.position(index)[0] == replica.term:
            log.commit_to(index)

    def _safe_index(self) -> int:
        """What a majority of the voters hold, and a second app too if there is one."""
        me, log = self._replica.me, self._replica.log
        held = {member: follower.held for member, follower in self.followers.items()} | {me: log.last}
        voters = log.latest.voters
        index = sorted((held.get(voter, 0) for voter in voters), reverse=True)[majority(voters) - 1]
        return min(index, max((held.get(other, 0) for other in log.latest.online() if other != me), default=index))

    def _update(self, follower: Follower, frames: dict[int, bytes], now: float) -> None:
        replica, log = self._replica, self._replica.log
        time = self._clock.at(now)
        if follower.sent is None or follower.sent < log.base:
            snapshot = m.Snapshot(replica.branch, replica.term, log.position(log.commit), time, log.committed)
            self._mesh.send(follower.link, snapshot, now)
            follower.sent = log.commit
        while follower.sent < log.last or follower.told_commit < log.commit or now - follower.beat >= HEARTBEAT:
            sent: int = follower.sent
            if sent not in frames:
                entries = log.after(sent, MOST_ENTRIES)
                frames[sent] = frame(
                    m.Append(replica.branch, replica.term, log.position(sent), log.commit, time, entries)
                )
            self._mesh.send(follower.link, frames[sent], now)
            follower.sent = min(log.last, sent + MOST_ENTRIES)
            knows = follower.sent == log.last and suffice(log.latest.voters, replica.me, follower.link.member)
            follower.told_commit, follower.beat = log.last if knows else log.commit, now
