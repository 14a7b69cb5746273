"""Many accounts with their matches and ratings, made in SQL. They are `player0`, `player1` and so on."""

from uuid import uuid4

from parlour.db.pool import connect
from parlour.settings import Settings

BUSIEST = "player0"
BUSIEST_PLAYS_ONE_IN = 50
MATCHES_AT_ONCE = 100_000

_ACCOUNTS = """
    CREATE FUNCTION pg_temp.id(name text) RETURNS uuid LANGUAGE sql IMMUTABLE RETURN md5(name)::uuid;
    WITH made AS (
        INSERT INTO parlour.profiles (id, alias, icon, username)
        SELECT pg_temp.id('player' || n), 'Player ' || n, 'otter', 'player' || n
        FROM generate_series(0, {accounts} - 1) AS n RETURNING id, username
    )
    INSERT INTO parlour.accounts (profile, email, password_hash)
    SELECT id, username || '@example.com', 'none' FROM made
"""
# Matches are a minute apart. Squaring the draw gives a few accounts thousands of them, and most a dozen.
_MATCHES = """
    CREATE TEMP TABLE drawn ON COMMIT DROP AS
    SELECT pg_temp.id('match' || n) AS id, game, mode, seats, rated, rated OR random() < 0.6 AS public,
           now() - ({matches} - n) * interval '1 minute' AS finished_at,
           (20000 + random() * 600000)::bigint AS duration_ms, (5 + random() * 60)::integer AS turns,
           CASE WHEN random() < 0.1 THEN -1 ELSE floor(random() * seats) END AS winner,
           n % {one_in} = 0 AS busiest, floor(random() ^ 2 * ({accounts} - 1))::bigint AS first,
           1 + floor(random() * ({accounts} / 4 - 1))::bigint AS stride
    FROM (
        SELECT n, random() AS draw, random() < 0.6 AS rated FROM generate_series({start}, {end}) AS n
    ) AS draws JOIN (
        VALUES (0, 0.4, 'chess', 'blitz', 2), (0.4, 0.6, 'chess', 'bullet', 2),
               (0.6, 0.75, 'chess', 'rapid', 2), (0.75, 0.8, 'chess', 'correspondence', 2),
               (0.8, 1, 'word-pairs', 'standard', 4)
    ) AS kinds (low, high, game, mode, seats) ON draw >= low AND draw < high
    ORDER BY n;

    INSERT INTO parlour.matches (id, room, number, game, mode, rated, public, kept, result, duration_ms,
                                 turns, final_revision, finished_at)
    SELECT id, 'AAAAAAAA', 1, game, mode, rated, public, true, json_build_object(
               'reason', 'completed', 'ranks', ARRAY(
                   SELECT 2 - (winner IN (-1, seat))::integer FROM generate_series(0, seats - 1) AS seat
               )
           ), duration_ms, turns, turns * 2, finished_at
    FROM drawn;

    INSERT INTO parlour.seats (match, seat, profile, alias, icon, bot, outcome, rating_before, rating_after,
                               game, mode, public, finished_at, duration_ms, turns)
    SELECT id, seat, pg_temp.id('player' || who), 'Player ' || who, 'otter', false,
           CASE winner WHEN -1 THEN 'draw' WHEN seat THEN 'win' ELSE 'loss' END,
           CASE WHEN rated THEN 1500 END, CASE WHEN rated THEN 1490 + random() * 20 END,
           game, mode, public, finished_at, duration_ms, turns
    FROM drawn, generate_series(0, seats - 1) AS seat, LATERAL (
        SELECT CASE WHEN busiest AND seat = 0 THEN 0 ELSE 1 + (first + seat * stride) % ({accounts} - 1) END
    ) AS seated (who)
"""
# These are drawn apart from the matches, so that every account is on the board of blitz.
_RATINGS = """
    INSERT INTO parlour.ratings (profile, game, mode, rating, deviation, volatility, games, wins, losses,
                                 draws, played_at)
    SELECT profile, 'chess', mode, 600 + 600 * (random() + random() + random()), 45 + 250 / sqrt(games), 0.06,
           games, wins, games - wins - (games - wins) / 8, (games - wins) / 8,
           now() - random() * interval '1 year'
    FROM (
        SELECT *, floor(random() * (games + 1))::integer AS wins FROM (
            SELECT profile, mode, 1 + floor(random() ^ 3 * 400)::integer AS games
            FROM parlour.accounts, unnest(ARRAY['blitz', 'bullet', 'rapid']) AS mode
            WHERE mode = 'blitz' OR get_byte(uuid_send(profile), 0) < 64 OFFSET 0
        ) AS played OFFSET 0
    ) AS won
"""
_COPY_REPLAY = """
    WITH original AS (SELECT * FROM parlour.matches WHERE id = %(id)s), chosen AS (
        UPDATE parlour.matches m SET replay_bytes = o.replay_bytes, final_revision = o.final_revision
        FROM original o WHERE m.id = ANY (ARRAY(
            SELECT id FROM parlour.matches WHERE game = 'chess' AND replay_bytes IS NULL
            ORDER BY finished_at DESC LIMIT (SELECT %(bytes)s / replay_bytes FROM original)
        )) RETURNING m.id
    )
    INSERT INTO parlour.chapters (match, revision, checkpoint, steps)
    SELECT chosen.id, revision, checkpoint, steps FROM chosen, parlour.chapters WHERE match = %(id)s
"""
_COPY_MATCH = """
    INSERT INTO parlour.{table}
    SELECT (jsonb_populate_record(original, jsonb_build_object('{key}', %(copy)s::text))).*
    FROM parlour.{table} AS original WHERE {key} = %(id)s
"""


def fill_with_league(url, accounts, matches, seed=0):
    """The same for each seed, and as a vacuum leaves it. `BUSIEST` has played one in 50 of the matches."""
    sizes = {"accounts": accounts, "matches": matches, "one_in": BUSIEST_PLAYS_ONE_IN}
    with connect(url) as connection:
        connection.execute(f"SET synchronous_commit = off; SET jit = off; SELECT setseed({seed})")
        connection.execute(_ACCOUNTS.format(accounts=accounts))
        for start in range(1, matches + 1, MATCHES_AT_ONCE):
            span = {"start": start, "end": min(matches, start + MATCHES_AT_ONCE - 1)}
            with connection.transaction():
                connection.execute(_MATCHES.format(**sizes, **span))
        connection.execute(_RATINGS)
        # Or a server would be doing this while it is timed.
        lay_signposts(connection)
        connection.execute("VACUUM ANALYZE")
        connection.execute("CHECKPOINT")


def lay_signposts(connection):
    while connection.execute("SELECT parlour.lay_signposts(1)").fetchone() != (0,):
        pass


def copy_replay(url, match_id, share=0.9):
    """Give the newest chess matches that one's chapters, up to a share of the default bound on replays."""
    with connect(url) as connection:
        room = int(share * Settings().replay_megabytes * 1_000_000)
        connection.execute(_COPY_REPLAY, {"id": match_id, "bytes": room})
        connection.execute("VACUUM ANALYZE parlour.chapters, parlour.matches")


def copy_match(url, match_id):
    """The id of a copy, which has the same replay."""
    ids = {"id": match_id, "copy": str(uuid4())}
    with connect(url) as connection:
        for table, key in (("matches", "id"), ("seats", "match"), ("chapters", "match")):
            connection.execute(_COPY_MATCH.format(table=table, key=key), ids)
    return ids["copy"]
