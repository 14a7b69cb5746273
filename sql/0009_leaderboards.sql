-- Leaderboards whose pages cost the same at any depth.
--
-- Each order of a board is an index of keys. Signposts stand along it and know how many players lay before
-- them when they were laid, and every change since is in a log. Together they give any key's exact position,
-- so a page or a rank reads only from the nearest signpost. A finishing match just appends to the log.

-- A game's board of wins has no mode, and one order: by wins, then points, then the earliest first win.
CREATE FUNCTION parlour.standing_key(wins integer, points bigint, first_win_at timestamptz, profile uuid)
RETURNS bytea
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN int4send(~wins) || parlour.ascending(-points::float8)
        || parlour.ascending(coalesce(date_part('epoch', first_win_at - 'epoch'), 'Infinity')) || uuid_send(profile);
END
$$;
CREATE INDEX leaderboard ON parlour.standings (game, parlour.standing_key(wins, points, first_win_at, profile))
    WHERE listed;

CREATE VIEW parlour.board_entries WITH (security_invoker) AS
SELECT game, mode, 'rank' AS sort, by_rank AS key, games, profile FROM parlour.ratings
UNION ALL SELECT game, mode, 'rating', by_rating, games, profile FROM parlour.ratings
UNION ALL SELECT game, mode, 'games', by_games, games, profile FROM parlour.ratings
UNION ALL SELECT game, mode, 'winRate', by_win_rate, games, profile FROM parlour.ratings
UNION ALL SELECT game, mode, 'activity', by_activity, games, profile FROM parlour.ratings
UNION ALL SELECT game, '', 'rank', parlour.standing_key(wins, points, first_win_at, profile), 1, profile
          FROM parlour.standings WHERE listed;

CREATE TABLE parlour.signposts (
    game text NOT NULL,
    mode text NOT NULL,
    sort text NOT NULL,
    key bytea NOT NULL,
    -- The game counts, in rising order, of the players after the signpost before and up to this one.
    -- So the number of games that qualifies is stored nowhere, and may change at any time.
    games integer[] NOT NULL,
    PRIMARY KEY (game, mode, sort, key)
);

-- The entries that have come (1) and gone (-1) since their board's signposts were laid.
CREATE TABLE parlour.board_moves (
    game text NOT NULL,
    mode text NOT NULL,
    sort text NOT NULL,
    key bytea NOT NULL,
    games integer NOT NULL,
    change integer NOT NULL
);
CREATE INDEX board_moves_by_board ON parlour.board_moves (sort, game, mode);

CREATE FUNCTION parlour.log_board_moves() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        TRUNCATE parlour.signposts, parlour.board_moves;
    ELSE
        INSERT INTO parlour.board_moves (game, mode, sort, key, games, change)
        SELECT (r).game, (r).mode, sort, key, (r).games, change
        FROM (VALUES (OLD, -1), (NEW, 1)) AS versions (r, change),
             LATERAL (VALUES ('rank', (r).by_rank), ('rating', (r).by_rating), ('games', (r).by_games),
                             ('winRate', (r).by_win_rate), ('activity', (r).by_activity)) AS keys (sort, key)
        WHERE key IS NOT NULL;
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER board_moved AFTER INSERT OR UPDATE OR DELETE ON parlour.ratings
    FOR EACH ROW EXECUTE FUNCTION parlour.log_board_moves();
CREATE TRIGGER boards_cleared AFTER TRUNCATE ON parlour.ratings
    EXECUTE FUNCTION parlour.log_board_moves();

CREATE FUNCTION parlour.log_standing_moves() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        DELETE FROM parlour.signposts WHERE mode = '';
        DELETE FROM parlour.board_moves WHERE mode = '';
    ELSIF OLD.listed OR NEW.listed THEN
        INSERT INTO parlour.board_moves (game, mode, sort, key, games, change)
        SELECT (s).game, '', 'rank', parlour.standing_key((s).wins, (s).points, (s).first_win_at, (s).profile), 1, change
        FROM (VALUES (OLD, -1), (NEW, 1)) AS versions (s, change) WHERE (s).listed;
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER standing_moved AFTER INSERT OR UPDATE OR DELETE ON parlour.standings
    FOR EACH ROW EXECUTE FUNCTION parlour.log_standing_moves();
CREATE TRIGGER standings_cleared AFTER TRUNCATE ON parlour.standings
    EXECUTE FUNCTION parlour.log_standing_moves();

