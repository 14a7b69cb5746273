create extension if not exists pg_cron with schema pg_catalog;
create extension if not exists pg_net with schema extensions;

-- Does nothing until Vault holds the site's address and the secret.
CREATE OR REPLACE FUNCTION parlour_supabase.call_app(path text) RETURNS void
LANGUAGE plpgsql SET search_path = '' AS $$
BEGIN
    PERFORM net.http_post(
        url := site.decrypted_secret || path,
        headers := jsonb_build_object(
            'Content-Type', 'application/json', 'Authorization', 'Bearer ' || secret.decrypted_secret
        )
    )
    FROM vault.decrypted_secrets site, vault.decrypted_secrets secret
    WHERE site.name = 'parlour_url' AND secret.name = 'parlour_cron_secret';
END
$$;

-- pg_cron keeps every run for good, and Realtime every message for three days. Both count against the
-- database's size. Realtime reads messages from the write-ahead log, so deleting one does not lose it.
CREATE OR REPLACE FUNCTION parlour_supabase.forget_history() RETURNS void
LANGUAGE plpgsql SET search_path = '' SET lock_timeout = '100ms' AS $$
BEGIN
    DELETE FROM cron.job_run_details
    WHERE command LIKE 'SELECT parlour\_supabase.%' AND coalesce(end_time, start_time) < now() - interval '10 minutes';
    BEGIN
        DELETE FROM realtime.messages
        WHERE topic LIKE 'parlour:%' AND inserted_at < now() - interval '10 seconds';
    EXCEPTION WHEN insufficient_privilege THEN
        -- Realtime will drop them itself.
    END;
EXCEPTION WHEN lock_not_available THEN
    -- The next run will do it.
END
$$;

CREATE OR REPLACE FUNCTION parlour_supabase.every_second() RETURNS void
LANGUAGE plpgsql SET search_path = '' AS $$
BEGIN
    -- In this order, so that the rows which commands wait for are held for the shortest time.
    PERFORM parlour_supabase.forget_history();
    PERFORM parlour_supabase.deliver();
    IF parlour.claim_tick() THEN
        PERFORM parlour_supabase.call_app('/api/cron/tick');
    END IF;
END
$$;

CREATE OR REPLACE FUNCTION parlour_supabase.ask_for_retention() RETURNS void
LANGUAGE plpgsql SET search_path = '' AS $$
BEGIN
    -- Here too, because a run of the other job that fails deletes nothing.
    PERFORM parlour_supabase.forget_history();
    PERFORM parlour_supabase.call_app('/api/cron/prune');
END
$$;

-- The console's overview is sampled inside the database, so a quiet site costs no call to the app.
CREATE OR REPLACE FUNCTION parlour_supabase.every_minute() RETURNS void
LANGUAGE plpgsql SET search_path = '' AS $$
BEGIN
    PERFORM parlour.take_reading();
END
$$;

REVOKE ALL ON ALL FUNCTIONS IN SCHEMA parlour_supabase FROM PUBLIC, anon, authenticated;

SELECT cron.schedule('parlour-tick', '1 seconds', 'SELECT parlour_supabase.every_second()');
SELECT cron.schedule('parlour-retention', '*/10 * * * *', 'SELECT parlour_supabase.ask_for_retention()');
SELECT cron.schedule('parlour-samples', '* * * * *', 'SELECT parlour_supabase.every_minute()');
