"""`scripts/load`."""

import locust  # noqa: F401  (first, since it patches the standard library for gevent)

# isort: split
import math
import signal
from contextlib import contextmanager

import click
import gevent

from tests.load.control import preflight, report
from tests.load.control.director import Director
from tests.load.control.generators import running_generators
from tests.load.control.options import Options, with_options
from tests.load.control.scenarios import SCENARIOS
from tests.load.control.servers import Remote, pin, scratch_server, scratch_site
from tests.load.control.targets import Judge
from tests.load.shared import Setup

INTERRUPTED = 130


@click.command(context_settings={"show_default": True, "max_content_width": 110})
@with_options
def load(**given):
    """Play matches against BASE_URL, or against a scratch server, and judge it by the targets.

    Exits with 0 if all are met, 1 if one is missed, and 2 if the run could not be made.
    """
    options = Options(**given)
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        gevent.signal_handler(stop, gevent.kill, gevent.getcurrent(), KeyboardInterrupt)
    preflight.check_catalog(options.catalog)
    preflight.allow_open_files(options.most_connections())
    options.report.parent.mkdir(parents=True, exist_ok=True)
    # A run that fails must not leave an earlier one's report to be taken for its own.
    for suffix in (".html", ".json", ".log"):
        options.report.with_suffix(suffix).unlink(missing_ok=True)

    with _server(options) as (server, site):
        options.fit(site.feed)
        connections = math.ceil(options.flood_connections / options.processes)
        setup = Setup(server.url, site, options.game, options.catalog, options.pace, connections)
        with running_generators(setup, options.processes) as generators:
            if options.pin:
                pin(server, generators.processes)
            status = _run(options, server, generators)
    raise SystemExit(status)


@contextmanager
def _server(options):
    """Yields the server, and what it says of itself."""
    if options.url:
        url = preflight.base_url(options.url)
        site = preflight.check_server(url, ours=False)
        yield Remote(url, options.metrics_token), site
    else:
        with (scratch_site if options.hosted else scratch_server)(
            options.report.with_suffix(".log")
        ) as server:
            yield server, preflight.check_server(server.url, ours=True)


def _run(options, server, generators):
    director, judge = Director(options, server, generators), Judge(options.limits)
    try:
        SCENARIOS[options.scenario](director, judge)
        judge.check_the_rest()
        misses = dict.fromkeys(each.name for each in judge.misses())
        status = 1 if misses else 0
        outcome = f"Missed: {', '.join(misses)}." if misses else "Every target was met."
    except KeyboardInterrupt:
        status, outcome = INTERRUPTED, "Interrupted, so the figures are incomplete."
    report.write_files(options.report, generators.runner.environment, director, judge)
    click.echo(f"\n{report.summary(director, judge)}\n\n{outcome} The report is {options.report}")
    return status


load(prog_name="scripts/load")
