"""What play writes, and how fast retention takes it away again."""

import time
from contextlib import closing

from parlour.db.pool import Database
from parlour.db.retention import prune
from tests.benchmarks.archive import fill_with_history, play_and_close
from tests.benchmarks.figures import Figure
from tests.benchmarks.serving import game_time
from tests.support.database import sql
from tests.support.local import Local, ManualClock

SEATS = 4
OUTBOX_ROWS_PER_ROOM = 25

_WRITTEN = """
    SELECT pg_current_wal_insert_lsn() - '0/0', (SELECT count(*) FROM parlour.journal),
           pg_total_relation_size('parlour.journal'),
           pg_total_relation_size('parlour.rooms') + pg_total_relation_size('parlour.matches'),
           pg_total_relation_size('parlour.profiles') + pg_total_relation_size('parlour.sessions')
           + pg_total_relation_size('parlour.standings')
"""
_OLD_OUTBOX = """
    INSERT INTO parlour.outbox (xid, rooms, seqs, created_at)
    SELECT n::text::xid8, '{AAAAAAAA}', ARRAY[n], now() - interval '1 hour' FROM generate_series(1, %s) AS n
"""


def written(databases, size):
    """Bytes, with indexes, for Word Pairs: four players, first guesses right, one command a commit."""
    with databases.fresh() as url:
        local = Local(url, ManualClock(), rate_limits=False)
        with closing(local.node):
            # The first pages of every table and index would be charged to the first match.
            play_and_close(local, SEATS)
            [before] = sql(url, _WRITTEN)
            for _ in range(size.matches):
                play_and_close(local, SEATS)
            [after] = sql(url, _WRITTEN)
    wal, commands, journal, rooms, guests = (int(b - a) for a, b in zip(before, after, strict=True))
    yield Figure("commands in a match, from creation to closing", commands / size.matches, "")
    yield Figure("journal, per command", journal / commands, "B")
    yield Figure("WAL between checkpoints, per command", wal / commands, "B")
    yield Figure("journal, room and result, per match", (journal + rooms) / size.matches, "B")
    yield Figure("WAL between checkpoints, per match", wal / size.matches, "B")
    yield Figure("profile, session and standing, per guest", guests / size.matches / SEATS, "B")


def deleted(databases, size):
    """How fast one node clears a backlog."""
    with databases.fresh() as url, closing(Database(url)) as db:
        fill_with_history(databases, url, size.expired)
        sql(url, "UPDATE parlour.rooms SET ended_at = ended_at - interval '31 days'")
        yield _rate(db, "journal", "journal entries, with their rooms")
        sql(url, _OLD_OUTBOX, [size.expired * OUTBOX_ROWS_PER_ROOM])
        yield _rate(db, "outbox", "outbox rows")


def _rate(db, table, name):
    now, began = game_time(db.url), time.perf_counter()
    rows = prune(db, now)[table]
    seconds = time.perf_counter() - began
    return Figure(name, rows / seconds, "/ s", detail=f"{rows:,} in {seconds:.1f} s")
