"""The promises hold on three nodes, under every kind of fault."""

import pytest

from tests.faults.nemesis.schedule import KINDS
from tests.faults.run import Setup, run_with_faults


def assert_promises_hold(name, setup, faults, commands, *, thorough=False, **options):
    verdict = run_with_faults(setup, faults, commands, **options)
    print(verdict.summary())
    objections = [*verdict.violations[:3], *verdict.shortfalls(faults, commands, thorough=thorough)]
    assert not objections, f"With seed {setup.seed}. {verdict.keep(name)}"


def test_one_fault_of_each_kind():
    assert_promises_hold("short", Setup(seed=1), faults=len(KINDS), commands=1_500, crowded=True)


@pytest.mark.full
def test_two_hundred_faults_and_a_hundred_thousand_commands():
    assert_promises_hold(
        "long", Setup(seed=2, think_seconds=0.01), faults=200, commands=100_000, thorough=True
    )
