"""Times things for locust, in a way that cannot lose the slow ones."""

import math
from collections import Counter
from time import monotonic

PATIENCE_SECONDS = 10


def round_up(milliseconds):
    """Three significant digits. Locust's own rounding would pass 104 ms as 100."""
    step = 0.1 if milliseconds < 100 else 1 if milliseconds < 1000 else 10
    return round(math.ceil(milliseconds / step) * step, 1)


class Stopwatch:
    __slots__ = ("began", "name", "phase")

    def __init__(self, name, phase, began):
        self.name, self.phase, self.began = name, phase, began


class Meter:
    """A measurement belongs to the phase in which it began, which locust shows as the row's type."""

    def __init__(self, stats):
        self.phase = "idle"
        self.levels = Counter()
        self._stats = stats
        self._running = {}

    def start(self, name, due=math.inf):
        """Time runs from when the thing was due, so that a late generator cannot flatter the server."""
        watch = Stopwatch(name, self.phase, min(due, monotonic()))
        self._running[watch] = True
        return watch

    def stop(self, watch, error=None, *, size=0, name=None):
        if self._running.pop(watch, False):
            name = name or watch.name
            self._stats.log_request(watch.phase, name, (monotonic() - watch.began) * 1000, size)
            if error:
                self._stats.log_error(watch.phase, name, error)

    def fail(self, name, error):
        """Record a failure that has no duration."""
        self._stats.log_request(self.phase, name, None, 0)
        self._stats.log_error(self.phase, name, error)

    def give_up_on_the_overdue(self):
        limit = monotonic() - PATIENCE_SECONDS
        for watch in [watch for watch in self._running if watch.began < limit]:
            self.stop(watch, f"not done after {PATIENCE_SECONDS} s")

    def unfinished_phases(self):
        return list({watch.phase for watch in self._running})
