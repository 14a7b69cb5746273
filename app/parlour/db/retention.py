"""Deletes what is no longer needed, in short transactions. Any number of nodes may run this at once."""

import time
from collections import Counter, deque
from collections.abc import Mapping
from typing import LiteralString

from psycopg import ClientCursor
from psycopg.rows import dict_row

from parlour.db.contribution_retention import OLD_PROPOSALS, UNUSED_NOMINATIONS
from parlour.db.match_retention import GUESTS_MATCHES, OLDEST_REPLAYS
from parlour.db.pool import LOCAL_TIMEOUTS, Database, Unreachable
from parlour.db.relay_retention import RELAY_LEFTOVERS
from parlour.db.trips import run_script
from parlour.errors import Refusal
from parlour.settings import Settings
from parlour.telemetry import metrics

KEEP_DAYS = 30
REPLAY_MEGABYTES = Settings().replay_megabytes
# A worker that misses some rows still catches up, when it next compares the rooms that it watches.
OUTBOX_SECONDS = 60
# A session lasts 400 days from a visit, so with fewer than these left its last visit is 30 days past.
UNUSED_GUEST_DAYS_LEFT = 370

BATCH = 200
# For rows that are cheap to delete: those of the journal, the outbox and the allowances.
LARGE_BATCH = 5_000
# A backlog is left for the next pass after this long.
PASS_SECONDS = 30

# One node at a time runs a sweep. The settings keep it on its index, however small the table once was.
_TAKE_TURN = f"""
    BEGIN; {LOCAL_TIMEOUTS};
    SET LOCAL jit = off; SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off;
    SELECT pg_try_advisory_xact_lock(hashtext('parlour.retention'), %(sweep)s)
"""

# Each sweep does one batch. It returns whether there may be `more`, and the rows deleted from each table.

# The oldest transactions have the oldest rows. One far in the future was written before the clock went back.
_OUTBOX = """
    WITH deleted AS (
        DELETE FROM parlour.outbox WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM (SELECT ctid, created_at FROM parlour.outbox ORDER BY xid LIMIT %(large)s) AS o
            WHERE abs(extract(epoch FROM now() - created_at)) > %(outbox_seconds)s
        )) RETURNING 1
    )
    SELECT count(*) > %(large)s / 2 AS more, count(*) AS outbox FROM deleted
"""
# This table needs no index, since it holds only the last minutes' keys.
_ALLOWANCES = """
    WITH deleted AS (
        DELETE FROM parlour.allowances WHERE key = ANY (ARRAY(
            SELECT key FROM parlour.allowances WHERE resets_at <= %(now)s
            LIMIT %(large)s FOR UPDATE SKIP LOCKED
        )) RETURNING 1
    )
    SELECT count(*) = %(large)s AS more, count(*) AS allowances FROM deleted
"""


def _recent(table: LiteralString, at: LiteralString, minutes: LiteralString) -> LiteralString:
    """For a table that holds only the last minutes of game time, and so needs no index."""
    return f"""
        WITH deleted AS (
            DELETE FROM parlour.{table} WHERE ctid = ANY (ARRAY(
                SELECT ctid FROM parlour.{table} WHERE {at} <= %(now)s - {minutes} * 60000
                LIMIT %(large)s FOR UPDATE SKIP LOCKED
            )) RETURNING 1
        )
        SELECT count(*) = %(large)s AS more, count(*) AS {table} FROM deleted
    """


_QUEUE = _recent("queue", "last_seen", "10")
_QUEUE_REQUESTS = _recent("queue_requests", "at", "60")


def _rooms(which: LiteralString) -> LiteralString:
    """A room goes whole, so a batch ends with the one whose journal fills it.

    A match that was still running there goes into the audit log, and its game into `cancelled`.
    """
    return f"""
        WITH expired AS (
            SELECT code, seq FROM parlour.rooms WHERE {which} LIMIT %(batch)s FOR UPDATE SKIP LOCKED
        ), batch AS (
            SELECT coalesce(array_agg(code), ARRAY[]::text[]) AS codes
            FROM (SELECT code, sum(seq) OVER (ROWS UNBOUNDED PRECEDING) - seq AS before FROM expired) AS e
            WHERE before < %(large)s
        ), rooms AS (
            DELETE FROM parlour.rooms WHERE code = ANY ((TABLE batch)::text[]) RETURNING code, id
        ), running AS (
            SELECT s.id, s.game, rooms.id AS number FROM rooms, LATERAL (
                SELECT id, game FROM parlour.starts WHERE room = code AND last_seq IS NULL LIMIT 1
            ) AS s
        ), audited AS (
            INSERT INTO parlour.audit
                (event, actor_role, target_kind, target_id, target_label, match, reason, details)
            SELECT 'match_cancelled', 'system', 'room', number, 'room ' || number, id,
                   'It could not be played on, and its room expired.', json_build_object('game', game)
            FROM running
        ), journal AS (
            DELETE FROM parlour.journal WHERE room = ANY ((TABLE batch)::text[]) RETURNING 1
        )
        SELECT (SELECT count(*) FROM expired) > least(cardinality(codes), %(batch)s - 1) AS more,
               (SELECT count(*) FROM rooms) AS rooms, (SELECT count(*) FROM journal) AS journal,
               (SELECT count(*) FROM parlour.members WHERE room = ANY (codes)) AS members,
               ARRAY(SELECT game FROM running) AS cancelled
        FROM batch
    """


