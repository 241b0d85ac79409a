"""When a table splits, and how its halves become one again.

A *branch* is one line of history, with its own log, terms and voters. Its number is its generation
followed by 32 random bits, so a later generation has the greater number.
"""

from collections.abc import Iterable
from random import Random

from lanwords.core.game_types import GRACE_PERIOD
from lanwords.protocol.links.link import Link
from lanwords.protocol.links.mesh import Mesh
from lanwords.protocol.raft.log import Log
from lanwords.protocol.raft.replica import Replica, majority
from lanwords.protocol.wire.identity import seat_of
from lanwords.table.seating import on_network_event

RANDOM_BITS = 32
FORK_DELAY = 2.0
"""For this long, an election that still could succeed is preferred to changing branch."""
GO_ON_AFTER = GRACE_PERIOD - 0.5
"""Seconds without a host before going on unasked. Noticing its loss takes about half a second more."""
OFFER_AFTER = 10.0
"""Seconds without a host before the players are offered *Go on without them*."""
MERGE_TIMEOUT = 4.0
"""If another host should join our branch and has not for this long, it does not know us. Then we join it."""


def next_branch(branch: int, rng: Random) -> int:
    """A new branch number, of the generation after this one's."""
    return ((branch >> RANDOM_BITS) + 1) << RANDOM_BITS | rng.getrandbits(RANDOM_BITS)


def fork(replica: Replica, links: list[Link], time: float) -> Log:
    """The log of a new branch: all that this member holds, with the missing members marked as gone.

    What was uncommitted stays uncommitted, since possibly no second app holds it.
    """
    old, voters = replica.log, (replica.me,)
    table = old.latest.table
    for member in missing(replica, links):
        if old.latest.member(member):
            table = on_network_event(table, seat_of(member), "gone", time)
    log = Log(old.position(old.commit_index), old.committed.but(voters=voters))
    log.propose(old.position()[0], old.latest.but(table=table, voters=voters))
    return log


def better_branch(replica: Replica, people: int, links: Iterable[Link], now: float) -> Link | None:
    """The link to the host of another branch, if this member should claim its seat there.

    Of two hosts, the one who hears fewer people moves; on a tie, the older generation does. A member that follows a
    host stays with it. One that has none follows its old host, or whoever has started a later generation.
    """
    hosts = [link for link in links if link.hosts and link.status.branch != replica.branch]
    best = max(hosts, key=lambda link: (link.status.people, link.status.branch), default=None)
    if best is None or replica.host not in (None, replica.me):
        return None
    if replica.host == replica.me:
        is_better = (best.status.people, best.status.branch) > (people, replica.branch)
        return best if is_better or now - max(best.status_at, replica.host_since) > MERGE_TIMEOUT else None
    went_on = _has_gone_on(best, replica)
    old_host_went = any(
        link.member == replica.last_host and link.status.branch == best.status.branch for link in links
    )
    return best if went_on or old_host_went or now - replica.hostless_since > FORK_DELAY else None


def _has_gone_on(link: Link, replica: Replica) -> bool:
    return link.hosts and link.status.branch >> RANDOM_BITS > replica.branch >> RANDOM_BITS


class ForkDecision:
    """Decides, for a member without a host, whether it starts the table's next generation."""

    def __init__(self) -> None:
        self._asked_until = float("-inf")
        self._hopeless_since: float | None = None

    def ask(self, now: float) -> None:
        """Notes that a player has pressed *Go on without them*."""
        self._asked_until = now + FORK_DELAY

    def reset(self) -> None:
        self._hopeless_since, self._asked_until = None, float("-inf")

    def should_go_on(self, replica: Replica, mesh: Mesh, links: list[Link], must_ask: bool, now: float) -> bool:
        """Whether this member should start a new branch now. Only the waiting member with the newest log does."""
        # Untrusted links count too: a newcomer whom we do not know yet may hold safe words.
        if any(_has_gone_on(link, replica) for link in mesh.peers.values()):
            return False
        here = [link for link in mesh.peers.values() if link.status.branch == replica.branch]
        waiting = [link for link in here if link.status.host is None]
        newest = all((link.status.position, link.member) < (replica.log.position(), replica.me) for link in waiting)
        if now < self._asked_until or (not must_ask and now - replica.hostless_since > GO_ON_AFTER):
            return newest
        elsewhere = {link.member for link in links if link.status.branch not in (0, replica.branch)}
        settled = all(is_gone(member, replica, mesh) or member in elsewhere for member in missing(replica, links))
        if not settled or len(waiting) < len(here):
            self._hopeless_since = None
            return False
        self._hopeless_since = now if self._hopeless_since is None else self._hopeless_since
        hopeless = not has_majority(replica, links) and not elsewhere
        return newest and (hopeless or now - self._hopeless_since > FORK_DELAY)


def is_gone(member: str, replica: Replica, mesh: Mesh) -> bool:
    """Whether a member is known to be gone for good. That includes a voter that has neither a seat nor a link."""
    return mesh.is_gone(member) or (member not in mesh.peers and replica.log.latest.member(member) is None)


def missing(replica: Replica, links: list[Link]) -> list[str]:
    """The voters and online members that this member cannot reach in its branch."""
    state = replica.log.latest
    here = {replica.me} | {link.member for link in links if link.status.branch == replica.branch}
    return [member for member in dict.fromkeys((*state.voters, *state.online())) if member not in here]


def has_majority(replica: Replica, links: list[Link]) -> bool:
    """Whether this member can reach a majority of the voters, counting itself."""
    voters = replica.log.latest.voters
    return len(set(voters).difference(missing(replica, links))) >= majority(voters)
