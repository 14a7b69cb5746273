"""The relay's benchmark at a tiny size. This checks that it measures, never how fast anything is."""

from types import SimpleNamespace

import pytest

from tests.benchmarks.relay import race


@pytest.mark.full
@pytest.mark.parametrize("benchmark", [race.delay, race.rate])
def test_both_servers_carry_frames(databases, monkeypatch, benchmark):
    monkeypatch.setattr(race, "TURNS", 1)
    figures = list(benchmark(databases, SimpleNamespace(tables=4, relay_seconds=2)))
    timed = [figure for figure in figures if figure.unit in ("ms", "/s")]
    assert {figure.name.partition(":")[0] for figure in timed} == {"relay", "ws"}
    assert all(figure.value > 0 for figure in timed)
