"""One party of the load suite, from the page's loading to the last goodbye, on the real clock.

`python -m tests.benchmarks.hosted.one_match URL PLAYERS OBSERVERS EAGER PACE` prints its timings as JSON.
"""

import locust  # noqa: F401  (first, since it patches the standard library for gevent)

# isort: split
import json
import math
import random
import sys
import time
from itertools import pairwise

import gevent
from locust.stats import RequestStats

from tests.load.client.connection import command
from tests.load.control import preflight
from tests.load.crowd import habits
from tests.load.crowd.party import Table
from tests.load.crowd.venue import Venue
from tests.load.crowd.visitor import LANDING
from tests.load.crowd.word_pairs import EMOJI
from tests.load.shared import Setup
from tests.support import ROOT, assets

GAME = "word-pairs"
CATALOG = ROOT / "app" / "parlour" / "catalog" / "starter.csv"
# Just over the least that the rules allow.
EAGER_REACTION_SECONDS = 2.2


class Screens(Venue):
    """Notes when each screen is given each view."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.shown = {"player": [], "observer": []}

    def connect(self, web, first, transport, on_change, on_lost):
        shown = [(time.time(), first)]
        self.shown[first.you.role].append(shown)

        def note():
            if connection.view.version > shown[-1][1].version:
                shown.append((time.time(), connection.view))
            on_change()

        connection = super().connect(web, first, transport, note, on_lost)
        # The lobby shows it to whoever enters.
        gevent.spawn(web.request, f"{connection.path}/invite.svg", None, web.token)
        return connection

    def on_all(self, role, version):
        """When the last of those screens had that version, or a newer one."""
        return max(
            next((at for at, view in shown if view.version >= version), math.inf)
            for shown in self.shown[role]
        )


class Evening(Table):
    def __init__(self, venue, players, observers, eager):
        super().__init__(venue, players, "socket", lambda: None)
        self.guesses = []
        self._observers, self.eager = observers, eager

    def stop_when_all_have(self, watch, version):
        if version > 0:
            self.guesses.append((watch.began + time.time() - time.monotonic(), version))
        super().stop_when_all_have(watch, version)

    def _enter(self, path, body, name=None):
        self._open_the_site()
        player = super()._enter(path, body, name)
        if self.eager:
            self._spawn(self._keep_reacting, player)
        for _ in range(self._observers if path == "/api/rooms" else 0):
            self._spawn(self._observe, player.connection.path)
        return player

    def _open_the_site(self):
        """With an empty cache."""
        web = self.venue.web()
        data = [path.format(game=GAME) for path in LANDING]
        for path in ["/", *assets.of_word_pairs(), *data]:
            web.request(path, None, None)
        web.hang_up()

    def _keep_reacting(self, player):
        while not self._over.wait(EAGER_REACTION_SECONDS):
            if player.connection.view.phase == "playing":
                player.connection.attempt(command("react", emoji=random.choice(EMOJI)))

    def _observe(self, path):
        gevent.sleep(habits.to_join() / self.venue.pace)
        self._open_the_site()
        web = self.venue.web()
        web.sign_in()
        view = web.timed(f"{path}/commands", command("observe"), name="observe")
        connection = self.venue.connect(web, view, "socket", lambda: None, self.break_up)
        self._over.wait()
        connection.leave()
        connection.close()


def main(url, players, observers, eager, pace):
    random.seed(1)
    habits.REMATCH = 0
    stats = RequestStats()
    venue = Screens(
        Setup(url, preflight.check_server(url, ours=True), GAME, str(CATALOG), float(pace), 0), stats
    )
    evening = Evening(venue, int(players), int(observers), int(eager))
    if evening.eager:
        habits.REACTS_TO_A_REVEAL = 0
    evening.run()
    assert venue.meter.levels["matches"] == 1, list(stats.errors.values())

    lags = {
        f"a guess to every {role}": [venue.on_all(role, version) - at for at, version in evening.guesses]
        for role in venue.shown
        if venue.shown[role]
    }
    lags["a deadline to every player"] = [
        venue.on_all("player", before.version + 1) - before.deadline / 1000
        for (_, before), (at, _) in pairwise(venue.shown["player"][0])
        if before.deadline and at >= before.deadline / 1000
    ]
    errors = {f"{each.name}: {each.error}": each.occurrences for each in stats.errors.values()}
    print(json.dumps({"lags": lags, "errors": errors}))


if __name__ == "__main__":
    main(*sys.argv[1:])
