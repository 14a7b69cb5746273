-- An account's session in the console ends with the session that it plays in. The owner's has none.
CREATE TABLE parlour.staff_sessions (
    token_hash bytea PRIMARY KEY,
    play_session bytea UNIQUE REFERENCES parlour.sessions ON DELETE CASCADE,
    -- Whom GitHub vouched for, unless the owner came by a link.
    github_id bigint,
    expires_at timestamptz NOT NULL
);

-- Only the newest link is good.
CREATE TABLE parlour.owner_link (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    token_hash bytea NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE TABLE parlour.switches (name text PRIMARY KEY, is_on boolean NOT NULL);
INSERT INTO parlour.switches
VALUES ('nominations', false), ('suggestions', false), ('roles', false), ('registration', true);

CREATE FUNCTION parlour.is_on(switch text) RETURNS boolean
LANGUAGE sql STABLE AS $$ SELECT is_on FROM parlour.switches WHERE name = switch $$;

-- People are named only by id, with no foreign key, so an entry outlives an account and keeps nothing of it.
CREATE TABLE parlour.audit (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT now(),
    event text NOT NULL,
    actor uuid,
    actor_role text NOT NULL,
    target_kind text,
    target_id text,
    target_label text,
    match uuid,
    reason text CHECK (length(reason) <= 500),
    details json NOT NULL CHECK (octet_length(details::text) <= 2048)
);
CREATE INDEX audit_by_time ON parlour.audit (at);
CREATE INDEX audit_by_event ON parlour.audit (event, id);
CREATE INDEX audit_by_actor ON parlour.audit (actor, id);
CREATE INDEX audit_by_target ON parlour.audit (target_id, id);
CREATE INDEX audit_by_match ON parlour.audit (match, id) WHERE match IS NOT NULL;

CREATE FUNCTION parlour.keep_audit() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' AND OLD.at < now() - interval '1 year' THEN
        RETURN OLD;
    END IF;
    RAISE insufficient_privilege USING MESSAGE = 'The audit log is append-only, and is kept for a year.';
END
$$;
CREATE TRIGGER audit_kept BEFORE UPDATE OR DELETE ON parlour.audit
    FOR EACH ROW EXECUTE FUNCTION parlour.keep_audit();
CREATE TRIGGER audit_kept_whole BEFORE TRUNCATE ON parlour.audit EXECUTE FUNCTION parlour.keep_audit();

ALTER TABLE parlour.staff_sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.owner_link ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.switches ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.audit ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
