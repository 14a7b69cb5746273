"""The rated leaderboard, with every account on one board."""

import time
from itertools import product
from typing import get_args

from parlour.db.pool import connect
from parlour.ratings.documents import BoardSort
from tests.benchmarks.figures import Figure
from tests.benchmarks.league import fill_with_league, lay_signposts
from tests.benchmarks.serving import serving
from tests.benchmarks.timing import signed_in, slowest
from tests.support.database import sql

BOARD = "/api/ranks?game=chess&mode=blitz"
# Of all accounts. A thousand matches' worth, with 100,000.
SHARE_IN_THE_LOG = 0.02

_WIN = """
    UPDATE parlour.ratings SET rating = rating + 7, games = games + 1, wins = wins + 1, played_at = now()
    WHERE mode = 'blitz' AND random() < %s
"""


def ranks(databases, size):
    """Through HTTP, to a player who is on the board. The slowest address's median is given."""
    with databases.fresh() as url:
        fill_with_league(url, size.accounts, matches=0)
        with serving(url) as server:
            yield from timings(url, server.api, size.repeats)


def timings(url, api, repeats):
    """For a league that is being served. It changes the ratings."""
    for table in ("ratings", "signposts", "board_moves"):
        sql(url, f"ALTER TABLE parlour.{table} SET (autovacuum_enabled = off)")
    player = signed_in(url, api, "player1")
    _lay_signposts(url)
    sql(url, "VACUUM ANALYZE parlour.ratings, parlour.signposts, parlour.board_moves")
    yield from _each_sort("just vacuumed", player, repeats)

    # A third of the rows leave no page of the table as the vacuum left it.
    _win(url, 1 / 3)
    yield Figure("laying a board's signposts", _lay_signposts(url), "ms")
    with connect(url) as connection:
        # Or the server would lay them again, and empty the log.
        connection.execute("SELECT pg_advisory_lock(hashtext('parlour.signposts'))")
        moved = _win(url, SHARE_IN_THE_LOG)
        yield from _each_sort(f"not vacuumed, {moved:,} in the log", player, repeats)
        yield slowest(
            "an account's ratings", api, [f"/api/users/player{n}/ratings" for n in range(20)], repeats
        )


def _win(url, share):
    with connect(url) as connection:
        connection.execute("SELECT setseed(%s)", [share])
        return connection.execute(_WIN, [share]).rowcount


def _lay_signposts(url):
    with connect(url) as connection:
        connection.execute("SELECT pg_advisory_lock(hashtext('parlour.signposts'))")
        began = time.perf_counter()
        lay_signposts(connection)
        return (time.perf_counter() - began) * 1000


def _each_sort(when, client, repeats):
    for sort in get_args(BoardSort):
        yield slowest(f"by {sort}, {when}", client, list(_pages_of(client, sort)), repeats)


def _pages_of(client, sort):
    """Five from the first to the last, and one past it, of both lists, at the usual size and the largest."""
    for provisional, limit in product(("false", "true"), (20, 100)):
        address = f"{BOARD}&sort={sort}&provisional={provisional}&limit={limit}"
        last = client.get(address).ok["pagination"]["totalPages"]
        pages = {max(1, last * quarter // 4) for quarter in range(5)} | {last + 1}
        yield from (f"{address}&page={page}" for page in sorted(pages))
