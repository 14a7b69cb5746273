-- The game clock leaves nothing out.
CREATE FUNCTION public.charge_outage() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.skipped := OLD.skipped;
    RETURN NEW;
END $$;

CREATE TRIGGER charge_outage BEFORE UPDATE ON parlour.clock FOR EACH ROW EXECUTE FUNCTION public.charge_outage();
