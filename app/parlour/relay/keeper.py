"""Keeps a node's switchboard and the directory in step. Frames never pass through here."""

from typing import LiteralString

from parlour.errors import Refusal
from parlour.identity.tokens import hashed
from parlour.lockstep.frames import CLOSE_RESTART, CLOSE_ROOM_GONE
from parlour.node import Node
from parlour.relay.addresses import CODES, Address
from parlour.relay.directory import bad_ticket
from parlour.relay.lease import Lease
from parlour.relay.switchboard import Switchboard
from parlour.rooms.rules.codes import read_code
from parlour.telemetry import metrics

_HOLDER = """
    SELECT code, endpoint, used, node FROM parlour.relay_seats JOIN parlour.relay_rooms ON code = room
    WHERE room = %s AND ticket_hash = %s
"""
_USE = "UPDATE parlour.relay_seats SET used = true WHERE room = %s AND endpoint = %s"
_OWNED = "SELECT code, next_endpoint FROM parlour.relay_rooms WHERE node = %s"
_ROOMS = """
    SELECT code, node, next_endpoint, array_agg(endpoint), array_agg(used)
    FROM parlour.relay_rooms JOIN parlour.relay_seats ON room = code WHERE code = ANY (%s) GROUP BY code
"""
# What a host has said holds wherever the room is by now. A timer does not, since it restarts with a move.
_STORE: dict[str, LiteralString] = {
    "started": "UPDATE parlour.relay_rooms SET started = true WHERE code = ANY (%(codes)s)",
    "closed": "DELETE FROM parlour.relay_rooms WHERE code = ANY (%(codes)s)",
    "expired": "DELETE FROM parlour.relay_rooms WHERE code = ANY (%(codes)s) AND node = %(lease)s",
    "freed": """
        DELETE FROM parlour.relay_seats USING parlour.relay_rooms WHERE code = room AND node = %(lease)s
           AND (room, endpoint) IN (SELECT * FROM unnest(%(codes)s::text[], %(endpoints)s::int[]))
    """,
}


def wrong_node() -> Refusal:
    return Refusal("WRONG_NODE", "This node does not own that room. Resume, and use the new `relay_url`.")


class Keeper:
    def __init__(self, node: Node, address: Address) -> None:
        self._node = node
        self.switchboard = Switchboard(node.settings, node.clock.stopwatch)
        self.lease = Lease(node, address, self.drop_all)

    def admit(self, typed_code: str, ticket: str | None) -> tuple[str, int]:
        """The ticket's room and endpoint. A wrong code looks like a wrong ticket, so that none is guessed."""
        db = self._node.db
        found = db.rows(_HOLDER, [read_code(typed_code, CODES), hashed(ticket)]) if ticket else []
        if not found:
            raise bad_ticket()
        [(code, endpoint, used, owner)] = found
        if owner != self._node.relay_lease:
            raise wrong_node()
        if not used:
            db.rows(_USE, [code, endpoint])
        if not self.switchboard.seat(code, endpoint):
            self._reread([code])
        if not self.switchboard.seat(code, endpoint):
            raise bad_ticket() if owner == self._node.relay_lease else wrong_node()
        return code, endpoint

    def catch_up(self) -> None:
        """Learn of the rooms and seats that any process has added, and of the rooms that it has closed."""
        if lease := self._node.relay_lease:
            stored = set(self._node.core_db.rows(_OWNED, [lease]))
            known = {(code, room.next_endpoint) for code, room in self.switchboard.rooms.items()}
            if differing := {code for code, _ in stored ^ known}:
                self._reread(list(differing))

    def keep_time(self) -> None:
        # A process that was frozen has heard from nobody, and its rooms may be thriving elsewhere.
        self.lease.check()
        self.switchboard.expire()

    def store_changes(self) -> None:
        for event, statement in _STORE.items():
            if changes := [each for each in self.switchboard.changes if each.event == event]:
                codes, endpoints = [each.code for each in changes], [each.endpoint for each in changes]
                values = {"codes": codes, "endpoints": endpoints, "lease": self._node.relay_lease}
                self._node.core_db.rows(statement, values)
                for change in changes:
                    self.switchboard.settle(change)
                if event != "freed":
                    metrics.relay_rooms.labels(event).inc(len(changes))

    def drop_all(self) -> None:
        for code in list(self.switchboard.rooms):
            self.switchboard.forget(code, CLOSE_RESTART)

    def _reread(self, codes: list[str]) -> None:
        rows = self._node.core_db.rows(_ROOMS, [codes])
        for code, owner, next_endpoint, endpoints, used in rows:
            if owner == self._node.relay_lease:
                self.switchboard.learn(code, next_endpoint, dict(zip(endpoints, used, strict=True)))
            else:
                self.switchboard.forget(code, CLOSE_RESTART)
        for code in set(codes).difference(row[0] for row in rows):
            self.switchboard.forget(code, CLOSE_ROOM_GONE)
