"""A site of one size, on one database, which a standing server and the hosted path serve in turn."""

import gzip
import random
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

from parlour.admin.sessions import open_for_owner
from parlour.http.peers import STAFF_COOKIE
from tests.benchmarks.errands import PATIENT
from tests.benchmarks.hosted.latency import FORWARDED, instance_port, unrationed
from tests.benchmarks.hosted.rig import hosting
from tests.benchmarks.serving import game_time, serving
from tests.benchmarks.survey.population import pairs_for, populate
from tests.benchmarks.survey.routes import WHOLESALE, route_of
from tests.benchmarks.survey.sittings import GAMES, Sitting
from tests.benchmarks.survey.table import Stopwatch
from tests.benchmarks.timing import signed_in
from tests.support.api import Api
from tests.support.local import Local, ManualClock
from tests.support.provider import OWNER_ID, Provider

TOKEN = "a-token-for-the-survey"
SETTINGS = {"PARLOUR_METRICS_TOKEN": TOKEN, "PARLOUR_SANDBOXES": "true", **PATIENT}
A_WEEK_MS = 7 * 86_400_000


@contextmanager
def open_site(databases, scale, accounts, seed):
    with ExitStack() as running:
        provider = running.enter_context(Provider())
        # A site with GitHub takes no one-time link, so each way in is timed on one of the two paths.
        oidc = {name: value for name, value in provider.environment.items() if "GITHUB" not in name}
        options = oidc | {"processes": 1, "meter": False, "cron": False, "fill": True}
        hosted = running.enter_context(hosting(databases, PARLOUR_RATE_LIMITS="false", **options, **SETTINGS))
        local = Local(hosted.database_url, ManualClock(), rate_limits=False, away_seconds=86_400)
        running.callback(local.node.close)
        site = Site(scale, accounts * scale, random.Random(f"{seed} {scale}"), hosted, local, provider)
        populate(site, databases)
        yield site


class Site(Stopwatch):
    """Each request through `api` is a sample under its route's name. `local` only sets scenes."""

    def __init__(self, scale, accounts, chance, hosted, local, provider):
        super().__init__(scale)
        self.accounts, self.chance, self.local, self.provider = accounts, chance, local, provider
        self.pairs = pairs_for(accounts)
        self.url, self.admin_url = hosted.database_url, hosted.supabase.admin_url
        self.server = self._hosted = unrationed(hosted)
        self.api = Api(self._request)
        self.routes_taken = set()
        self.later = local.clock.time = game_time(self.url) + A_WEEK_MS
        """Rooms that `local` makes at this time stand still, since none of their deadlines falls due."""
        self.owner = self._owner(None)
        self._sittings = {}

    @property
    def is_hosted(self):
        return self.server is self._hosted

    @contextmanager
    def standing(self):
        with serving(self.url, **self.provider.environment, **SETTINGS) as self.server:
            self.owner = self._owner(OWNER_ID)
            yield
        self.server, self.owner = self._hosted, self._owner(None)

    def signed_in(self, username):
        return signed_in(self.url, self.local.api, username).through(self.api)

    def sitting(self, game, kind):
        """Made when first needed, and kept."""
        if (game, kind) not in self._sittings:
            self._sittings[game, kind] = getattr(Sitting, kind)(self, GAMES[game])
        return self._sittings[game, kind]

    def word(self):
        return f"w{self.chance.getrandbits(48):x}"

    def _owner(self, github_id):
        with self.local.node.db.transaction() as connection:
            return Api(self._request, {"Cookie": f"{STAFF_COOKIE}={open_for_owner(connection, github_id)}"})

    def _request(self, method, path, data, headers):
        """Over a new connection, and past the stand-in for Vercel, straight to the process."""
        port = instance_port(self.server) if self.is_hosted else self.server.port
        headers = (
            headers
            | {"Content-Length": len(data or b""), "Accept-Encoding": "gzip"}
            | (FORWARDED if self.is_hosted else {})
        )
        self.routes_taken.add(route := route_of(method, path.partition("?")[0]))
        with self.timing(route) as sample, closing(HTTPConnection("127.0.0.1", port, timeout=60)) as line:
            line.request(method, path, data, headers)
            response = line.getresponse()
            content = response.read()
            if response.headers["Content-Encoding"] == "gzip":
                content = gzip.decompress(content)
            sample.bytes += len(path) + len(data or b"") + len(content)
            sample.job = self.scale if route in WHOLESALE else sample.job
        assert response.status < 400, (method, path, content)
        return response.status, response.headers, content
