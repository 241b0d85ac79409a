"""A limit on how often something may happen."""


class TokenBucket:
    """Allows `burst` at once, and then `rate` a second."""

    def __init__(self, rate: float, burst: float, now: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, now

    def spend(self, cost: float, now: float) -> bool:
        """False if it cannot be afforded. A negative cost is a refund."""
        self._left = min(self._burst, self._left + (now - self._at) * self._rate)
        self._at = now
        if self._left < cost:
            return False
        self._left -= cost
        return True
