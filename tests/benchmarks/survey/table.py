"""Takes samples at both sizes by turns, and compares them."""

import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

GROWTH = 10
# A time may grow this much more than its job, or by this little, before it counts as a miss.
ALLOWANCE = 1.5
NOISE_MS = 1
FURTHER_TRIES = 2


class Sample:
    def __init__(self, job):
        self.ms = self.bytes = 0
        self.job = job
        """How much there was to do. Without a figure, it is the bytes that were exchanged."""


class Stopwatch:
    """The samples of one size, by name."""

    def __init__(self, scale):
        self.scale = scale
        self.samples = defaultdict(list)
        self._running = None

    @contextmanager
    def timing(self, name, job=None):
        """Inside another block it only adds its bytes to that one. With no name, nothing is kept."""
        if self._running:
            yield self._running
            return
        sample = self._running = Sample(job)
        began = time.perf_counter()
        try:
            yield sample
        finally:
            self._running = None
        sample.ms = sample.ms or (time.perf_counter() - began) * 1000
        if name:
            self.samples[name].append(sample)

    def untimed(self):
        return self.timing(None)


class Row(NamedTuple):
    interface: str
    name: str
    usual: float
    tenfold: float
    job: float

    @property
    def ratio(self):
        return self.tenfold / self.usual

    @property
    def missed(self):
        return self.tenfold > self.usual * self.job * ALLOWANCE + NOISE_MS

    def __str__(self):
        times = f"{self.usual:>10,.1f}{self.tenfold:>11,.1f}{self.ratio:>7.2f}×{self.job:>6.1f}×"
        return f"  {self.interface:<14}{self.name:<76}{times}{'  MISS' * self.missed}"


class Note(NamedTuple):
    text: str
    missed: bool = False

    def __str__(self):
        return self.text


HEADING = Note(f"  {'Interface':<14}{'Feature':<76}{'Usual, ms':>10}{'Tenfold':>11}{'Ratio':>8}{'Job':>7}")


def compare(interface, errand, both, rounds, warm_up=True):
    """Rows for whatever `errand` times at each of the two stopwatches. A miss is given more samples."""

    def take_turns(rounds):
        for number in range(rounds):
            for each in both if number % 2 else both[::-1]:
                errand(each)

    take_turns(warm_up)
    for each in both:
        each.samples.clear()
    for tries in range(FURTHER_TRIES + 1):
        take_turns(rounds * 2**tries)
        usual, tenfold = (each.samples for each in both)
        rows = [_row(interface, name, usual[name], tenfold[name]) for name in usual]
        if not any(row.missed for row in rows):
            break
    return rows


def _row(interface, name, *sizes):
    times = [median(each.ms for each in samples) for samples in sizes]
    small, large = (median(each.job or each.bytes or 1 for each in samples) for samples in sizes)
    return Row(interface, name, *times, max(1, large / small))


def summary(rows):
    """One line for each interface, as docs/performance.md has them."""
    lines = [
        "| Interface | Timings | Median: usual, tenfold | Slowest at tenfold | Outgrow their job |",
        "|---|---|---|---|---|",
    ]
    for interface in dict.fromkeys(row.interface for row in rows):
        own = [row for row in rows if row.interface == interface]
        usual, tenfold = median(row.usual for row in own), median(row.tenfold for row in own)
        slowest = max(own, key=lambda row: row.tenfold)
        cells = [interface, len(own), f"{_time(usual)}, {_time(tenfold)}"]
        cells += [f"{_time(slowest.tenfold)}: `{slowest.name}`", sum(row.missed for row in own)]
        lines.append(f"| {' | '.join(map(str, cells))} |")
    return Note("\n" + "\n".join(lines))


def _time(ms):
    return f"{ms / 1000:.1f} s" if ms >= 1000 else f"{ms:.{int(ms < 10)}f} ms"
