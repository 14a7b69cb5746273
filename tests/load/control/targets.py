"""The targets, and the verdict on each."""

import math
from typing import NamedTuple


class Target(NamedTuple):
    title: str
    limit: float
    unit: str = ""
    at_least: bool = False


TARGETS = {
    "arrived": Target("Got in", 100, "%", at_least=True),
    "connected": Target("Connected, on average", 95, "%", at_least=True),
    "answer-p99": Target("Answer to everyone's screen, p99", 100, "ms"),
    "polled-answer-p99": Target("The same by polling, p99", 1500, "ms"),
    "message-p99": Target("Socket message, p99", 500, "ms"),
    "http-p95": Target("HTTP request, p95", 500, "ms"),
    "http-p99": Target("HTTP request, p99", 1000, "ms"),
    "health-p95": Target("Health check, p95", 200, "ms"),
    "sign-in-p95": Target("Guest sign-in, p95, with the ramp", 800, "ms"),
    "connect-p95": Target("Socket connect, p95, with the ramp", 2000, "ms"),
    "errors": Target("Errors", 0),
    "memory": Target("Server memory for each socket", 100, "KB"),
    "held": Target("Players at the last step that held", 1, at_least=True),
    "refused": Target("Refused with SERVICE_LIMIT", 1, at_least=True),
    "refusal-p99": Target("Refusal, p99", 1000, "ms"),
    "unanswered": Target("Timed out or failed otherwise", 1, "%"),
    "memory-growth": Target("Memory growth in the flood's second half", 10, "%"),
    "recovery": Target("Service back after", 5, "s"),
}


class Verdict(NamedTuple):
    name: str
    phase: str
    measured: float
    target: Target
    judged: bool

    @property
    def missed(self):
        """What should have been measured, and was not, is NaN and so a miss."""
        limit = self.target.limit
        met = self.measured >= limit if self.target.at_least else self.measured <= limit
        return self.judged and not met


class Judge:
    def __init__(self, limits):
        self.verdicts = []
        self.notes = []
        self._limits = limits
        self._unchecked = set(limits)

    def check(self, name, phase, measured, *, judged=True):
        """A target that was named on the command line is judged in any case."""
        self._unchecked.discard(name)
        target = TARGETS[name]._replace(limit=self._limits.get(name, TARGETS[name].limit))
        self.verdicts.append(Verdict(name, phase, measured, target, judged or name in self._limits))

    def check_the_rest(self):
        for name in sorted(self._unchecked):
            self.check(name, "not in this run", math.nan)

    def misses(self):
        return [verdict for verdict in self.verdicts if verdict.missed]
