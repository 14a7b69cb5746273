"""A long history, cloned in SQL from a few rooms that were really played."""

from contextlib import closing
from functools import cache, partial
from itertools import chain

from parlour.db.pool import connect
from tests.benchmarks.league import lay_signposts
from tests.support.local import Local, ManualClock, together

# Each party plays one match in a room of its own, and this set is cloned.
PARTIES = (2, 2, 2, 4)
# A clone's players are those of the one before, until they have played this many rooms.
ROOMS_PER_PLAYER = 5
LISTED_ONE_IN = 5
CLONES_AT_ONCE = 500

# Keys cover their whole range, as random ones do, but rise with `n`, which makes the load many times faster.
_KEYS = """
    CREATE FUNCTION pg_temp.code(n bigint) RETURNS text LANGUAGE sql IMMUTABLE RETURN (
        SELECT string_agg(substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ', (n >> bits & 31)::int + 1, 1), '')
        FROM generate_series(35, 0, -5) AS bits
    );
    CREATE FUNCTION pg_temp.player(party text, original text) RETURNS uuid LANGUAGE sql IMMUTABLE
        RETURN (party || substr(original, 9))::uuid;
"""
# The first eight digits of a cloned player's id stand for the party. The originals' are all the same.
_ORIGINAL = "00000000"
_CLONES = f"""
    CREATE TEMP TABLE clones ON COMMIT DROP AS
    SELECT r.code AS original, n, n %% {ROOMS_PER_PLAYER} = 0 AS first,
           pg_temp.code(n * ({2**40} / %(total)s) + r.id) AS code,
           lpad(to_hex((n - n %% {ROOMS_PER_PLAYER}) * ({2**32} / %(total)s)), 8, '0') AS party
    FROM generate_series(%(start)s::bigint, %(end)s) AS n, pg_temp.rooms r ORDER BY n, r.id
"""
_CLONED = f"replace(replace({{}}::text, c.original, c.code), '\"{_ORIGINAL}-', '\"' || party || '-')::json"
_COPY = f"""
    INSERT INTO parlour.rooms (code, game, creator, creation_id, created_at, public, capacity, state, seq,
                               phase, players, due_at, ended_at)
    SELECT c.code, game, pg_temp.player(party, creator::text), gen_random_uuid(), created_at, public,
           capacity, {_CLONED.format("state")}, seq, phase, players, due_at,
           now() - random() * interval '29 days'
    FROM clones c JOIN pg_temp.rooms r ON r.code = c.original;

    INSERT INTO parlour.journal (room, seq, version, actor, command_id, fingerprint, entry)
    SELECT c.code, seq, version, pg_temp.player(party, actor::text), command_id, fingerprint,
           {_CLONED.format("entry")}
    FROM clones c JOIN pg_temp.journal j ON j.room = c.original;

    INSERT INTO parlour.matches (room, number, game, result, duration_ms)
    SELECT c.code, number, game, result, duration_ms
    FROM clones c JOIN pg_temp.matches m ON m.room = c.original;

    WITH players AS (
        SELECT pg_temp.player(party, p.id::text) AS id, alias, icon, game, points,
               (n / {ROOMS_PER_PLAYER} + rank() OVER (PARTITION BY n ORDER BY p.id)) % {LISTED_ONE_IN} = 0
                   AS listed,
               floor(random() * {ROOMS_PER_PLAYER + 1}) AS wins
        FROM (SELECT DISTINCT n, party FROM clones WHERE first) AS c,
             pg_temp.profiles p JOIN pg_temp.standings s ON s.profile = p.id
    ), profiles AS (
        INSERT INTO parlour.profiles (id, alias, icon, listed) SELECT id, alias, icon, listed FROM players
    ), sessions AS (
        INSERT INTO parlour.sessions
        SELECT sha256(id::text::bytea), id, now() + interval '400 days' - random() * interval '29 days'
        FROM players
    )
    INSERT INTO parlour.standings (profile, game, matches, wins, points, first_win_at, listed)
    SELECT id, game, {ROOMS_PER_PLAYER}, wins, points * {ROOMS_PER_PLAYER} * random(),
           CASE WHEN wins > 0 THEN now() - random() * interval '29 days' END, listed
    FROM players;
"""
_TABLES = ("rooms", "journal", "matches", "profiles", "standings")


def play_and_close(local, seats, public=False):
    """One match of Word Pairs, from the room's creation until everyone has left and it closes."""
    code, guests = local.api.room(seats, ready=True, public=public)
    local.play_word_pairs(code, guests)
    assert all(guest.send(code, "leave").ok for guest in guests)
    local.wait(1800)
    return guests


def fill_with_history(databases, url, rooms):
    """Add about that many closed rooms, with plain inserts that make Postgres forget no plan."""
    originals, total = _originals(databases, PARTIES), -(-rooms // len(PARTIES))
    starts = range(0, total, CLONES_AT_ONCE)
    half = len(starts) // 2
    together(partial(_clone, url, originals, share, total) for share in (starts[:half], starts[half:]))
    with connect(url) as connection:
        lay_signposts(connection)
        connection.execute("CHECKPOINT")


@cache
def _originals(databases, parties):
    """Play the parties in a database of their own, and return its tables as text."""
    with databases.fresh() as url, connect(url) as connection:
        local = Local(url, ManualClock())
        with closing(local.node):
            played = [play_and_close(local, seats, public=n % 2 == 0) for n, seats in enumerate(parties)]
        tables = {}
        for table in _TABLES:
            with connection.cursor().copy(f"COPY (TABLE parlour.{table}) TO STDOUT") as copy:
                tables[table] = b"".join(copy).decode()
            for guest in chain(*played):
                tables[table] = tables[table].replace(guest.id, _ORIGINAL + guest.id[8:])
        return tables


def _clone(url, originals, starts, total):
    with connect(url) as connection:
        for table, text in originals.items():
            connection.execute(f"CREATE TEMP TABLE {table} (LIKE parlour.{table})")
            with connection.cursor().copy(f"COPY pg_temp.{table} FROM STDIN") as copy:
                copy.write(text)
            connection.execute(f"ANALYZE pg_temp.{table}")
        connection.execute(_KEYS)
        connection.execute("SET synchronous_commit = off; SET jit = off; SELECT setseed(0)")
        for start in starts:
            with connection.transaction():
                span = {"total": total, "start": start, "end": min(total, start + CLONES_AT_ONCE) - 1}
                connection.execute(_CLONES, span)
                connection.execute("ANALYZE clones")
                connection.execute(_COPY)
