"""One member's copy of one branch of a table: its log, its term and its vote. This is Raft, with pre-vote."""

from collections.abc import Callable
from random import Random

from lanwords.core.records import Codec
from lanwords.protocol.raft.log import Log, checked
from lanwords.protocol.wire import messages as m

HOST_TIMEOUT = 0.55
HOST_ALIVE = 0.4
"""A member that has heard its host this lately helps nobody to replace it."""
RANK_PAUSE = 0.04
"""Voters stand one after another, so that their votes seldom split."""
RETRY = (0.25, 0.55)
HAND_OVER_PAUSE = 0.2
ACK_EVERY = 0.25


def majority(voters: tuple[str, ...]) -> int:
    return len(voters) // 2 + 1


def suffice(voters: tuple[str, ...], host: str, follower: str) -> bool:
    """Whether an entry of the host's term is committed the moment that this follower holds it."""
    return (host in voters) + (follower in voters) >= majority(voters)


class Replica:
    def __init__(
        self, me: str, branch: int, log: Log, rng: Random, send: Callable[[str, m.Message], None], now: float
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
        self._stand_at = now + HOST_TIMEOUT
        self._votes: set[str] = set()
        self._trial = True
        self._acked, self._acked_at = (0, 0), now

    def status(self, people: int) -> m.Status:
        """While there is a host it leaves the position out, or it would change with every entry.

        So does a member that its own log does not seat yet. It cannot go on, so nobody must wait for it to.
        """
        host = self.log.latest.member(self.host or "")
        position = (0, 0) if self.host or not self.log.latest.member(self.me) else self.log.position()
        return m.Status(self.branch, self.term, self.host, host.addresses if host else (), position, people)

    def is_current(self, term: int, now: float) -> bool:
        """The one place where terms are compared. A later term ends whatever went on in ours."""
        if term > self.term:
            self.term, self.voted_for, self._votes = term, None, set()
            self.lose_host(now, self._rng.uniform(*RETRY))
        return term == self.term

    def follow(self, host: str, now: float) -> None:
        self.host_since = self.host_since if host == self.host else now
        self.host = self.last_host = host
        self._heard_host = now
        self.silent_since = self.silent_since if host == self.me else now
        self._votes = set()

    def lose_host(self, now: float, pause: float = 0.0) -> None:
        if self.host is not None:
            self.host, self.hostless_since = None, now
        rivals = [voter for voter in self.log.latest.voters if voter != self.last_host]
        rank = rivals.index(self.me) if self.me in rivals else len(rivals)
        self._stand_at = now + pause + rank * RANK_PAUSE

    def watch(self, may_stand: bool, now: float) -> None:
        """Gives up on a silent host, and stands for election when it is our turn."""
        if self.host not in (None, self.me) and now - self._heard_host > HOST_TIMEOUT:
            self.lose_host(now)
        if self.host is None and may_stand and now >= self._stand_at:
            self.stand(now, trial=True)

    def stand(self, now: float, trial: bool) -> None:
        voters = self.log.latest.voters
        if self.me not in voters:
            return
        if not trial:
            self.is_current(self.term + 1, now)
            self.voted_for = self.me
        self._trial, self._votes = trial, {self.me}
        self._stand_at = now + self._rng.uniform(*RETRY)
        for voter in voters:
            if voter != self.me:
                self._send(voter, m.AskVote(self.branch, self.term, self.log.position(), trial))
        self._count(now)

    def on_ask_vote(self, candidate: str, ask: m.AskVote, now: float) -> None:
        if not self._would_vote(candidate, ask, now):
            return
        if not ask.trial:
            self.voted_for = candidate
        if self._trial or not ask.trial:
            self._stand_at = max(self._stand_at, now + self._rng.uniform(*RETRY))
        self._send(candidate, m.Vote(self.branch, self.term, ask.trial))

    def on_vote(self, voter: str, vote: m.Vote, now: float) -> None:
        if self._votes and vote.trial == self._trial:
            self._votes.add(voter)
            self._count(now)

    def on_append(self, host: str, append: m.Append, codec: Codec) -> int:
        """Takes the entries, and returns the index up to which our log is known to match the host's."""
        log = self.log
        log.extend(append.after, append.entries, codec)
        held = append.after[1] + len(append.entries)
        log.commit_to(min(append.commit, held))
        if suffice(log.latest.voters, host, self.me) and log.position() == (self.term, held):
            log.commit_to(held)
        return held

    def on_snapshot(self, snapshot: m.Snapshot) -> int:
        if self.log.holds(snapshot.position):
            self.log.commit_to(snapshot.position[1])
        else:
            self.log = Log(snapshot.position, checked(snapshot.state))
        return snapshot.position[1]

    def ack(self, held: int, now: float) -> m.Ack | None:
        """The answer to an `Append`, unless it would say nothing new."""
        if (self.term, held) == self._acked and now - self._acked_at < ACK_EVERY:
            return None
        self._acked, self._acked_at = (self.term, held), now
        return m.Ack(self.branch, self.term, held)

    def _would_vote(self, candidate: str, ask: m.AskVote, now: float) -> bool:
        if not self._is_up_to_date(ask.position):
            return False
        if ask.trial:
            return self.host is None or (self.host != self.me and now - self._heard_host > HOST_ALIVE)
        return self.voted_for in (None, candidate)

    def _is_up_to_date(self, position: m.Position) -> bool:
        return position >= self.log.position()

    def _count(self, now: float) -> None:
        voters = self.log.latest.voters
        if len(self._votes.intersection(voters)) < majority(voters):
            return
        if self._trial:
            self.stand(now, trial=False)
        else:
            self.follow(self.me, now)