_ENDED_ROOMS = _rooms("ended_at < now() - make_interval(days => %(days)s) ORDER BY ended_at")
# No server offers these rooms' game. One may again, so a short `keep_days` does not hurry them.
_LONG_AGO = "%(now)s - greatest(%(days)s, 30) * 86400000::bigint"
_STRANDED_ROOMS = _rooms(
    f"due_at < {_LONG_AGO} AND coalesce(put_off_to, due_at) < {_LONG_AGO} AND NOT set_aside ORDER BY due_at"
)
# The same, in a state with no deadline. Any server of their game would have marked these members away.
_UNTENDED_ROOMS = _rooms(
    f"""due_at IS NULL AND NOT set_aside AND code = ANY (ARRAY(
           SELECT room FROM parlour.members GROUP BY room
           HAVING max(last_seen) < {_LONG_AGO}
       ))"""
)

# This only ends the session, so that a request already under way still finds its profile.
# An account's session, which has a salt, is left to run out.
_UNUSED_GUESTS = """
    WITH idle AS (
        SELECT token_hash, profile, expires_at FROM parlour.sessions
        WHERE expires_at > (SELECT greatest(reached, now()) FROM parlour.sweeps WHERE name = 'unused guests')
          AND expires_at < now() + make_interval(days => %(days_left)s) AND salt IS NULL
        ORDER BY expires_at FETCH FIRST (%(batch)s) ROWS WITH TIES
    ), ended AS (
        UPDATE parlour.sessions SET expires_at = now()
        WHERE expires_at < now() + make_interval(days => %(days_left)s) AND token_hash = ANY (ARRAY(
            SELECT token_hash FROM idle WHERE coalesce(
                (SELECT true FROM parlour.standings WHERE profile = idle.profile LIMIT 1),
                (SELECT true FROM parlour.journal WHERE actor = profile AND command_id IS NOT NULL LIMIT 1)
            ) IS NULL
        ))
    ), noted AS (
        UPDATE parlour.sweeps SET reached = (SELECT max(expires_at) FROM idle)
        WHERE name = 'unused guests' AND EXISTS (TABLE idle)
    )
    SELECT count(*) >= %(batch)s AS more FROM idle
"""
_EXPIRED_GUESTS = """
    WITH sessions AS (
        DELETE FROM parlour.sessions WHERE token_hash = ANY (ARRAY(
            SELECT token_hash FROM parlour.sessions WHERE expires_at < now() - interval '30 days'
            ORDER BY expires_at LIMIT %(batch)s FOR UPDATE SKIP LOCKED
        )) RETURNING profile
    ), profiles AS (
        DELETE FROM parlour.profiles WHERE id = ANY (ARRAY(SELECT profile FROM sessions)) AND username IS NULL
          AND (SELECT listed FROM parlour.standings WHERE profile = id LIMIT 1) IS NOT TRUE
        RETURNING id
    ), saved AS (
        -- Also of a guest whose profile stays for the leaderboard.
        DELETE FROM parlour.saved WHERE profile = ANY (ARRAY(SELECT profile FROM sessions))
          AND (SELECT username FROM parlour.profiles WHERE id = profile) IS NULL
        RETURNING 1
    )
    SELECT count(*) = %(batch)s AS more, count(*) AS sessions, (SELECT count(*) FROM profiles) AS profiles,
           (SELECT count(*) FROM saved) AS saved,
           (SELECT count(*) FROM parlour.standings
            WHERE profile = ANY (ARRAY(TABLE profiles))) AS standings
    FROM sessions
"""

