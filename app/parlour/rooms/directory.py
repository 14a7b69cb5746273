"""Finding one room from a list, and the rooms that someone is in."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import LiteralString, NamedTuple
from uuid import UUID

from parlour.db.pool import Database
from parlour.errors import Refusal, room_not_found
from parlour.rooms.listings import OLDEST_FIRST, WAITING
from parlour.rooms.store import ONCE_IN_ALL_ROOMS

# The stored states of the rooms that someone is in, the last visited first.
STATES_OF = """
    SELECT r.state FROM parlour.members m JOIN parlour.rooms r ON r.code = m.room
    WHERE m.profile = %(profile)s AND r.game = ANY (%(games)s) AND NOT r.set_aside
    ORDER BY m.last_seen DESC LIMIT 100
"""


class Pick(NamedTuple):
    """A room that the database chooses. It is a query, so that it can share a round trip."""

    query: LiteralString
    """Gives one code, or none. It may read `visitor (who)`."""
    values: Mapping[str, object]
    missing: Callable[[], Refusal]
    mark: str = ""
    """Begins the fingerprint of the command for that room."""


def public_room(room_id: int) -> Pick:
    query = "SELECT code FROM parlour.rooms WHERE id = %(room_id)s::bigint AND public AND phase <> 'closed'"
    return Pick(query, {"room_id": room_id}, room_not_found)


def live_room(room_id: int, games: list[str]) -> Pick:
    """Whoever taps just as the match ends is shown its result."""
    query = """SELECT code FROM parlour.rooms WHERE id = %(room_id)s::bigint
               AND (public OR matchmade) AND phase <> 'closed' AND game = ANY (%(games)s)"""
    return Pick(query, {"room_id": room_id, "games": games}, room_not_found)


def quick_match(game: str, command_id: UUID) -> Pick:
    """The room in which this command already took a seat, or else the oldest listed one."""
    query = f"""SELECT coalesce(
        (SELECT room FROM parlour.journal
         WHERE actor = (SELECT who FROM visitor) AND command_id = %(id)s LIMIT 1),
        (SELECT code FROM parlour.rooms WHERE {WAITING} AND NOT rated ORDER BY {OLDEST_FIRST} LIMIT 1)
    )"""
    none_listed = partial(
        Refusal, "ROOM_NOT_FOUND", "No public room is waiting for players.", reason="none_listed"
    )
    return Pick(query, {"games": [game], "id": command_id}, none_listed, ONCE_IN_ALL_ROOMS)


def code_of(db: Database, pick: Pick, profile_id: str) -> str:
    query = f"WITH visitor (who) AS (VALUES (%(who)s::uuid)) SELECT ({pick.query})"
    [(code,)] = db.rows(query, {**pick.values, "who": profile_id})
    if code is None:
        raise pick.missing()
    return str(code)
