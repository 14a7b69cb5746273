-- The outbox for a service that carries only so many messages a second: the newest for each person.
-- A crash empties it, which costs nobody more than a message lost on the way would.
CREATE UNLOGGED TABLE parlour.mail (
    topic text COLLATE "C" PRIMARY KEY,
    event text NOT NULL,
    payload jsonb NOT NULL,
    -- 0 is a player's view, 1 an observer's, 2 reactions for a player, and 3 those for an observer.
    rank smallint NOT NULL,
    waiting_since timestamptz NOT NULL DEFAULT clock_timestamp(),
    written_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
-- A row lives for milliseconds.
ALTER TABLE parlour.mail ALTER payload SET STORAGE EXTERNAL;

CREATE TABLE parlour.postage (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- The service's limit. Three quarters of it is spent, with one second's worth in hand for a burst.
    per_second integer NOT NULL DEFAULT 100 CHECK (per_second >= 10),
    credit real NOT NULL DEFAULT 0,
    credited_at timestamptz NOT NULL DEFAULT '2000-01-01Z',
    -- How long the letters since the last reading waited, sent or given up. Each delivery writes this row anyway.
    waits integer[]
);
INSERT INTO parlour.postage DEFAULT VALUES;

-- Views have most of their members in common, so each letter lists its own among `parts`.
-- Nothing is posted unless the room has reached `at_seq`, and no failure here undoes the command.
CREATE FUNCTION parlour.post_mail(of_room text, at_seq bigint, bundle jsonb) RETURNS void
LANGUAGE plpgsql SET lock_timeout = '500ms' AS $$
DECLARE
    parts text[] := ARRAY(SELECT jsonb_array_elements_text(bundle -> 'parts'));
BEGIN
    INSERT INTO parlour.mail AS old (topic, event, rank, payload)
    SELECT l.topic, l.event, l.rank,
           ('{' || (SELECT string_agg(parts[n + 1], ',') FROM unnest(l.members) AS n) || '}')::jsonb
    FROM jsonb_to_recordset(bundle -> 'letters') AS l (topic text, event text, rank smallint, members integer[])
    WHERE (SELECT seq FROM parlour.rooms WHERE code = of_room) = at_seq
    ON CONFLICT (topic) DO UPDATE SET written_at = excluded.written_at, (event, rank, payload) = (
        SELECT old.event, old.rank, jsonb_set(old.payload, '{reactions}', excluded.payload -> 'reactions')
        WHERE old.event = 'view' AND excluded.event = 'reaction'
        UNION ALL
        SELECT excluded.event, excluded.rank, excluded.payload
        WHERE NOT (old.event = 'view' AND excluded.event = 'reaction')
    );
EXCEPTION WHEN OTHERS THEN
    RAISE WARNING 'Parlour could not post its mail (SQLSTATE %).', SQLSTATE;
END
$$;

-- Removes and returns what may be sent now. A message costs 2: one to send it, and one for its reader.
-- Only players' views may spend the last quarter, so that observers and reactions never hold up the game.
CREATE FUNCTION parlour.take_mail() RETURNS SETOF parlour.mail
LANGUAGE plpgsql AS $$
DECLARE
    purse parlour.postage;
    letter parlour.mail;
    waited double precision[];
BEGIN
    IF NOT EXISTS (SELECT FROM parlour.mail) THEN
        RETURN;
    END IF;
    SELECT * INTO purse FROM parlour.postage FOR NO KEY UPDATE;
    purse.credit := least(purse.per_second, purse.credit + purse.per_second * 0.75 * greatest(
        0, extract(epoch FROM clock_timestamp() - purse.credited_at)
    ));
    purse.credited_at := clock_timestamp();

    -- By now its reader has asked for the view.
    WITH stale AS (
        DELETE FROM parlour.mail WHERE topic = ANY (ARRAY(
            SELECT topic FROM parlour.mail WHERE written_at < now() - interval '5 seconds' FOR UPDATE SKIP LOCKED
        )) RETURNING rank, waiting_since
    )
    SELECT ARRAY(SELECT extract(epoch FROM purse.credited_at - waiting_since) FROM stale WHERE rank < 3) INTO waited;

    FOR letter IN DELETE FROM parlour.mail WHERE topic = ANY (ARRAY(
        SELECT topic FROM (
            SELECT topic, rank, row_number() OVER (ORDER BY rank, waiting_since) AS place FROM (
                SELECT topic, rank, waiting_since FROM parlour.mail
                -- These are the bulk of a large room's mail, and the month has a quota too.
                WHERE rank < 3 OR waiting_since < now() - interval '2 seconds'
                ORDER BY rank, waiting_since LIMIT floor(purse.credit / 2) FOR UPDATE SKIP LOCKED
            ) AS held
        ) AS line
        WHERE rank = 0 OR 2 * place <= purse.credit - purse.per_second / 4
    )) RETURNING * LOOP
        RETURN NEXT letter;
        purse.credit := purse.credit - 2;
        -- The last rank is held back on purpose.
        IF letter.rank < 3 THEN
            waited := waited || extract(epoch FROM purse.credited_at - letter.waiting_since)::double precision;
        END IF;
    END LOOP;
    UPDATE parlour.postage
    SET credit = purse.credit, credited_at = purse.credited_at, waits = parlour.in_buckets(waited, waits);
END
$$;

ALTER TABLE parlour.mail ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.postage ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
