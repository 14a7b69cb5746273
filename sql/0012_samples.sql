-- One row for each minute in which anything was measured, by however many processes.
CREATE TABLE parlour.samples (
    minute timestamptz PRIMARY KEY,
    -- These three are read once in the minute.
    database_bytes bigint,
    rooms integer,
    players integer,
    failed integer NOT NULL DEFAULT 0,
    -- Counts by duration, as `in_buckets` gives them. Unlike percentiles, they can be added up.
    commands integer[],
    deadlines integer[],
    outbox integer[]
);

-- The bounds are those of telemetry/metrics.py. The last bucket has whatever took longer.
CREATE FUNCTION parlour.in_buckets(durations double precision[], counts integer[] DEFAULT NULL) RETURNS integer[]
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    bounds constant double precision[] := '{0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10}';
    seconds double precision;
    bucket integer;
BEGIN
    FOREACH seconds IN ARRAY durations LOOP
        counts := coalesce(counts, array_fill(0, ARRAY[cardinality(bounds) + 1]));
        bucket := width_bucket(seconds, bounds) + 1;
        counts[bucket] := counts[bucket] + 1;
    END LOOP;
    RETURN counts;
END
$$;

CREATE FUNCTION parlour.add_counts(counts integer[], more integer[]) RETURNS integer[]
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    IF counts IS NULL OR more IS NULL THEN
        RETURN coalesce(counts, more);
    END IF;
    FOR bucket IN 1..cardinality(more) LOOP
        counts[bucket] := counts[bucket] + more[bucket];
    END LOOP;
    RETURN counts;
END
$$;

CREATE FUNCTION parlour.add_sample(
    at timestamptz, failed integer, commands integer[], deadlines integer[], outbox integer[]
) RETURNS void
LANGUAGE plpgsql SET lock_timeout = '50ms' AS $$
BEGIN
    INSERT INTO parlour.samples AS s (minute, failed, commands, deadlines, outbox)
    VALUES (date_trunc('minute', at), failed, commands, deadlines, outbox)
    ON CONFLICT (minute) DO UPDATE
    SET failed = s.failed + excluded.failed, commands = parlour.add_counts(s.commands, excluded.commands),
        deadlines = parlour.add_counts(s.deadlines, excluded.deadlines),
        outbox = parlour.add_counts(s.outbox, excluded.outbox);
END
$$;

-- For a process that may not outlive its request. It follows the COMMIT in the same message, so the time since
-- that message arrived is part of each duration. It neither fails nor waits for the disk.
CREATE FUNCTION parlour.sample_call(failed integer, commands double precision[], deadlines double precision[])
RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    writing double precision := extract(epoch FROM clock_timestamp() - statement_timestamp());
BEGIN
    SET LOCAL synchronous_commit = off;
    PERFORM parlour.add_sample(
        now(), failed, parlour.in_buckets(ARRAY(SELECT unnest(commands) + writing)),
        parlour.in_buckets(ARRAY(SELECT unnest(deadlines) + writing)), NULL
    );
EXCEPTION WHEN OTHERS OR query_canceled THEN
    RAISE WARNING 'Parlour could not store a sample (SQLSTATE %).', SQLSTATE;
END
$$;

-- The rooms that someone is in just now, and those people. The size is the whole database's, as a host counts it.
CREATE FUNCTION parlour.read_levels(OUT database_bytes bigint, OUT rooms integer, OUT players integer)
LANGUAGE sql AS $$
    SELECT pg_database_size(current_database()), count(DISTINCT room)::integer, count(DISTINCT profile)::integer
    FROM parlour.members m WHERE NOT away AND (SELECT NOT set_aside FROM parlour.rooms WHERE code = m.room)
$$;

-- Anyone may call this at any time. The first to do so in a minute does the work.
CREATE FUNCTION parlour.take_reading() RETURNS void
LANGUAGE plpgsql SET lock_timeout = '500ms' SET jit = off AS $$
DECLARE
    levels record;
    mail integer[];
BEGIN
    IF EXISTS (SELECT FROM parlour.samples WHERE minute = date_trunc('minute', now()) AND rooms IS NOT NULL)
       OR NOT pg_try_advisory_xact_lock(hashtext('parlour.reading')) THEN
        RETURN;
    END IF;
    SET LOCAL synchronous_commit = off;
    SELECT * INTO levels FROM parlour.read_levels();

    -- Commands wait for these rows, so they are taken last.
    SELECT waits INTO mail FROM parlour.postage WHERE waits IS NOT NULL FOR NO KEY UPDATE;
    IF FOUND THEN
        UPDATE parlour.postage SET waits = NULL;
        PERFORM parlour.add_sample(now() - interval '1 minute', 0, NULL, NULL, mail);
    END IF;
    INSERT INTO parlour.samples (minute, database_bytes, rooms, players)
    VALUES (date_trunc('minute', now()), levels.database_bytes, levels.rooms, levels.players)
    ON CONFLICT (minute) DO UPDATE
    SET database_bytes = excluded.database_bytes, rooms = excluded.rooms, players = excluded.players;
END
$$;

ALTER TABLE parlour.samples ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
