"""Every deadline fired once, under its own time and not before it, and no command overtook one.

The move of one of the server's bots is a deadline too. That none is left waiting is seen in the lulls.
"""

from parlour.db.clock import OUTAGE_MS
from parlour.rooms.rules.bots import seat_played_by
from parlour.rooms.rules.commands import Tick
from tests.faults.history import is_bot

# A node's estimate of the database's clock may be ahead by this much.
SLACK_MS = 100


def check(_record, history):
    for code, story in history.stories.items():
        for before, entry, row in zip(story.states, story.entries[1:], story.rows[1:], strict=False):
            due, seat = history.rules.next_due(before)
            if not is_timed(entry):
                if due is not None and due <= entry.at:
                    yield code, f"Overtaken: entry {row.seq} is at {entry.at}, past the deadline {due}."
            elif (entry.at, entry.actor and seat_played_by(before, entry.actor)) != (due, seat):
                yield code, f"Not due: entry {row.seq} fired {entry.at}, when the deadline was {due}."
            elif (early := -lateness(entry, row, history)) > SLACK_MS:
                yield code, f"Early: entry {row.seq} fired {early:.0f} ms before its time."


def is_timed(entry):
    return isinstance(entry.command, Tick) or is_bot(entry.actor)


def lateness(entry, row, history):
    shift = history.shift_at(row.written)
    # Whatever was decided as an outage began is ahead of the clock that resumes from the last heartbeat.
    resuming = row.written - shift.since < OUTAGE_MS
    late = row.written - shift.skipped - entry.at
    return max(0, late) if resuming else late
