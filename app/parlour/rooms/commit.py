"""The commit path: decide, write, and only then answer."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache

from parlour.db.clock import Clock
from parlour.db.content import Editions, lending
from parlour.db.pool import Connection, Database, Unreachable
from parlour.db.trips import Script
from parlour.errors import Refusal, internal_error
from parlour.rooms import store
from parlour.rooms.cache import RoomCache
from parlour.rooms.jobs import Job
from parlour.rooms.reports import report_events, time_accepted
from parlour.rooms.rules.commands import Away, Rematch
from parlour.rooms.rules.plan import CommandKey, Order, Plan
from parlour.rooms.rules.rated import Ratings
from parlour.rooms.rules.referee import GameFault
from parlour.rooms.rules.views import Snapshot
from parlour.telemetry import metrics

log = logging.getLogger(__name__)

MOST_OVERDUE = 200
"""Deadlines and bots' moves in one write. A whole match of them could outlast the 2 s of the room's lock."""

Work = Mapping[str, Sequence[Job]]


class Committer:
    def __init__(
        self, batch_db: Database, locking_db: Database, clock: Clock, rooms: RoomCache, editions: Editions
    ) -> None:
        self.after_write: Callable[[], None] = lambda: None
        self.with_locked_write: Callable[[Plan, Sequence[Order]], Script] = lambda *_: Script()
        self.after_locked_write: Callable[[Plan, Sequence[Job]], Script] = lambda *_: Script()
        self._db = batch_db
        self._locking_db = locking_db
        self._clock = clock
        self._rooms = rooms
        self._editions = editions

    def commit_together(self, work: Work) -> set[str]:
        """Decide on the cached rooms and write them in one statement. Returns the rooms to retry apart."""
        guessed = {code: guess for code in work if (guess := self._rooms.get(code))}
        left = set(work)
        try:
            left -= self._commit_batch(work, guessed)
            if left:
                metrics.conflicts.inc(len(left))
            # Most likely another node has moved these on, and reading them afresh is enough.
            if stale := {code: work[code] for code in left if code in guessed}:
                left -= self._commit_batch(stale, {})
        except Unreachable as refusal:
            for code in left:
                _refuse(work[code], refusal)
            return set()
        except Refusal:
            pass
        except Exception:
            log.exception("A batch failed, so its rooms are retried apart.")
        return left

    def commit_apart(self, code: str, jobs: Sequence[Job]) -> None:
        """Decide on the room as it is under its row lock. Every job gets an outcome."""
        for job in jobs:
            job.expire()
        if not (jobs := [job for job in jobs if job.outcome is None]):
            return
        try:
            with self.blaming(code):
                self.answer([(self._commit_locked(code, jobs), jobs)])
        except Refusal as refusal:
            _refuse(jobs, refusal)

    @contextmanager
    def blaming(self, code: str | None) -> Iterator[None]:
        """Count an unexpected failure against the room, and turn it into a refusal."""
        try:
            yield
        except Exception as error:
            if isinstance(error, GameFault) or not isinstance(error, Refusal):
                log.exception("Room %s could not be read or written.", code)
                if code:
                    self._note_failure(code, error)
            if isinstance(error, Refusal):
                raise
            raise internal_error() from None

    def write_locked(self, connection: Connection, plan: Plan, jobs: Sequence[Job]) -> None:
        """End the transaction that holds the plan's room."""
        also = self.with_locked_write(plan, [job.order for job in jobs])
        store.unlock(connection, plan, also, self.after_locked_write(plan, jobs))

    def answer(self, committed: Sequence[tuple[Plan, Sequence[Job]]]) -> None:
        if any(plan.steps for plan, _ in committed):
            self.after_write()
        for plan, jobs in committed:
            if plan.faults or plan.new_phases or plan.fired:
                report_events(plan, jobs, self._clock)
            if fault := plan.timer_fault or (_fault_on_a_lease(plan, jobs) if plan.faults else None):
                self._note_failure(plan.latest.room.code, fault)
            self._rooms.learn(plan.latest)
            for job, refusal in zip(jobs, plan.refusals, strict=True):
                job.finish(refusal or plan.latest)
        time_accepted(committed)

    def _commit_batch(self, work: Work, guessed: Mapping[str, Snapshot]) -> set[str]:
        plans = self._plan_unlocked(work, guessed)
        if not plans:
            return set()
        with self._db.connection() as connection:
            held = store.commit(connection, plans)
        self.answer([(plan, work[code]) for plan in plans if (code := plan.base.room.code) in held])
        metrics.batches.inc()
        return held

    def _plan_unlocked(self, work: Work, guessed: Mapping[str, Snapshot]) -> list[Plan]:
        stored = store.load(self._db, work.keys() - guessed.keys())
        now, newest_edition = self._clock.confirmed_now(), cache(self._editions.newest_number)
        plans = []
        for code, jobs in work.items():
            try:
                base = guessed.get(code) or self._rooms.restore(stored[code])
                plans.append(plan_for(base, jobs, {}, now, newest_edition))
            except Unreachable:
                raise
            except Exception:
                # It needs its ratings, or else what is wrong with it comes up again when it is retried apart.
                continue
        return plans

    def _commit_locked(self, code: str, jobs: Sequence[Job]) -> Plan:
        now = self._clock.confirmed_now()
        with self._locking_db.connection() as connection, lending(connection):
            state, edition, ratings, journalled = store.lock(
                connection, code, [key for job in jobs if (key := job.order.key)]
            )
            plan = plan_for(self._rooms.restore(state), jobs, journalled, now, lambda _: edition, ratings)
            self.write_locked(connection, plan, jobs)
        return plan

    def _note_failure(self, code: str, error: Exception) -> None:
        try:
            store.note_failure(self._db, code, error)
        except Exception:
            log.warning("The failure of room %s could not be recorded.", code)


def _refuse(jobs: Sequence[Job], refusal: Refusal) -> None:
    for job in jobs:
        job.finish(refusal)


def _fault_on_a_lease(plan: Plan, jobs: Sequence[Job]) -> GameFault | None:
    """Like a timer, an `away` is sent again and again until it works."""
    for job, why in zip(jobs, plan.refusals, strict=True):
        if isinstance(why, GameFault) and isinstance(job.order.command, Away):
            return why
    return None


def plan_for(
    base: Snapshot,
    jobs: Sequence[Job],
    journalled: Mapping[CommandKey, str],
    now: int,
    newest_edition: Callable[[str], int | None],
    ratings: Ratings | None = None,
) -> Plan:
    game, orders = base.referee.game, [job.order for job in jobs]
    may_need_content = game.content_type and (
        base.room.phase != "playing" or any(isinstance(order.command, Rematch) for order in orders)
    )
    edition = newest_edition(game.id) if may_need_content else None
    return Plan(base, orders, journalled, now, edition, ratings, MOST_OVERDUE)
