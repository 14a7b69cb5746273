"""A pass over a full queue."""

import time
from contextlib import closing
from statistics import median

from parlour.queues.matchmaker import Matchmaker
from tests.benchmarks.figures import Figure
from tests.support.database import sql
from tests.support.local import Local, ManualClock

# Ratings of the player `n`, as SQL, and whether their queue is rated.
CROWDS = {
    "rated, spread out": ("1500 + 400 * (random() + random() + random() - 1.5)", True),
    "rated, all alike": ("1500", True),
    "rated, nobody matchable": ("401 * n", True),
    "casual": ("1500", False),
}

# They have waited up to two minutes, so every width of window is among them.
_FILL = """
    SELECT setseed({seed});
    CREATE TEMPORARY TABLE crowd AS
        SELECT gen_random_uuid() AS id, 'player-' || n AS name, {rating} AS rating
        FROM generate_series(1, {players}) n;
    INSERT INTO parlour.profiles (id, alias, icon, username) SELECT id, name, 'owl', name FROM crowd;
    INSERT INTO parlour.accounts (profile, email, password_hash)
        SELECT id, name || '@example.com', '' FROM crowd;
    INSERT INTO parlour.ratings
        (profile, game, mode, rating, deviation, volatility, games, wins, losses, draws, played_at)
        SELECT id, 'chess', 'blitz', rating, 60 + random() * 100, 0.06, 1, 1, 0, 0, now() FROM crowd;
    INSERT INTO parlour.queue (profile, ticket, game, mode, rated, joined_at, last_seen)
        SELECT id, gen_random_uuid(), 'chess', 'blitz', {rated}, {now} - 120000 * random(), {now} FROM crowd;
"""


def passes(databases, size):
    """From reading the queue to the commit of the last room. The planner has no statistics of the crowd."""
    for name, crowd in CROWDS.items():
        timings, rooms = zip(
            *(one_pass(databases, size.queued, *crowd) for _ in range(size.repeats)), strict=True
        )
        detail = f"median of {len(timings)}, at most {max(timings):.0f}; {min(rooms):,} rooms"
        yield Figure(f"{size.queued:,} players, {name}", median(timings), "ms", 1000, detail)


def one_pass(databases, players, rating, rated, seed=0.5):
    with databases.fresh() as url, closing(Local(url, ManualClock()).node) as node:
        sql(url, _FILL.format(players=players, rating=rating, rated=rated, now=node.clock.now(), seed=seed))
        matchmaker = Matchmaker(node.core_db, node.opener)
        began = time.perf_counter()
        made = matchmaker.take_turn()
        took = (time.perf_counter() - began) * 1000
        assert sql(url, "SELECT count(*) FROM parlour.rooms") == [(made,)]
        assert sql(url, "SELECT count(*) FROM parlour.queue WHERE state = 'found'") == [(2 * made,)]
        return took, made
