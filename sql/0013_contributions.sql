-- A word that players have nominated, or a category that one has suggested.
CREATE TABLE parlour.proposals (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    kind text NOT NULL CHECK (kind IN ('word', 'suggestion')),
    status text NOT NULL
        CHECK (status IN ('gathering', 'review', 'rejected', 'appealed', 'approved', 'published')),
    title text NOT NULL,
    -- Normalised.
    word text UNIQUE CHECK ((word IS NOT NULL) = (kind = 'word')),
    -- A suggestion's.
    author uuid REFERENCES parlour.profiles ON DELETE SET NULL,
    request_id uuid,
    pairs jsonb NOT NULL DEFAULT '[]' CHECK (jsonb_array_length(pairs) = CASE kind WHEN 'word' THEN 0 ELSE 3 END),
    appealed_at timestamptz,
    appellant uuid,
    plea text,
    -- What an editor has made of it: ids in the catalogue, with a place in `records` for each pair.
    category text,
    records text[] NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- Of its status or, while it is gathering, of its newest nomination.
    changed_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (author, request_id)
);
CREATE UNIQUE INDEX one_open_suggestion ON parlour.proposals (author) WHERE status IN ('review', 'appealed');
CREATE INDEX proposals_by_status ON parlour.proposals (status, changed_at);
CREATE INDEX proposals_by_age ON parlour.proposals (changed_at);
CREATE INDEX proposals_of_appellant ON parlour.proposals (appellant) WHERE appellant IS NOT NULL;

-- A solve at stage 0. It is the right to nominate a word until it has a `proposal`, and then that nomination.
CREATE TABLE parlour.nominations (
    profile uuid NOT NULL REFERENCES parlour.profiles ON DELETE CASCADE,
    match uuid NOT NULL,
    round smallint NOT NULL,
    earned_at timestamptz NOT NULL DEFAULT now(),
    proposal uuid REFERENCES parlour.proposals ON DELETE CASCADE,
    request_id uuid,
    spelling text,
    nominated_at timestamptz,
    PRIMARY KEY (profile, match, round)
);
CREATE UNIQUE INDEX one_nomination_a_word ON parlour.nominations (proposal, profile) WHERE proposal IS NOT NULL;
CREATE INDEX nominations_unused ON parlour.nominations (earned_at) WHERE proposal IS NULL;

CREATE TABLE parlour.verdicts (
    proposal uuid NOT NULL REFERENCES parlour.proposals ON DELETE CASCADE,
    number smallint NOT NULL,
    approved boolean NOT NULL,
    on_appeal boolean NOT NULL,
    reason text NOT NULL CHECK (length(reason) BETWEEN 1 AND 500),
    -- Null for the owner. As in the audit log, the id outlives the account.
    judge uuid,
    at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (proposal, number)
);

CREATE FUNCTION parlour.wins_to_suggest() RETURNS integer LANGUAGE sql IMMUTABLE AS 'SELECT 10';

-- An entry of the system's in the audit log.
CREATE FUNCTION parlour.audit_system(event text, kind text, target uuid, details json, match uuid DEFAULT NULL)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO parlour.audit (event, actor_role, target_kind, target_id, match, details)
    VALUES (event, 'system', kind, target, match, details);
END
$$;

