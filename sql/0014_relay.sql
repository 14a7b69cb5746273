-- The directory of the relay. Times are Unix milliseconds: relay nodes carry on while the game clock stands.

-- One row for each lease. A process whose lease has lapsed begins again under another id.
CREATE TABLE parlour.relay_nodes (
    id uuid PRIMARY KEY,
    -- Where players reach it.
    url text NOT NULL,
    -- Its machine's name and its port, which no two living processes share.
    place text NOT NULL,
    started_at bigint NOT NULL,
    lease_until bigint NOT NULL,
    most_rooms integer NOT NULL,
    sockets integer NOT NULL DEFAULT 0
) WITH (fillfactor = 50);

CREATE TABLE parlour.relay_rooms (
    code text COLLATE "C" PRIMARY KEY,
    -- What staff know it by, since a code lets its holder in.
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    node uuid NOT NULL REFERENCES parlour.relay_nodes ON DELETE CASCADE,
    game text NOT NULL,
    build text NOT NULL,
    name text NOT NULL,
    map text NOT NULL,
    capacity integer NOT NULL CHECK (capacity BETWEEN 2 AND 8),
    public boolean NOT NULL,
    started boolean NOT NULL DEFAULT false,
    -- Endpoints are never reused, so this also tells the owner when someone has joined.
    next_endpoint integer NOT NULL DEFAULT 1,
    created_at bigint NOT NULL
);
CREATE INDEX relay_rooms_by_node ON parlour.relay_rooms (node);
CREATE INDEX relay_rooms_listed ON parlour.relay_rooms (game, build, number) WHERE public AND NOT started;

CREATE TABLE parlour.relay_seats (
    room text COLLATE "C" NOT NULL REFERENCES parlour.relay_rooms ON DELETE CASCADE,
    endpoint integer NOT NULL CHECK (endpoint BETWEEN 0 AND 65535),
    ticket_hash bytea NOT NULL,
    -- Until its first socket, a seat is only a reservation.
    used boolean NOT NULL DEFAULT false,
    PRIMARY KEY (room, endpoint)
);

ALTER TABLE parlour.relay_nodes ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.relay_rooms ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.relay_seats ENABLE ROW LEVEL SECURITY;
