"""The command behind scripts/bench."""

import os
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import click

from parlour.db.cluster import private_cluster
from tests.benchmarks import (
    actions,
    catalog,
    chess_moves,
    deadlines,
    history,
    logins,
    queues,
    ranks,
    records,
    storage,
    tournament,
)
from tests.benchmarks.figures import report
from tests.benchmarks.hosted import cold, latency, lateness, match, trips
from tests.benchmarks.relay import race
from tests.benchmarks.survey.run import INTERFACES, survey
from tests.support.database import Databases

BENCHMARKS = {
    "actions.tactics": actions.tactics,
    "actions.three-kingdoms": actions.three_kingdoms,
    "catalog.standing": catalog.standing,
    "catalog.hosted": catalog.hosted,
    "chess.rate": chess_moves.rate,
    "chess.length": chess_moves.length,
    "deadlines.crowd": deadlines.crowd,
    "deadlines.growth": deadlines.growth,
    "deadlines.alone": deadlines.alone,
    "history": history.history,
    "hosted.trips": trips.trips,
    "hosted.latency": latency.latency,
    "hosted.crowded": latency.crowded,
    "hosted.cold": cold.cold,
    "hosted.lateness": lateness.lateness,
    "hosted.match": match.match,
    "logins": logins.logins,
    "queues": queues.passes,
    "ranks": ranks.ranks,
    "records.pages": records.pages,
    "records.sizes": records.sizes,
    "relay.delay": race.delay,
    "relay.rate": race.rate,
    "storage.written": storage.written,
    "storage.deleted": storage.deleted,
    "survey": survey,
    "tournament.speed": tournament.speed,
    "tournament.growth": tournament.growth,
    "tournament.interval": tournament.false_alarms,
}
NAMES = sorted({*BENCHMARKS, *(name.partition(".")[0] for name in BENCHMARKS)})
COUNT = click.IntRange(min=1)


@click.command(context_settings={"show_default": True})
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--deadlines", type=COUNT, default=1000, help="Deadlines that fall due together.")
@click.option(
    "--repeats", type=COUNT, default=6, help="Samples of each kind of lone deadline, cold start and game."
)
@click.option("--rooms", type=COUNT, default=1_000_000, help="Finished rooms. A million take about 20 GB.")
@click.option("--rounds", type=COUNT, default=100, help="Samples of each cost in `history` and `hosted`.")
@click.option(
    "--live-rooms", type=COUNT, default=50, help="The usual matches under way, in `hosted.crowded`."
)
@click.option("--accounts", type=COUNT, default=100_000, help="Accounts in the league.")
@click.option("--tables", type=COUNT, default=100, help="Rooms that play at once, in `chess` and `relay`.")
@click.option("--relay-seconds", type=COUNT, default=5, help="The length of each run, in `relay`.")
@click.option("--matches", type=COUNT, default=100, help="Matches that `storage.written` plays.")
@click.option("--games", type=COUNT, default=40, help="Matches of each game, in `actions`.")
@click.option("--logins", type=COUNT, default=50, help="People who log in at once, in `logins`.")
@click.option("--queued", type=COUNT, default=10_000, help="Players in the queue, in `queues`.")
@click.option("--records", type=click.IntRange(270, 10_000), default=10_000, help="Pairs, in `catalog`.")
@click.option("--expired", type=COUNT, default=20_000, help="Rooms that `storage.deleted` deletes.")
@click.option("--entrants", type=click.IntRange(min=2), default=1000, help="Players, in `tournament.speed`.")
@click.option("--crowd", type=click.IntRange(min=200), default=1_000_000, help="And in `tournament.growth`.")
@click.option("--seeds", type=COUNT, default=2000, help="Tournaments, in `tournament.interval`.")
@click.option("--usual", type=click.IntRange(40, 2000), default=2000, help="Accounts, in `survey`.")
@click.option("--seed", type=int, help="Of the inputs of `survey`. Default: a new one.")
@click.option("--interface", type=click.Choice(list(INTERFACES)), multiple=True, help="A part of `survey`.")
def main(names, **size):
    """Run the benchmarks named, or all of them, and fail if one misses its target.

    The scratch database is made under TMPDIR, which should be on a real disk, and is deleted afterwards.
    """
    # The figures are those of the default settings.
    for name in [name for name in os.environ if name.startswith("PARLOUR_")]:
        if name != "PARLOUR_CHROMIUM":
            del os.environ[name]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    missed = 0
    with TemporaryDirectory(prefix="parlour-bench-") as folder, private_cluster(Path(folder)) as url:
        databases = Databases(url)
        for name, benchmark in BENCHMARKS.items():
            if not names or {name, name.partition(".")[0]} & set(names):
                click.echo(f"{name}: {benchmark.__doc__}")
                missed += report(benchmark(databases, SimpleNamespace(**size)))
    sys.exit(f"Targets missed: {missed}." if missed else 0)


if __name__ == "__main__":
    main(prog_name="scripts/bench")
