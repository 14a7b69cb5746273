-- `state` is the truth. The columns from `seq` to `put_off_to` are derived from it, for queries.
CREATE TABLE parlour.rooms (
    code text COLLATE "C" PRIMARY KEY,
    id bigint GENERATED ALWAYS AS IDENTITY,
    game text NOT NULL,
    creator uuid NOT NULL,
    creation_id uuid NOT NULL,
    created_at bigint NOT NULL,
    public boolean NOT NULL,
    capacity smallint NOT NULL,
    seq bigint NOT NULL,
    phase text NOT NULL,
    players smallint NOT NULL,
    -- When the ticker looks next. A deadline that moves later leaves this alone while it is over a minute away,
    -- so that the write touches no index, and the ticker then moves it on to `put_off_to`.
    due_at bigint,
    put_off_to bigint,
    failed_ticks smallint NOT NULL DEFAULT 0,
    -- By the third failure in a row. Postgres would parse a generated column, or a CHECK, anew for every commit.
    set_aside boolean NOT NULL DEFAULT false,
    -- When the room closed or was set aside.
    ended_at timestamptz,
    mode text NOT NULL DEFAULT 'standard',
    rated boolean NOT NULL DEFAULT false,
    matchmade boolean NOT NULL DEFAULT false,
    -- A rated room's players, even those who have left its match: whose ratings a command may need.
    contenders uuid[],
    -- The latest of the failures that `failed_ticks` counts. An exception's text may quote a game's secrets, so
    -- only the name of its class is kept.
    failed_in text,
    failed_with text,
    failed_at timestamptz,
    -- JSON, which Postgres would spend a tenth of each write on checking. It comes last for the WAL's sake: see
    -- rooms/rules/model.py.
    state text NOT NULL
) WITH (
    fillfactor = 70,
    -- A command in a fast game leaves a dead entry in `rooms_due`, which the ticker steps over until a vacuum. By
    -- default that waits for a fifth of all rooms, and skips the indexes if few of the table's pages changed.
    autovacuum_vacuum_threshold = 20000, autovacuum_vacuum_scale_factor = 0.005, vacuum_index_cleanup = on
);
-- A long match's state is compressed at every move, and Postgres's own method doubles the cost of that write.
DO $$ BEGIN
    ALTER TABLE parlour.rooms ALTER state SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
    -- This Postgres was built without it.
END $$;
CREATE UNIQUE INDEX rooms_created_once ON parlour.rooms (creator, creation_id);
CREATE INDEX rooms_due ON parlour.rooms (due_at) WHERE due_at IS NOT NULL AND NOT set_aside;
CREATE INDEX rooms_live ON parlour.rooms (id) WHERE (public OR matchmade) AND phase = 'playing';
CREATE INDEX rooms_open_to_strangers ON parlour.rooms (id) WHERE (public OR matchmade) AND phase <> 'closed';
CREATE INDEX rooms_listed ON parlour.rooms (created_at, id)
    WHERE public AND phase = 'lobby' AND players > 0 AND players < capacity AND NOT set_aside;