-- Lays anew the signposts of the board with the longest log, if that is worth it. Returns the moves forgotten.
CREATE FUNCTION parlour.lay_signposts(least_moves integer DEFAULT 500, spacing integer DEFAULT 100)
RETURNS bigint
LANGUAGE plpgsql
SET jit = off
SET plan_cache_mode = force_custom_plan
AS $$
DECLARE
    board record;
    forgotten bigint;
BEGIN
    IF NOT pg_try_advisory_xact_lock(hashtext('parlour.signposts')) THEN
        RETURN 0;
    END IF;
    SELECT game, mode INTO board FROM parlour.board_moves WHERE sort = 'rank'
    GROUP BY game, mode HAVING count(*) >= least_moves ORDER BY count(*) DESC LIMIT 1;
    IF NOT FOUND THEN
        RETURN 0;
    END IF;

    DELETE FROM parlour.signposts WHERE game = board.game AND mode = board.mode;
    -- One statement has one snapshot, so the moves that it forgets are exactly those that it counts in.
    WITH sorts (sort) AS (
        VALUES ('rank'), ('rating'), ('games'), ('winRate'), ('activity')
    ), laid AS (
        INSERT INTO parlour.signposts (game, mode, sort, key, games)
        SELECT board.game, board.mode, s.sort, stretch.key, stretch.games
        FROM sorts s, LATERAL (
            SELECT (array_agg(key ORDER BY place DESC))[1] AS key, array_agg(games ORDER BY games) AS games
            FROM (
                SELECT key, games, row_number() OVER (ORDER BY key) AS place FROM parlour.board_entries
                WHERE game = board.game AND mode = board.mode AND sort = s.sort
            ) AS entries GROUP BY (place - 1) / spacing
        ) AS stretch
    ), gone AS (
        DELETE FROM parlour.board_moves
        WHERE sort = ANY (ARRAY(TABLE sorts)) AND game = board.game AND mode = board.mode RETURNING 1
    )
    SELECT count(*) INTO forgotten FROM gone;
    RETURN forgotten;
END
$$;

-- The players of a board who have from `fewest` to `most` games, in one order.
CREATE TYPE parlour.board_list AS (game text, mode text, sort text, fewest integer, most integer);
-- `passed[i]` of a list's players have keys up to `keys[i]`. The first key is the empty one.
CREATE TYPE parlour.board_map AS (keys bytea[], passed bigint[], total bigint);

CREATE FUNCTION parlour.map_board(list parlour.board_list) RETURNS parlour.board_map
LANGUAGE sql STABLE AS $$
    SELECT array_agg(key) FILTER (WHERE signpost), array_agg(passed) FILTER (WHERE signpost), sum(players)::bigint
    FROM (
        SELECT *, sum(players) OVER (ORDER BY key, signpost ROWS UNBOUNDED PRECEDING) AS passed
        FROM (
            SELECT ''::bytea AS key, true AS signpost, 0 AS players
            UNION ALL
            SELECT key, true, width_bucket(list.most, games) - width_bucket(list.fewest - 1, games)
            FROM parlour.signposts WHERE game = list.game AND mode = list.mode AND sort = list.sort
            UNION ALL
            SELECT key, false, change FROM parlour.board_moves
            WHERE game = list.game AND mode = list.mode AND sort = list.sort
              AND games BETWEEN list.fewest AND list.most
        ) AS marks ORDER BY key, signpost
    ) AS counted
$$;

-- Where each of these profiles stands in a list, from 1, or null.
-- The settings keep it on the index of its order, even if the table has never been analysed.
CREATE FUNCTION parlour.board_places(list parlour.board_list, map parlour.board_map, profiles uuid[])
RETURNS bigint[]
LANGUAGE plpgsql STABLE
SET enable_seqscan = off
SET enable_bitmapscan = off
SET enable_sort = off
SET jit = off
SET plan_cache_mode = force_custom_plan
AS $$
BEGIN
    RETURN ARRAY(
        SELECT map.passed[post] + (
            SELECT count(*) FROM (
                SELECT FROM parlour.board_entries
                WHERE game = list.game AND mode = list.mode AND sort = list.sort
                  AND games BETWEEN list.fewest AND list.most AND key > map.keys[post] AND key <= wanted
                -- Only so that no other index is chosen.
                ORDER BY key
            ) AS since
        )
        FROM (
            SELECT (
                SELECT CASE WHEN games BETWEEN list.fewest AND list.most THEN key END FROM parlour.board_entries
                WHERE profile = id AND game = list.game AND mode = list.mode AND sort = list.sort
            ) AS wanted FROM unnest(profiles) AS id OFFSET 0
        ) AS players, width_bucket(wanted, map.keys) AS post
    );
