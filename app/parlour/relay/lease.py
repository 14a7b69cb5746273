"""A node's claim to be alive, without which it owns no rooms."""

import logging
import math
from collections.abc import Callable
from uuid import uuid4

from parlour.db.clock import unix_now
from parlour.node import Node
from parlour.relay.addresses import Address
from parlour.telemetry import metrics

log = logging.getLogger(__name__)

# A lease is ended this far in the past, since processes read the database's clock a little apart.
SKEW_MS = 1000

_RENEW = """
    UPDATE parlour.relay_nodes SET lease_until = %(now)s + %(span)s, sockets = %(sockets)s
    WHERE id = %(id)s AND lease_until > %(now)s RETURNING id
"""
_END = """
    UPDATE parlour.relay_nodes SET lease_until = %(now)s - %(skew)s, sockets = 0
    WHERE (id = %(id)s OR place = %(place)s) AND lease_until > %(now)s - %(skew)s
"""
_BEGIN = """
    INSERT INTO parlour.relay_nodes (id, url, place, started_at, lease_until, most_rooms)
    VALUES (%s, %s, %s, %s, %s, %s)
"""
_BURY = "DELETE FROM parlour.relay_nodes WHERE lease_until < %s"


class Lease:
    def __init__(self, node: Node, address: Address, on_lapse: Callable[[], None]) -> None:
        self._node, self._address, self._on_lapse = node, address, on_lapse
        self._span = node.settings.relay_lease_seconds * 1000
        self._id = uuid4()
        self._lapses_at = self._began_at = -math.inf
        """By the stopwatch, which runs on while the database is away."""

    def renew_if_due(self, sockets: int) -> None:
        node = self._node
        asked = node.clock.stopwatch()
        if node.relay_lease and self._lapses_at - asked > self._span * 2 / 3:
            return
        now = unix_now(node.clock)
        values = {"id": self._id, "now": now, "span": self._span, "sockets": sockets}
        if node.relay_lease and not node.core_db.rows(_RENEW, values):
            self._lose()
        self.check()
        if not node.relay_lease:
            self._begin(now)
            self._began_at = asked
        self._lapses_at = asked + self._span
        # The hosts of a dead node's rooms get their whole time to come back, with a node to come back to.
        patience = node.settings.relay_host_seconds * 1000
        if asked - self._began_at >= patience:
            node.core_db.rows(_BURY, [now - patience])

    def check(self) -> None:
        """This asks the database nothing, so it keeps time while a renewal hangs."""
        if self._node.clock.stopwatch() >= self._lapses_at:
            self._lose()

    def release(self) -> None:
        self._node.relay_lease = None
        self._end(unix_now(self._node.clock), None)

    def _begin(self, now: int) -> None:
        node = self._node
        # Whoever held this port before has died, so a restart need not wait for that lease to run out.
        self._end(now, self._address.place if self._began_at == -math.inf else None)
        self._id = uuid4()
        node.core_db.rows(
            _BEGIN, [self._id, *self._address, now, now + self._span, node.settings.relay_rooms]
        )
        node.relay_lease = self._id

    def _end(self, now: int, place: str | None) -> None:
        self._node.core_db.rows(_END, {"id": self._id, "place": place, "now": now, "skew": SKEW_MS})

    def _lose(self) -> None:
        if self._node.relay_lease:
            self._node.relay_lease = None
            log.warning("The relay's lease has lapsed, so its players are sent to resume.")
            metrics.relay_lapses.inc()
            self._on_lapse()
