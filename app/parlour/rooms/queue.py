"""Group commit: whatever arrives while one write is in flight shares the next."""

import queue
import threading
import time
from _thread import RLock
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from parlour.errors import Refusal, overloaded, restarting
from parlour.rooms.commit import Committer
from parlour.rooms.jobs import Callback, Job
from parlour.rooms.rules.plan import Order
from parlour.telemetry import metrics

MAX_ROOMS_IN_BATCH = 128


def shed() -> Refusal:
    """For work that is refused before it is begun."""
    metrics.shed.inc()
    return overloaded(retryAfter=1)


class CommitQueue:
    """A room has one write in flight, so nothing is ever built on a state that has not committed."""

    def __init__(self, committer: Committer, max_queued: int, apart_at_once: int) -> None:
        self.queued = 0
        self._committer = committer
        self._max_queued = max_queued
        self._apart = ThreadPoolExecutor(apart_at_once)
        # Nothing waits while holding it, so it need not be gevent's, which is far slower.
        self._mutex = RLock()
        self._calls: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._ready: OrderedDict[str, list[Job]] = OrderedDict()
        self._writing: dict[str, list[Job]] = {}
        self._behind_a_write: dict[str, list[Job]] = {}
        self._batches = 0
        self._full_batch_seconds = 0.0
        self._closed = False
        # The second decides one batch while Postgres writes another.
        self._threads = [threading.Thread(target=self._run, name="commits", daemon=True) for _ in range(2)]
        for thread in self._threads:
            thread.start()

    def submit(self, code: str, order: Order, then: Callback | None = None) -> Job:
        job = Job(order, then)
        with self._mutex:
            # Ticks are bounded by their claims, and a deadline must fire however busy the players are.
            admitted = not self._closed and (self.queued < self._max_queued or order.actor is None)
            if admitted:
                self.queued += 1
                line = self._behind_a_write if code in self._writing else self._ready
                line.setdefault(code, []).append(job)
        if not admitted:
            job.finish(restarting() if self._closed else shed())
        elif self._may_begin():
            self._wake()
        return job

    def is_behind(self, seconds: float) -> bool:
        """Whether more than a batch is waiting, and the first has waited that long, or the last will."""
        batches = len(self._ready) / MAX_ROOMS_IN_BATCH
        if batches <= 1:
            return False
        with self._mutex:
            first = next(iter(self._ready.values()), None)
            waited = time.monotonic() - first[0].began if first else 0
        return max(waited, batches * self._full_batch_seconds) > seconds

    def expire(self) -> None:
        """Answer the senders who have waited too long, as they do when the database has stalled."""
        with self._mutex:
            lines = [*self._writing.values(), *self._behind_a_write.values(), *self._ready.values()]
        for jobs in lines:
            for job in jobs:
                job.expire()

    def close(self) -> None:
        """Take no more, and finish what was taken."""
        self._closed = True
        self._wake()
        for thread in self._threads:
            thread.join()
        self._apart.shutdown()

    def _run(self) -> None:
        while not (self._closed and self.queued == 0):
            self._calls.get()
            while work := self._take():
                began = time.monotonic()
                left_over = self._committer.commit_together(work)
                if len(work) == MAX_ROOMS_IN_BATCH:
                    self._full_batch_seconds = time.monotonic() - began
                for code in left_over:
                    self._apart.submit(self._run_apart, code, work.pop(code))
                self._release(work)
                with self._mutex:
                    self._batches -= 1
        self._wake()

    def _run_apart(self, code: str, jobs: list[Job]) -> None:
        try:
            self._committer.commit_apart(code, jobs)
        finally:
            self._release([code])
            self._wake()

    def _wake(self) -> None:
        if self._calls.empty():
            self._calls.put(None)

    def _may_begin(self) -> bool:
        """A statement costs as much as ten rooms, so only a full batch is worth beginning beside another."""
        return len(self._ready) >= (MAX_ROOMS_IN_BATCH if self._batches else 1)

    def _take(self) -> dict[str, list[Job]]:
        with self._mutex:
            if not self._may_begin():
                return {}
            self._batches += 1
            count = min(len(self._ready), MAX_ROOMS_IN_BATCH)
            work = dict([self._ready.popitem(last=False) for _ in range(count)])
            self._writing |= work
        if self._may_begin():
            self._wake()
        return work

    def _release(self, codes: Iterable[str]) -> None:
        with self._mutex:
            for code in codes:
                self.queued -= len(self._writing.pop(code))
                if followers := self._behind_a_write.pop(code, None):
                    self._ready[code] = followers
