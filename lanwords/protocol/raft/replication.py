"""How a host sends its log to the other members, and learns what is committed."""

from dataclasses import dataclass

from lanwords.protocol.links.link import Link
from lanwords.protocol.links.mesh import Mesh
from lanwords.protocol.raft.clock import TableClock
from lanwords.protocol.raft.replica import Replica, form_majority, majority
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.framing import frame

HEARTBEAT_INTERVAL = 0.1
BATCH_INTERVAL = 0.07
BATCH_FROM_VOTERS = 5
"""With this many voters, the other members get only committed entries: in batches, unless they await one."""
MAX_ENTRIES = 64
"""In one message."""


@dataclass
class Follower:
    """A member that has asked for the log, on one link. TCP keeps the order, so nothing is sent twice."""

    link: Link
    sent_index: int | None
    """The last entry that it has been sent. None until it has been sent a snapshot."""
    match_index: int = 0
    sent_commit_index: int = -1
    heartbeat_at: float = float("-inf")
    entries_at: float = float("-inf")
    """When it was last sent entries. The first entry after a lull, such as a flipped card, waits for no batch."""
    awaited_index: int = 0
    """The entry that answers its last command."""


class Replication:
    """The host's side of Raft's log replication, for one term."""

    def __init__(self, replica: Replica, mesh: Mesh, clock: TableClock) -> None:
        self.followers: dict[str, Follower] = {}
        self._replica, self._mesh, self._clock = replica, mesh, clock

    def subscribe(self, link: Link, join: m.Join) -> None:
        """Starts to send a member the log: after its commit index if possible, and otherwise from a snapshot."""
        log = self._replica.log
        known = join.branch == self._replica.branch and log.base_index <= join.commit_index <= log.last_index
        self.followers[link.member] = Follower(link, join.commit_index if known else None)

    def on_ack(self, member: str, ack: m.Ack) -> None:
        follower = self.followers[member]
        follower.match_index = max(follower.match_index, min(ack.match_index, self._replica.log.last_index))

    def put_first(self, member: str) -> None:
        """Notes that this member awaits the last entry, and serves it before the others."""
        self.followers[member].awaited_index = self._replica.log.last_index
        self.followers = {member: self.followers[member], **self.followers}

    def flush(self, now: float) -> None:
        """Advances the commit index, and sends each follower what is due."""
        self.followers = {who: f for who, f in self.followers.items() if self._mesh.peers.get(who) is f.link}
        self._commit()
        log = self._replica.log
        voters = log.latest.voters
        frames: dict[tuple[int, int], bytes] = {}  # most followers are sent the very same bytes
        for member, follower in self.followers.items():
            is_due = (
                now - follower.heartbeat_at >= HEARTBEAT_INTERVAL
                or follower.sent_index is None
                or follower.sent_index < log.base_index
            )
            if len(voters) < BATCH_FROM_VOTERS or member in voters:
                if (
                    is_due
                    or follower.sent_commit_index < log.commit_index
                    or (follower.sent_index or 0) < log.last_index
                ):
                    self._send_entries(follower, log.last_index, frames, now)
            elif is_due or (follower.sent_commit_index < log.commit_index and self._is_urgent(follower, now)):
                self._send_entries(follower, max(log.commit_index, follower.sent_index or 0), frames, now)

    def _is_urgent(self, follower: Follower, now: float) -> bool:
        return (
            follower.sent_commit_index < follower.awaited_index <= self._replica.log.commit_index
            or now - follower.entries_at >= BATCH_INTERVAL
        )

    def _commit(self) -> None:
        replica, log = self._replica, self._replica.log
        index = self._safe_index() if log.commit_index < log.last_index else 0
        if index > log.commit_index and log.position(index)[0] == replica.term:
            log.commit_to(index)

    def _safe_index(self) -> int:
        """The greatest index that a majority of the voters hold, and a second app too if any is online."""
        me, log = self._replica.me, self._replica.log
        match_index = {member: follower.match_index for member, follower in self.followers.items()} | {
            me: log.last_index
        }
        voters = log.latest.voters
        index = sorted((match_index.get(voter, 0) for voter in voters), reverse=True)[majority(voters) - 1]
        return min(
            index, max((match_index.get(other, 0) for other in log.latest.online() if other != me), default=index)
        )

    def _send_entries(
        self, follower: Follower, last: int, frames: dict[tuple[int, int], bytes], now: float
    ) -> None:
        """Sends a follower the entries up to the index `last`, or at least a heartbeat."""
        replica, log = self._replica, self._replica.log
        time = self._clock.at(now)
        if follower.sent_index is None or follower.sent_index < log.base_index:
            snapshot = m.InstallSnapshot(
                replica.branch, replica.term, log.position(log.commit_index), time, log.committed
            )
            self._mesh.send(follower.link, snapshot, now)
            follower.sent_index = log.commit_index
        for sent_index in range(follower.sent_index, max(last, follower.sent_index + 1), MAX_ENTRIES):
            if (sent_index, last) not in frames:
                entries = log.after(sent_index, min(MAX_ENTRIES, last - sent_index))
                append = m.AppendEntries(
                    replica.branch, replica.term, log.position(sent_index), log.commit_index, time, entries
                )
                frames[sent_index, last] = frame(append)
            self._mesh.send(follower.link, frames[sent_index, last], now)
        follower.entries_at = now if last > follower.sent_index else follower.entries_at
        commits_itself = form_majority(log.latest.voters, replica.me, follower.link.member)
        follower.sent_index, follower.sent_commit_index, follower.heartbeat_at = (
            last,
            last if commits_itself else log.commit_index,
            now,
        )
