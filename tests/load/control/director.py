"""Takes the generators through the phases of a run, and watches the server meanwhile."""

import math
import random
from collections import Counter
from time import monotonic

import click
import gevent
from locust.stats import update_stats_history

from tests.load.client.meter import PATIENCE_SECONDS
from tests.load.control.phase import Phase, Sample
from tests.load.control.problems import CannotRun
from tests.load.control.servers import cpu_seconds
from tests.load.crowd.habits import party_sizes
from tests.load.shared import Arrival, Order

SAMPLE_SECONDS = 1
PROGRESS_SECONDS = 15
START_SECONDS = 60
ARRIVALS_PER_SECOND = 30
# Any less, and a few parties would play in step.
SHORTEST_RAMP_SECONDS = 20


class Director:
    def __init__(self, options, server, generators):
        self.options = options
        self.phases = []
        self.sent = Counter()
        """How many of each kind have been sent in."""
        self._server = server
        self._generators = generators
        # The same parties come at the same times in every run.
        self._chance = random.Random(1)
        self._told_at = monotonic()
        if not self._wait(START_SECONDS, lambda: generators.ready):
            raise CannotRun(f"The generators did not start within {START_SECONDS} s.")
        self.idle = server.usage()
        self.knows_memory = not math.isnan(self.idle.memory_bytes)

    @property
    def players(self):
        return self.sent.total() - self.sent["visitors"]

    @property
    def arrived(self):
        """In per cent."""
        return 100 * self._generators.levels()["arrived"] / self.sent.total()

    def nearly_all_connected(self):
        return self._generators.levels()["present"] >= 0.95 * self.players

    def bring_in(self, name, *, players=0, http_players=0, visitors=0, flooders=0):
        """A phase in which they come at random times. It ends when the last is playing, or is given up on."""
        options = self.options
        kinds = [
            ("party", size, transport)
            for transport, count in (("socket", players), ("HTTP", http_players))
            for size in party_sizes(count, self._chance, options.party_size)
        ]
        kinds += [("visitor", 1, "HTTP")] * visitors + [("flooder", 1, "socket")] * flooders
        seconds = options.ramp_seconds
        if seconds is None:
            seconds = max(SHORTEST_RAMP_SECONDS, sum(size for _, size, _ in kinds) / ARRIVALS_PER_SECOND)
        arrivals = [
            Arrival(kind, self._chance.uniform(0, seconds), size, transport)
            for kind, size, transport in kinds
        ]
        self.sent.update(players=players, http_players=http_players, visitors=visitors, flooders=flooders)
        phase = self.begin(name, arrivals=arrivals)
        self.hold(seconds + options.entry_seconds, until=lambda: self.arrived == 100)
        return phase

    def begin(self, name, **orders):
        self._generators.order(Order(name, reads_per_second=self.options.reads_per_second, **orders))
        self.phases.append(Phase(name, self._generators))
        self._sample()
        self._tell()
        return self.phases[-1]

    def hold(self, seconds, until=lambda: False):
        end = monotonic() + seconds
        while not until() and (left := end - monotonic()) > 0:
            self._wait(min(left, SAMPLE_SECONDS), until)
            self._sample()
            if monotonic() - self._told_at > PROGRESS_SECONDS:
                self._tell()

    def settle(self):
        """End the phase under full load, and wait for the slowest of its measurements."""
        self._generators.order(Order("between phases", reads_per_second=self.options.reads_per_second))
        names = [phase.name for phase in self.phases]
        if not self._wait(6 * PATIENCE_SECONDS, lambda: all(map(self._generators.finished_with, names))):
            raise CannotRun("A generator has stopped reporting. Spread the load with --processes.")

    def _wait(self, seconds, until):
        end = monotonic() + seconds
        while not until():
            self._generators.check()
            if (left := end - monotonic()) <= 0:
                return False
            gevent.sleep(min(left, 0.1))
        return True

    def _sample(self):
        generators, phase = self._generators, self.phases[-1]
        usage = self._server.usage()
        own = [cpu_seconds([process]) for process in generators.processes]
        phase.samples.append(Sample(monotonic(), usage, own, generators.levels()))
        troubles = (each.flood_trouble for each in generators.statuses.values() if each.phase == phase.name)
        phase.flood_trouble = max([phase.flood_trouble, *troubles])
        update_stats_history(generators.runner)

    def _tell(self):
        self._told_at = monotonic()
        phase = self.phases[-1]
        click.echo(
            f"{phase.name}, {phase.seconds:.0f} s: {self._generators.levels()['present']:,} connected, "
            f"{phase.errors().total():,} errors",
            err=True,
        )
