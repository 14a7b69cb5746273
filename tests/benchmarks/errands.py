"""Everything whose cost must not depend on history, done once each and timed."""

import time
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

from parlour.db.retention import prune
from tests.benchmarks.deadlines import ring
from tests.benchmarks.serving import game_time, serving
from tests.support.api import Api, new_id
from tests.support.local import Local, ManualClock
from tests.support.sockets import Socket

WAITING_ROOMS = 20
# Rooms that nobody asks about must stay as they are, however long the history takes to load.
PATIENT = {"PARLOUR_AWAY_SECONDS": "86400"}


@contextmanager
def site(url):
    with ExitStack() as running:
        server = running.enter_context(serving(url, **PATIENT))
        # A server's background passes cannot be timed from outside, so a node in this process runs them too.
        local = Local(url, ManualClock(), away_seconds=86_400)
        running.callback(local.node.close)
        yield Site(server, local)


class Site:
    def __init__(self, server, local):
        self.costs = defaultdict(list)
        """Milliseconds, by errand."""
        self.api = server.api
        self._server, self._local = server, local
        for _ in range(WAITING_ROOMS):
            server.api.room(1, public=True)

    def run_errands(self):
        with closing(HTTPConnection("127.0.0.1", self._server.port, timeout=30)) as connection:

            def transport(method, path, data, headers):
                connection.request(method, path, data, headers)
                response = connection.getresponse()
                return response.status, response.headers, response.read()

            api = Api(transport)
            api.get("/health")
            self._play(api)
            self._timed("lobby list", lambda: api.get("/api/lobbies").ok)
            self._timed("leaderboard", lambda: api.get("/api/leaderboard").ok)
        self._background()

    def _play(self, api):
        ann, bob, cat = (self._timed("new guest", api.guest) for _ in range(3))
        code = self._timed("create a room", lambda: ann.create(game="alarm").ok)["code"]
        self._timed("join by code", lambda: bob.send(code, "join").ok)
        assert ann.send(code, "ready", ready=True).ok and bob.send(code, "ready", ready=True).ok
        self._timed("command over HTTP", lambda: ann.act(code, "wind", ms=60_000).ok)
        self._timed("own profile and rooms", lambda: ann.get("/api/me").ok)
        with closing(Socket(self._server, bob)) as socket:
            socket.watch(code)
            action = {"type": "wind", "ms": 60_000}
            assert "game" in self._timed(
                "command over a socket", lambda: socket.send(code, "act", action=action)
            )
            self.costs["a deadline's lateness"].append(ring(socket, ann.act(code, "wind", ms=20).ok))

        listed = ann.create(game="fill", public=True).ok["code"]
        wanted = {"id": new_id(), "game": "fill"}
        assert self._timed("quick match", lambda: cat.post("/api/quick-match", wanted).ok)["code"] == listed

    def _background(self):
        local = self._local
        # Behind the server's clock, so that this node finds nothing to do.
        local.clock.time = game_time(local.url) - 10_000
        self._timed("ticker pass", lambda: (local.wait(0), local.node.ticker.next_due()))
        self._timed("presence pass", local.check_presence)
        self._timed("retention pass", lambda: prune(local.node.db, local.clock.time))

    def _timed(self, name, errand):
        began = time.perf_counter()
        outcome = errand()
        self.costs[name].append((time.perf_counter() - began) * 1000)
        return outcome
