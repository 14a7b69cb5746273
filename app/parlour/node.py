"""One process's share of Parlour, put together. Nothing here needs to outlive the process."""

from collections.abc import Iterable

from parlour.db.clock import Clock, DatabaseClock
from parlour.db.content import Editions
from parlour.db.pool import Database
from parlour.identity.sessions import Sessions
from parlour.limits import Limits
from parlour.registry import AnyGame
from parlour.rooms.cache import RoomCache
from parlour.rooms.commit import Committer
from parlour.rooms.presence import Leases
from parlour.rooms.queue import CommitQueue
from parlour.rooms.rules.model import Timings
from parlour.rooms.rules.referee import Referee
from parlour.rooms.service import Rooms
from parlour.rooms.ticker import Ticker
from parlour.settings import Settings

CORE_CONNECTIONS = 4


class Node:
    def __init__(
        self, url: str, settings: Settings, games: Iterable[AnyGame], clock: Clock | None = None
    ) -> None:
        self.settings = settings
        self.draining = False
        """Set once the process has been told to stop."""
        # Batches, timers and fan-out have connections that no crowd of requests can take.
        core_size = min(CORE_CONNECTIONS, settings.database_connections // 2)
        self.core_db = core_db = Database(url, core_size, "core")
        self.db = db = Database(url, settings.database_connections - core_size)
        self.clock = clock = clock or DatabaseClock(core_db)
        self.sessions = Sessions(db)
        self.limits = Limits(settings, db, clock)

        editions = Editions(core_db)
        self.referees = referees = {game.id: Referee(game, editions.records) for game in games}
        self.cache = RoomCache(referees, settings.cached_rooms)
        self.committer = Committer(core_db, db, clock, self.cache, editions)
        # Rooms that wait for a lock must leave connections for everything else.
        apart_at_once = (settings.database_connections - core_size + 1) // 2
        self.queue = CommitQueue(self.committer, settings.max_queued_commands, apart_at_once)
        self.ticker = Ticker(core_db, clock, self.queue, list(referees))
        self.leases = Leases(core_db, clock, self.queue, list(referees), settings.away_seconds * 1000)
        timings = Timings(settings.seat_kept_seconds * 1000, settings.empty_room_seconds * 1000)
        self.rooms = Rooms(
            db, clock, referees, self.cache, self.queue, self.leases, self.sessions, self.limits, timings
        )

    @property
    def flagship(self) -> str:
        """The game that is meant where a request names none."""
        return next(iter(self.referees))

    def close(self) -> None:
        self.queue.close()
        self.core_db.close()
        self.db.close()
