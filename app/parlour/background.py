"""What a worker does unasked: timers, fan-out, the heartbeat, presence, matchmaking and retention."""

import logging
import math
import time
from collections.abc import Callable

import gevent
import psycopg
from gevent.event import Event

from parlour.db.retention import prune
from parlour.errors import Refusal
from parlour.garbage import FULL_SECONDS, YOUNG_SECONDS, Collector
from parlour.oversight.sampler import Sampler
from parlour.queues.matchmaker import Matchmaker
from parlour.realtime.gateway import Gateway
from parlour.realtime.outbox import Outbox
from parlour.rooms.rules.views import Snapshot
from parlour.standing import StandingNode
from parlour.telemetry import metrics
from parlour.telemetry.vitals import Vitals, sample_loop_lag

log = logging.getLogger(__name__)

TICK_SECONDS = 0.1
ALARM_AHEAD_MS = 200
POLL_SECONDS = 0.25
POOLED_POLL_SECONDS = 0.04


class Loop:
    """Calls a function every `period` seconds, or sooner when woken, but at least `rest` seconds apart."""

    def __init__(self, task: Callable[[], object], period: float | None, rest: float = 0) -> None:
        self.period = period
        self._task = task
        self._rest = rest
        self._woken = Event()
        self._stopped = False
        self.greenlet = gevent.spawn(self._run)

    def wake(self) -> None:
        if not self._woken.is_set():
            self._woken.set()

    def stop(self) -> None:
        """A turn that has begun is finished."""
        self._stopped = True
        self.wake()

    def _run(self) -> None:
        while True:
            self._woken.wait(self.period)
            self._woken.clear()
            if self._stopped:
                return
            try:
                self._task()
            except (Refusal, psycopg.OperationalError):
                # The database is away, which the pool has logged. The next turn tries again.
                gevent.sleep(0.2)
            except Exception:
                log.exception("A background task failed.")
            gevent.sleep(self._rest)


def tend_process() -> None:
    """What any worker does for itself, whatever it serves."""
    Loop(Vitals().record, period=1).wake()
    Loop(sample_loop_lag, period=0)
    garbage = Collector()
    Loop(garbage.collect_young, period=YOUNG_SECONDS)
    Loop(garbage.collect_all_if_grown, period=FULL_SECONDS)


class Background:
    def __init__(self, node: StandingNode, gateway: Gateway) -> None:
        self._node = node
        self._gateway = gateway
        self._outbox = outbox = Outbox(node.core_db, node.cache, gateway.audience)
        self._alarm = 0
        """The ticker will look by this game time."""
        self._warned_at = -math.inf
        self._to_unix = node.clock.to_unix

        self._delivery = Loop(self._deliver, period=POLL_SECONDS, rest=0.005)
        self._listener = Loop(self._listen, period=0, rest=1)
        self._ticks = Loop(self._tick, period=TICK_SECONDS, rest=0.005)
        # No alarm can be set before its first turn.
        self._ticks.wake()
        Loop(outbox.compare_all, period=5)
        Loop(self._beat, period=1)
        Loop(gateway.pulse.visit_those_due, period=0.05)
        Loop(gateway.doorman.check_some, period=0.5)
        Loop(node.queue.expire, period=0.5)
        Loop(node.leases.reconcile, period=0.5)
        Loop(Matchmaker(node.core_db, node.opener).take_turn, period=1)
        Loop(self._prune, period=60)
        Loop(self._take_readings, period=1).wake()
        self.sampler = Sampler(node.db)
        Loop(self.sampler.take_turn, period=5)
        tend_process()
        announcements = Loop(outbox.announce, period=1, rest=0.01)
        announcements.wake()
        node.committer.after_write = lambda: None if outbox.alone else announcements.wake()
        node.cache.listeners += [gateway.audience.publish, self._notice_deadline]

    def stop_ticking(self) -> None:
        """A room that this worker claimed and never fired would wait for the claim to run out."""
        self._ticks.stop()
        self._ticks.greenlet.join()

    def _listen(self) -> None:
        try:
            self._outbox.listen(self._delivery.wake, self._node.settings.listen_url)
        except psycopg.OperationalError as error:
            if time.monotonic() - self._warned_at > 60:
                self._warned_at = time.monotonic()
                log.warning("Listening for other workers' moves failed, so they are polled for: %s", error)
            return
        log.info("The database is behind a pooler, so other workers' moves are polled for.")
        self._listener.stop()

    def _deliver(self) -> None:
        eager = self._gateway.audience.channels and not self._outbox.listening
        self._delivery.period = POOLED_POLL_SECONDS if eager else POLL_SECONDS
        self._outbox.deliver()

    def _beat(self) -> None:
        clock = self._node.clock
        clock.beat()
        if clock.to_unix != self._to_unix:
            # An outage has moved every deadline, and sockets may have outlived it.
            self._to_unix = clock.to_unix
            self._gateway.audience.resend()

    def _tick(self) -> None:
        ticker = self._node.ticker
        self._alarm = self._node.clock.now() + ALARM_AHEAD_MS
        due_at = ticker.next_due()
        if due_at is not None and due_at <= self._node.clock.now():
            ticker.fire_due()
            due_at = ticker.next_due()
        self._set_alarm(due_at)

    def _notice_deadline(self, snapshot: Snapshot) -> None:
        self._set_alarm(snapshot.due_at)

    def _set_alarm(self, due_at: int | None) -> None:
        """Wake the ticker for a deadline that comes before its next regular turn."""
        if due_at is not None and due_at < self._alarm:
            self._alarm = due_at
            gevent.spawn_later(max(0, due_at + 1 - self._node.clock.now()) / 1000, self._ticks.wake)

    def _prune(self) -> None:
        node = self._node
        days, megabytes = node.settings.keep_rooms_days, node.settings.replay_megabytes
        for table, rows in prune(node.db, node.clock.now(), days, replay_megabytes=megabytes).items():
            metrics.pruned.labels(table).inc(rows)

    def _take_readings(self) -> None:
        metrics.sockets.set(self._gateway.sockets)
        metrics.queued.set(self._node.queue.queued)
