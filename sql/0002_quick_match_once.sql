-- Two copies of one quick match may pick different rooms. Only one of them may take a seat.
-- A site with a large journal may have built this beforehand, CONCURRENTLY, and that may have failed.
DO $$ BEGIN
    IF NOT (SELECT indisvalid FROM pg_index WHERE indexrelid = to_regclass('parlour.journal_once_in_all_rooms')) THEN
        DROP INDEX parlour.journal_once_in_all_rooms;
    END IF;
END $$;
CREATE UNIQUE INDEX IF NOT EXISTS journal_once_in_all_rooms
    ON parlour.journal (actor, command_id) WHERE fingerprint LIKE '*%';
