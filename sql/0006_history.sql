-- Finished matches outlive their rooms.
CREATE TABLE parlour.matches (
    room text COLLATE "C" NOT NULL,
    number integer NOT NULL,
    game text NOT NULL,
    result json NOT NULL,
    duration_ms bigint NOT NULL,
    finished_at timestamptz NOT NULL DEFAULT now(),
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    mode text NOT NULL DEFAULT 'standard',
    options json NOT NULL DEFAULT '{}',
    rated boolean NOT NULL DEFAULT false,
    public boolean NOT NULL DEFAULT false,
    -- An account is known to have played. Any other match is looked at again when its days are up.
    kept boolean NOT NULL DEFAULT false,
    turns integer,
    final_revision integer,
    -- These two are null once there is no replay: what its chapters take up, and the content that they need.
    replay_bytes bigint,
    edition integer
);
CREATE INDEX matches_expiring ON parlour.matches (finished_at) WHERE NOT kept;
CREATE INDEX matches_replayable ON parlour.matches (finished_at) INCLUDE (replay_bytes)
    WHERE replay_bytes IS NOT NULL;
CREATE INDEX matches_by_edition ON parlour.matches (game, edition) WHERE edition IS NOT NULL;
CREATE INDEX matches_by_time ON parlour.matches (finished_at, id);
CREATE INDEX matches_of_game ON parlour.matches (game, finished_at, id);

-- The only place in history that says who played. Seats and chapters are written and deleted with their
-- match, so a foreign key would cost each of them a lookup for nothing.
CREATE TABLE parlour.seats (
    match uuid NOT NULL,
    -- Null for a bot. For a deleted account, so are `alias` and `icon`.
    profile uuid,
    rating_before double precision,
    rating_after double precision,
    finished_at timestamptz NOT NULL,
    duration_ms bigint,
    turns integer,
    seat smallint NOT NULL,
    bot boolean NOT NULL,
    public boolean NOT NULL,
    outcome text NOT NULL CHECK (outcome IN ('win', 'loss', 'draw')),
    game text COLLATE "C" NOT NULL,
    mode text COLLATE "C" NOT NULL,
    alias text,
    icon text,
    PRIMARY KEY (match, seat)
) WITH (autovacuum_vacuum_insert_scale_factor = 0.01);
-- A seat repeats these columns of its match, so that this index alone answers for all of a person's matches.
-- That holds for the pages which a vacuum has seen, hence the setting above.
CREATE INDEX seats_of_profile ON parlour.seats (profile, finished_at, match)
    INCLUDE (duration_ms, turns, public, outcome, game, mode) WHERE profile IS NOT NULL;

-- A checkpoint, with the steps that led to it from the one before. Both hold the game's secrets.
CREATE TABLE parlour.chapters (
    match uuid NOT NULL,
    revision integer NOT NULL,
    checkpoint text NOT NULL,
    -- A JSON array.
    steps text NOT NULL,
    PRIMARY KEY (match, revision)
);

