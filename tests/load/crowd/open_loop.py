"""Open loops: requests that come at their own times, whether or not earlier ones have been answered."""

import random
from time import monotonic

import gevent

# A loop that is behind must still let replies be read.
LONGEST_BURST = 50


def at_random_times(per_second, fire):
    """Call `fire(due)` for ever, as a Poisson process. It must not wait."""
    due = monotonic()
    burst = 0
    while per_second:
        due += random.expovariate(per_second)
        burst += 1
        wait = due - monotonic()
        if wait > 0 or burst == LONGEST_BURST:
            burst = 0
            gevent.sleep(max(wait, 1e-6))
        fire(due)
