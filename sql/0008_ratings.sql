-- Bytes that sort as the numbers do. Adding zero turns -0 into 0.
CREATE FUNCTION parlour.ascending(number float8) RETURNS bytea
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    bits bigint := ('x' || encode(float8send(number + 0), 'hex'))::bit(64)::bigint;
BEGIN
    RETURN int8send(CASE WHEN bits < 0 THEN ~bits ELSE bits | (1::bigint << 63) END);
END
$$;

-- The leaderboards' orders are defined here and nowhere else. Each of the four sorts leaves ties to the rank,
-- and begins with a byte that is 1 if the results do not add up.
CREATE FUNCTION parlour.board_key(
    sort text, rating float8, deviation float8, games integer, wins integer, losses integer, draws integer,
    played_at timestamptz, profile uuid
) RETURNS bytea
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    by_rank bytea := parlour.ascending(-rating) || parlour.ascending(deviation) || int4send(~games)
        || uuid_send(profile);
    last bytea := CASE WHEN wins + losses + draws = games THEN '\x00' ELSE '\x01' END;
BEGIN
    RETURN CASE sort
        WHEN 'rank' THEN by_rank
        WHEN 'rating' THEN last || by_rank
        WHEN 'games' THEN last || int4send(~games) || by_rank
        WHEN 'winRate' THEN last || parlour.ascending(-wins::float8 / greatest(games, 1)) || by_rank
        WHEN 'activity' THEN last || parlour.ascending(date_part('epoch', 'epoch' - played_at)) || by_rank
    END;
END
$$;

-- A row appears with an account's first rated result in a game and mode.
CREATE TABLE parlour.ratings (
    profile uuid NOT NULL REFERENCES parlour.accounts ON DELETE CASCADE,
    game text NOT NULL,
    mode text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL,
    played_at timestamptz NOT NULL,
    by_rank bytea NOT NULL GENERATED ALWAYS AS
        (parlour.board_key('rank', rating, deviation, games, wins, losses, draws, played_at, profile)) STORED,
    by_rating bytea NOT NULL GENERATED ALWAYS AS
        (parlour.board_key('rating', rating, deviation, games, wins, losses, draws, played_at, profile)) STORED,
    by_games bytea NOT NULL GENERATED ALWAYS AS
        (parlour.board_key('games', rating, deviation, games, wins, losses, draws, played_at, profile)) STORED,
    by_win_rate bytea NOT NULL GENERATED ALWAYS AS
        (parlour.board_key('winRate', rating, deviation, games, wins, losses, draws, played_at, profile)) STORED,
    by_activity bytea NOT NULL GENERATED ALWAYS AS
        (parlour.board_key('activity', rating, deviation, games, wins, losses, draws, played_at, profile)) STORED,
    PRIMARY KEY (profile, game, mode)
);
-- `games` is in each, so that the players of the other list are passed over without reading their rows.
CREATE INDEX ratings_by_rank ON parlour.ratings (game, mode, by_rank, games);
CREATE INDEX ratings_by_rating ON parlour.ratings (game, mode, by_rating, games);
CREATE INDEX ratings_by_games ON parlour.ratings (game, mode, by_games, games);
CREATE INDEX ratings_by_win_rate ON parlour.ratings (game, mode, by_win_rate, games);
CREATE INDEX ratings_by_activity ON parlour.ratings (game, mode, by_activity, games);

-- `number` counts a player's rated games in the mode, so two results can never build on the same rating.
CREATE TABLE parlour.rating_changes (
    profile uuid NOT NULL REFERENCES parlour.accounts ON DELETE CASCADE,
    game text NOT NULL,
    mode text NOT NULL,
    number integer NOT NULL,
    match uuid NOT NULL,
    outcome text NOT NULL CHECK (outcome IN ('win', 'loss', 'draw')),
    -- Each is [rating, deviation, volatility].
    before double precision[] NOT NULL,
    after double precision[] NOT NULL,
    -- [{seat, rating, deviation, score}], as they were before. The match says who sat where.
    opponents json NOT NULL,
    changed_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (profile, game, mode, number)
);

-- Keeps others from changing these players' ratings until the transaction ends, and gives them as JSON:
-- {profile: [rating, deviation, volatility]}. The locks are advisory, since a newcomer has no row to lock.
-- A host may have set the server to round what it prints.
CREATE FUNCTION parlour.hold_ratings(of_game text, of_mode text, players uuid[]) RETURNS text
LANGUAGE plpgsql SET extra_float_digits = 3 AS $$
BEGIN
    -- One order on every node, so that two rooms cannot deadlock.
    PERFORM pg_advisory_xact_lock(hashtext('parlour.ratings'), key)
    FROM (SELECT DISTINCT hashtext(concat(of_game, of_mode, who)) AS key FROM unnest(players) AS who ORDER BY 1) AS k;
    RETURN (
        SELECT coalesce(json_object_agg(profile, ARRAY[rating, deviation, volatility]), '{}')
        FROM parlour.ratings WHERE profile = ANY (players) AND game = of_game AND mode = of_mode
    );
END
$$;

-- Stores what finished matches did to ratings that are held. An account deleted meanwhile is passed over.
CREATE FUNCTION parlour.record_ratings(records jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    change record;
    played integer;
BEGIN
    FOR change IN
        SELECT m.id, m.game, m.mode, c.*
        FROM ROWS FROM (
                 jsonb_to_recordset(records) AS (id uuid, game text, mode text, rating_changes jsonb)
             ) WITH ORDINALITY AS m,
             jsonb_to_recordset(m.rating_changes)
                 AS c (profile uuid, outcome text, before float8[], after float8[], opponents json)
        ORDER BY m.ordinality
    LOOP
        PERFORM FROM parlour.accounts WHERE profile = change.profile FOR KEY SHARE;
        CONTINUE WHEN NOT FOUND;

        INSERT INTO parlour.ratings AS r
            (profile, game, mode, rating, deviation, volatility, games, wins, losses, draws, played_at)
        VALUES (change.profile, change.game, change.mode, change.after[1], change.after[2], change.after[3], 1,
                (change.outcome = 'win')::int, (change.outcome = 'loss')::int, (change.outcome = 'draw')::int, now())
        ON CONFLICT (profile, game, mode) DO UPDATE
        SET rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
            games = r.games + 1, wins = r.wins + excluded.wins, losses = r.losses + excluded.losses,
            draws = r.draws + excluded.draws, played_at = excluded.played_at
        WHERE ARRAY[r.rating, r.deviation, r.volatility] = change.before
        RETURNING games INTO played;
        IF NOT FOUND THEN
            RAISE serialization_failure USING MESSAGE = 'A rating changed while it was held.';
        END IF;

        INSERT INTO parlour.rating_changes (profile, game, mode, number, match, outcome, before, after, opponents)
        VALUES (change.profile, change.game, change.mode, played, change.id, change.outcome,
                change.before, change.after, change.opponents);
    END LOOP;
END
$$;

ALTER TABLE parlour.ratings ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.rating_changes ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
