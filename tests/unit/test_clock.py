"""A process that is frozen while the database's answer about the time is on its way."""

from types import SimpleNamespace

import pytest

from parlour.db import clock as clocks


class Frozen:
    """A database and a process's own clock, of which the process can be frozen for 6 s."""

    def __init__(self):
        self.seconds = 100
        self.skipped = 0
        self.others = None
        """If set, the next answer is held up by an outage. Other requests do these just before and after."""

    def rows(self, _query):
        answer = [(self.seconds * 1000, self.skipped)]
        if self.others:
            (before, after), self.others = self.others, None
            before()
            self.seconds += 6
            self.skipped += 6_000
            after()
        return answer


@pytest.mark.parametrize("meanwhile", ["now", "beat"])
def test_an_answer_from_before_an_outage_charges_nobody_and_moves_no_deadline_back(monkeypatch, meanwhile):
    world = Frozen()
    monkeypatch.setattr(clocks, "time", SimpleNamespace(monotonic=lambda: world.seconds))
    clock = clocks.DatabaseClock(world)
    world.seconds += 2
    world.others = clock.beat, getattr(clock, meanwhile)
    assert (clock.confirmed_now(), clock.to_unix) == (102_000, 6_000)
