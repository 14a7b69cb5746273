"""A node that keeps running, and so can keep connections, a clock and a queue of its own."""

from collections.abc import Iterable

from parlour.db.clock import Clock, DatabaseClock
from parlour.db.pool import Database
from parlour.identity.sessions import Caller
from parlour.node import Node
from parlour.registry import AnyGame
from parlour.rooms.directory import Pick, code_of
from parlour.rooms.queue import CommitQueue
from parlour.rooms.rules.commands import ClientCommand
from parlour.rooms.rules.views import Snapshot
from parlour.rooms.service import order_from
from parlour.settings import Settings

CORE_CONNECTIONS = 4


class StandingNode(Node):
    feed = "socket"

    def __init__(
        self, url: str, settings: Settings, games: Iterable[AnyGame], clock: Clock | None = None
    ) -> None:
        # Batches, timers and fan-out have connections that no crowd of requests can take.
        core_size = min(CORE_CONNECTIONS, settings.database_connections // 2)
        self._request_connections = settings.database_connections - core_size
        core_db, db = Database(url, core_size, "core"), Database(url, self._request_connections)
        super().__init__(settings, games, clock or DatabaseClock(core_db), db, core_db)

    def caller(self, token: str | None, address: str) -> Caller:
        known = self.sessions.require(token, address)
        self.limits.request_by(known.id)
        return known

    def visit(
        self, token: str | None, address: str, room: str | Pick, command: ClientCommand | None
    ) -> tuple[Snapshot, Caller]:
        caller = self.caller(token, address)
        if isinstance(room, Pick):
            job = self.queue.submit(code_of(self.db, room, caller.id), order_from(caller, command, room.mark))
        else:
            job = self.rooms.submit(self.rooms.admit(caller, room), order_from(caller, command))
        return job.wait(), caller

    def close(self) -> None:
        self.queue.close()
        super().close()

    def _open_intake(self) -> CommitQueue:
        # Rooms that wait for a lock must leave connections for everything else.
        apart_at_once = (self._request_connections + 1) // 2
        self.queue = CommitQueue(self.committer, self.settings.max_queued_commands, apart_at_once)
        return self.queue
