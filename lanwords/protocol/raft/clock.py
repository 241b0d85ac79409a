"""Table time, and a player's own timer. No wall clock plays any part."""

from lanwords.core.game_types import GRACE_PERIOD, Timer

SLEW = 0.001
"""Seconds by which one heartbeat may set the clock back."""


class TableClock:
    """The host's time, as this member extrapolates it from its own."""

    def __init__(self, offset: float) -> None:
        self.offset = offset
        self._is_synchronised = True

    def at(self, now: float) -> float:
        """The table time at this moment of the app's clock."""
        return now + self.offset

    def desynchronise(self) -> None:
        """Makes `synchronise` take the next sample as it is, even if that sets the clock far back."""
        self._is_synchronised = False

    def synchronise(self, table_time: float, now: float) -> None:
        """Takes a sample of the host's time. Delay only makes a sample too early, so the greatest is the best."""
        sample = table_time - now
        self.offset = max(sample, self.offset - SLEW) if self._is_synchronised else sample
        self._is_synchronised = True


def timer_start(timer: Timer, clock: TableClock, now: float, was_there: bool) -> float:
    """When a player's own timer starts, on their app's clock, which is steadier than its estimate of table time.

    It starts now for a player who `was_there`, and lags by less than the grace period. For any other player it has
    been running since the table started it.
    """
    lag = max(0.0, clock.at(now) - timer.begins)
    return now if was_there and lag < GRACE_PERIOD else now - lag
