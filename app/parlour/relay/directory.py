"""Creating, finding and joining rooms. Any process may do this, whether or not it is a relay node."""

import secrets
from typing import NamedTuple
from uuid import UUID

from parlour.db.clock import Clock, unix_now
from parlour.db.paging import paged, read_page
from parlour.db.pool import Connection, Database
from parlour.errors import Refusal, room_not_found
from parlour.identity.profiles import clean_alias
from parlour.identity.tokens import hashed, new_secret
from parlour.lockstep.frames import MAX_ENDPOINT
from parlour.lockstep.text import MAX_ROOM_NAME
from parlour.relay.addresses import CODES
from parlour.relay.documents import MAX_MAP, NewRelayRoom, RelayJoin, RelayListing, RelayQuery
from parlour.relay.placement import Asker, Owner, choose_node, living_node
from parlour.rooms.rules.codes import code_from, read_code
from parlour.settings import Settings
from parlour.telemetry import metrics
from parlour.wire import Page

PLAYERS = "(SELECT count(*) FROM parlour.relay_seats WHERE room = code)"

_CREATE = """
    INSERT INTO parlour.relay_rooms (code, node, game, build, name, map, capacity, public, created_at)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s) ON CONFLICT (code) DO NOTHING
"""
_SEAT = "INSERT INTO parlour.relay_seats (room, endpoint, ticket_hash) VALUES (%s, %s, %s)"
_LOCK = """
    SELECT code, node, game, build, capacity, started, next_endpoint FROM parlour.relay_rooms
    WHERE code = %s FOR NO KEY UPDATE
"""
# A room whose node has died is listed for as long as its host might be back.
_WAITING = """parlour.relay_rooms
    WHERE game = %(game)s AND build = %(build)s AND public AND NOT started
      AND node = ANY (ARRAY(SELECT id FROM parlour.relay_nodes WHERE lease_until > %(since)s))"""
_LISTING = f"json_build_array(code, name, map, {PLAYERS}, capacity)"


class Booking(NamedTuple):
    code: str
    endpoint: int
    ticket: str
    owner: Owner


class _Room(NamedTuple):
    code: str
    node: UUID
    game: str
    build: str
    capacity: int
    started: bool
    next_endpoint: int


def bad_ticket() -> Refusal:
    return Refusal(
        "UNAUTHENTICATED", "Send the ticket of a seat in this room, as `Authorization: Bearer TICKET`."
    )


class Directory:
    def __init__(self, db: Database, clock: Clock, settings: Settings) -> None:
        self._db = db
        self._clock = clock
        self._settings = settings

    def create(self, wanted: NewRelayRoom, asker: Asker) -> Booking:
        name = clean_alias(wanted.name, "name", MAX_ROOM_NAME)
        map_name = wanted.map and clean_alias(wanted.map, "map", MAX_MAP)
        now, ticket = unix_now(self._clock), new_secret()
        described = [wanted.game, wanted.build, name, map_name, wanted.capacity, wanted.public, now]
        with self._db.transaction() as connection:
            owner = choose_node(connection, asker, now)
            while not connection.execute(_CREATE, [code := _draw_code(), owner.id, *described]).rowcount:
                pass
            connection.execute(_SEAT, [code, 0, hashed(ticket)])
        metrics.relay_rooms.labels("created").inc()
        return Booking(code, 0, ticket, owner)

    def listed(self, query: RelayQuery) -> Page[RelayListing]:
        since = unix_now(self._clock) - self._settings.relay_host_seconds * 1000
        values = {"game": query.game, "build": query.build, "since": since}
        rows, total = read_page(self._db, query, values, item=_LISTING, source=_WAITING, order="number DESC")
        return paged([RelayListing(*row) for row in rows], query, total)

    def join(self, typed_code: str, joiner: RelayJoin, asker: Asker) -> Booking:
        now, ticket = unix_now(self._clock), new_secret()
        with self._db.transaction() as connection:
            room = _lock(connection, typed_code)
            # A statement of its own, which sees the seats that were taken during the wait for the lock.
            query = "SELECT count(*) FROM parlour.relay_seats WHERE room = %s"
            [(players,)] = connection.execute(query, [room.code])
            _check_joinable(room, players, joiner)
            owner = _living_owner(connection, room, asker, now)
            connection.execute(_SEAT, [room.code, room.next_endpoint, hashed(ticket)])
            query = "UPDATE parlour.relay_rooms SET next_endpoint = next_endpoint + 1 WHERE code = %s"
            connection.execute(query, [room.code])
        return Booking(room.code, room.next_endpoint, ticket, owner)

    def resume(self, typed_code: str, ticket: str, asker: Asker) -> Booking:
        now = unix_now(self._clock)
        with self._db.transaction() as connection:
            room = _lock(connection, typed_code)
            query = "SELECT endpoint FROM parlour.relay_seats WHERE room = %s AND ticket_hash = %s"
            if (seat := connection.execute(query, [room.code, hashed(ticket)]).fetchone()) is None:
                raise bad_ticket()
            return Booking(room.code, seat[0], ticket, _living_owner(connection, room, asker, now))


def _draw_code() -> str:
    return code_from(secrets.token_bytes(16), CODES)


def _lock(connection: Connection, typed_code: str) -> _Room:
    if (row := connection.execute(_LOCK, [read_code(typed_code, CODES)]).fetchone()) is None:
        raise room_not_found()
    return _Room(*row)


def _check_joinable(room: _Room, players: int, joiner: RelayJoin) -> None:
    if room.game != joiner.game:
        raise room_not_found()
    if room.build != joiner.build:
        message = f"This room needs the build {room.build}, and yours is {joiner.build}."
        raise Refusal("WRONG_BUILD", message, required_build=room.build, your_build=joiner.build)
    if room.started:
        raise Refusal("ROOM_STARTED", "This room's match has begun.")
    if players >= room.capacity or room.next_endpoint > MAX_ENDPOINT:
        raise Refusal("ROOM_FULL", "This room has no seat left.")


def _living_owner(connection: Connection, room: _Room, asker: Asker, now: int) -> Owner:
    """The room is locked, so of all those who find its node dead, only the first chooses another."""
    if owner := living_node(connection, room.node, now):
        return owner
    owner = choose_node(connection, asker, now)
    connection.execute("UPDATE parlour.relay_rooms SET node = %s WHERE code = %s", [owner.id, room.code])
    metrics.relay_rooms.labels("moved").inc()
    return owner
