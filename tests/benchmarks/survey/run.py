"""The survey's order of work."""

import compileall
import random
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.survey import background, commands, journeys, pages, play
from tests.benchmarks.survey.reads import reads
from tests.benchmarks.survey.site import open_site
from tests.benchmarks.survey.sittings import GAMES
from tests.benchmarks.survey.table import GROWTH, HEADING, Note, compare, summary
from tests.support import ROOT

ROUNDS = 5


def requests():
    """Each errand by HTTP, with how many samples it gets."""
    quick = [*reads(), *journeys.QUICK, play.sandbox]
    quick += [partial(play.by_http, *each) for each in product(GAMES, play.KINDS)]
    quick += [partial(play.replays, game) for game in GAMES]
    return [*((errand, ROUNDS) for errand in quick), *((errand, 1) for errand in journeys.SLOW)]


def _requests(sites, _databases):
    for errand, rounds in requests():
        yield from compare(
            "hosted" if sites[0].is_hosted else "HTTP", errand, sites, rounds, warm_up=rounds > 1
        )


def _sockets(sites, _databases):
    for each in product(GAMES, play.KINDS):
        yield from compare("socket", partial(play.by_socket, *each), sites, ROUNDS)


def _pages(sites, _databases):
    with pages.chromium() as browser:
        for number, visit in enumerate(pages.visits()):
            yield from compare("page", partial(pages.load, browser, visit), sites, 1, warm_up=not number)


def _background(sites, databases):
    for errand in (background.matchmaking, background.deadlines, background.retention):
        yield from compare("background", partial(errand, databases), sites, 1, warm_up=False)


def _commands(sites, databases):
    with TemporaryDirectory() as folder:
        shells = {site: commands.Shell(site, databases, Path(folder)) for site in sites}
        for errand in (each for errands in commands.ERRANDS.values() for each in errands):
            yield from compare("command", lambda site, run=errand: run(shells[site]), sites, 1, warm_up=False)


ON_A_SERVER = {"HTTP": _requests, "socket": _sockets, "page": _pages}
INTERFACES = {**ON_A_SERVER, "hosted": _requests, "background": _background, "command": _commands}


def survey(databases, size):
    """Every feature through every interface, at the usual size and at ten times it."""
    seed = random.SystemRandom().getrandbits(32) if size.seed is None else size.seed
    yield Note(f"  The seed is {seed}.")
    # As an installer does. Otherwise a command might spend its time on that.
    compileall.compile_dir(ROOT / "app" / "parlour", quiet=1)
    rows = []
    with ExitStack() as running:
        sites = [running.enter_context(open_site(databases, n, size.usual, seed)) for n in (1, GROWTH)]
        yield HEADING
        for name, interface in INTERFACES.items():
            if size.interface and name not in size.interface:
                continue
            with ExitStack() as servers:
                for site in sites if name in ON_A_SERVER else ():
                    servers.enter_context(site.standing())
                for row in interface(sites, databases):
                    rows.append(row)
                    yield row
    yield summary(rows)
