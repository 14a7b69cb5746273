-- An edition with a `base` holds only the records in which it differs from the one before, and their `places`
-- in it. The base is the whole edition at which that chain begins.
CREATE TABLE parlour.editions (
    game text NOT NULL,
    number integer NOT NULL,
    records json NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- The game time at which a newer edition was first noticed.
    replaced_at bigint,
    -- When it was first noticed that every room which may have used this edition had ended.
    unused_since timestamptz,
    base integer,
    places integer[],
    CHECK ((base IS NULL) = (places IS NULL)),
    PRIMARY KEY (game, number)
);

-- JPEG files, each named by a hash of its bytes.
CREATE TABLE parlour.pictures (
    id text COLLATE "C" PRIMARY KEY,
    game text NOT NULL,
    shape text NOT NULL CHECK (shape IN ('portrait', 'landscape')),
    -- From the first of the game's editions that shows it to the last. Open while the newest does.
    editions int4range NOT NULL DEFAULT 'empty',
    uploaded_at timestamptz NOT NULL DEFAULT now(),
    data bytea NOT NULL
);
ALTER TABLE parlour.pictures ALTER data SET STORAGE EXTERNAL;

-- How often people have had each outcome with each piece of a game's content. It grows with the content, and
-- not with play.
CREATE TABLE parlour.tallies (
    game text COLLATE "C" NOT NULL,
    subject text COLLATE "C" NOT NULL,
    outcome text COLLATE "C" NOT NULL,
    count bigint NOT NULL,
    PRIMARY KEY (game, subject, outcome)
) WITH (fillfactor = 80);

CREATE FUNCTION parlour.record_tallies(records jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO parlour.tallies AS kept (game, subject, outcome, count)
    SELECT f.game, t.subject, t.outcome, count(*)
    FROM jsonb_to_recordset(records) AS f (game text, tallies jsonb),
         jsonb_to_recordset(f.tallies) AS t (subject text, outcome text)
    GROUP BY f.game, t.subject, t.outcome
    -- One order on every node, so that two batches cannot deadlock.
    ORDER BY f.game, t.subject, t.outcome
    ON CONFLICT (game, subject, outcome) DO UPDATE SET count = kept.count + excluded.count;
END
$$;

ALTER TABLE parlour.editions ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.pictures ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.tallies ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
