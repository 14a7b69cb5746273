-- Who is looking for a match. Times are on the game clock, so that an outage is nobody's waiting or absence.
-- An entry that has been found stays for a while, for its owner to learn of the room.
CREATE TABLE parlour.queue (
    profile uuid PRIMARY KEY REFERENCES parlour.profiles ON DELETE CASCADE,
    -- The id of the request that began this wait.
    ticket uuid NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    rated boolean NOT NULL,
    state text NOT NULL DEFAULT 'queued' CHECK (state IN ('queued', 'found')),
    joined_at bigint NOT NULL,
    -- Once found, when that was.
    last_seen bigint NOT NULL,
    -- The player's page has said that it is closing or going to sleep.
    away boolean NOT NULL DEFAULT false,
    room text COLLATE "C" CHECK ((room IS NOT NULL) = (state = 'found'))
) WITH (fillfactor = 50);
-- Without `state`, so that finding a match changes no index.
CREATE INDEX queue_by_kind ON parlour.queue (game, mode, rated);

-- The joins and cancellations of the last hour, so that a repeat of one does nothing.
CREATE TABLE parlour.queue_requests (
    profile uuid NOT NULL REFERENCES parlour.profiles ON DELETE CASCADE,
    id uuid NOT NULL,
    asked text NOT NULL,
    at bigint NOT NULL,
    PRIMARY KEY (profile, id)
);

-- When the next pass may begin. Nodes that offer the same games take turns, and so share a row.
-- A crash empties it, which only brings a pass forward.
CREATE UNLOGGED TABLE parlour.queue_turns (
    games text[] PRIMARY KEY,
    next_at timestamptz NOT NULL
);

ALTER TABLE parlour.queue ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.queue_requests ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.queue_turns ENABLE ROW LEVEL SECURITY;
