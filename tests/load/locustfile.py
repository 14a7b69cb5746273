"""A generator process: a locust worker that takes its orders from `scripts/load`."""

import gc
import os
from time import monotonic

import gevent
import locust.runners
import locust.stats
import msgspec
from gevent.pool import Group
from locust import events

from tests.load.client.meter import round_up
from tests.load.crowd.flood import Flood, Flooder
from tests.load.crowd.party import Party
from tests.load.crowd.venue import Venue
from tests.load.crowd.visitor import Reader, Visitor
from tests.load.shared import ORDER, SETUP_VARIABLE, STATUS, Order, Setup, Status

USERS = {"party": Party, "visitor": Visitor, "flooder": Flooder}
LAG_PROBE_SECONDS = 0.02
HEALTH_CHECK_SECONDS = 0.5

locust.stats.bucket_response_time = round_up
locust.runners.WORKER_REPORT_INTERVAL = 0.5


@events.init.add_listener
def begin(environment, runner, **_):
    if SETUP_VARIABLE not in os.environ:
        raise SystemExit("Run this suite with scripts/load.")
    generator = Generator(environment, msgspec.json.decode(os.environ[SETUP_VARIABLE], type=Setup))
    runner.register_message(ORDER, lambda msg, **_: generator.obey(msgspec.convert(msg.data, Order)))
    events.report_to_master.add_listener(lambda data, **_: data.update({STATUS: generator.status()}))
    # A full collection would walk thousands of players, and show as the server's latency.
    gc.set_threshold(20_000, 10, 1_000_000)


class Generator:
    def __init__(self, environment, setup):
        self._environment = environment
        self._venue = Venue(setup, environment.stats)
        self._meter = self._venue.meter
        self._reader = Reader(self._venue)
        self._flood = Flood(self._venue, setup.flood_connections)
        self._loops = Group()
        self._lags = []
        gevent.spawn(self._watch_own_lag)

    def obey(self, order):
        self._loops.kill()
        gc.freeze()
        self._meter.phase = order.phase
        self._lags = []
        for arrival in order.arrivals:
            user = USERS[arrival.kind](self._environment, self._venue, arrival)
            gevent.spawn_later(arrival.after, user.start, self._environment.runner.user_greenlets)
        self._loops.spawn(self._reader.run, order.reads_per_second)
        self._loops.spawn(self._flood.run, order.flood_per_second, order.flood_transport)
        self._loops.spawn(self._check_health)
        gevent.sleep(0)

    def status(self):
        meter = self._meter
        lags, self._lags = self._lags, []
        # Locust has already taken this batch, so what is given up on below goes with the next one.
        status = Status(meter.phase, meter.unfinished_phases(), dict(meter.levels), lags, self._flood.trouble)
        meter.give_up_on_the_overdue()
        return msgspec.to_builtins(status)

    def _check_health(self):
        while True:
            gevent.spawn(self._check_once)
            gevent.sleep(HEALTH_CHECK_SECONDS)

    def _check_once(self):
        # On a new connection, as a load balancer would.
        web = self._venue.web()
        web.timed("/health")
        web.hang_up()

    def _watch_own_lag(self):
        while True:
            due = monotonic() + LAG_PROBE_SECONDS
            gevent.sleep(LAG_PROBE_SECONDS)
            self._lags.append((monotonic() - due) * 1000)
