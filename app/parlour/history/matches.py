"""Reads finished matches, and decides who is shown which."""

from collections.abc import Container
from typing import Any, LiteralString
from uuid import UUID

import msgspec
from msgspec import Struct

from parlour.db.paging import paged, read_page
from parlour.db.pool import Database
from parlour.errors import Refusal
from parlour.history.documents import HistoryQuery, MatchPlayer, MatchRecord
from parlour.identity.profiles import Icon
from parlour.rooms.records import Verdict
from parlour.rooms.rules.codes import match_id
from parlour.rooms.rules.documents import RatingMove
from parlour.rooms.rules.model import decode_room
from parlour.sdk import Result
from parlour.wire import Page

# The match `m` as a `_Stored`.
_STORED = """
    json_build_array(
        m.id, m.game, m.mode, m.options, m.rated, m.public, m.result,
        parlour.unix_ms(m.finished_at), m.duration_ms, m.turns, m.final_revision,
        m.replay_bytes IS NOT NULL, ARRAY(
            SELECT json_build_array(s.profile, s.alias, s.icon, p.username, p.picture, s.bot, s.outcome,
                                    s.rating_before, s.rating_after)
            FROM parlour.seats s LEFT JOIN parlour.profiles p ON p.id = s.profile
            WHERE s.match = m.id ORDER BY s.seat
        )
    )::text
"""
_ONE = f"SELECT {_STORED} FROM parlour.matches m WHERE id = %s"
_SEVERAL = f"SELECT {_STORED} FROM parlour.matches m WHERE id = ANY (%s)"

_FILTERS: dict[str, LiteralString] = {
    "game": "game = %(game)s",
    "mode": "mode = %(mode)s",
    "result": "outcome = %(result)s",
}
_SHOWN_TO_VIEWER = """
    (public OR match IN (SELECT match FROM parlour.seats WHERE profile = %(viewer)s AND NOT public))
"""
_RUNNING_FOR = """
    SELECT state FROM parlour.rooms
    WHERE phase = 'playing' AND NOT set_aside
      AND code = ANY (ARRAY(SELECT room FROM parlour.members WHERE profile = %s))
"""


class _Seat(Struct, array_like=True):
    profile: str | None
    alias: str | None
    icon: Icon | None
    username: str | None
    picture: str | None
    bot: bool
    outcome: Verdict
    rating_before: float | None
    rating_after: float | None


class _Stored(Struct, array_like=True):
    id: UUID
    game: str
    mode: str
    options: dict[str, Any]
    rated: bool
    public: bool
    result: Result
    finished_at: int
    duration_ms: int
    turns: int | None
    final_revision: int | None
    has_replay: bool
    seats: list[_Seat]


_decode = msgspec.json.Decoder(_Stored).decode


def no_such_match() -> Refusal:
    return Refusal("MATCH_NOT_FOUND", "No such match is on record.")


def still_running() -> Refusal:
    return Refusal("MATCH_NOT_FINISHED", "That match is still being played.")


class Matches:
    def __init__(self, db: Database, games: Container[str], *, pictures: bool) -> None:
        self._db = db
        self._games = games
        self._pictures = pictures

    def history(self, profile_id: str, viewer: str | None, query: HistoryQuery) -> Page[MatchRecord]:
        conditions: list[LiteralString] = ["profile = %(profile)s"]
        conditions += [condition for name, condition in _FILTERS.items() if getattr(query, name)]
        if viewer != profile_id:
            conditions.append(_SHOWN_TO_VIEWER)
        # Seats are counted and skipped in their index. Only those on the page look up their match.
        page, total = read_page(
            self._db,
            query,
            msgspec.structs.asdict(query) | {"profile": profile_id, "viewer": viewer},
            item=f"(SELECT {_STORED} FROM parlour.matches m WHERE id = p.match)",
            source=f"parlour.seats WHERE {' AND '.join(conditions)}",
            order="finished_at DESC, match DESC",
        )
        return paged([self._record(_decode(each), profile_id) for each in page], query, total)

    def find(self, wanted: UUID, viewer: str | None) -> MatchRecord:
        for (stored,) in self._db.rows(_ONE, [wanted]):
            record = self._record(_decode(stored), viewer)
            if record.public or record.seat is not None:
                return record
        # Only those in its room may know of a match that is under way.
        rooms = self._db.rows(_RUNNING_FOR, [viewer]) if viewer else []
        if any(match_id(decode_room(room)) == wanted for (room,) in rooms):
            raise still_running()
        raise no_such_match()

    def for_staff(self, wanted: list[UUID]) -> dict[UUID, tuple[MatchRecord, list[str | None]]]:
        """Private ones too, each with the profile id of every seat."""
        found = [_decode(stored) for (stored,) in self._db.rows(_SEVERAL, [wanted])]
        return {each.id: (self._record(each, None), [seat.profile for seat in each.seats]) for each in found}

    def _record(self, match: _Stored, subject: str | None) -> MatchRecord:
        people = [seat.profile for seat in match.seats]
        return MatchRecord(
            id=match.id,
            game_id=match.game,
            mode=match.mode,
            options=match.options,
            rated=match.rated,
            public=match.public,
            players=[self._player(number, seat, match.result) for number, seat in enumerate(match.seats)],
            seat=people.index(subject) if subject and subject in people else None,
            reason=match.result.reason,
            finished_at=match.finished_at,
            duration_ms=match.duration_ms,
            turns=match.turns,
            final_revision=match.final_revision,
            replayable=match.has_replay and match.game in self._games,
        )

    def _player(self, number: int, seat: _Seat, result: Result) -> MatchPlayer:
        before, after = seat.rating_before, seat.rating_after
        return MatchPlayer(
            seat=number,
            alias=seat.alias,
            icon=seat.icon,
            username=seat.username,
            picture=seat.picture if self._pictures else None,
            bot=seat.bot,
            rank=result.ranks[number],
            outcome=seat.outcome,
            points=result.points[number] if result.points else None,
            rating=None if before is None or after is None else RatingMove(before, after),
        )
