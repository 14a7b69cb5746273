"""Fires the deadlines that are stored with the rooms."""

from collections.abc import Collection

from parlour.db.clock import Clock
from parlour.db.pool import Database
from parlour.rooms.jobs import Intake, Job
from parlour.rooms.rules.plan import Order

CLAIM_MS = 2_000
MAX_CLAIMED = 1_000

# A claim moves `due_at` on a little. The commit then sets the true one; if this node dies, another retries.
_CLAIM = """
    UPDATE parlour.rooms
    SET due_at = CASE WHEN put_off_to > %(now)s THEN put_off_to ELSE %(now)s + %(claim)s END
    WHERE code = ANY (ARRAY(
        SELECT code FROM parlour.rooms
        WHERE due_at <= %(now)s AND NOT set_aside AND game = ANY (%(games)s)
        ORDER BY due_at LIMIT %(rooms)s
        FOR NO KEY UPDATE SKIP LOCKED
    ))
    RETURNING code, put_off_to > %(now)s
"""
_NEXT = """
    SELECT due_at FROM parlour.rooms
    WHERE due_at IS NOT NULL AND NOT set_aside AND game = ANY (%s) ORDER BY due_at LIMIT 1
"""


class Ticker:
    def __init__(self, db: Database, clock: Clock, queue: Intake, games: Collection[str]) -> None:
        self._db = db
        self._clock = clock
        self._queue = queue
        self._games = games
        self._firing: list[Job] = []

    def fire_due(self) -> list[Job]:
        self._firing = [job for job in self._firing if job.outcome is None]
        now, rooms = self._clock.confirmed_now(), MAX_CLAIMED - len(self._firing)
        claim = {"now": now, "claim": CLAIM_MS, "games": list(self._games), "rooms": rooms}
        claimed = self._db.rows(_CLAIM, claim)
        jobs = [self._queue.submit(code, Order()) for code, put_off in claimed if not put_off]
        self._firing += jobs
        return jobs

    def next_due(self) -> int | None:
        rows = self._db.rows(_NEXT, [list(self._games)])
        return rows[0][0] if rows else None
