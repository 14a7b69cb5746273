"""Replaying a journal gives the stored room, and all that is derived from it."""

import msgspec

from parlour.rooms.rules.model import decode_room
from tests.faults.history import grouped


def check(_record, history):
    members = grouped(history.members, lambda row: row.room)
    for code in {row.room for row in history.journal} - history.stories.keys():
        yield code, "A journal has no room."
    for code, story in history.stories.items():
        if story.stuck:
            yield code, f"The rules refuse entry {len(story.states) + 1}: {story.stuck!r}"
            continue
        for what, stored, replayed in _comparisons(story, members[code], history.rules):
            if stored != replayed:
                yield code, f"Stored {what}: {stored}. Replayed: {replayed}."
                break


def _comparisons(story, members, rules):
    stored, room = story.stored, story.states[-1]
    for row, entry, state in zip(story.rows, story.entries, story.states, strict=True):
        command_id = str(entry.command.id) if hasattr(entry.command, "id") else None
        columns = row.seq, row.version, row.actor, row.command_id
        yield "journal row", columns, (state.seq, state.version, entry.actor, command_id)
    yield "state", msgspec.json.encode(decode_room(stored.state)), msgspec.json.encode(room)
    columns = stored.seq, stored.phase, stored.players, stored.failed_ticks, stored.set_aside
    yield "columns", columns, (room.seq, room.phase, len(room.players), 0, False)
    yield "players, up to the capacity", stored.players, min(len(room.players), stored.capacity)

    present = [] if room.phase == "closed" else room.people
    leases = {row.profile: row.away for row in members}
    yield "members", leases, {member.profile.id: member.status != "here" for member in present}
    seated = {player.profile.id for player in room.players if player in present and room.holds_its_players}
    yield "seats", {row.profile for row in members if row.seated}, seated

    # A ticker's claim moves the column on for a while. If it was for good, a lull finds the room overdue.
    due_at = rules.due_at(room)
    yield "due_at", min(stored.due_at, due_at) if stored.due_at and due_at else stored.due_at, due_at
