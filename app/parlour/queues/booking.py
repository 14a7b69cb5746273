"""Gives tables of players their rooms. A room and the end of its players' wait commit together."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from random import SystemRandom
from typing import NamedTuple

import msgspec
import psycopg
from msgspec import Struct

from parlour.db.pool import Database
from parlour.identity.profiles import Profile
from parlour.queues.store import SEAT
from parlour.rooms.drafts import Draft, insert
from parlour.rooms.opening import Opener
from parlour.rooms.rules.glicko import Rating
from parlour.rooms.rules.model import Charter
from parlour.telemetry import metrics

log = logging.getLogger(__name__)

_chance = SystemRandom()

# The pass chose without locks. So a table is passed over unless everyone is still in the wait that it saw.
_CLAIM = f"""
    WITH held AS (
        SELECT s.*
        FROM json_to_recordset(%(seats)s) AS s (profile uuid, ticket uuid, room text, seats integer),
        LATERAL (
            SELECT FROM parlour.queue q
            WHERE profile = s.profile AND ticket = s.ticket AND room IS NULL AND NOT away
              AND ({SEAT} LIMIT 1) IS NULL
            FOR UPDATE SKIP LOCKED
        ) AS q
    ), counted AS (
        SELECT *, count(*) OVER (PARTITION BY room COLLATE "C") AS present FROM held
    ), found AS (
        UPDATE parlour.queue q SET state = 'found', room = c.room, last_seen = %(now)s
        FROM counted c WHERE q.profile = c.profile AND c.present = c.seats
        RETURNING q.room
    )
    SELECT coalesce(json_agg(room), '[]') FROM found
"""


class Waiter(Struct, gc=False):
    profile: Profile
    ticket: str
    joined_at: int
    rating: Rating


class Booking(NamedTuple):
    table: list[Waiter]
    draft: Draft


class CodeTaken(Exception):
    pass


@dataclass
class Booker:
    db: Database
    opener: Opener

    def book(self, pattern: Charter, tables: Sequence[list[Waiter]]) -> int:
        """Returns how many rooms were made. Whoever got none waits on, with the time that they had."""
        now = self.opener.clock.confirmed_now()
        bookings = [booking for table in tables if (booking := self._reserve(pattern, table, now))]
        made = self._store_or_split(bookings, now) if bookings else []
        if made:
            metrics.rooms_created.labels(pattern.game).inc(len(made))
            waits = metrics.queue_wait.labels(pattern.game, str(pattern.rated).lower())
            for waiter in (waiter for booking in made for waiter in booking.table):
                waits.observe(max(0, now - waiter.joined_at) / 1000)
        return len(made)

    def _reserve(self, pattern: Charter, table: list[Waiter], now: int) -> Booking | None:
        profiles = [waiter.profile for waiter in table]
        _chance.shuffle(profiles)
        ratings = {waiter.profile.id: waiter.rating for waiter in table}
        try:
            return Booking(table, self.opener.reserve(pattern, profiles, ratings, now))
        except Exception:
            log.exception("A room of %s could not be made for its queue.", pattern.game)
            return None

    def _store_or_split(self, bookings: list[Booking], now: int) -> list[Booking]:
        """One room that the database refuses must not hold up the others."""
        try:
            return self._store(bookings, now)
        except (psycopg.Error, CodeTaken) as error:
            if half := len(bookings) // 2:
                return self._store_or_split(bookings[:half], now) + self._store_or_split(bookings[half:], now)
            if isinstance(error, psycopg.Error):
                # The rest of its message may quote the room, secret and all.
                log.error("A matchmade room could not be stored: %s", error.diag.message_primary)
            return []

    def _store(self, bookings: list[Booking], now: int) -> list[Booking]:
        seats = [
            {"profile": each.profile.id, "ticket": each.ticket, "room": draft.room.code, "seats": len(table)}
            for table, draft in bookings
            for each in table
        ]
        values = {"seats": msgspec.json.encode(seats).decode(), "now": now}
        with self.db.transaction() as connection:
            [(codes,)] = connection.execute(_CLAIM, values)
            claimed = set(codes)
            made = [booking for booking in bookings if booking.draft.room.code in claimed]
            if len(insert(connection, [booking.draft for booking in made])) < len(made):
                raise CodeTaken
        return made