-- Takes the documents of rooms/records.py. It runs inside `commit_rooms`, under its planner settings, once the
-- last revisions are in the journal.
CREATE FUNCTION parlour.record_history(records jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    WITH finished AS (
        SELECT * FROM jsonb_to_recordset(records) AS f (
            id uuid, room text, number integer, game text, mode text, options text, rated boolean,
            public boolean, result text, duration_ms bigint, turns integer, final_revision integer,
            edition integer, after_seq bigint, last_seq bigint, seats jsonb, credits jsonb
        )
    ), copied AS (
        INSERT INTO parlour.chapters (match, revision, checkpoint, steps)
        SELECT f.id, c.* FROM finished f, LATERAL (
            SELECT max(revision), max(checkpoint), concat('[', string_agg(step, ',' ORDER BY revision), ']')
            FROM (
                SELECT revision, step, checkpoint, count(checkpoint) OVER (ORDER BY seq DESC) AS chapter
                FROM parlour.journal
                WHERE room = f.room AND seq > f.after_seq AND seq <= f.last_seq AND revision IS NOT NULL
            ) AS revisions
            GROUP BY chapter
        ) AS c
        -- The constant stands for the rest of the row, and its entry in the index.
        RETURNING match, pg_column_size(checkpoint) + pg_column_size(steps) + 100 AS bytes
    ), sitting AS (
        SELECT f.id, s.seat, who.profile, CASE WHEN s.bot THEN s.alias ELSE who.alias END AS alias,
               CASE WHEN s.bot THEN s.icon ELSE who.icon END AS icon, s.bot, s.outcome, s.rating_before,
               s.rating_after, f.game, f.mode, f.public, f.duration_ms, f.turns, who.account
        FROM finished f, jsonb_to_recordset(f.seats) AS s (
            seat smallint, profile uuid, alias text, icon text, bot boolean, outcome text,
            rating_before double precision, rating_after double precision
        ) LEFT JOIN LATERAL (
            -- A match can end after one of its players has left it and deleted their account.
            SELECT s.profile, s.alias, s.icon, username IS NOT NULL AS account
            FROM parlour.profiles WHERE id = s.profile FOR KEY SHARE
        ) AS who ON true
    ), seated AS (
        INSERT INTO parlour.seats (match, seat, profile, alias, icon, bot, outcome, rating_before, rating_after,
                                   game, mode, public, duration_ms, turns, finished_at)
        SELECT id, seat, profile, alias, icon, bot, outcome, rating_before, rating_after,
               game, mode, public, duration_ms, turns, now()
        FROM sitting
    ), recorded AS (
        INSERT INTO parlour.matches (id, room, number, game, mode, options, rated, public, kept, result,
                                     duration_ms, turns, final_revision, replay_bytes, edition)
        SELECT id, room, number, game, mode, options::json, rated, public,
               EXISTS (SELECT FROM sitting WHERE id = f.id AND account), result::json,
               duration_ms, turns, final_revision, bytes, edition
        FROM finished f, LATERAL (SELECT sum(bytes) AS bytes FROM copied WHERE match = f.id) AS replay
    )
    INSERT INTO parlour.standings AS s (profile, game, matches, wins, points, first_win_at, listed)
    SELECT c.profile, f.game, count(*), count(*) FILTER (WHERE c.won), sum(c.points),
           CASE WHEN bool_or(c.won) THEN now() END, p.listed
    FROM finished f, jsonb_to_recordset(f.credits) AS c (profile uuid, won boolean, points bigint),
         LATERAL (SELECT listed FROM parlour.profiles WHERE id = c.profile FOR KEY SHARE) AS p
    GROUP BY c.profile, f.game, p.listed
    -- One order on every node, so that two batches cannot deadlock.
    ORDER BY c.profile, f.game
    ON CONFLICT (profile, game) DO UPDATE
    SET matches = s.matches + excluded.matches, wins = s.wins + excluded.wins,
        points = s.points + excluded.points, first_win_at = coalesce(s.first_win_at, excluded.first_win_at);
END
$$;

-- All that follows from the documents of rooms/records.py, in the commit that ends their matches.
CREATE FUNCTION parlour.record_matches(records jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM parlour.record_history(records);
    PERFORM parlour.record_tallies(records);
    PERFORM parlour.record_eligibility(records);
END
$$;

-- Call it in the transaction that goes on to delete the profile. Retention then sees whether each of these
-- matches still has an account in it.
CREATE FUNCTION parlour.anonymise_history(person uuid) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    -- A match that is being recorded now either is in time for the updates below, or finds the profile gone.
    PERFORM FROM parlour.profiles WHERE id = person FOR UPDATE;
    -- In one order, since two who played each other may go at once.
    UPDATE parlour.matches SET kept = false WHERE id = ANY (ARRAY(
        SELECT id FROM parlour.matches
        WHERE id = ANY (ARRAY(SELECT match FROM parlour.seats WHERE profile = person))
        ORDER BY id FOR NO KEY UPDATE
    ));
    UPDATE parlour.seats SET profile = NULL, alias = NULL, icon = NULL WHERE profile = person;
END
$$;

ALTER TABLE parlour.matches ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.seats ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.chapters ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
