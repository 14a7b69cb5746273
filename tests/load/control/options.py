"""The command line's options."""

import math
from pathlib import Path
from types import SimpleNamespace

import click
from click import FloatRange, IntRange, option

from tests.load.control.scenarios import SCENARIOS
from tests.load.control.targets import TARGETS
from tests.load.shared import MOST_READS_IN_FLIGHT
from tests.support import ROOT

DEFAULTS = {
    "steady": {"players": 5000, "seconds": 300},
    "ramp": {"players": 10_000, "seconds": 60, "step": 1000},
    "overload": {"players": 500, "seconds": 30},
    "chess-http": {"game": "chess", "players": 0, "http_players": 100, "seconds": 300},
    "chess-sockets": {"game": "chess", "players": 200, "seconds": 240},
    "chess-stress": {"game": "chess", "players": 250, "reads_per_second": 500, "seconds": 240},
}
COMMON_DEFAULTS = {"game": "word-pairs", "http_players": 0, "reads_per_second": 0}
# Realtime's free plan admits 200 connections.
HOSTED_DEFAULTS = {"steady": {"players": 60}, "ramp": {"players": 200, "step": 40}}
PLAYERS_FOR_EACH_VISITOR = 50
COUNT = IntRange(0)
POSITIVE = FloatRange(0, min_open=True)


def _by_scenario(name):
    defaults = [f"{values[name]} in {each}" for each, values in DEFAULTS.items() if name in values]
    return f"Default: {', '.join(defaults)}."


def _limits(_context, _option, pairs):
    limits = {}
    for pair in pairs:
        name, _, value = pair.partition("=")
        if name not in TARGETS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(TARGETS)}.")
        try:
            limits[name] = float(value)
        except ValueError:
            raise click.BadParameter(f"write it as {name}=NUMBER.") from None
    return limits


OPTIONS = [
    click.argument("url", metavar="[BASE_URL]", required=False),
    option("--hosted", is_flag=True, help="Load a scratch site on stand-ins for Vercel and Supabase."),
    option("--scenario", type=click.Choice(list(SCENARIOS)), default="steady"),
    option("--game", type=click.Choice(["word-pairs", "chess"]), help="Default: the scenario's."),
    option("--players", type=COUNT, help=f"Players on sockets. {_by_scenario('players')}"),
    option("--http-players", type=COUNT, help=f"Players who poll. {_by_scenario('http_players')}"),
    option("--visitors", type=COUNT, help="People on the landing page. Default: 1 for each 50 players."),
    option("--reads-per-second", type=COUNT, help=f"Further reads. {_by_scenario('reads_per_second')}"),
    option("--seconds", type=POSITIVE, help=f"Of steady play, a step or a flood. {_by_scenario('seconds')}"),
    option("--ramp-seconds", type=FloatRange(0), help="For arrivals. Default: 30 come each second."),
    option("--entry-seconds", type=POSITIVE, default=60, help="After that, for the last match to start."),
    option("--min-answers", type=COUNT, default=0, help="Play on until this many moves have been timed."),
    option("--step", type=IntRange(4), help="ramp: players added at each step. Default: 1000; 40 if hosted."),
    option("--flood-http", type=COUNT, default=3000, help="overload: commands a second; 0 for none."),
    option("--flood-sockets", type=COUNT, default=8000, help="overload: the same over sockets."),
    option("--flooders", type=IntRange(1), default=2000, help="overload: guests who send them."),
    option("--flood-connections", type=IntRange(1), default=4000, help="overload: most HTTP connections."),
    option("--calm-seconds", type=POSITIVE, default=20, help="overload: time to recover after a flood."),
    option("--target", "limits", multiple=True, metavar="NAME=LIMIT", callback=_limits, help="Repeatable."),
    option("--pace", type=POSITIVE, default=1, help="How many times faster than people the players think."),
    option("--party-size", type=IntRange(2, 10), help="Default: a mix."),
    option(
        "--catalog",
        type=click.Path(exists=True, dir_okay=False, resolve_path=True),
        default=str(ROOT / "app" / "parlour" / "catalog" / "starter.csv"),
        show_default="the starter catalogue",
        help="The server's `parlour catalog export`.",
    ),
    option("--metrics-token", envvar="PARLOUR_METRICS_TOKEN", show_envvar=True, help="For BASE_URL/metrics."),
    option("--processes", type=IntRange(1), default=1, help="Generator processes."),
    option("--pin", is_flag=True, help="Keep the scratch server and the generators on different cores."),
    option(
        "--report",
        type=click.Path(dir_okay=False, writable=True, path_type=Path),
        default=ROOT / "test-results" / "load.html",
        show_default="test-results/load.html",
        help="The HTML report. A JSON summary goes beside it.",
    ),
]


def with_options(command):
    for each in reversed(OPTIONS):
        command = each(command)
    return command


class Options(SimpleNamespace):
    def __init__(self, **given):
        super().__init__(**given)
        hosted = HOSTED_DEFAULTS.get(self.scenario, {}) if self.hosted else {}
        for name, value in (COMMON_DEFAULTS | DEFAULTS[self.scenario] | hosted).items():
            if given[name] is None:
                setattr(self, name, value)
        self.all_players = self.players + self.http_players
        if self.visitors is None:
            self.visitors = self.all_players // PLAYERS_FOR_EACH_VISITOR
        if mistake := self._mistake():
            raise click.UsageError(mistake)
        if self.game == "chess":
            self.party_size = 2

    def fit(self, feed):
        """To the site's way of sending news."""
        self.feed = feed
        if feed != "socket" and self.scenario == "overload":
            raise click.UsageError(
                "A hosted site meets a flood with more instances. Overload is for a server."
            )
        if feed == "polling":
            self.players, self.http_players = 0, self.all_players

    def crowd(self, players=None):
        """Everyone, or as many of each kind as go with that many players."""
        share = 1 if players is None else players / self.all_players
        seats = 2 if self.game == "chess" else 1
        steps = {"players": seats, "http_players": seats, "visitors": 1}
        return {kind: step * round(share * getattr(self, kind) / step) for kind, step in steps.items()}

    def most_connections(self):
        """In one process. Half the sockets may be redialling, and polling meanwhile."""
        flood = 2 * self.flooders + self.flood_connections if self.scenario == "overload" else 0
        total = 1.5 * self.players + 2 * self.http_players + self.visitors + flood
        reads = MOST_READS_IN_FLIGHT if self.reads_per_second else 0
        return math.ceil(total / self.processes + reads if self.url else total + reads * self.processes)

    def _mistake(self):
        overload = self.scenario == "overload"
        mistakes = {
            "Nobody can play alone: give 0 players, or at least 2.": 1 in (self.players, self.http_players),
            "Chess is played in pairs.": self.game == "chess"
            and (self.party_size not in (None, 2) or self.players % 2 or self.http_players % 2),
            "There are no players and no visitors.": not (self.all_players or self.visitors or overload),
            "A ramp needs players.": self.scenario == "ramp" and not self.all_players,
            "Both floods are off.": overload and not (self.flood_http or self.flood_sockets),
            "Each process needs a flooder.": overload and self.flooders < self.processes,
            "--pin is for the scratch server, so give no URL.": self.pin and self.url,
            "--hosted starts a site of its own: give no URL, and no --pin.": self.hosted
            and (self.url or self.pin),
            "--report must end in .html.": self.report.suffix != ".html",
        }
        return next((message for message, made in mistakes.items() if made), None)
