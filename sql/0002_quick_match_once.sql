-- Two copies of one quick match may pick different rooms. Only one of them may take a seat.
-- A site with a large journal may have built this beforehand, CONCURRENTLY.
CREATE UNIQUE INDEX IF NOT EXISTS journal_once_in_all_rooms
    ON parlour.journal (actor, command_id) WHERE fingerprint LIKE '*%';
