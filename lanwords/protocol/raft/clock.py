"""Table time, and a player's own timer. No wall clock plays any part."""

from lanwords.core.game_types import GRACE_PERIOD, Timer

SLEW = 0.001
"""Seconds by which one heartbeat may set the clock back."""


class TableClock:
    """The host's time, as this member extrapolates it from its own."""

    def __init__(self, offset: float) -> None:
        self.offset = offset
        self._trusted = True

    def at(self, now: float) -> float:
        return now + self.offset

    def distrust(self) -> None:
        """Takes the next sample as it is."""
        self._trusted = False

    def hear(self, table_time: float, now: float) -> None:
        """Delay only ever makes a sample too early, so the latest one is the truest."""
        sample = table_time - now
        self.offset = max(sample, self.offset - SLEW) if self._trusted else sample
        self._trusted = True


def started(timer: Timer, clock: TableClock, now: float, was_there: bool) -> float:
    """When a player's own timer starts, on their app's clock, which is steadier than its idea of table time.

    It starts now for a player who `was_there`, and has only had a hiccup. For any other it has run on meanwhile.
    """
    lag = max(0.0, clock.at(now) - timer.begins)
    return now if was_there and lag < GRACE_PERIOD else now - lag
