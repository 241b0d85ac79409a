"""One member's copy of one branch of a table: its log, its term and its vote. This is Raft, with pre-vote."""

from collections.abc import Callable
from random import Random

from lanwords.core.records import Codec
from lanwords.protocol.raft.log import Log, check_consistent
from lanwords.protocol.wire import messages as m

ELECTION_TIMEOUT = 0.55
LEADER_LEASE = 0.4
"""A member that has heard its host within this many seconds grants no pre-vote."""
CAMPAIGN_STAGGER = 0.04
"""Voters campaign one after another, this many seconds apart, so that their votes seldom split."""
ELECTION_RETRY = (0.25, 0.55)
HAND_OVER_PAUSE = 0.2
ACK_EVERY = 0.25


def majority(voters: tuple[str, ...]) -> int:
    """How many of these voters make a majority."""
    return len(voters) // 2 + 1


def form_majority(voters: tuple[str, ...], host: str, follower: str) -> bool:
    """Whether the host and one follower are a majority.

    If so, an entry of the host's term is committed the moment that the follower holds it.
    """
    return (host in voters) + (follower in voters) >= majority(voters)


class Replica:
    """Elects the host, and takes the host's entries into the log. `Replication` is the host's side."""

    def __init__(
        self, me: str, branch: int, log: Log, rng: Random, send: Callable[[str, m.WireMessage], None], now: float
    ) -> None:
        self.me, self.branch, self.log = me, branch, log
        self.term = log.position()[0]
        self.voted_for: str | None = None
        self.host: str | None = None
        self.last_host: str | None = None
        self.host_since = self.hostless_since = now
        self.silent_since = now
        """When a host was last known to be at work."""
        self._rng, self._send = rng, send
        self._heard_host = now
        self._campaign_at = now + ELECTION_TIMEOUT
        self._votes: set[str] = set()
        self._pre_vote = True
        self._acked, self._acked_at = (0, 0), now

    def status(self, people: int) -> m.Status:
        """This member's `Status`.

        The log's position is left out while there is a host, or the status would change with every entry. It is
        also left out if the log does not seat this member yet: it could not start a branch, so nobody must wait for
        it to.
        """
        host = self.log.latest.member(self.host or "")
        position = (0, 0) if self.host or not self.log.latest.member(self.me) else self.log.position()
        return m.Status(self.branch, self.term, self.host, host.addresses if host else (), position, people)

    def is_current(self, term: int, now: float) -> bool:
        """Whether a message of this term counts. A later term becomes ours, which clears our vote and our host.

        Terms are compared nowhere else.
        """
        if term > self.term:
            self.term, self.voted_for, self._votes = term, None, set()
            self.lose_host(now, self._rng.uniform(*ELECTION_RETRY))
        return term == self.term

    def follow(self, host: str, now: float) -> None:
        """Takes this member as the host, and restarts the election timeout."""
        self.host_since = self.host_since if host == self.host else now
        self.host = self.last_host = host
        self._heard_host = now
        self.silent_since = self.silent_since if host == self.me else now
        self._votes = set()

    def lose_host(self, now: float, pause: float = 0.0) -> None:
        """Forgets the host, and schedules our campaign: after `pause`, and after the voters who rank before us."""
        if self.host is not None:
            self.host, self.hostless_since = None, now
        rivals = [voter for voter in self.log.latest.voters if voter != self.last_host]
        rank = rivals.index(self.me) if self.me in rivals else len(rivals)
        self._campaign_at = now + pause + rank * CAMPAIGN_STAGGER

    def tick_election(self, may_campaign: bool, now: float) -> None:
        """Gives up on a silent host, and campaigns when it is our turn."""
        if self.host not in (None, self.me) and now - self._heard_host > ELECTION_TIMEOUT:
            self.lose_host(now)
        if self.host is None and may_campaign and now >= self._campaign_at:
            self.campaign(now, pre_vote=True)

    def campaign(self, now: float, pre_vote: bool) -> None:
        """Asks the voters for pre-votes or, in a new term, for real votes. Only a voter campaigns."""
        voters = self.log.latest.voters
        if self.me not in voters:
            return
        if not pre_vote:
            self.is_current(self.term + 1, now)
            self.voted_for = self.me
        self._pre_vote, self._votes = pre_vote, {self.me}
        self._campaign_at = now + self._rng.uniform(*ELECTION_RETRY)
        for voter in voters:
            if voter != self.me:
                self._send(voter, m.RequestVote(self.branch, self.term, self.log.position(), pre_vote))
        self._count_votes(now)

    def on_request_vote(self, candidate: str, request: m.RequestVote, now: float) -> None:
        if not self._would_vote(candidate, request, now):
            return
        if not request.pre_vote:
            self.voted_for = candidate
        if self._pre_vote or not request.pre_vote:
            self._campaign_at = max(self._campaign_at, now + self._rng.uniform(*ELECTION_RETRY))
        self._send(candidate, m.Vote(self.branch, self.term, request.pre_vote))

    def on_vote(self, voter: str, vote: m.Vote, now: float) -> None:
        if self._votes and vote.pre_vote == self._pre_vote:
            self._votes.add(voter)
            self._count_votes(now)

    def on_append_entries(self, host: str, append: m.AppendEntries, codec: Codec) -> int:
        """Takes the entries, and returns the index up to which our log is known to match the host's."""
        log = self.log
        log.extend(append.previous, append.entries, codec)
        match_index = append.previous[1] + len(append.entries)
        log.commit_to(min(append.commit_index, match_index))
        if form_majority(log.latest.voters, host, self.me) and log.position() == (self.term, match_index):
            log.commit_to(match_index)
        return match_index

    def on_snapshot(self, snapshot: m.InstallSnapshot) -> int:
        """Takes a snapshot, and returns the index up to which our log now matches the host's."""
        if self.log.holds(snapshot.position):
            self.log.commit_to(snapshot.position[1])
        else:
            self.log = Log(snapshot.position, check_consistent(snapshot.state))
        return snapshot.position[1]

    def ack(self, match_index: int, now: float) -> m.Ack | None:
        """The reply to `AppendEntries`. None if the same one was sent a moment ago."""
        if (self.term, match_index) == self._acked and now - self._acked_at < ACK_EVERY:
            return None
        self._acked, self._acked_at = (self.term, match_index), now
        return m.Ack(self.branch, self.term, match_index)

    def _would_vote(self, candidate: str, request: m.RequestVote, now: float) -> bool:
        if not self._is_up_to_date(request.position):
            return False
        if request.pre_vote:
            return self.host is None or (self.host != self.me and now - self._heard_host > LEADER_LEASE)
        return self.voted_for in (None, candidate)

    def _is_up_to_date(self, position: m.Position) -> bool:
        return position >= self.log.position()

    def _count_votes(self, now: float) -> None:
        """With a majority of pre-votes, begins the real election. With a majority of votes, becomes the host."""
        voters = self.log.latest.voters
        if len(self._votes.intersection(voters)) < majority(voters):
            return
        if self._pre_vote:
            self.campaign(now, pre_vote=False)
        else:
            self.follow(self.me, now)
