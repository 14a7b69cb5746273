"""What a session can ask of rooms, whichever way the request came in."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from parlour.db.clock import Clock
from parlour.db.pool import Database
from parlour.documents import MyRoom
from parlour.errors import Refusal, room_not_found
from parlour.identity.profiles import Profile
from parlour.identity.sessions import Caller
from parlour.rooms import listings
from parlour.rooms.admission import KNOCK, check_wait, knock_values
from parlour.rooms.cache import RoomCache
from parlour.rooms.jobs import Callback, Intake, Job
from parlour.rooms.listings import ListedRoom
from parlour.rooms.presence import Leases
from parlour.rooms.rules.codes import read_code
from parlour.rooms.rules.commands import ClientCommand, Forget, Join, Observe, Rename
from parlour.rooms.rules.documents import View
from parlour.rooms.rules.plan import Order
from parlour.rooms.rules.referee import GameFault, Referee
from parlour.rooms.rules.views import Snapshot
from parlour.settings import Settings
from parlour.wire import Page, PageQuery

ENTRANCES = (Join, Observe)
_KNOCK = f"WITH visitor (who, at) AS (VALUES (%(who)s::uuid, %(at)s::bigint)) {KNOCK}"


def order_from(caller: Caller, command: ClientCommand | None, mark: str = "", lag: int = 0) -> Order:
    """A client's command, or with None its read."""
    fingerprint = mark + caller.fingerprint(command) if command else None
    profile = caller.profile if isinstance(command, ENTRANCES) else None
    return Order(caller.id, command, fingerprint, profile, lag, caller.queued)


@dataclass
class Rooms:
    db: Database
    clock: Clock
    referees: Mapping[str, Referee]
    cache: RoomCache
    queue: Intake
    leases: Leases
    settings: Settings

    def view(self, snapshot: Snapshot, caller: Caller) -> View:
        return snapshot.view(caller.id, self.clock.now(), self.clock.to_unix, caller.wants_actions)

    def admit(self, caller: Caller, typed_code: str) -> str:
        """The code that the caller means. Unless they are in that room, it counts as a guess."""
        code = read_code(typed_code)
        if code and (guess := self.cache.get(code)) and guess.room.member(caller.id):
            return code
        values = knock_values(self.settings, typed_code, caller.address)
        [(exists, wait_ms)] = self.db.rows(
            _KNOCK, values | {"who": caller.id, "at": self.clock.confirmed_now()}
        )
        check_wait(wait_ms)
        if code is None or not exists:
            raise room_not_found()
        # Even a closed room answers the repeat of a command that it once took.
        return code

    def submit(self, code: str, order: Order, then: Callback | None = None) -> Job:
        """Queue a client's order for a room that they were admitted to."""
        assert order.actor
        self.leases.saw(code, order.actor)
        return self.queue.submit(code, order, then)

    def listed(self, query: PageQuery) -> Page[ListedRoom]:
        return listings.waiting(self.db, self.referees, query, self.clock.now())

    def live(self, query: PageQuery) -> Page[ListedRoom]:
        watchable = {game: self.referees[game] for game in self.watchable_games()}
        return listings.live(self.db, watchable, query, self.clock.now())

    def watchable_games(self) -> list[str]:
        """A stranger is not offered a game in which watching would show them a player's secrets."""
        lobbies = {game: referee.lobby for game, referee in self.referees.items()}
        return [game for game, lobby in lobbies.items() if not (lobby.anonymous or lobby.observers_follow)]

    def of(self, caller: Caller, states: list[str]) -> list[MyRoom]:
        """From `directory.STATES_OF`. Those that wait for the caller's move come first."""
        rooms = []
        for state in states:
            # One room whose game fails must not hide the others.
            with suppress(GameFault, msgspec.DecodeError):
                snapshot = self.cache.restore(state)
                seen = self.view(snapshot, caller)
                others = [player.alias for player in seen.players if player.seat != seen.you.seat]
                awaited = not snapshot.room.sandbox and snapshot.awaits(caller.id)
                rooms.append(MyRoom(seen.code, seen.game_id, seen.phase, awaited, others))
        return sorted(rooms, key=lambda room: not room.your_turn)

    def refresh_profile(self, profile: Profile, codes: list[str]) -> None:
        """Show a changed alias or icon in its owner's rooms."""
        order = Order(profile.id, Rename(), profile=profile)
        for job in [self.queue.submit(code, order) for code in codes]:
            # The profile is saved, whether or not its owner has just left this room.
            with suppress(Refusal):
                job.wait()

    def forget(self, profile_id: str, codes: list[str]) -> None:
        """Take someone out of these rooms, name and all."""
        for code in codes:
            try:
                self.queue.submit(code, Order(profile_id, Forget())).wait()
            except Refusal as refusal:
                # A room that has closed, or whose game has failed, must not keep an account alive.
                if refusal.code == "SERVICE_LIMIT":
                    raise
