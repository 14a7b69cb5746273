"""What an admin can do about a room: try it again, or close it. Neither changes a move or a result."""

from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from parlour.admin import audit
from parlour.admin.staff import Staff, forbidden
from parlour.db.pool import Connection
from parlour.db.trips import run_script
from parlour.errors import Refusal
from parlour.node import Node
from parlour.oversight import rooms
from parlour.oversight.rooms import OPEN, RoomSheet, no_such_room
from parlour.rooms import closing
from parlour.rooms.rules.plan import Order
from parlour.telemetry import metrics

_LOCK = f"""
    SELECT code, game, rated, set_aside FROM parlour.rooms WHERE id = %s::numeric AND {OPEN} FOR NO KEY UPDATE
"""
# A statement of its own, which sees a match that began or ended during the wait for the lock.
_RUNNING = "SELECT id, players::text[] FROM parlour.starts WHERE room = %s AND last_seq IS NULL"
_RESUME = "UPDATE parlour.rooms SET failed_ticks = 0, set_aside = false, ended_at = NULL WHERE code = %s"


class _Held(NamedTuple):
    code: str
    game: str
    rated: bool
    set_aside: bool
    match: UUID | None
    players: list[str]


def retry(node: Node, staff: Staff, number: int, reason: str | None) -> RoomSheet:
    with node.db.transaction() as connection:
        room = _hold(connection, number)
        if room.set_aside:
            connection.execute(_RESUME, [room.code])
            _record(connection, staff, "room_retried", number, room, reason)
    if room.set_aside:
        # A read fires whatever is due, so the reply can say whether it failed again.
        with suppress(Refusal):
            node.rooms.queue.submit(room.code, Order()).wait()
    return rooms.sheet(node, room.code)


def close(node: Node, staff: Staff, number: int, reason: str | None) -> None:
    now = node.clock.confirmed_now()
    with node.db.transaction() as connection:
        room = _hold(connection, number)
        if room.rated and not room.set_aside and staff.own_profiles.intersection(room.players):
            raise forbidden("You cannot cancel a rated match that you are playing.", "self")
        closed = closing.close(connection, room.code, now)
        _record(connection, staff, "room_closed", number, room, reason)
        if room.match:
            _record(connection, staff, "match_cancelled", number, room, reason)
        last = node.cache.snapshot(closed) if room.game in node.referees else None
        if last and (farewell := node.farewell(last)).text:
            run_script(connection, *farewell)

    node.committer.after_write()
    if last:
        node.cache.learn(last)
    if room.match:
        metrics.matches.labels(room.game, "cancelled").inc()


def _hold(connection: Connection, number: int) -> _Held:
    for code, game, rated, set_aside in connection.execute(_LOCK, [number]).fetchall():
        match, players = connection.execute(_RUNNING, [code]).fetchone() or (None, [])
        return _Held(code, game, rated, set_aside, match, players)
    raise no_such_room()


def _record(
    connection: Connection, staff: Staff, event: audit.Event, number: int, room: _Held, reason: str | None
) -> None:
    target = audit.Target("room", str(number), f"room {number}")
    details = {"game": room.game}
    audit.record(connection, staff, event, target=target, reason=reason, details=details, match=room.match)
