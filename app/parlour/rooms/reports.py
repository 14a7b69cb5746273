"""What the logs and the metrics learn from a plan that has committed."""

import logging
import time
from collections.abc import Sequence

from parlour.db.clock import Clock
from parlour.rooms.jobs import Job
from parlour.rooms.rules.plan import Plan
from parlour.telemetry import logs, metrics

log = logging.getLogger(__name__)


def deadline_lags(plan: Plan, clock: Clock) -> list[float]:
    """The seconds since each deadline that the plan fires."""
    return [(clock.now() - due) / 1000 for due in plan.fired]


def time_accepted(committed: Sequence[tuple[Plan, Sequence[Job]]]) -> None:
    """Once the jobs have been answered."""
    now = time.monotonic()
    waits = [
        now - job.began
        for plan, jobs in committed
        for job in jobs
        if job.order.fingerprint and job.outcome is plan.latest
    ]
    if waits:
        metrics.observe_all(metrics.commands_accepted, waits)


def report_events(plan: Plan, jobs: Sequence[Job], clock: Clock) -> None:
    room = plan.latest.room
    for fault in plan.faults:
        metrics.game_faults.labels(room.game).inc()
        asked_by = next(
            (job.request_id for job, why in zip(jobs, plan.refusals, strict=True) if why is fault), None
        )
        details = logs.fields(room=room.code, game=room.game, requestId=asked_by)
        log.error(
            "The rules of %s failed in room %s.",
            room.game,
            room.code,
            exc_info=fault.__cause__,
            extra=details,
        )
    for lag in deadline_lags(plan, clock):
        metrics.deadline_lag.observe(lag)
    for entered in plan.new_phases:
        if entered.phase == "playing":
            metrics.matches.labels(room.game, "started").inc()
        elif entered.phase == "finished":
            event = "finished" if entered.running.result and entered.running.result.ranks else "cancelled"
            metrics.matches.labels(room.game, event).inc()