# An edition goes in three steps: it is replaced, the rooms that may have used it end, and they are deleted.
# Those are the rooms created up to an hour after it was replaced, in case a node heard late. Every open room
# has a deadline or a member, which is how they are found without reading the ended ones. Even then it stays
# while a replay needs it, or the next edition builds on it.
_OUT_OF_USE = """
    %(now)s > e.replaced_at + 3600000 AND NOT EXISTS (
        SELECT FROM (
            SELECT game, created_at FROM parlour.rooms WHERE due_at IS NOT NULL AND NOT set_aside
            UNION ALL
            SELECT r.* FROM parlour.members m, LATERAL (
                SELECT game, created_at FROM parlour.rooms WHERE code = m.room AND NOT set_aside LIMIT 1
            ) AS r
        ) AS open WHERE open.game = e.game AND open.created_at <= e.replaced_at + 3600000 OFFSET 0
    )
"""
_EDITIONS = f"""
    WITH replaced AS (
        UPDATE parlour.editions e SET replaced_at = %(now)s
        WHERE replaced_at IS NULL AND number < (SELECT max(number) FROM parlour.editions WHERE game = e.game)
    ), unused AS (
        UPDATE parlour.editions e SET unused_since = now()
        WHERE CASE WHEN unused_since IS NULL AND replaced_at IS NOT NULL THEN {_OUT_OF_USE} END
    ), deleted AS (
        -- Asked again, because a room that was set aside may have been reopened.
        DELETE FROM parlour.editions e
        WHERE CASE WHEN unused_since < (SELECT coalesce(min(ended_at), now()) FROM parlour.rooms)
                    AND (SELECT base FROM parlour.editions
                         WHERE game = e.game AND number = e.number + 1) IS NULL
                   THEN {_OUT_OF_USE} END
          -- Or it may have been reopened and set aside again, and so have ended later.
          AND (SELECT true FROM parlour.rooms WHERE set_aside AND phase <> 'closed' AND game = e.game
                                                AND created_at <= e.replaced_at + 3600000 LIMIT 1) IS NULL
          AND (SELECT true FROM parlour.matches WHERE game = e.game AND edition = e.number LIMIT 1) IS NULL
        RETURNING 1
    )
    SELECT count(*) > 0 AS more, count(*) AS editions FROM deleted
"""
# A picture stays for a day after its upload, and then for as long as an edition that shows it.
_PICTURES = """
    WITH deleted AS (
        DELETE FROM parlour.pictures WHERE id = ANY (ARRAY(
            SELECT id FROM parlour.pictures p
            WHERE uploaded_at < now() - interval '1 day' AND NOT upper_inf(editions) AND NOT EXISTS (
                SELECT FROM parlour.editions e WHERE e.game = p.game AND e.number <@ p.editions
            ) FOR UPDATE SKIP LOCKED
        )) RETURNING 1
    )
    SELECT false AS more, count(*) AS pictures FROM deleted
"""

_BOARD_MOVES = "SELECT moves > 0 AS more, moves AS board_moves FROM parlour.lay_signposts() AS moves"

_AUDIT = """
    WITH deleted AS (
        DELETE FROM parlour.audit WHERE id = ANY (ARRAY(
            SELECT id FROM parlour.audit WHERE at < now() - interval '1 year' ORDER BY at LIMIT %(large)s
        )) RETURNING 1
    )
    SELECT count(*) = %(large)s AS more, count(*) AS audit FROM deleted
"""

_SAMPLES = """
    WITH deleted AS (DELETE FROM parlour.samples WHERE minute < now() - interval '8 days' RETURNING 1)
    SELECT false AS more, count(*) AS samples FROM deleted
"""

_SWEEPS = (
    _OUTBOX,
    _ALLOWANCES,
    _QUEUE,
    _QUEUE_REQUESTS,
    _ENDED_ROOMS,
    _STRANDED_ROOMS,
    _UNTENDED_ROOMS,
    _UNUSED_GUESTS,
    _EXPIRED_GUESTS,
    GUESTS_MATCHES,
    OLDEST_REPLAYS,
    _EDITIONS,
    _PICTURES,
    _BOARD_MOVES,
    _AUDIT,
    _SAMPLES,
    UNUSED_NOMINATIONS,
    OLD_PROPOSALS,
    RELAY_LEFTOVERS,
)


def prune(
    db: Database,
    now: int,
    keep_days: int = KEEP_DAYS,
    seconds: float = PASS_SECONDS,
    replay_megabytes: int = REPLAY_MEGABYTES,
) -> dict[str, int]:
    """One pass, at the game time `now`. Returns the rows deleted from each table that lost any."""
    values = {
        "now": now,
        "days": keep_days,
        "replay_bytes": replay_megabytes * 1_000_000,
        "days_left": UNUSED_GUEST_DAYS_LEFT,
        "outbox_seconds": OUTBOX_SECONDS,
        "batch": BATCH,
        "large": LARGE_BATCH,
    }
    deleted: Counter[str] = Counter()
    # The sweeps take turns, so that one with a backlog holds up no other.
    waiting, stop_at = deque(enumerate(_SWEEPS)), time.monotonic() + seconds
    while waiting:
        number, sweep = waiting.popleft()
        try:
            counts = _run(db, number, sweep, values)
        except Unreachable:
            break
        except Refusal:
            # Most likely a lock, which need not hold up the other sweeps.
            continue
        if counts.pop("more", False) and time.monotonic() < stop_at:
            waiting.append((number, sweep))
        deleted += Counter(counts)
    return dict(deleted)


def _run(db: Database, number: int, sweep: LiteralString, values: Mapping[str, int]) -> dict[str, int]:
    """Gives nothing if another node is running that sweep."""
    with db.connection() as connection:
        [[(our_turn,)]] = run_script(connection, _TAKE_TURN, {"sweep": number})
        if not our_turn:
            return {}
        [counts] = ClientCursor(connection, row_factory=dict_row).execute(f"{sweep}; COMMIT", values)
    for game in counts.pop("cancelled", ()):
        metrics.matches.labels(game, "cancelled").inc()
    return counts
