"""What was measured in one phase of a run."""

import math
from collections import Counter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from tests.load.control.servers import Usage


class Sample(NamedTuple):
    at: float
    server: Usage
    generator_cpu_seconds: list[float]
    levels: Counter


def percentile(counts, share):
    """Of `{value: how often}`, by nearest rank. NaN if there is none."""
    rank = math.ceil(round(share * sum(counts.values()), 6))
    for value in sorted(counts):
        rank -= counts[value]
        if rank <= 0:
            return value
    return math.nan


class Phase:
    def __init__(self, name, generators):
        self.name = name
        self.samples = []
        self.flood_trouble = 0
        self._stats = generators.runner.stats
        self._lags = generators.lags[name]

    @property
    def seconds(self):
        return self.samples[-1].at - self.samples[0].at

    def rows(self, name=None):
        """A name that ends in a space stands for all that begin with it, and none for every row."""
        return [
            row
            for row in self._stats.entries.values()
            if row.method == self.name
            and (name in (None, row.name) or (name.endswith(" ") and row.name.startswith(name)))
        ]

    def times(self, name):
        return sum((Counter(row.response_times) for row in self.rows(name)), Counter())

    def count(self, name):
        return sum(row.num_requests for row in self.rows(name))

    def errors(self):
        return Counter(
            {
                f"{error.name}: {error.error}": error.occurrences
                for error in self._stats.errors.values()
                if error.method == self.name
            }
        )

    def mean_level(self, name):
        return fmean(sample.levels[name] for sample in self.samples)

    def rise(self, name):
        return self.samples[-1].levels[name] - self.samples[0].levels[name]

    def peak_memory(self, start=0, end=1):
        """Between those fractions of the phase."""
        began = self.samples[0].at
        readings = (
            sample.server.memory_bytes
            for sample in self.samples
            if start * self.seconds <= sample.at - began <= end * self.seconds
        )
        return max((each for each in readings if not math.isnan(each)), default=math.nan)

    def cpu_share(self, seconds_of):
        """In per cent of one core."""
        known = [sample for sample in self.samples if not math.isnan(seconds_of(sample))]
        if len(known) < 2:
            return math.nan
        # A process that restarts counts from nothing again.
        used = sum(max(0, later - earlier) for earlier, later in pairwise(map(seconds_of, known)))
        return 100 * used / (known[-1].at - known[0].at)

    def generator_shares(self):
        count = len(self.samples[0].generator_cpu_seconds)
        return [self.cpu_share(lambda sample, i=i: sample.generator_cpu_seconds[i]) for i in range(count)]

    def generator_lag(self):
        return percentile(Counter(self._lags), 0.99)
