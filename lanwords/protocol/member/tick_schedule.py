"""How often a node does its chores. Where nothing happens, the processor is left to sleep."""

from lanwords.protocol.raft.replica import ELECTION_TIMEOUT, Replica
from lanwords.protocol.raft.replication import HEARTBEAT

TICK = 0.025
IDLE_AFTER = 2.0
"""After so long with nothing but routine, chores are done less often, and an idle host beats half as fast."""


class TickSchedule:
    def __init__(self, now: float) -> None:
        self.wake(now)

    def wake(self, now: float) -> None:
        """Something out of the routine has happened."""
        self.due, self._idle_from = now, now + IDLE_AFTER

    def done(self, replica: Replica | None, now: float) -> None:
        """The chores are done. There is no `replica` for a member who is arriving or leaving."""
        if replica is None or replica.host is None:
            self._idle_from = now + IDLE_AFTER
        self.due = now + (TICK if replica is None or now < self._idle_from else _idle_interval(replica, now))


def _idle_interval(replica: Replica, now: float) -> float:
    if replica.host != replica.me:
        return min(3 * HEARTBEAT, replica.silent_since + ELECTION_TIMEOUT + TICK / 5 - now)
    table = replica.log.latest.table
    return TICK if table.running or table.starts_at is not None else 2 * HEARTBEAT
