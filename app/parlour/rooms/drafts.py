"""A new room's first write: its row, the first entry of its journal, and its members."""

from collections.abc import Sequence
from typing import Any, LiteralString, NamedTuple

from msgspec.json import Encoder, encode

from parlour.db.pool import Connection
from parlour.rooms.batch import contenders
from parlour.rooms.rules.commands import Create, Entry
from parlour.rooms.rules.decide import open_room
from parlour.rooms.rules.model import Room
from parlour.rooms.rules.timers import next_timer
from parlour.sdk import Lobby

_as_lines = Encoder().encode_lines


def storing(condition: LiteralString) -> LiteralString:
    """Defines `room`, the codes of those that were stored."""
    return f"""
        wanted AS (
            SELECT * FROM ROWS FROM (
                json_to_recordset(%(rows)s) AS (
                    code text, game text, mode text, public boolean, rated boolean, matchmade boolean,
                    capacity smallint, phase text, at bigint, due_at bigint, players uuid[], seated boolean,
                    id uuid, fingerprint text
                ),
                string_to_table(%(states)s, chr(10)), string_to_table(%(entries)s, chr(10))
            ) AS w (
                code, game, mode, public, rated, matchmade, capacity, phase, at, due_at, players, seated,
                id, fingerprint, state, entry
            ) WHERE {condition}
        ), room AS (
            INSERT INTO parlour.rooms
                (code, game, mode, public, rated, matchmade, capacity, phase, created_at, due_at,
                 players, contenders, creator, creation_id, seq, state)
            SELECT code, game, mode, public, rated, matchmade, capacity, phase, at, due_at,
                   cardinality(players), CASE WHEN rated THEN players END, players[1], id, 1, state
            FROM wanted ON CONFLICT DO NOTHING
            RETURNING code, creation_id AS id
        ), stored AS (
            SELECT * FROM wanted WHERE (code, id) IN (TABLE room)
        ), journalled AS (
            INSERT INTO parlour.journal (room, seq, version, actor, command_id, fingerprint, entry)
            SELECT code, 1, 1, players[1], id, fingerprint, entry::json FROM stored
        ), seated AS (
            INSERT INTO parlour.members (room, profile, away, seated, last_seen)
            SELECT code, unnest(players), false, seated, at FROM stored
        )
    """


_INSERT = f"WITH {storing('true')} SELECT code FROM room"


class Draft(NamedTuple):
    """A room that is yet to be stored."""

    room: Room
    entry: Entry
    row: dict[str, Any]


def draft_of(entry: Entry, rules: Lobby, fingerprint: str) -> Draft:
    assert isinstance(entry.command, Create)
    room = open_room(entry)
    timer = next_timer(room, rules)
    row = {
        "code": room.code,
        "game": room.game,
        "mode": room.mode,
        "public": room.public,
        "rated": room.rated,
        "matchmade": room.matchmade,
        "capacity": room.capacity,
        "phase": room.phase,
        "at": room.at,
        "due_at": timer and timer.at,
        "players": contenders(room),
        "seated": room.holds_its_players,
        "id": entry.command.id,
        "fingerprint": fingerprint,
    }
    return Draft(room, entry, row)


def values_of(drafts: Sequence[Draft]) -> dict[str, object]:
    """Documents go one to a line. Quoted inside the rows, they took Postgres longer to read than to store."""
    return {
        "rows": encode([draft.row for draft in drafts]).decode(),
        "states": _as_lines([draft.room for draft in drafts])[:-1].decode(),
        "entries": _as_lines([draft.entry for draft in drafts])[:-1].decode(),
    }


def insert(connection: Connection, drafts: Sequence[Draft]) -> set[str]:
    """Store rooms in one statement, and return their codes. One whose code was taken is left out."""
    return {code for (code,) in connection.execute(_INSERT, values_of(drafts)).fetchall()}
