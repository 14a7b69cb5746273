-- In every file, a column of type bigint that holds a time is in milliseconds on the game clock.

REVOKE ALL ON SCHEMA parlour FROM PUBLIC;

CREATE TABLE parlour.profiles (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    alias text NOT NULL,
    icon text NOT NULL,
    listed boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now(),
    username text,
    picture text,
    role text NOT NULL DEFAULT 'user' CHECK (role IN ('user', 'moderator', 'senior', 'admin')),
    blocked_at timestamptz,
    block_reason text,
    UNIQUE (id, listed)
);
CREATE UNIQUE INDEX usernames ON parlour.profiles (lower(username)) WHERE username IS NOT NULL;
CREATE INDEX profiles_by_age ON parlour.profiles (created_at, id);

-- An account is a profile with a username, and a way to log in.
CREATE TABLE parlour.accounts (
    profile uuid PRIMARY KEY REFERENCES parlour.profiles,
    email text UNIQUE,
    password_hash text,
    display_name text,
    language text NOT NULL DEFAULT 'en',
    theme text NOT NULL DEFAULT 'light',
    -- The one reset link that is good, if any.
    reset_hash bytea UNIQUE,
    reset_expires_at timestamptz,
    -- An account that a provider vouches for has these, and neither an email nor a password.
    issuer text,
    subject text,
    CONSTRAINT one_way_in CHECK (
        num_nonnulls(email, password_hash) + num_nonnulls(issuer, subject) = 2
        AND (email IS NULL) = (password_hash IS NULL)
    )
);
CREATE UNIQUE INDEX accounts_elsewhere ON parlour.accounts (issuer, subject) WHERE issuer IS NOT NULL;

-- An account's token is `SECRET.GENERATION.PROOF`. The secret names the session, as a guest's whole token does, and
-- only its hash is here. The proof comes from `salt`, which never leaves the database. So neither an old token nor
-- a copy of this table yields a new token, and everyone who asks for a token's successor is given the same one.
CREATE TABLE parlour.sessions (
    token_hash bytea PRIMARY KEY,
    profile uuid NOT NULL REFERENCES parlour.profiles ON DELETE CASCADE,
    expires_at timestamptz NOT NULL,
    salt uuid,
    -- The newest generation that has been used, and when it first was.
    generation integer,
    first_used_at timestamptz
);
CREATE INDEX sessions_of_profile ON parlour.sessions (profile);
CREATE INDEX sessions_by_expiry ON parlour.sessions (expires_at);

CREATE FUNCTION parlour.token_suffix(salt uuid, generation integer) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT generation::text || '.' || left(encode(sha256(uuid_send(salt) || int4send(generation)), 'hex'), 32)
$$;

-- Whose token this is, if it is good, and the suffix that should replace its own. A guest's has no suffix.
CREATE FUNCTION parlour.present_token(hash bytea, sent_generation integer, sent_suffix text)
RETURNS TABLE (who uuid, successor text)
LANGUAGE plpgsql ROWS 1 AS $$
DECLARE
    s parlour.sessions;
BEGIN
    SELECT * INTO s FROM parlour.sessions WHERE token_hash = hash AND expires_at > now();
    IF NOT FOUND OR (s.salt IS NULL) <> (sent_suffix IS NULL)
       OR sent_suffix <> parlour.token_suffix(s.salt, sent_generation) THEN
        RETURN;
    END IF;

    IF sent_generation > s.generation THEN
        UPDATE parlour.sessions SET generation = sent_generation, first_used_at = now()
        WHERE token_hash = hash AND generation < sent_generation;
    ELSIF sent_generation = s.generation AND s.first_used_at <= now() - interval '15 minutes' THEN
        successor := parlour.token_suffix(s.salt, s.generation + 1);
    ELSIF sent_generation = s.generation - 1 AND s.first_used_at >= now() - interval '1 minute' THEN
        successor := parlour.token_suffix(s.salt, s.generation);
    ELSIF sent_generation < s.generation THEN
        -- Two parties hold this session, and there is no telling which is its owner.
        DELETE FROM parlour.sessions WHERE token_hash = hash;
        RETURN;
    END IF;
    who := s.profile;
    RETURN NEXT;
END
$$;

-- What a player keeps for a game between matches, such as an army. It is json, since jsonb cannot hold a NUL.
CREATE TABLE parlour.saved (
    profile uuid NOT NULL REFERENCES parlour.profiles ON DELETE CASCADE,
    game text NOT NULL,
    value json NOT NULL,
    PRIMARY KEY (profile, game)
);

-- Counters of the limits that must hold across processes.
CREATE TABLE parlour.allowances (
    key text PRIMARY KEY,
    spent integer NOT NULL,
    resets_at bigint NOT NULL
);

-- Spends one of the `most` that a key may in a minute, or only looks. Past the limit, gives the time to wait.
CREATE FUNCTION parlour.spend(on_key text, most integer, at bigint, counts boolean) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
    allowance parlour.allowances;
BEGIN
    IF counts THEN
        INSERT INTO parlour.allowances AS a (key, spent, resets_at) VALUES (on_key, 1, at + 60000)
        ON CONFLICT (key) DO UPDATE SET
            spent = CASE WHEN a.resets_at <= at THEN 1 ELSE a.spent + 1 END,
            resets_at = CASE WHEN a.resets_at <= at THEN excluded.resets_at ELSE a.resets_at END
        RETURNING * INTO allowance;
    ELSE
        SELECT key, spent + 1, resets_at INTO allowance FROM parlour.allowances
        WHERE key = on_key AND resets_at > at;
    END IF;
    RETURN CASE WHEN allowance.spent > most THEN allowance.resets_at - at END;
END
$$;

-- How far a retention sweep has got through an index, so that it looks at each row once.
CREATE TABLE parlour.sweeps (name text PRIMARY KEY, reached timestamptz NOT NULL);
INSERT INTO parlour.sweeps VALUES ('unused guests', now());

ALTER TABLE parlour.profiles ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.accounts ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.saved ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.allowances ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.sweeps ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
