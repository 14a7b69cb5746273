"""People who only look: the landing page, the lobby list and the leaderboard."""

import random
import re

import gevent
from locust import task

from tests.load.client.replies import failure
from tests.load.crowd import habits
from tests.load.crowd.open_loop import at_random_times
from tests.load.crowd.venue import Newcomer
from tests.load.shared import MOST_READS_IN_FLIGHT

LOBBIES = "/api/lobbies?game={game}&page=1&limit=5"
LEADERBOARD = "/api/leaderboard?game={game}&page=1&limit=10"
LANDING = ("/api/site", "/api/me", LOBBIES, LEADERBOARD)
LOBBIES_REFRESH_SECONDS = 15

_ASSET = re.compile(rb'"(/assets/[^"]+)"')


class Visitor(Newcomer):
    @task
    def visit(self):
        """Each visit is by someone new, with an empty cache."""
        web = self.venue.web()
        try:
            for asset in _ASSET.findall(self._page(web)):
                web.timed(asset.decode(), name="GET /assets/…")
            for path in LANDING:
                web.timed(path.format(game=self.venue.game))
            self.count_as_arrived()
            refreshes, rest = divmod(habits.to_browse(), LOBBIES_REFRESH_SECONDS)
            for _ in range(int(refreshes)):
                gevent.sleep(LOBBIES_REFRESH_SECONDS / self.venue.pace)
                web.timed(LOBBIES.format(game=self.venue.game))
            gevent.sleep(rest / self.venue.pace)
        finally:
            web.hang_up()

    def _page(self, web):
        watch = web.meter.start("HTTP GET /")
        reply, content = web.request("/", None, None)
        web.meter.stop(watch, failure(reply), size=len(content))
        return content


class Reader:
    """Sends the landing page's API requests at a fixed rate."""

    def __init__(self, venue):
        self._web = venue.web()
        self._paths = [path.format(game=venue.game) for path in LANDING]
        self._in_flight = 0

    def run(self, per_second):
        at_random_times(per_second, self._fire)

    def _fire(self, due):
        if self._in_flight < MOST_READS_IN_FLIGHT:
            self._in_flight += 1
            gevent.spawn(self._read, due)
        else:
            self._web.meter.fail("HTTP read", f"not sent: {MOST_READS_IN_FLIGHT} are unanswered")

    def _read(self, due):
        self._web.timed(random.choice(self._paths), due=due)
        self._in_flight -= 1
