"""Open rooms, as staff see them: by number and never by code, and with nothing from their state."""

from typing import Any, Literal, LiteralString
from uuid import UUID

from parlour.db.paging import paged, read_page
from parlour.errors import Refusal
from parlour.node import Node
from parlour.rooms.rules.model import Phase
from parlour.rooms.store import FailureSource
from parlour.wire import Page, PageQuery, Reply

# An index of the open rooms would cost every move an entry. Each has a member or a deadline, or is set aside.
OPEN = """phase <> 'closed' AND code = ANY (ARRAY(
    SELECT room FROM parlour.members
    UNION SELECT code FROM parlour.rooms WHERE due_at IS NOT NULL AND NOT set_aside
    UNION SELECT code FROM parlour.rooms WHERE set_aside AND phase <> 'closed'
))"""

_SHEET = """json_build_array(
    id, game, mode, phase, public, rated, players, capacity, created_at,
    (SELECT s.id FROM parlour.starts s WHERE room = code AND last_seq IS NULL LIMIT 1), set_aside,
    CASE WHEN failed_ticks > 0 THEN json_build_array(failed_in, failed_with, parlour.unix_ms(failed_at)) END,
    ARRAY(
        SELECT json_build_array(p.id, p.alias, m.away)
        FROM parlour.members m JOIN parlour.profiles p ON p.id = m.profile
        WHERE m.room = code ORDER BY m.seated DESC, p.alias, p.id LIMIT 12
    )
)"""


class RoomQuery(PageQuery, kw_only=True):
    state: Literal["waiting", "playing", "finished", "set_aside"] | None = None


class RoomFailure(Reply):
    source: FailureSource | None
    """The game's code, a stored state that cannot be read, or the server's own code."""
    error: str | None
    """The class of the exception. Its text may quote a game's secrets, so it is not kept."""
    at: int | None


class RoomGuest(Reply):
    id: UUID
    alias: str
    away: bool


class RoomSheet(Reply):
    number: int
    game_id: str
    mode: str
    phase: Phase
    public: bool
    rated: bool
    players: int
    capacity: int
    opened_at: int
    match_id: UUID | None
    """Of the match that is running."""
    set_aside: bool
    failure: RoomFailure | None
    """The latest, unless the room has moved on since. The third in a row sets it aside."""
    people: list[RoomGuest]
    """At most 12."""
    offered: bool
    """Whether this server has its game."""


_STATES: dict[str | None, LiteralString] = {
    None: "true",
    "waiting": "phase IN ('lobby', 'countdown')",
    "playing": "phase = 'playing'",
    "finished": "phase = 'finished'",
    "set_aside": "set_aside",
}


def no_such_room() -> Refusal:
    return Refusal("ROOM_NOT_FOUND", "No open room has that number.")


def listed(node: Node, query: RoomQuery) -> Page[RoomSheet]:
    """Those set aside come first, and then the newest."""
    where = f"{OPEN} AND {_STATES[query.state]} AND {'game = %(game)s' if query.game else 'true'}"
    source, order = f"parlour.rooms WHERE {where}", "set_aside DESC, id DESC"
    rows, total = read_page(node.db, query, {"game": query.game}, item=_SHEET, source=source, order=order)
    return paged([_sheet(node, row) for row in rows], query, total)


def sheet(node: Node, code: str) -> RoomSheet:
    [(row,)] = node.db.rows(f"SELECT {_SHEET} FROM parlour.rooms WHERE code = %s", [code])
    return _sheet(node, row)


def _sheet(node: Node, row: list[Any]) -> RoomSheet:
    *plain, failure, people = row
    guests = [RoomGuest(*each) for each in people]
    found = RoomSheet(*plain, failure and RoomFailure(*failure), guests, False)  # type: ignore[call-arg]
    found.opened_at += node.clock.to_unix
    found.offered = found.game_id in node.referees
    return found
