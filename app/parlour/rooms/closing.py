"""Closes a room from outside, with no help from its game, and if need be none from its stored state."""

import secrets
from contextlib import suppress

import msgspec
from msgspec.structs import asdict

from parlour.db.pool import Connection
from parlour.identity.profiles import anonymous
from parlour.rooms import batch
from parlour.rooms.rules.commands import Close, Create, Entry
from parlour.rooms.rules.decide import closed
from parlour.rooms.rules.model import CANCELLED, Charter, Member, Room, Timings, decode_room
from parlour.rooms.rules.plan import Step

_REMAINS = """
    SELECT state, game, capacity, seq,
           (SELECT coalesce(max(version), rooms.seq) FROM parlour.journal WHERE room = code),
           (SELECT entry::text FROM parlour.journal WHERE room = code AND seq = 1),
           ARRAY(SELECT profile::text FROM parlour.members WHERE room = code)
    FROM parlour.rooms WHERE code = %s
"""
_CANCEL = """
    UPDATE parlour.starts SET last_seq = %s, cancelled = %s, ended_at = now()
    WHERE room = %s AND last_seq IS NULL
"""


def close(connection: Connection, code: str, now: int) -> Room:
    """For a transaction that holds the room. A running match counts for nobody."""
    [(state, game, capacity, seq, version, first_entry, members)] = connection.execute(_REMAINS, [code])
    try:
        before = decode_room(state)
    except msgspec.DecodeError:
        charter = _charter(first_entry) or Charter(
            code=code,
            game=game,
            capacity=capacity,
            public=False,
            options={},
            secret=secrets.token_bytes(32),
            timings=Timings(),
        )
        # Just enough of a room to tell its people that it has closed.
        people = [Member(anonymous(who), ticket, now) for ticket, who in enumerate(members)]
        before = Room(**asdict(charter), at=now, since=now, seq=seq, version=version, observers=people)

    room = closed(before, now)
    steps, events = [Step(room, Entry(Close(), now), None)], {"room": code, "departed": members}
    write = batch.condition(code, seq) + batch.change(before, steps, None, events)
    if connection.execute("SELECT parlour.commit_rooms(%s, '')", [write.decode()]).fetchall() != [(code,)]:
        raise RuntimeError("The room changed while it was locked.")
    connection.execute(_CANCEL, [room.seq, CANCELLED.reason, code])
    return room


def _charter(first_entry: str | None) -> Charter | None:
    """It has the room's secret, from which the topics that its people listen to are made."""
    with suppress(msgspec.DecodeError):
        if isinstance(command := msgspec.json.decode(first_entry or "", type=Entry).command, Create):
            return command.charter
    return None
