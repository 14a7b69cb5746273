"""The pass over the queues. Any node may make one: taking turns only saves work, and nothing rests on it."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from typing import Any

from parlour.db.pool import Database
from parlour.errors import Refusal
from parlour.identity.profiles import Profile
from parlour.pacing import breathe
from parlour.queues import pairing, store
from parlour.queues.booking import Booker, Waiter
from parlour.queues.rules import Queue, window
from parlour.rooms.opening import Opener
from parlour.rooms.rules.glicko import Rating
from parlour.rooms.rules.model import Charter
from parlour.telemetry import metrics

log = logging.getLogger(__name__)

# Tables in a transaction, and players who have their turn between two breaths of the event loop.
BATCH = 200

# The turn of a node that dies runs out.
_TAKE_TURN = """
    INSERT INTO parlour.queue_turns AS t (games, next_at)
    SELECT %(games)s, now() + interval '3 seconds'
    WHERE EXISTS (SELECT FROM parlour.queue WHERE state = 'queued')
    ON CONFLICT (games) DO UPDATE SET next_at = excluded.next_at
    WHERE t.next_at <= now() OR t.next_at > now() + interval '1 minute'
    RETURNING next_at, now()
"""
# A little under a second, so that a node which comes each second is never just too early.
_END_TURN = """
    UPDATE parlour.queue_turns SET next_at = %(began)s + interval '900 milliseconds'
    WHERE games = %(games)s AND next_at = %(until)s
"""
# Each is looked up by key. A planner that took the queue for short would read a whole board for each.
_WAITERS = f"""
    SELECT q.game, q.mode, q.rated, q.ticket::text, q.joined_at, r.rating, r.deviation, r.volatility,
           p.id::text, p.alias, p.icon, p.username, CASE WHEN %(pictures)s THEN p.picture END
    FROM parlour.queue q
    CROSS JOIN LATERAL (SELECT * FROM parlour.profiles WHERE id = q.profile OFFSET 0) AS p
    LEFT JOIN LATERAL (SELECT * FROM parlour.ratings WHERE profile = q.profile AND q.rated OFFSET 0) AS r
        ON (r.game, r.mode) = (q.game, q.mode)
    WHERE {store.PRESENT} AND (p.username IS NOT NULL OR NOT q.rated)
    ORDER BY q.joined_at, q.profile
"""


class Matchmaker:
    def __init__(self, db: Database, opener: Opener) -> None:
        self._db = db
        self._opener = opener
        self._booker = Booker(db, opener)

    def take_turn(self) -> int:
        """Make a pass, unless nobody is queued or another has just begun. Returns the rooms made."""
        turn: dict[str, object] = {"games": sorted(self._opener.referees)}
        if not (taken := self._db.rows(_TAKE_TURN, turn)):
            return 0
        [(turn["until"], turn["began"])] = taken
        made = self.make_pass()
        self._db.rows(_END_TURN, turn)
        return made

    def make_pass(self) -> int:
        with metrics.queue_pass.time():
            now = self._opener.clock.confirmed_now()
            store.drop_unfit(self._db, now)
            return sum(self._serve(queue, waiters, now) for queue, waiters in self._read(now).items())

    def _read(self, now: int) -> dict[Queue, list[Waiter]]:
        """Those who are present in each queue, longest waiter first."""
        values = store.as_of(now) | {"pictures": self._opener.settings.outside_pictures}
        queues: dict[tuple[Any, ...], list[Waiter]] = defaultdict(list)
        with self._db.connection() as connection:
            # Numbers in binary are much quicker for both sides.
            rows = connection.execute(_WAITERS, values, binary=True)
        while batch := rows.fetchmany(10 * BATCH):
            for row in batch:
                rating = Rating() if row[5] is None else Rating(*row[5:8])
                queues[row[:3]].append(Waiter(Profile(*row[8:]), row[3], row[4], rating))
            breathe()
        return {Queue(*queue): waiters for queue, waiters in queues.items()}

    def _serve(self, queue: Queue, waiters: list[Waiter], now: int) -> int:
        referee = self._opener.referees.get(queue.game)
        if not referee or queue.mode not in referee.modes:
            # Another release, on another node, may offer it.
            return 0
        try:
            pattern = self._opener.pattern(*queue)
        except Refusal:
            log.exception("No room can be made for the mode %s of %s.", queue.mode, queue.game)
            return 0
        tables, turns = [], _tables(queue, waiters, pattern.capacity, now)
        while batch := list(islice(turns, BATCH)):
            tables += [[waiters[each] for each in table] for table in batch if table]
            breathe()
        return self._book(pattern, tables)

    def _book(self, pattern: Charter, tables: list[list[Waiter]]) -> int:
        if len(tables) <= BATCH:
            return self._booker.book(pattern, tables)
        batches = [tables[first : first + BATCH] for first in range(0, len(tables), BATCH)]
        # One batch is made while the database stores another.
        with ThreadPoolExecutor(2) as lanes:
            return sum(lanes.map(partial(self._booker.book, pattern), batches))


def _tables(queue: Queue, waiters: list[Waiter], seats: int, now: int) -> Iterator[list[int]]:
    if not queue.rated:
        return pairing.by_waiting_time(len(waiters), seats)
    windows = [window(now - waiter.joined_at) for waiter in waiters]
    return pairing.by_rating([waiter.rating.rating for waiter in waiters], windows, seats)
