-- Breaks the commit, each way in the rooms of one label.

CREATE FUNCTION public.label(state text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN state::json -> 'options' ->> 'label';

CREATE FUNCTION public.label_of(room text) RETURNS text LANGUAGE sql
RETURN (SELECT public.label(state) FROM parlour.rooms WHERE code = room);

-- The server hears that its write went through, but nothing of it stays.
CREATE FUNCTION public.lose_write() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE parlour.rooms SET state = OLD.state, seq = OLD.seq, due_at = OLD.due_at WHERE code = OLD.code;
    DELETE FROM parlour.journal WHERE room = OLD.code AND seq > OLD.seq;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER lose_write AFTER UPDATE ON parlour.rooms INITIALLY DEFERRED FOR EACH ROW
WHEN (NEW.seq > OLD.seq AND OLD.phase = 'playing' AND NEW.phase = 'playing'
      AND random() < 0.2 AND public.label(NEW.state) = 'lose_write')
EXECUTE FUNCTION public.lose_write();

CREATE FUNCTION public.forget_id() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.command_id := NULL;
    RETURN NEW;
END $$;

CREATE TRIGGER forget_id BEFORE INSERT ON parlour.journal FOR EACH ROW
WHEN (NEW.seq > 1 AND public.label_of(NEW.room) = 'forget_id') EXECUTE FUNCTION public.forget_id();

-- A day late is never, and still looks like a ticker's claim.
CREATE FUNCTION public.lose_timer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.due_at := NEW.due_at + 86400000;
    RETURN NEW;
END $$;

CREATE TRIGGER lose_timer BEFORE UPDATE ON parlour.rooms FOR EACH ROW
WHEN (public.label(NEW.state) = 'lose_timer') EXECUTE FUNCTION public.lose_timer();

CREATE FUNCTION public.count_twice() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE parlour.standings SET matches = matches + 1
    WHERE game = NEW.game AND profile IN (SELECT profile FROM parlour.seats WHERE match = NEW.id);
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER count_twice AFTER INSERT ON parlour.matches INITIALLY DEFERRED FOR EACH ROW
WHEN (public.label_of(NEW.room) = 'count_twice') EXECUTE FUNCTION public.count_twice();

-- These break the queues and ratings of one mode each.

CREATE FUNCTION public.lose_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM parlour.queue WHERE profile = NEW.profile;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER lose_entry AFTER UPDATE ON parlour.queue INITIALLY DEFERRED FOR EACH ROW
WHEN (NEW.mode = 'lose-entry' AND NEW.state = 'queued' AND random() < 0.5) EXECUTE FUNCTION public.lose_entry();

CREATE FUNCTION public.reset_wait() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.joined_at := NEW.last_seen;
    RETURN NEW;
END $$;

CREATE TRIGGER reset_wait BEFORE UPDATE ON parlour.queue FOR EACH ROW
WHEN (NEW.mode = 'reset-wait') EXECUTE FUNCTION public.reset_wait();

CREATE FUNCTION public.do_nothing() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$;

CREATE TRIGGER ignore_cancel BEFORE DELETE ON parlour.queue FOR EACH ROW
WHEN (OLD.mode = 'ignore-cancel') EXECUTE FUNCTION public.do_nothing();

CREATE TRIGGER lose_change BEFORE INSERT ON parlour.rating_changes FOR EACH ROW
WHEN (NEW.mode = 'lose-change') EXECUTE FUNCTION public.do_nothing();

CREATE FUNCTION public.nudge_rating() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE parlour.ratings SET rating = rating + 1
    WHERE (profile, game, mode) = (NEW.profile, NEW.game, NEW.mode);
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER nudge_rating AFTER INSERT ON parlour.rating_changes INITIALLY DEFERRED FOR EACH ROW
WHEN (NEW.mode = 'nudge-rating') EXECUTE FUNCTION public.nudge_rating();
