"""The rule for flat memory tells a leak from a cache that fills, and from noise."""

import pytest

from tests.faults import memory
from tests.faults.record import Reading

MINUTES = range(31)


def life(size_at, pid=1):
    return [Reading("a", pid, minute * 60_000, size_at(minute)) for minute in MINUTES]


def problems(readings):
    return [violation.problem for violation in memory.violations(readings)]


@pytest.mark.parametrize(
    "size_at",
    [
        lambda minute: 80 + 4 * min(minute, 10),
        lambda minute: 80 + minute % 2,
        lambda minute: 80 + 50 * (minute == 25),
    ],
    ids=["a cache that fills", "noise", "a spike"],
)
def test_what_is_flat(size_at):
    assert problems(life(size_at)) == []


def test_steady_growth_is_a_leak_even_beside_workers_that_are_replaced():
    replaced = [Reading("b", 100 + minute // 5, minute * 60_000, 80) for minute in MINUTES]
    readings = sorted([*life(lambda minute: 80 + 0.3 * minute), *replaced], key=lambda each: each.at)
    assert problems(readings) == ["A worker of node a grew by 3.0 MB."]


def test_a_run_in_which_every_worker_was_replaced_proves_nothing():
    readings = life(lambda _: 80)[:15] + life(lambda _: 80, pid=2)[15:]
    assert problems(readings) == ["No worker lived through the run, so a leak would not show."]
