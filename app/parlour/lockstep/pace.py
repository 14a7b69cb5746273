"""When something may next be done. Times are seconds on any steady clock."""

from math import inf


class Every:
    def __init__(self, seconds: float, last: float = -inf) -> None:
        self._seconds = seconds
        self._last = last

    def due(self, now: float) -> bool:
        """True at most once in each interval."""
        if now - self._last < self._seconds:
            return False
        self._last = now
        return True

    def hurry(self) -> None:
        self._last = -inf


class Allowance:
    def __init__(self, per_second: int, burst: int) -> None:
        self._interval = 1 / per_second
        self._saved = (burst - 1) / per_second
        self.free_at = -inf

    def take(self, now: float) -> bool:
        if self.free_at > now:
            return False
        self.free_at = max(self.free_at, now - self._saved) + self._interval
        return True
