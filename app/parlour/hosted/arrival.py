"""The one read of a request about a room: the session, the clock, the limits, the leases and the room."""

from hashlib import sha256
from itertools import chain
from typing import Any, LiteralString, NamedTuple
from uuid import UUID

import msgspec
from psycopg.rows import TupleRow

from parlour.db.pool import LOCAL_TIMEOUTS, Connection
from parlour.db.trips import run_script
from parlour.errors import room_not_found
from parlour.hosted.clock import BEAT, RequestClock
from parlour.identity.sessions import (
    PRESENTED,
    SIGNED_IN,
    Caller,
    Sessions,
    person_column,
    token_values,
    unauthenticated,
)
from parlour.identity.tokens import Token
from parlour.queues.rules import DROPPED_MS
from parlour.rooms.admission import KNOCK, check_wait, knock_values
from parlour.rooms.cache import RoomCache
from parlour.rooms.directory import Pick
from parlour.rooms.rules.rated import Ratings
from parlour.rooms.rules.views import Snapshot
from parlour.rooms.store import NEWEST_EDITION, held_ratings, read_ratings
from parlour.settings import Settings

# No pass may come by to drop someone who has stopped asking about their place in a queue.
_PERSON = person_column("last_seen > at - %(dropped_ms)s")

# A transaction of its own, so that the clock's row is not held with the room's. All of it can be lost
# in a crash without harm, so it does not wait for the disk. A locked lease is being written by its room.
_GREET = f"""
    BEGIN; {LOCAL_TIMEOUTS}; SET LOCAL synchronous_commit = off;
    WITH visitor AS MATERIALIZED (
        SELECT who, successor, unix - left_out AS at, unix, left_out FROM {PRESENTED}, ({BEAT}) AS b
    ), renewed AS (
        UPDATE parlour.members SET last_seen = greatest(last_seen, at) FROM visitor
        WHERE room = %(code)s AND profile = (
            SELECT profile FROM parlour.members WHERE room = %(code)s AND profile = (SELECT who FROM visitor)
            FOR NO KEY UPDATE SKIP LOCKED
        )
    )
    SELECT {_PERSON}, successor, unix, left_out, knock.*, ARRAY(
        SELECT profile::text FROM parlour.members
        WHERE room = %(code)s AND profile <> who AND NOT away AND last_seen <= at - %(away_ms)s
    )
    FROM visitor JOIN parlour.profiles ON id = who, ({KNOCK}) AS knock
"""
# A statement of its own, which sees whatever was committed during the wait for the lock.
_JOURNAL = (
    f"SELECT room, fingerprint FROM parlour.journal WHERE actor = ({SIGNED_IN}) AND command_id = %(id)s"
)


class Arrival(NamedTuple):
    caller: Caller
    snapshot: Snapshot
    fingerprint: str | None
    """That of the command, if the room's journal has its id already."""
    newest_edition: int | None
    ratings: Ratings | None
    lapsed: list[str]
    """The other members whose leases have run out."""


class Visitor:
    """One request's sender, as yet unconfirmed."""

    def __init__(
        self,
        token: Token,
        address: str,
        sessions: Sessions,
        settings: Settings,
        clock: RequestClock,
        rooms: RoomCache,
    ) -> None:
        self._token = token
        self._address = address
        self._sessions = sessions
        self._settings = settings
        self._clock = clock
        self._rooms = rooms

    def identify(self, connection: Connection) -> Caller:
        [greeting] = run_script(connection, f"{_GREET}; COMMIT", self._values(None))
        return self._greeted(greeting)[0]

    def look(self, connection: Connection, room: str | Pick) -> Arrival:
        return self._arrive(connection, room, f"{_GREET}; {_room_query(room, locked=False)}; COMMIT", None)

    def lock(self, connection: Connection, room: str | Pick, command_id: UUID | None) -> Arrival:
        """This leaves open a transaction that holds the room."""
        script = f"""{_GREET}; COMMIT AND CHAIN; {LOCAL_TIMEOUTS};
                     {_room_query(room, locked=True)}; {_JOURNAL}"""
        return self._arrive(connection, room, script, command_id)

    def _arrive(
        self, connection: Connection, room: str | Pick, script: LiteralString, command_id: UUID | None
    ) -> Arrival:
        typed_code, picking = (None, room.values) if isinstance(room, Pick) else (room, {})
        values = self._values(typed_code)
        cached = self._rooms.get(values["code"])
        digest = sha256(msgspec.json.encode(cached.room)).digest() if cached else b""
        greeting, found, *journal = run_script(
            connection, script, {**values, **picking, "digest": digest, "id": command_id}
        )

        caller, lapsed = self._greeted(greeting)
        if not found:
            raise room.missing() if isinstance(room, Pick) else room_not_found()
        [(code, state, newest_edition, ratings)] = found
        snapshot = cached if cached and state is None else self._rooms.restore(state)
        return Arrival(
            caller, snapshot, dict(chain(*journal)).get(code), newest_edition, read_ratings(ratings), lapsed
        )

    def _values(self, typed_code: str | None) -> dict[str, Any]:
        return {
            **knock_values(self._settings, typed_code, self._address),
            **token_values(self._token),
            "steadily": self._clock.steadily,
            "dropped_ms": DROPPED_MS,
            "away_ms": self._settings.away_seconds * 1000,
        }

    def _greeted(self, greeting: list[TupleRow]) -> tuple[Caller, list[str]]:
        if not greeting:
            raise unauthenticated()
        [(person, successor, unix, left_out, _, wait_ms, lapsed)] = greeting
        self._clock.hear(unix, left_out)
        caller = self._sessions.recognise(self._token, self._address, person, successor)
        check_wait(wait_ms)
        return caller, lapsed


def _room_query(room: str | Pick, *, locked: bool) -> LiteralString:
    # Whatever is decided without the lock is thrown away, so any ratings will do for that.
    ratings = held_ratings("(SELECT who FROM visitor)") if locked else "'{}'"
    # A state that this process has already is not sent again, since the bytes are counted against a quota.
    return f"""
        WITH visitor (who) AS ({SIGNED_IN})
        SELECT code, CASE WHEN sha256(convert_to(state, 'UTF8')) <> %(digest)s THEN state END,
               {NEWEST_EDITION}, {ratings}
        FROM (
            SELECT * FROM parlour.rooms
            WHERE EXISTS (TABLE visitor) AND code = ({room.query if isinstance(room, Pick) else "%(code)s"})
            {"FOR NO KEY UPDATE" if locked else ""}
        ) AS rooms
    """
