"""The relay, as staff see it. A room is known by its number, and never by its code."""

from typing import LiteralString
from uuid import UUID

from parlour.admin import audit
from parlour.admin.api import AdminApi
from parlour.admin.measures import Explained
from parlour.admin.staff import Admin, Moderator
from parlour.db.clock import unix_now
from parlour.db.paging import paged, read_page
from parlour.node import Node
from parlour.oversight.rooms import no_such_room
from parlour.relay.directory import PLAYERS
from parlour.telemetry import metrics
from parlour.wire import Page, Paging, Reply

_NODE = """json_build_array(
    id, url, place, lease_until > %(now)s, started_at, lease_until,
    (SELECT count(*) FROM parlour.relay_rooms WHERE node = id), most_rooms, sockets
)"""
# A lease that has ended is of no interest once its rooms have gone.
_NODES = """parlour.relay_nodes
    WHERE lease_until > %(now)s OR EXISTS (SELECT FROM parlour.relay_rooms WHERE node = id)"""
_ROOM = f"""json_build_array(
    number, game, build, name, map, {PLAYERS}, capacity, public, started, created_at,
    (SELECT url FROM parlour.relay_nodes WHERE id = node AND lease_until > %(now)s)
)"""
_ROOMS: LiteralString = "parlour.relay_rooms"
_CLOSE = "DELETE FROM parlour.relay_rooms WHERE number = %s::numeric RETURNING game"


class RelayNodeSheet(Reply):
    id: UUID
    url: str
    place: str
    """Its machine's name and its port."""
    live: bool
    started_at: int
    lease_until: int
    rooms: int
    most_rooms: int
    sockets: int
    """As of its last renewal."""


class RelayRoomSheet(Reply):
    number: int
    game: str
    build: str
    name: str
    map: str
    players: int
    capacity: int
    public: bool
    started: bool
    opened_at: int
    node_url: str | None
    """Null while it waits to be moved from a node that has stopped."""


def routes(node: Node) -> AdminApi:
    api = AdminApi("relay_console", node)

    @api.get("/relay/nodes")
    def nodes(staff: Moderator, query: Paging) -> Page[RelayNodeSheet]:
        """The relay's live nodes, and those that have stopped and left rooms behind."""
        values = {"now": unix_now(node.clock)}
        rows, total = read_page(
            node.db, query, values, item=_NODE, source=_NODES, order="url, started_at DESC"
        )
        return paged([RelayNodeSheet(*row) for row in rows], query, total)

    @api.get("/relay/rooms")
    def rooms(staff: Moderator, query: Paging) -> Page[RelayRoomSheet]:
        """The relay's rooms, private ones too, the newest first."""
        values = {"now": unix_now(node.clock)}
        rows, total = read_page(node.db, query, values, item=_ROOM, source=_ROOMS, order="number DESC")
        return paged([RelayRoomSheet(*row) for row in rows], query, total)

    @api.post("/relay/rooms/<int:room_number>/close", refusals=["ROOM_NOT_FOUND"])
    def close_room(staff: Admin, room_number: int, body: Explained) -> None:
        """Delete a relay room. Its node closes its sockets with 4001 within about a second."""
        target = audit.Target("relay_room", str(room_number), f"relay room {room_number}")
        with node.db.transaction() as connection:
            if (closed := connection.execute(_CLOSE, [room_number]).fetchone()) is None:
                raise no_such_room()
            details = {"game": closed[0]}
            audit.record(connection, staff, "room_closed", target=target, reason=body.reason, details=details)
        metrics.relay_rooms.labels("closed").inc()

    return api
