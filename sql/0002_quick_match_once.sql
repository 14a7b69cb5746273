-- Two copies of one quick match may pick different rooms. Only one of them may take a seat.
CREATE UNIQUE INDEX journal_once_in_all_rooms ON parlour.journal (actor, command_id) WHERE fingerprint LIKE '*%';
