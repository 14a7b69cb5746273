"""One process's share of Parlour, put together. Nothing here needs to outlive the process."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from uuid import UUID

from parlour.accounts.passwords import Passwords
from parlour.db.clock import Clock
from parlour.db.content import Editions
from parlour.db.pool import Database
from parlour.db.trips import Script
from parlour.documents import Feed
from parlour.identity.sessions import Caller, Sessions
from parlour.limits import Limits
from parlour.registry import AnyGame
from parlour.rooms.cache import RoomCache
from parlour.rooms.commit import Committer
from parlour.rooms.directory import Pick
from parlour.rooms.jobs import Intake
from parlour.rooms.opening import Opener
from parlour.rooms.presence import Leases
from parlour.rooms.rules.commands import ClientCommand
from parlour.rooms.rules.referee import Referee
from parlour.rooms.rules.views import Snapshot
from parlour.rooms.service import Rooms
from parlour.rooms.ticker import Ticker
from parlour.settings import Settings


class Node(ABC):
    """What the HTTP handlers stand on, in a server that keeps running and in a function that does not."""

    feed: Feed
    usual_database_megabytes: int | None = None
    """The host's quota, where the operator names none."""

    def __init__(
        self, settings: Settings, games: Iterable[AnyGame], clock: Clock, db: Database, core_db: Database
    ) -> None:
        self.settings = settings
        self.draining = False
        """Set once the process has been told to stop."""
        self.relay_lease: UUID | None = None
        """Set while the process is a node of the relay."""
        self.db, self.core_db, self.clock = db, core_db, clock
        self.sessions = Sessions(db, settings)
        self.passwords = Passwords()
        self.limits = Limits(settings, db, clock)

        self.editions = editions = Editions(core_db)
        self.referees: dict[str, Referee] = {}
        referees = self.referees
        self.cache = RoomCache(referees, settings.cached_rooms)
        self.offer(games)
        self.committer = Committer(core_db, db, clock, self.cache, editions)
        self.opener = Opener(db, clock, referees, self.cache, settings)
        intake = self._open_intake()
        self.ticker = Ticker(core_db, clock, intake, referees)
        self.leases = Leases(core_db, clock, intake, referees, settings.away_seconds * 1000)
        self.rooms = Rooms(db, clock, referees, self.cache, intake, self.leases, settings)

    @property
    def flagship(self) -> str:
        """The game that is meant where a request names none."""
        return next(iter(self.referees))

    def offer(self, games: Iterable[AnyGame]) -> None:
        """From now on, these games and no others. Sandboxes are left out unless the operator wants them."""
        wanted = [game for game in games if self.settings.sandboxes or not game.sandbox]
        self.referees.clear()
        self.referees.update({game.id: Referee(game, self.editions.records) for game in wanted})
        self.cache.clear()

    def farewell(self, _closed: Snapshot, /) -> Script:
        """What tells a room's people of its closing, besides the outbox."""
        return Script()

    def close(self) -> None:
        self.core_db.close()
        self.db.close()

    @abstractmethod
    def caller(self, token: str | None, address: str) -> Caller:
        """Whose request this is, unless it is one too many."""

    @abstractmethod
    def visit(
        self, token: str | None, address: str, room: str | Pick, command: ClientCommand | None
    ) -> tuple[Snapshot, Caller]:
        """One HTTP request about a room, named by its code as typed: a command, or with None a read."""

    @abstractmethod
    def _open_intake(self) -> Intake: ...