-- What finished matches earn their players. The standings already hold them, and their profiles are held.
CREATE FUNCTION parlour.record_eligibility(records jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    earned record;
BEGIN
    IF NOT records @> '[{"game": "word-pairs"}]' THEN
        RETURN;
    END IF;

    IF parlour.is_on('nominations') THEN
        FOR earned IN
            WITH granted AS (
                INSERT INTO parlour.nominations (profile, match, round)
                SELECT t.profile, f.id, t.turn
                FROM jsonb_to_recordset(records) AS f (id uuid, game text, tallies jsonb),
                     jsonb_to_recordset(f.tallies) AS t (profile uuid, turn smallint, outcome text),
                     LATERAL (SELECT FROM parlour.profiles WHERE id = t.profile AND blocked_at IS NULL
                              FOR KEY SHARE) AS p
                WHERE f.game = 'word-pairs' AND t.outcome = 'stage0'
                RETURNING profile, match
            )
            SELECT match, count(*), count(DISTINCT profile) AS players FROM granted GROUP BY match
        LOOP
            -- One entry for all of its players, since the log is kept for a year.
            PERFORM parlour.audit_system(
                'nominations_earned', NULL, NULL,
                json_build_object('count', earned.count, 'players', earned.players), earned.match
            );
        END LOOP;
    END IF;

    IF parlour.is_on('suggestions') THEN
        PERFORM parlour.audit_system(
            'suggestions_unlocked', 'player', s.profile, json_build_object('wins', s.wins), new_wins.match
        )
        FROM (
            SELECT c.profile, count(*), (array_agg(f.id))[1] AS match
            FROM jsonb_to_recordset(records) AS f (id uuid, game text, credits jsonb),
                 jsonb_to_recordset(f.credits) AS c (profile uuid, won boolean)
            WHERE f.game = 'word-pairs' AND c.won GROUP BY c.profile
        ) AS new_wins JOIN parlour.standings s ON s.profile = new_wins.profile AND s.game = 'word-pairs'
        WHERE parlour.wins_to_suggest() BETWEEN s.wins - new_wins.count + 1 AND s.wins;
    END IF;
END
$$;

-- For a profile that the caller holds, and that is being 'blocked' or 'deleted'. A block takes back only what
-- has not yet reached a moderator.
CREATE FUNCTION parlour.withdraw_nominations(person uuid, cause text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    unused bigint;
    remaining bigint;
    nominated record;
BEGIN
    DELETE FROM parlour.nominations WHERE profile = person AND proposal IS NULL;
    GET DIAGNOSTICS unused = ROW_COUNT;
    IF unused > 0 THEN
        PERFORM parlour.audit_system(
            'nominations_lapsed', 'player', person, json_build_object('count', unused, 'cause', cause)
        );
    END IF;

    FOR nominated IN
        SELECT id, status FROM parlour.proposals
        WHERE id = ANY (ARRAY(SELECT proposal FROM parlour.nominations WHERE profile = person))
          AND (cause = 'deleted' OR status = 'gathering')
        -- In one order, since two who nominated the same words may go at once.
        ORDER BY id FOR UPDATE
    LOOP
        DELETE FROM parlour.nominations WHERE profile = person AND proposal = nominated.id;
        SELECT count(*) INTO remaining FROM parlour.nominations WHERE proposal = nominated.id;
        PERFORM parlour.audit_system(
            'nomination_withdrawn', 'word', nominated.id, json_build_object('count', remaining, 'cause', cause)
        );
        DELETE FROM parlour.proposals WHERE id = nominated.id AND status = 'gathering' AND remaining = 0;
    END LOOP;
END
$$;

-- A trigger, so that it holds both for an account that is deleted and for a guest who expires.
CREATE FUNCTION parlour.forget_contributor() RETURNS trigger
LANGUAGE plpgsql AS $$
DECLARE
    suggestion uuid;
BEGIN
    PERFORM parlour.withdraw_nominations(OLD.id, 'deleted');
    FOR suggestion IN DELETE FROM parlour.proposals WHERE author = OLD.id AND status <> 'published' RETURNING id
    LOOP
        PERFORM parlour.audit_system('proposal_removed', 'suggestion', suggestion, '{"cause": "deleted"}');
    END LOOP;
    UPDATE parlour.proposals SET appellant = NULL, plea = NULL WHERE appellant = OLD.id;
    RETURN OLD;
END
$$;
CREATE TRIGGER contributor_forgotten BEFORE DELETE ON parlour.profiles
    FOR EACH ROW EXECUTE FUNCTION parlour.forget_contributor();

ALTER TABLE parlour.proposals ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.nominations ENABLE ROW LEVEL SECURITY;
ALTER TABLE parlour.verdicts ENABLE ROW LEVEL SECURITY;
REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour FROM PUBLIC;
