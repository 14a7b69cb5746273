"""An order on its way to a commit, and how its sender hears of the outcome."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from parlour.errors import STATUS, Refusal, overloaded
from parlour.rooms.rules.plan import Order
from parlour.rooms.rules.views import Snapshot
from parlour.telemetry import metrics
from parlour.telemetry.logs import request_id

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 8

Outcome = Snapshot | Refusal
Callback = Callable[[Outcome], None]


class Job:
    __slots__ = ("_done", "_then", "began", "order", "outcome", "request_id")

    def __init__(self, order: Order, then: Callback | None = None) -> None:
        """`then` is called with the outcome, and must not wait for anything. Without it, use `wait`."""
        self.order = order
        self.outcome: Outcome | None = None
        self.began = time.monotonic()
        self.request_id = request_id.get()
        self._then = then
        if then is None:
            # A held lock is the cheapest latch, both under gevent and between threads.
            self._done = threading.Lock()
            self._done.acquire()

    def finish(self, outcome: Outcome) -> None:
        """Only the first outcome counts."""
        if self.outcome is not None:
            return
        self.outcome = outcome
        if self._then is None:
            # Between threads, two outcomes may both have seemed the first.
            with suppress(RuntimeError):
                self._done.release()
        else:
            try:
                self._then(outcome)
            except Exception:
                log.exception("An outcome could not be passed on.")
        # Those that were accepted are timed a batch at a time, with the report of their commit.
        if isinstance(outcome, Refusal) and self.order.fingerprint:
            timing = metrics.commands_refused if STATUS[outcome.code] < 500 else metrics.commands_failed
            timing.observe(time.monotonic() - self.began)

    def expire(self) -> None:
        """Tell a sender who has waited too long to try again. The write may yet happen."""
        if time.monotonic() - self.began > PATIENCE_SECONDS:
            self.finish(overloaded())

    def wait(self) -> Snapshot:
        if self.outcome is None and not self._done.acquire(timeout=PATIENCE_SECONDS):
            self.finish(overloaded())
        if isinstance(self.outcome, Snapshot):
            return self.outcome
        assert self.outcome
        # A copy, since the traceback would tie this job and all of its request into a cycle.
        raise Refusal(self.outcome.code, str(self.outcome), **self.outcome.details)


class Intake(Protocol):
    def submit(self, code: str, order: Order, then: Callback | None = None) -> Job:
        """See that an order is decided and committed."""