CREATE INDEX rooms_ended ON parlour.rooms (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX rooms_set_aside ON parlour.rooms (id) WHERE set_aside AND phase <> 'closed';

-- Only rooms' own writes add rows here, so a foreign key would cost each command a lookup for nothing.
CREATE TABLE parlour.journal (
    room text COLLATE "C" NOT NULL,
    seq bigint NOT NULL,
    version bigint NOT NULL,
    actor uuid,
    command_id uuid,
    fingerprint text,
    entry json NOT NULL,
    -- What the entry did to its match, if anything. See rooms/rules/revisions.py.
    revision integer,
    step text,
    checkpoint text,
    PRIMARY KEY (room, seq)
);
-- The room comes last, so that a repeated quick match can find the one that it joined.
CREATE UNIQUE INDEX journal_once ON parlour.journal (actor, command_id, room) WHERE command_id IS NOT NULL;
-- Two copies of one quick match may pick different rooms. Only one of them may take a seat.
CREATE UNIQUE INDEX journal_once_in_all_rooms ON parlour.journal (actor, command_id) WHERE fingerprint LIKE '*%';

-- A row for each commit. Readers ask for the transactions that their last snapshot could not see.
CREATE TABLE parlour.outbox (
    xid xid8 NOT NULL DEFAULT pg_current_xact_id(),
    rooms text[] COLLATE "C" NOT NULL,
    seqs bigint[] NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
) WITH (toast_tuple_target = 8160);
CREATE INDEX outbox_by_transaction ON parlour.outbox (xid);

-- The members of open rooms, each with a lease on being present. `away` mirrors the room's state.
CREATE TABLE parlour.members (
    room text COLLATE "C" NOT NULL REFERENCES parlour.rooms ON DELETE CASCADE,
    profile uuid NOT NULL,
    away boolean NOT NULL,
    last_seen bigint NOT NULL,
    -- Whether this is a seat that keeps its holder out of the queues.
    seated boolean NOT NULL DEFAULT false,
    PRIMARY KEY (room, profile)
) WITH (fillfactor = 50);
CREATE INDEX members_by_profile ON parlour.members (profile);

-- Every match that has begun in a room, for as long as the room and its journal are kept. With this a match
-- is found, listed and cancelled without reading a state, which is secret and may be damaged.
CREATE TABLE parlour.starts (
    id uuid PRIMARY KEY,
    room text COLLATE "C" NOT NULL REFERENCES parlour.rooms ON DELETE CASCADE,
    game text NOT NULL,
    -- By seat.
    players uuid[] NOT NULL,
    bots smallint[] NOT NULL,
    started bigint NOT NULL,
    started_at timestamptz NOT NULL DEFAULT now(),
    -- Its part of the journal. It is running while that has no end.
    after_seq bigint NOT NULL,
    last_seq bigint,
    ended_at timestamptz,
    -- Why it counts for nobody, and so is not in `matches`.
    cancelled text
);
CREATE INDEX starts_of_room ON parlour.starts (room);
CREATE INDEX starts_running ON parlour.starts (started_at, id) WHERE last_seq IS NULL;
CREATE INDEX starts_cancelled ON parlour.starts (ended_at, id) WHERE cancelled IS NOT NULL;

-- The lines of a batch (see rooms/batch.py), less those that have a command which is in the journal already.
CREATE FUNCTION parlour.unjournalled(batch text)
RETURNS TABLE (
    code text, expected bigint, seq bigint, phase text, players smallint, at bigint, due_at bigint,
    contenders uuid[], events text, entries text, state text
)
LANGUAGE sql STABLE AS $$
    SELECT f[1], f[2]::bigint, f[4]::bigint, f[5], f[6]::smallint, f[7]::bigint, f[8]::bigint,
           f[9]::uuid[], f[10], f[11], f[12]
    FROM (SELECT string_to_array(unnest(string_to_array(batch, E'\n')), E'\t', '') AS f) AS line
    WHERE NOT EXISTS (
        SELECT FROM (SELECT unnest(string_to_array(f[3], ',')) AS key) AS command
        -- The room is no key here, or a plan that was made on an empty table might read its whole journal.
        WHERE (SELECT true FROM parlour.journal
               WHERE room || '' = f[1] AND actor = split_part(key, ' ', 1)::uuid
                 AND command_id = split_part(key, ' ', 2)::uuid)
    )
$$;

-- Commits many rooms at once, and returns the codes of those that went through, with spaces between them.
--
-- A room is passed over if it is locked, is changed meanwhile, has moved on from `expected`, or has taken one of
-- the commands before.
-- The rooms of `checks` are not written, which confirms a read or a refusal.
--
-- The settings keep the plans right when they are made while the tables are still empty.
CREATE FUNCTION parlour.commit_rooms(writes text, checks text) RETURNS text
LANGUAGE plpgsql
SET lock_timeout = '2s'
SET enable_seqscan = off
SET enable_hashjoin = off
SET enable_mergejoin = off
SET jit = off
SET plan_cache_mode = force_generic_plan
AS $$
DECLARE
    confirmed text;
    written text[];
    events text[];
    eventful jsonb;
    finished jsonb;
BEGIN
    IF checks <> '' THEN
        SELECT string_agg(c.code, ' ') INTO confirmed FROM parlour.unjournalled(checks) c
        WHERE c.expected = (SELECT seq FROM parlour.rooms WHERE code = c.code);
    END IF;
    IF writes = '' THEN
        RETURN concat(confirmed);
    END IF;

    WITH updated AS (
        UPDATE parlour.rooms r
        SET state = w.state, seq = w.seq, phase = w.phase, players = w.players, contenders = w.contenders,
            due_at = CASE WHEN r.due_at BETWEEN w.at + 60000 AND w.due_at THEN r.due_at ELSE w.due_at END,
            put_off_to = w.due_at, failed_ticks = 0, set_aside = false,
            ended_at = CASE WHEN w.phase = 'closed' THEN now() END
        FROM parlour.unjournalled(writes) w
        -- Matched by code, a table that was nearly empty when this was planned would be read whole.
        WHERE r.ctid = (
            SELECT ctid FROM parlour.rooms WHERE code = w.code AND seq = w.expected FOR NO KEY UPDATE SKIP LOCKED
        )
        RETURNING r.code, r.seq, w.entries, w.events
    ), journalled AS (
        INSERT INTO parlour.journal (room, seq, version, actor, command_id, fingerprint, revision, entry, step,
                                     checkpoint)
        SELECT code, f[1]::bigint, f[2]::bigint, f[3]::uuid, f[4]::uuid, f[5], f[6]::integer, f[7]::json, f[8], f[9]
        FROM (
            SELECT code, string_to_array(unnest(string_to_array(entries, E'\x1e')), E'\x1f', '') AS f FROM updated
        ) AS entry
    )
    INSERT INTO parlour.outbox (rooms, seqs)
    SELECT ARRAY(SELECT code FROM updated), ARRAY(SELECT seq FROM updated) WHERE EXISTS (SELECT FROM updated)
    RETURNING rooms, ARRAY(SELECT u.events FROM updated u WHERE u.events IS NOT NULL) INTO written, events;

    -- Most commands change neither who is in the room nor anyone's record.
    IF events <> '{}' THEN
        eventful := to_jsonb(events::jsonb[]);

        DELETE FROM parlour.members m
        USING jsonb_to_recordset(eventful) AS e (room text, departed uuid[])
        WHERE m.room = e.room AND m.profile = ANY (e.departed);

        INSERT INTO parlour.members AS m (room, profile, away, seated, last_seen)
        SELECT e.room, p.profile, p.away, p.seated, e.at
        FROM jsonb_to_recordset(eventful) AS e (room text, at bigint, presence jsonb),
             jsonb_to_recordset(e.presence) AS p (profile uuid, away boolean, seated boolean)
        ON CONFLICT (room, profile) DO UPDATE
        SET away = excluded.away, seated = excluded.seated,
            last_seen = CASE WHEN m.away AND NOT excluded.away THEN excluded.last_seen ELSE m.last_seen END;

        INSERT INTO parlour.starts (id, room, game, players, bots, started, after_seq, last_seq, cancelled, ended_at)
        SELECT s.id, e.room, s.game, s.players, s.bots, s.started, s.after_seq, s.last_seq, s.cancelled,
               CASE WHEN s.last_seq IS NOT NULL THEN now() END
        FROM jsonb_to_recordset(eventful) AS e (room text, starts jsonb), jsonb_to_recordset(e.starts) AS s (
            id uuid, game text, players uuid[], bots smallint[], started bigint, after_seq bigint,
            last_seq bigint, cancelled text
        )
        ON CONFLICT (id) DO UPDATE
        SET last_seq = excluded.last_seq, cancelled = excluded.cancelled, ended_at = excluded.ended_at;

        finished := jsonb_path_query_array(eventful, '$[*].finished[*]');
        IF finished <> '[]' THEN
            PERFORM parlour.record_ratings(finished);
            PERFORM parlour.record_matches(finished);
        END IF;
    END IF;

    RETURN array_to_string(written || confirmed, ' ');
END
$$;

ALTER TABLE parlour.rooms ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.journal ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.outbox ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.members ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.starts ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
