"""That the survey leaves nothing out, and judges growth rightly. Never how fast anything is."""

from types import SimpleNamespace

import pytest

from parlour.registry import load_games
from tests.benchmarks.survey import commands, journeys, play, run, sittings, table
from tests.benchmarks.survey.routes import every_route
from tests.benchmarks.survey.site import open_site
from tests.benchmarks.survey.table import Row, Stopwatch, compare
from tests.support import FILL

FEWEST_ACCOUNTS = 40


@pytest.fixture
def short_matches(monkeypatch):
    for name, game in sittings.GAMES.items():
        monkeypatch.setitem(sittings.GAMES, name, game._replace(moves=2))


def test_every_route_is_timed(databases, short_matches):
    with open_site(databases, 1, FEWEST_ACCOUNTS, seed=1) as site:
        for errand in (journeys.signing_in, journeys.rooms, journeys.cron):
            errand(site)
        with site.standing():
            for errand in [*run.reads(), *journeys.QUICK, *journeys.SLOW, play.sandbox]:
                errand(site)
            play.by_http("word-pairs", "long", site)
            play.by_socket("chess", "crowded", site)
            play.replays("chess", site)
    assert every_route() - site.routes_taken == set(), "Add a step for each to survey/journeys.py."
    assert all(sample.ms > 0 for samples in site.samples.values() for sample in samples)
    assert site.samples["chess: a move to every screen, by seats and observers"][0].job > 1000


def test_every_command_is_timed():
    assert set(commands.every_command()) == {*commands.ERRANDS, *commands.LEFT_OUT}


def test_every_game_is_played():
    assert {game.id for game in load_games([FILL]) if not game.sandbox} == sittings.GAMES.keys()


@pytest.mark.parametrize(
    ("ms", "job", "missed", "samples"),
    [
        ({1: 10, 10: 14}, {1: 5, 10: 5}, False, 1),
        ({1: 10, 10: 100}, {1: 5, 10: 50}, False, 1),
        ({1: 0.1, 10: 0.9}, {1: 5, 10: 5}, False, 1),
        ({1: 10, 10: 20}, {1: 5, 10: 5}, True, 7),
        ({1: 10, 10: 1000}, {1: 5, 10: 50}, True, 7),
    ],
)
def test_only_what_outgrows_its_job_is_tried_again_and_missed(ms, job, missed, samples):
    def errand(watch):
        with watch.timing("errand", job[watch.scale]) as sample:
            sample.ms = ms[watch.scale]

    both = [Stopwatch(1), Stopwatch(10)]
    [row] = compare("HTTP", errand, both, rounds=1)
    assert row == Row("HTTP", "errand", ms[1], ms[10], job[10] / job[1])
    assert (row.missed, "MISS" in str(row), len(both[0].samples["errand"])) == (missed, missed, samples)


@pytest.mark.full
def test_the_whole_survey_ends_in_a_line_for_each_interface(databases, short_matches, monkeypatch):
    monkeypatch.setattr(run, "ROUNDS", 1)
    monkeypatch.setattr(table, "FURTHER_TRIES", 0)
    *_, summary = run.survey(databases, SimpleNamespace(usual=FEWEST_ACCOUNTS, seed=1, interface=()))
    assert [line.split()[1] for line in str(summary).splitlines()[3:]] == list(run.INTERFACES)
