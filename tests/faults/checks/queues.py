"""Nobody is matched twice or lost: each wait begins once, and ends in one room or for a reason.

A wait is known by its ticket. The suite's own trigger notes each change to an entry.
"""

from collections import defaultdict
from itertools import combinations

from tests.faults.checks.deadlines import SLACK_MS
from tests.faults.history import grouped

DROPPED_MS = 45_000
FOUND_KEPT_MS = 600_000
# After a crash, the clock resumes from its last heartbeat.
REWIND_MS = 2_000


def check(record, history):
    attempts = grouped(record.attempts, lambda attempt: (attempt.call.actor, attempt.call.kind))
    waits = grouped(history.queue_changes, lambda row: row.ticket)
    seats = _seats_held(history)
    for changes in waits.values():
        for problem in _check_wait(changes, attempts, seats, history):
            yield f"queue {changes[0].mode}", problem
    yield from _check_rooms(history)
    for attempt in record.attempts:
        if attempt.standing:
            yield from _check_reply(attempt, waits, attempts)


def _check_wait(changes, attempts, seats, history):
    first, steps = changes[0], [change.state for change in changes]
    joins = [each for each in attempts[first.profile, "queue"] if each.call.body["id"] == first.ticket]
    asked = {"id": first.ticket, "game": first.game, "mode": first.mode, "rated": first.rated}
    if all(each.refused or each.call.body != asked for each in joins):
        yield f"Never asked for: {first}"
    if len({change.joined_at for change in changes}) > 1 and "gone" not in steps[:-1]:
        yield f"The waiting time was not kept: {changes}"
    elif steps not in (["queued"], ["queued", "gone"], ["queued", "found"], ["queued", "found", "gone"]):
        yield f"Queued or matched twice on one ticket: {changes}"
    elif steps[-1] == "gone" and not _had_reason_to_go(changes, attempts, seats, history):
        yield f"Lost from the queue: {changes}"


def _had_reason_to_go(changes, attempts, seats, history):
    first, last = changes[0], changes[-1]
    silence = last.written - history.shift_at(last.written).skipped - last.last_seen + REWIND_MS
    if last.room:
        return silence >= FOUND_KEPT_MS
    cancels = attempts[first.profile, "cancel"]
    spent = {each.call for each in cancels if each.standing and each.answered < first.written}
    return (
        silence >= DROPPED_MS
        or any(_was_open(each, last.written) and each.call not in spent for each in cancels)
        or any(start < last.written and end > first.written for start, end in seats[first.profile])
    )


def _was_open(attempt, at):
    """One that was given up on may arrive at any time."""
    return attempt.sent < at and not (attempt.settled and attempt.answered < at)


def _seats_held(history):
    """For each player, the spans of time in which a seat kept them out of the queues."""
    spans = defaultdict(list)
    for story in history.stories.values():
        ends = [row.written for row in story.rows[1:]] + [float("inf")]
        for state, row, end in zip(story.states, story.rows, ends, strict=False):
            for player in state.players if state.holds_its_players else []:
                if player.status != "left":
                    spans[player.profile.id].append((row.written, end))
    return spans


def _check_rooms(history):
    """Matchmade rooms, against the entries that were found for them."""
    found = grouped((row for row in history.queue_changes if row.state == "found"), lambda row: row.room)
    for code, story in history.stories.items():
        room = story.states[0]
        if not room.matchmade:
            continue
        entries = found.pop(code, [])
        wanted = sorted((row.profile, row.game, row.mode, row.rated) for row in entries)
        seated = sorted((player.profile.id, room.game, room.mode, room.rated) for player in room.players)
        if wanted != seated:
            yield code, f"Matched twice, or without waiting: {seated} have seats, for the entries {entries}."
        elif room.rated:
            waited = room.at + REWIND_MS - max(row.joined_at for row in entries)
            gap = max(abs(one.rating - other.rating) for one, other in combinations(room.players, 2))
            if gap > min(400, 100 + 50 * (waited // 15_000)):
                yield code, f"Too far apart: a gap of {gap:.0f} after {waited} ms."
    for code, entries in found.items():
        yield f"queue {entries[0].mode}", f"Lost: {entries} were found {code}, which is no matchmade room."


def _check_reply(attempt, waits, attempts):
    call, standing = attempt.call, attempt.standing
    if entry := standing["entry"]:
        changes, where = waits.get(entry["ticket"]), f"queue {entry['mode']}"
        if not changes or standing["room"] not in [change.room for change in changes]:
            yield where, f"Lost: {call.actor} was told {standing}, and the queue has {changes}."
        elif call.kind == "cancel" and not standing["room"]:
            began = min(each.sent for each in attempts[call.actor, "cancel"] if each.call is call)
            if changes[0].written + SLACK_MS < began:
                yield where, f"Cancelled, and still queued: {call.actor} was told {standing}."
