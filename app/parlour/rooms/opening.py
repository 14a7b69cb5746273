"""Opening a room, once however often it is asked for."""

import logging
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from msgspec.structs import replace

from parlour.db.clock import Clock
from parlour.db.pool import Database
from parlour.errors import Refusal
from parlour.identity.profiles import Profile, clean_alias
from parlour.identity.sessions import Caller
from parlour.limits import too_many
from parlour.registry import AnyGame
from parlour.rooms import store
from parlour.rooms.cache import RoomCache
from parlour.rooms.drafts import Draft, draft_of, storing, values_of
from parlour.rooms.rules.codes import CODE_LENGTH, code_from
from parlour.rooms.rules.commands import Create, Entry, NewRoom
from parlour.rooms.rules.model import Charter, Timings
from parlour.rooms.rules.plan import already_queued, command_id_reused
from parlour.rooms.rules.rated import Ratings, require_account
from parlour.rooms.rules.referee import GameFault, Referee
from parlour.rooms.rules.views import Snapshot
from parlour.settings import Settings
from parlour.telemetry import metrics

log = logging.getLogger(__name__)

MAX_NAME = 60
SANDBOX_KEPT_MS = 86_400_000
"""Nobody waits for its player, and it has no clock to end it."""


# A repeat finds its room, and spends nothing of the creator's allowance.
_OPEN = f"""
    WITH earlier AS (
        SELECT r.state, j.fingerprint FROM parlour.rooms r
        JOIN parlour.journal j ON j.room = r.code AND j.seq = 1
        WHERE r.creator = %(actor)s::uuid AND r.creation_id = %(id)s
    ), allowance AS (
        SELECT CASE WHEN %(limited)s THEN parlour.spend(%(key)s, %(most)s, %(at)s, true) END AS wait_ms
        WHERE NOT EXISTS (TABLE earlier) AND NOT %(queued)s
    ), {storing("EXISTS (SELECT FROM allowance WHERE wait_ms IS NULL)")}
    SELECT EXISTS (TABLE room), (TABLE allowance), (SELECT ARRAY[state, fingerprint] FROM earlier)
"""


def _identity() -> dict[str, Any]:
    drawn = secrets.token_bytes(CODE_LENGTH + 32)
    return {"code": code_from(drawn[:CODE_LENGTH]), "secret": drawn[CODE_LENGTH:]}


@dataclass
class Opener:
    db: Database
    clock: Clock
    referees: Mapping[str, Referee]
    cache: RoomCache
    settings: Settings

    def game(self, game_id: str) -> AnyGame:
        if game_id not in self.referees:
            raise Refusal("INVALID_REQUEST", f"Expected one of {', '.join(self.referees)} - at `$.game`")
        return self.referees[game_id].game

    def open(self, caller: Caller, wanted: NewRoom) -> Snapshot:
        fingerprint = caller.fingerprint(wanted)
        # A second turn means that the code was taken, or that a repeat of this request got there first.
        while True:
            charter, now = self._charter(wanted), self.clock.confirmed_now()
            entry = Entry(Create(wanted.id, charter), now, caller.id, caller.profile)
            if charter.rated:
                require_account(caller.profile)
                entry.ratings = store.ratings_of(self.db, charter, caller.id)
            draft = draft_of(entry, self.referees[charter.game].lobby, fingerprint)
            values = values_of([draft]) | {
                "actor": caller.id,
                "id": wanted.id,
                "at": now,
                "queued": caller.queued,
                "limited": self.settings.rate_limits,
                "key": f"rooms {caller.id}",
                "most": self.settings.rooms_per_minute,
            }
            [(opened, wait_ms, earlier)] = self.db.rows(_OPEN, values)
            if opened:
                metrics.rooms_created.labels(wanted.game).inc()
                self.cache.learn(snapshot := self.cache.snapshot(draft.room))
                return snapshot
            if wait_ms is not None:
                raise too_many("new rooms", wait_ms)
            if earlier:
                state, first_fingerprint = earlier
                if first_fingerprint != fingerprint:
                    raise command_id_reused()
                return self.cache.restore(state)
            if caller.queued:
                raise already_queued()

    def pattern(self, game: str, mode: str, rated: bool) -> Charter:
        """What all the rooms of a queue have in common."""
        card = self.referees[game].modes[mode]
        wanted = NewRoom(id=uuid4(), game=game, capacity=card.seats, options=card.options)
        return replace(self._charter(wanted), mode=mode, rated=rated, matchmade=True)

    def reserve(self, pattern: Charter, profiles: Sequence[Profile], ratings: Ratings, now: int) -> Draft:
        """A matchmade room that is counting down, with these people in its seats."""
        first, *others = profiles
        charter = replace(pattern, **_identity())
        entry = Entry(Create(uuid4(), charter, others), now, first.id, first)
        entry.ratings = dict(ratings) if pattern.rated else None
        return draft_of(entry, self.referees[pattern.game].lobby, fingerprint="")

    def _charter(self, wanted: NewRoom) -> Charter:
        game = self.game(wanted.game)
        referee = self.referees[game.id]
        least, most = game.lobby.min_seats, game.lobby.max_seats
        capacity = game.lobby.default_capacity if wanted.capacity is None else wanted.capacity
        if not least <= capacity <= most:
            raise Refusal("INVALID_REQUEST", f"Expected {least} to {most} - at `$.capacity`")
        try:
            terms = referee.read_options(wanted.options or {})
        except GameFault as fault:
            log.error("The rules of %s failed on a room's options.", game.id, exc_info=fault.__cause__)
            raise
        if wanted.rated and (capacity < 2 or not referee.can_rate(terms.mode)):
            message = "A room with these options and seats cannot be rated - at `$.rated`"
            raise Refusal("INVALID_REQUEST", message, reason="unrated_mode")
        if wanted.name is not None and game.lobby.anonymous:
            raise Refusal("INVALID_REQUEST", f"A room of {game.title} has no name - at `$.name`")
        if wanted.public and game.sandbox:
            raise Refusal("INVALID_REQUEST", "A sandbox cannot be public - at `$.public`")
        seat_kept = SANDBOX_KEPT_MS if game.sandbox else self.settings.seat_kept_seconds * 1000
        empty_kept = self.settings.empty_room_seconds * 1000
        return Charter(
            **_identity(),
            game=game.id,
            capacity=capacity,
            public=wanted.public,
            options=terms.options,
            timings=Timings(seat_kept, empty_kept, correspondence=terms.correspondence),
            mode=terms.mode,
            name=None if wanted.name is None else clean_alias(wanted.name, "name", MAX_NAME),
            rated=wanted.rated,
            sandbox=game.sandbox,
        )
