"""The whole hosted site on loopback: Vercel's stand-in, then a real PgBouncer, then Supabase's stand-in."""

import secrets
from contextlib import ExitStack

from tests.hosted.supabase import Supabase
from tests.hosted.vercel import Vercel
from tests.hosted.vercel.meter import Meter
from tests.support import FILL
from tests.support.api import Api
from tests.support.pgbouncer import pgbouncer
from tests.support.server import Server, over_http


class Hosted(Server):
    """Options in capitals are the function's variables. The others are those of `Vercel`.

    Without `cron` the jobs are not run. With neither `realtime` nor `cron`, the app is given an empty
    database and nothing but its URL.
    """

    def __init__(self, databases, *, realtime=True, cron=True, meter=True, fill=False, **options):
        super().__init__(None)
        self.cron_secret = secrets.token_urlsafe(32)
        self._cluster_url = databases.url
        self._realtime, self._cron, self._metered = realtime, cron, meter
        self._variables = {name: options.pop(name) for name in list(options) if name.isupper()}
        self._options = {"games": [FILL] * fill} | options

    def start(self):
        with ExitStack() as running:
            self.supabase = running.enter_context(Supabase(self._cluster_url))
            self.database_url = self.supabase.database_url
            if self._realtime or self._cron:
                self.supabase.push()
            pooled = running.enter_context(pgbouncer(self.database_url))
            self.meter = running.enter_context(Meter(pooled)) if self._metered else None
            variables = self._provisioned(self.meter.url if self.meter else pooled) | self._variables
            self.vercel = running.enter_context(Vercel(variables, self._log, **self._options))
            self.url, self.port = self.vercel.url, self.vercel.port
            self.api = Api(over_http(self.url))
            assert set(self.vercel.warm()) == {200}, self.log
            if self._cron:
                self.supabase.set_secret("parlour_url", self.url)
                self.supabase.set_secret("parlour_cron_secret", self.cron_secret)
                self.supabase.cron.start()
                running.callback(self.supabase.cron.stop)
            self._running = running.pop_all()

    def stop(self):
        self._running.close()

    def kill(self):
        """End every instance. The site stays up, and the next requests start cold."""
        self.vercel.fleet.kill()

    def _provisioned(self, database_url):
        variables = {"DATABASE_URL": database_url}
        if self._realtime:
            variables["PARLOUR_SUPABASE_URL"] = self.supabase.url
            variables["PARLOUR_SUPABASE_KEY"] = self.supabase.key
            variables["PARLOUR_SIGNING_KEY"] = self.supabase.signing_key
        if self._cron or self._realtime:
            variables["PARLOUR_CRON_SECRET"] = self.cron_secret
        return variables
