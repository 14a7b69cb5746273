-- `listed` follows the profile's, so that one index holds the leaderboard in order.
CREATE TABLE parlour.standings (
    profile uuid NOT NULL,
    game text NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL CHECK (wins <= matches),
    points bigint NOT NULL,
    first_win_at timestamptz,
    listed boolean NOT NULL,
    PRIMARY KEY (profile, game),
    FOREIGN KEY (profile, listed) REFERENCES parlour.profiles (id, listed) ON UPDATE CASCADE ON DELETE CASCADE
);

-- The number of players on a game's leaderboard is the sum of its rows here. A writer takes any row that is
-- free, or else adds one. So none waits for another, and there are only as many rows as ever wrote at once.
CREATE TABLE parlour.leaderboard_sizes (
    game text NOT NULL,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    players bigint NOT NULL,
    PRIMARY KEY (game, id)
);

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

-- None of these runs for a match that only adds to a standing.
CREATE TRIGGER leader_added AFTER INSERT ON parlour.standings
    FOR EACH ROW WHEN (NEW.listed) EXECUTE FUNCTION parlour.count_leaders();
CREATE TRIGGER leader_changed AFTER UPDATE OF listed, game ON parlour.standings
    FOR EACH ROW EXECUTE FUNCTION parlour.count_leaders();
CREATE TRIGGER leader_removed AFTER DELETE ON parlour.standings
    FOR EACH ROW WHEN (OLD.listed) EXECUTE FUNCTION parlour.count_leaders();
CREATE TRIGGER leaders_cleared AFTER TRUNCATE ON parlour.standings
    EXECUTE FUNCTION parlour.count_leaders();

ALTER TABLE parlour.standings ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.leaderboard_sizes ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
