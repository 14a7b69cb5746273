-- Game time is Unix time less `skipped`, the sum of all outages.
CREATE TABLE parlour.clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    heartbeat bigint NOT NULL,
    skipped bigint NOT NULL
);
INSERT INTO parlour.clock (heartbeat, skipped) VALUES (extract(epoch FROM clock_timestamp()) * 1000, 0);

-- A time as clients are told it.
CREATE FUNCTION parlour.unix_ms(at timestamptz) RETURNS bigint
LANGUAGE sql STABLE AS $$ SELECT floor(extract(epoch FROM at) * 1000)::bigint $$;

-- What a scheduler inside the database knows of the app that it calls.
CREATE TABLE parlour.scheduler (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- These two are as the app last answered. Before that, every game counts.
    games text[],
    away_ms bigint NOT NULL DEFAULT 15000,
    called_at timestamptz,
    unanswered_since timestamptz,
    -- With no scheduler at all: the game time at which the last gap was left out.
    forgiven_at bigint NOT NULL DEFAULT 0
);
INSERT INTO parlour.scheduler DEFAULT VALUES;

CREATE FUNCTION parlour.is_offered(game text) RETURNS boolean
LANGUAGE sql STABLE AS $$ SELECT coalesce(game = ANY (games), true) FROM parlour.scheduler $$;

-- Whether anyone is playing against a clock, and so would pay for an outage.
CREATE FUNCTION parlour.is_racing(at bigint, seen_after bigint DEFAULT 0) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM parlour.members m
        WHERE NOT m.away AND m.last_seen > seen_after AND (
            SELECT r.phase IN ('countdown', 'playing') AND coalesce(r.put_off_to, r.due_at) < at + 3600000
                   AND NOT r.set_aside AND parlour.is_offered(r.game)
            FROM parlour.rooms r WHERE r.code = m.room
        )
    );
END
$$;

-- Reads the clock, and stamps the heartbeat unless it is younger than `rest_ms`. A gap of over 5 s is left out
-- of game time, and so is a step backward. Where nothing stamps `steadily`, a gap is an outage only in a race,
-- and only if a racer has been seen since the last. Or a match that everyone had left would stop time for good.
CREATE FUNCTION parlour.beat(rest_ms integer, steadily boolean, OUT unix bigint, OUT left_out bigint)
LANGUAGE plpgsql SET lock_timeout = '3s' AS $$
DECLARE
    gap bigint;
    stamped bigint;
BEGIN
    unix := extract(epoch FROM clock_timestamp()) * 1000;
    SELECT unix - heartbeat, skipped INTO gap, left_out FROM parlour.clock;
    IF abs(gap) < rest_ms THEN
        RETURN;
    END IF;

    SELECT heartbeat, skipped INTO stamped, left_out FROM parlour.clock FOR NO KEY UPDATE;
    unix := extract(epoch FROM clock_timestamp()) * 1000;
    gap := unix - stamped;
    IF gap < -5000 OR gap > 5000 AND steadily THEN
        left_out := left_out + gap;
    ELSIF gap > 5000 THEN
        UPDATE parlour.scheduler SET forgiven_at = stamped - left_out + rest_ms
        WHERE parlour.is_racing(stamped - left_out, forgiven_at);
        left_out := left_out + CASE WHEN FOUND THEN gap ELSE 0 END;
    END IF;
    UPDATE parlour.clock SET heartbeat = unix, skipped = left_out RETURNING skipped INTO left_out;
END
$$;

-- The scheduler asks this each second. During a race only the app stamps the heartbeat, so that its outages
-- are left out too. Calls that go unanswered grow rarer, since each may be counted against a quota.
CREATE FUNCTION parlour.claim_tick() RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    unix bigint := extract(epoch FROM clock_timestamp()) * 1000;
    at bigint;
    silence bigint := 0;
BEGIN
    IF (SELECT parlour.is_racing(heartbeat - skipped) FROM parlour.clock) THEN
        SELECT unix - skipped, abs(unix - heartbeat) INTO at, silence FROM parlour.clock;
    ELSE
        SELECT b.unix - b.left_out INTO at FROM parlour.beat(0, true) AS b;
    END IF;

    UPDATE parlour.scheduler s
    SET called_at = now(), unanswered_since = coalesce(unanswered_since, now())
    WHERE (
        unanswered_since IS NULL
        OR greatest(now() - called_at, called_at - now()) >= least(
            greatest((called_at - unanswered_since) / 4, '1.5 seconds'), '30 seconds'
        )
    ) AND (
        silence >= 2000
        OR EXISTS (
            SELECT FROM parlour.rooms WHERE due_at <= at AND NOT set_aside AND parlour.is_offered(game)
        )
        OR EXISTS (
            SELECT FROM parlour.members m
            WHERE NOT m.away AND m.last_seen <= at - s.away_ms
              AND (SELECT NOT set_aside AND parlour.is_offered(game) FROM parlour.rooms WHERE code = m.room)
        )
    );
    RETURN FOUND;
END
$$;

ALTER TABLE parlour.clock ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.scheduler ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
