-- What the suite adds to its own database, to learn when things happened. The server knows nothing of it.

ALTER TABLE parlour.journal
    ADD COLUMN written float8 DEFAULT extract(epoch FROM clock_timestamp()) * 1000,
    ADD COLUMN backend integer DEFAULT pg_backend_pid();
CREATE INDEX ON parlour.journal (written);

-- Every difference that there has been between Unix time and game time.
CREATE TABLE public.shifts AS SELECT 0::bigint AS since, skipped FROM parlour.clock;

CREATE FUNCTION public.note_shift() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO public.shifts VALUES (NEW.heartbeat, NEW.skipped);
    RETURN NULL;
END $$;

CREATE TRIGGER note_shift AFTER UPDATE ON parlour.clock
FOR EACH ROW WHEN (NEW.skipped <> OLD.skipped) EXECUTE FUNCTION public.note_shift();
