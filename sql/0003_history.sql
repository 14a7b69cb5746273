-- Servers of the release before may be running. So this rewrites no table and builds no index on one that
-- holds data, and the lock that makes their commits wait, on `standings`, is taken last.

-- Nearly every command leaves a dead entry in `rooms_due`, which the ticker steps over until a vacuum. By
-- default that waits for a fifth of all rooms, and skips the indexes if few of the table's pages changed.
ALTER TABLE parlour.rooms SET (
    autovacuum_vacuum_threshold = 20000, autovacuum_vacuum_scale_factor = 0.005, vacuum_index_cleanup = on
);

-- How far a retention sweep has got through an index, so that it looks at each row once.
CREATE TABLE parlour.sweeps (name text PRIMARY KEY, reached timestamptz NOT NULL);
ALTER TABLE parlour.sweeps ENABLE ROW LEVEL SECURITY;
INSERT INTO parlour.sweeps VALUES ('unused guests', now());

ALTER TABLE parlour.editions
    -- The game time at which a newer edition was first noticed.
    ADD COLUMN replaced_at bigint,
    -- When it was first noticed that every room which may have used this edition had ended.
    ADD COLUMN unused_since timestamptz;

-- The number of players on a game's leaderboard is the sum of its rows here. A writer takes any row that is
-- free, or else adds one. So none waits for another, and there are only as many rows as ever wrote at once.
CREATE TABLE parlour.leaderboard_sizes (
    game text NOT NULL,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    players bigint NOT NULL,
    PRIMARY KEY (game, id)
);
ALTER TABLE parlour.leaderboard_sizes ENABLE ROW LEVEL SECURITY;

CREATE FUNCTION parlour.resize_leaderboard(of_game text, change integer) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE parlour.leaderboard_sizes SET players = players + change
    WHERE game = of_game AND id = (
        SELECT id FROM parlour.leaderboard_sizes WHERE game = of_game LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
    );
    IF NOT FOUND THEN
        INSERT INTO parlour.leaderboard_sizes (game, players) VALUES (of_game, change);
    END IF;
END
$$;

CREATE FUNCTION parlour.count_leaders() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        DELETE FROM parlour.leaderboard_sizes;
    END IF;
    IF OLD.listed THEN
        PERFORM parlour.resize_leaderboard(OLD.game, -1);
    END IF;
    IF NEW.listed THEN
        PERFORM parlour.resize_leaderboard(NEW.game, 1);
    END IF;
    RETURN NULL;
END
$$;

-- A page of [alias, icon, wins, points], and the total from the same snapshot.
-- The settings keep one plan, down the index, whatever the board's size was when it was made.
CREATE FUNCTION parlour.leaderboard_page(of_game text, skip bigint, take bigint, OUT total bigint, OUT leaders json)
LANGUAGE plpgsql STABLE
SET enable_seqscan = off
SET enable_bitmapscan = off
SET enable_sort = off
SET jit = off
SET plan_cache_mode = force_generic_plan
AS $$
BEGIN
    SELECT coalesce(sum(players), 0) INTO total FROM parlour.leaderboard_sizes WHERE game = of_game;
    leaders := array_to_json(ARRAY(
        -- Only the rows that are not skipped look up their profile.
        SELECT (SELECT json_build_array(alias, icon, wins, points) FROM parlour.profiles WHERE id = profile)
        FROM (
            SELECT profile, wins, points FROM parlour.standings WHERE listed AND game = of_game AND total > skip
            ORDER BY wins DESC, points DESC, first_win_at, profile LIMIT take OFFSET skip
        ) AS page
    ));
END
$$;
REVOKE ALL ON FUNCTION parlour.resize_leaderboard, parlour.count_leaders, parlour.leaderboard_page FROM PUBLIC;

-- None of these runs for a match that only adds to a standing.
CREATE TRIGGER leader_added AFTER INSERT ON parlour.standings
    FOR EACH ROW WHEN (NEW.listed) EXECUTE FUNCTION parlour.count_leaders();
CREATE TRIGGER leader_changed AFTER UPDATE OF listed, game ON parlour.standings
    FOR EACH ROW EXECUTE FUNCTION parlour.count_leaders();
CREATE TRIGGER leader_removed AFTER DELETE ON parlour.standings
    FOR EACH ROW WHEN (OLD.listed) EXECUTE FUNCTION parlour.count_leaders();
CREATE TRIGGER leaders_cleared AFTER TRUNCATE ON parlour.standings
    EXECUTE FUNCTION parlour.count_leaders();

-- Creating the triggers locked out every writer, so this count misses nothing.
INSERT INTO parlour.leaderboard_sizes (game, players)
SELECT game, count(*) FROM parlour.standings WHERE listed GROUP BY game;
