"""Plans as the text that `parlour.commit_rooms` takes: a line for each room, and a tab between its fields.

Documents go as they are. Quoted inside other JSON, they took longer to write and read than to store.
JSON's strings never hold a control character, so nothing that a player typed can be taken for a separator.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from parlour.rooms.records import record_of, start_of
from parlour.rooms.rules import revisions
from parlour.rooms.rules.commands import Act, Sent
from parlour.rooms.rules.model import Room
from parlour.rooms.rules.plan import CommandKey, Plan, Step

_json = msgspec.json.Encoder().encode


def values_of(plans: Sequence[Plan]) -> tuple[bytes, bytes]:
    """The rooms to write, and those that are only checked, which confirms a read or a refusal."""
    writes, checks = [], []
    for plan in plans:
        base = plan.base.room
        line = condition(base.code, base.seq, plan.assumed_new)
        if plan.steps:
            writes.append(line + change(base, plan.steps, plan.latest.due_at, _events(plan)))
        else:
            checks.append(line)
    return b"\n".join(writes), b"\n".join(checks)


def condition(code: str, seq: int, new_commands: Iterable[CommandKey] = ()) -> bytes:
    keys = ",".join([f"{actor} {command_id:032x}" for actor, command_id in new_commands])
    return f"{code}\t{seq}\t{keys}".encode()


def change(base: Room, steps: Sequence[Step], due_at: int | None, events: object) -> bytes:
    room, rows = base, []
    for step in steps:
        rows.append(_journal_row(room, step))
        room = step.room
    return b"\t%d\t%b\t%d\t%d\t%b\t%b\t%b\t%b\t%b" % (
        room.seq,
        room.phase.encode(),
        len(room.players),
        room.at,
        b"" if due_at is None else b"%d" % due_at,
        f"{{{','.join(contenders(room))}}}".encode() if room.rated else b"",
        b"" if events is None else _json(events),
        b"\x1e".join(rows),
        _on_one_line(room),
    )


def contenders(room: Room) -> list[str]:
    return [player.profile.id for player in room.players]


def _on_one_line(holder: object) -> bytes:
    """For what holds a game's state. That is passed on as it was stored, and may have been laid out."""
    return _json(holder).replace(b"\n", b" ").replace(b"\t", b" ")


def _journal_row(before: Room, step: Step) -> bytes:
    room, entry = step.room, step.entry
    command = entry.command
    number = call = checkpoint = b""
    if room.sandbox:
        if isinstance(command, Act):
            # Its id is enough to know a repeat, and the action may be a whole state.
            entry = replace(entry, command=replace(command, action={}))
    elif revisions.is_revised(before, room):
        number = b"%d" % room.running.revision
        if revision := revisions.revision_between(before, room, entry):
            call = _json(revision)
        if reached := revisions.checkpoint_of(room):
            checkpoint = _on_one_line(reached)
    return b"%d\x1f%d\x1f%b\x1f%b\x1f%b\x1f%b\x1f%b\x1f%b\x1f%b" % (
        room.seq,
        room.version,
        (entry.actor or "").encode(),
        b"%032x" % command.id.int if isinstance(command, Sent) else b"",
        (step.fingerprint or "").encode(),
        number,
        _json(entry),
        call,
        checkpoint,
    )


def _events(plan: Plan) -> dict[str, Any] | None:
    """What a plan changes outside the room's own rows."""
    base, room = plan.base.room, plan.latest.room
    if plan.latest.roster is plan.base.roster:
        return None
    before, after = _attendance(base), _attendance(room)
    recorded = [] if room.sandbox else plan.new_phases
    finished = [
        record
        for each in recorded
        if each.phase == "finished" and (record := record_of(each, plan.latest.referee))
    ]
    # A match may begin and end in one plan, and its last word stands.
    starts = {
        each.match.number: start_of(each)
        for each in recorded
        if each.match and (each.phase == "finished" or not each.match.result)
    }
    if before == after and not starts:
        return None
    return {
        "room": room.code,
        "at": room.at,
        "departed": list(before.keys() - after.keys()),
        "presence": [
            {"profile": who, "away": away, "seated": seated}
            for who, (away, seated) in after.items() - before.items()
        ],
        "starts": list(starts.values()),
        "finished": finished,
    }


def _attendance(room: Room) -> dict[str, tuple[bool, bool]]:
    """Whether each person is away, and whether they have a seat that keeps them out of the queues."""
    if room.phase == "closed":
        return {}
    seated = {each.profile.id for each in room.players if room.holds_its_players and not each.gone}
    return {each.profile.id: (each.status != "here", each.profile.id in seated) for each in room.people}
