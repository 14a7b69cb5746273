"""Each benchmark, at a tiny size. These check that it measures, never how fast anything is."""

import math
from types import SimpleNamespace

import pytest

from tests.benchmarks import archive, deadlines, history, storage
from tests.benchmarks.figures import Figure, report
from tests.benchmarks.serving import serving

TINY = SimpleNamespace(repeats=1, rooms=50, rounds=1, matches=1, expired=5)


@pytest.fixture(autouse=True)
def short(monkeypatch):
    monkeypatch.setattr(deadlines, "NOTICE_MS", 0)
    monkeypatch.setattr(deadlines, "AHEAD_MS", (20,))
    monkeypatch.setattr(deadlines, "ORPHANS_AHEAD_MS", (150,))
    monkeypatch.setattr(archive, "PARTIES", (2,))


def measured(figures):
    figures = {figure.name: figure for figure in figures}
    assert all(math.isfinite(figure.value) and name in str(figure) for name, figure in figures.items())
    return figures


@pytest.mark.parametrize(
    ("game", "watched", "seen"),
    [("word-pairs", True, 12), pytest.param("fill", False, 3, marks=pytest.mark.full)],
)
def test_a_crowd_of_deadlines_is_seen_on_each_screen_or_at_each_commit(databases, game, watched, seen):
    lags = deadlines.crowd_lags(databases, game, 3, 10, watched)
    assert len(lags) == seen and all(-2 < lag < 60_000 for lag in lags)


def test_a_lone_deadline_is_seen_on_a_screen_and_one_whose_node_died_at_its_commit(database_url):
    with serving(database_url) as server:
        lags = deadlines.lone_lags(server, server, TINY) + deadlines.orphan_lags(database_url)
    assert len(lags) == 2 and all(-2 < lag < 60_000 for lag in lags)


def test_history_is_loaded_and_every_errand_is_compared(databases):
    figures = measured(history.history(databases, TINY))
    assert figures["finished rooms"].value == 50 and "4 listed" in figures["finished rooms"].detail
    ratios = [figure.value for figure in figures.values() if figure.at_most]
    assert len(ratios) == 26 and min(ratios) > 0


def test_storage_is_measured(databases):
    figures = measured([*storage.written(databases, TINY), *storage.deleted(databases, TINY)])
    assert figures["WAL between checkpoints, per command"].value > 0
    assert figures["outbox rows"].detail.startswith("125 in")


def test_only_a_figure_past_its_target_is_a_miss(capsys):
    assert (
        report([Figure("on it", 500, "ms", 500), Figure("past it", 501, "ms", 500), Figure("free", 9, "")])
        == 1
    )
    assert ["MISS" in line for line in capsys.readouterr().out.splitlines()] == [False, True, False]
