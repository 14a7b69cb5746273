"""How a worker learns what other workers have committed."""

import logging
import math
import secrets
import time
from collections.abc import Callable, Collection

import msgspec

from parlour.db.pool import Database, connect, is_direct
from parlour.realtime.audience import Audience, Channel
from parlour.rooms import store
from parlour.rooms.cache import RoomCache
from parlour.telemetry import metrics

log = logging.getLogger(__name__)

# Every worker announces itself at least once a second.
COMPANY_SECONDS = 5

# Transactions commit out of order, so "after the last id" would skip some. These are exactly
# the ones that the last snapshot could not see: those still running then, and those begun since.
_UNSEEN = """
    SELECT pg_current_snapshot()::text, (
        SELECT json_object_agg(room, ARRAY[seq, date_part('epoch', now() - newest)]) FROM (
            SELECT room, max(seq) AS seq, max(created_at) AS newest
            FROM parlour.outbox, unnest(rooms, seqs) AS written (room, seq)
            WHERE xid BETWEEN pg_snapshot_xmax(%(last)s::pg_snapshot)
                          AND pg_snapshot_xmax(pg_current_snapshot())
               OR xid = ANY (ARRAY(SELECT pg_snapshot_xip(%(last)s::pg_snapshot)))
            GROUP BY room
        ) AS changed
    )
"""
_MOVED_ON = """
    SELECT key FROM json_each_text(%s) WHERE value::bigint < (SELECT seq FROM parlour.rooms WHERE code = key)
"""


class Outbox:
    def __init__(self, db: Database, rooms: RoomCache, audience: Audience) -> None:
        self.listening = False
        self._db = db
        self._rooms = rooms
        self._channels = audience.channels
        self._name = secrets.token_hex(8)
        self._last_snapshot: str | None = None
        self._heard_at = -math.inf

    @property
    def alone(self) -> bool:
        """Whether there is evidently no other worker to wake."""
        return self.listening and time.monotonic() - self._heard_at > COMPANY_SECONDS

    def announce(self) -> None:
        """Wake the other workers. Inside a command's transaction, this would take a database-wide lock."""
        self._db.rows("SELECT pg_notify('parlour_outbox', %s)", [self._name])

    def listen(self, wake: Callable[[], None], url: str | None) -> None:
        """Call `wake` at each of the others' announcements, until the connection fails.

        Without a `url` that is meant for this, it returns at once if the database is behind a pooler.
        """
        with connect(url or self._db.url) as connection:
            # A pooler would pass this session's notices to its other clients.
            if url is None and not is_direct(connection):
                return
            connection.execute("LISTEN parlour_outbox")
            self.listening = True
            try:
                for notice in connection.notifies():
                    if notice.payload != self._name:
                        self._heard_at = time.monotonic()
                        wake()
            finally:
                self.listening = False

    def deliver(self) -> None:
        """Bring every watched room up to date."""
        last, self._last_snapshot = self._last_snapshot, None
        [(snapshot, changed)] = self._db.rows(_UNSEEN, {"last": last})
        if last is None:
            self.compare_all()
        elif changed:
            watched = changed.keys() & self._channels.keys()
            behind = [code for code in watched if _shown(self._channels[code]) < changed[code][0]]
            self._show(behind)
            for code in behind:
                metrics.outbox_lag.observe(max(0, changed[code][1]))
        self._last_snapshot = snapshot

    def compare_all(self) -> None:
        """For what the outbox cannot tell: rows since pruned, and ids handed out again after a crash."""
        if shown := {code: _shown(channel) for code, channel in self._channels.items()}:
            self._show([code for (code,) in self._db.rows(_MOVED_ON, [msgspec.json.encode(shown).decode()])])

    def _show(self, codes: Collection[str]) -> None:
        for code, state in store.load(self._db, codes).items():
            try:
                self._rooms.learn(self._rooms.restore(state))
            except Exception:
                log.exception("Room %s could not be shown to its watchers.", code)


def _shown(channel: Channel) -> int:
    return channel.latest.room.seq if channel.latest else 0