END
$$;

CREATE FUNCTION parlour.board_ranks(of_game text, of_mode text, qualifying integer, profiles uuid[])
RETURNS bigint[]
LANGUAGE plpgsql STABLE AS $$
DECLARE
    ranked parlour.board_list := (of_game, of_mode, 'rank'::text, qualifying, 2147483647);
BEGIN
    RETURN parlour.board_places(ranked, parlour.map_board(ranked), profiles);
END
$$;

-- A page of the ranked or the provisional list, and then always one more row, for the profile `caller`.
-- `place` is the position in that list, and is null for someone who is not on it.
CREATE FUNCTION parlour.board_page(
    of_game text, of_mode text, in_order text, qualifying integer, provisional boolean,
    skip bigint, take bigint, caller uuid
) RETURNS TABLE (player uuid, rank bigint, place bigint, total bigint)
LANGUAGE plpgsql STABLE ROWS 20
SET enable_seqscan = off
SET enable_bitmapscan = off
SET enable_sort = off
SET jit = off
SET plan_cache_mode = force_custom_plan
AS $$
DECLARE
    list parlour.board_list := (
        of_game, of_mode, in_order, CASE WHEN provisional THEN 1 ELSE qualifying END,
        CASE WHEN provisional THEN qualifying - 1 ELSE 2147483647 END
    );
    map parlour.board_map := parlour.map_board(list);
    post integer := width_bucket(skip, map.passed);
    shown uuid[];
    ranks bigint[];
    own bigint[];
BEGIN
    shown := ARRAY(
        SELECT profile FROM parlour.board_entries
        WHERE game = of_game AND mode = of_mode AND sort = in_order
          AND games BETWEEN list.fewest AND list.most AND key > map.keys[post] AND skip < map.total
        ORDER BY key OFFSET skip - map.passed[post] LIMIT take
    );
    ranks := parlour.board_ranks(of_game, of_mode, qualifying, shown || caller);
    IF caller IS NOT NULL THEN
        own := parlour.board_places(list, map, ARRAY[caller]);
    END IF;
    RETURN QUERY
    SELECT id, ranks[n], CASE WHEN n <= cardinality(shown) THEN skip + n ELSE own[1] END, map.total
    FROM unnest(shown || caller) WITH ORDINALITY AS players (id, n);
END
$$;

-- A page of a board of wins, as [alias, icon, wins, points], and the total from the same snapshot.
-- The settings keep one plan, down the index, whatever the board's size was when it was made.
CREATE FUNCTION parlour.leaderboard_page(of_game text, skip bigint, take bigint, OUT total bigint, OUT leaders json)
LANGUAGE plpgsql STABLE
SET enable_seqscan = off
SET enable_bitmapscan = off
SET enable_sort = off
SET jit = off
SET plan_cache_mode = force_generic_plan
AS $$
DECLARE
    map parlour.board_map := (ARRAY[''::bytea], ARRAY[0::bigint], NULL::bigint);
    post integer;
BEGIN
    SELECT coalesce(sum(players), 0) INTO total FROM parlour.leaderboard_sizes WHERE game = of_game;
    -- The home page shows the top, which is nearer than the signposts take to read.
    IF skip >= 100 THEN
        map := parlour.map_board((of_game, '', 'rank', 1, 1));
    END IF;
    post := width_bucket(skip, map.passed);
    leaders := array_to_json(ARRAY(
        -- Only the rows that are not skipped look up their profile.
        SELECT (SELECT json_build_array(alias, icon, wins, points) FROM parlour.profiles WHERE id = profile)
        FROM (
            SELECT profile, wins, points FROM parlour.standings
            WHERE listed AND game = of_game AND total > skip
              AND parlour.standing_key(wins, points, first_win_at, profile) > map.keys[post]
            ORDER BY parlour.standing_key(wins, points, first_win_at, profile)
            LIMIT take OFFSET skip - map.passed[post]
        ) AS page
    ));
END
$$;

ALTER TABLE parlour.signposts ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.board_moves ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
