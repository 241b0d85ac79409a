"""How a host sends its log to the other members, and learns what is committed."""

from dataclasses import dataclass

from lanwords.protocol.links.link import Link
from lanwords.protocol.links.mesh import Mesh
from lanwords.protocol.raft.clock import TableClock
from lanwords.protocol.raft.replica import Replica, are_majority, majority
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.framing import frame

HEARTBEAT = 0.1
BATCH = 0.07
CROWD = 5
"""With so many voters, the other members get only what is committed, and unless they wait for it, in batches."""
MAX_ENTRIES = 64
"""In one message."""


@dataclass
class Follower:
    """A member that has asked for the log, on one link. TCP keeps the order, so nothing is sent twice."""

    link: Link
    sent: int | None
    """None until it has been sent a snapshot."""
    match_index: int = 0
    told_commit: int = -1
    beat: float = float("-inf")
    fed: float = float("-inf")
    """When it was last sent entries. What follows a lull, such as a flipped card, is held back for no batch."""
    awaited: int = 0
    """The entry that answers its last command."""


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
        follower.match_index = max(follower.match_index, min(ack.match_index, self._replica.log.last))

    def put_first(self, member: str) -> None:
        """Whoever waits for an answer in the last entry is served before the others."""
        self.followers[member].awaited = self._replica.log.last
        self.followers = {member: self.followers[member], **self.followers}

    def flush(self, now: float) -> None:
        self.followers = {who: f for who, f in self.followers.items() if self._mesh.peers.get(who) is f.link}
        self._commit()
        log = self._replica.log
        voters = log.latest.voters
        frames: dict[tuple[int, int], bytes] = {}  # most followers are sent the very same bytes
        for member, follower in self.followers.items():
            is_due = now - follower.beat >= HEARTBEAT or follower.sent is None or follower.sent < log.base
            if len(voters) < CROWD or member in voters:
                if is_due or follower.told_commit < log.commit or (follower.sent or 0) < log.last:
                    self._update(follower, log.last, frames, now)
            elif is_due or (follower.told_commit < log.commit and self._is_urgent(follower, now)):
                self._update(follower, max(log.commit, follower.sent or 0), frames, now)

    def _is_urgent(self, follower: Follower, now: float) -> bool:
        return follower.told_commit < follower.awaited <= self._replica.log.commit or now - follower.fed >= BATCH

    def _commit(self) -> None:
        replica, log = self._replica, self._replica.log
        index = self._safe_index() if log.commit < log.last else 0
        if index > log.commit and log.position(index)[0] == replica.term:
            log.commit_to(index)

    def _safe_index(self) -> int:
        """What a majority of the voters hold, and a second app too if there is one."""
        me, log = self._replica.me, self._replica.log
        match_index = {member: follower.match_index for member, follower in self.followers.items()} | {me: log.last}
        voters = log.latest.voters
        index = sorted((match_index.get(voter, 0) for voter in voters), reverse=True)[majority(voters) - 1]
        return min(
            index, max((match_index.get(other, 0) for other in log.latest.online() if other != me), default=index)
        )

    def _update(self, follower: Follower, last: int, frames: dict[tuple[int, int], bytes], now: float) -> None:
        """Sends it all up to that entry, or at least a heartbeat."""
        replica, log = self._replica, self._replica.log
        time = self._clock.at(now)
        if follower.sent is None or follower.sent < log.base:
            snapshot = m.InstallSnapshot(
                replica.branch, replica.term, log.position(log.commit), time, log.committed
            )
            self._mesh.send(follower.link, snapshot, now)
            follower.sent = log.commit
        for sent in range(follower.sent, max(last, follower.sent + 1), MAX_ENTRIES):
            if (sent, last) not in frames:
                entries = log.after(sent, min(MAX_ENTRIES, last - sent))
                append = m.AppendEntries(
                    replica.branch, replica.term, log.position(sent), log.commit, time, entries
                )
                frames[sent, last] = frame(append)
            self._mesh.send(follower.link, frames[sent, last], now)
        follower.fed = now if last > follower.sent else follower.fed
        knows = are_majority(log.latest.voters, replica.me, follower.link.member)
        follower.sent, follower.told_commit, follower.beat = last, last if knows else log.commit, now
