"""How often a node does its chores. Where nothing happens, the processor is left to sleep."""

from lanwords.protocol.raft.replica import HOST_TIMEOUT, Replica
from lanwords.protocol.raft.replication import HEARTBEAT

TICK = 0.025
CALM_AFTER = 2.0
"""After so long with nothing but routine, chores are done less often, and an idle host beats half as fast."""


class Pace:
    def __init__(self, now: float) -> None:
        self.stir(now)

    def stir(self, now: float) -> None:
        """Something out of the routine has happened."""
        self.due, self._calm_from = now, now + CALM_AFTER

    def done(self, replica: Replica | None, now: float) -> None:
        """The chores are done. There is no `replica` for a member who is arriving or leaving."""
        if replica is None or replica.host is None:
            self._calm_from = now + CALM_AFTER
        self.due = now + (TICK if replica is None or now < self._calm_from else _calm_pause(replica, now))


def _calm_pause(replica: Replica, now: float) -> float:
    if replica.host != replica.me:
        return min(3 * HEARTBEAT, replica.silent_since + HOST_TIMEOUT + TICK / 5 - now)
    table = replica.log.latest.table
    return TICK if table.running or table.starts_at is not None else 2 * HEARTBEAT
