"""How often a node does its periodic work. While nothing happens, the processor is left to sleep."""

from lanwords.protocol.raft.replica import ELECTION_TIMEOUT, Replica
from lanwords.protocol.raft.replication import HEARTBEAT_INTERVAL

TICK = 0.025
IDLE_AFTER = 2.0
"""After this long with only routine messages, ticks come less often, and an idle host's heartbeats half as often.
"""


class TickSchedule:
    """Keeps `due`, the time of the next tick."""

    def __init__(self, now: float) -> None:
        self.wake(now)

    def wake(self, now: float) -> None:
        """Makes a tick due now, and ends any idling."""
        self.due, self._idle_from = now, now + IDLE_AFTER

    def done(self, replica: Replica | None, now: float) -> None:
        """Schedules the next tick.

        Pass no `replica` for a member who is arriving or leaving, so that it never idles.
        """
        if replica is None or replica.host is None:
            self._idle_from = now + IDLE_AFTER
        self.due = now + (TICK if replica is None or now < self._idle_from else _idle_interval(replica, now))


def _idle_interval(replica: Replica, now: float) -> float:
    if replica.host != replica.me:
        return min(3 * HEARTBEAT_INTERVAL, replica.silent_since + ELECTION_TIMEOUT + TICK / 5 - now)
    table = replica.log.latest.table
    return TICK if table.running or table.starts_at is not None else 2 * HEARTBEAT_INTERVAL
