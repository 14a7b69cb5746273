"""Every match, private and running ones too, as staff see it. Nothing here reads a room's state."""

from typing import Any, Literal, LiteralString
from uuid import UUID

from parlour.db.paging import paged
from parlour.db.pool import Database
from parlour.errors import Refusal
from parlour.history.documents import MatchRecord
from parlour.history.matches import Matches, no_such_match, still_running
from parlour.identity.profiles import Icon
from parlour.rooms.records import Verdict
from parlour.rooms.rules.documents import RatingMove
from parlour.wire import Page, PageQuery, Reply

MatchState = Literal["running", "finished", "cancelled"]

# So that neither a total nor a far page costs more as history grows.
MOST_LISTED = 10_000

_STARTS = """
    SELECT s.id, s.game, r.mode, r.rated, r.public OR r.rated OR r.matchmade, r.id, r.phase <> 'closed',
           parlour.unix_ms(s.started_at), parlour.unix_ms(s.ended_at),
           s.cancelled, array_to_json(ARRAY(
               SELECT json_build_array(seat - 1, p.id, p.alias, p.icon, seat - 1 = ANY (s.bots))
               FROM unnest(s.players) WITH ORDINALITY AS seats (who, seat)
               LEFT JOIN parlour.profiles p ON p.id = who ORDER BY seat
           ))
    FROM parlour.starts s JOIN parlour.rooms r ON r.code = s.room WHERE s.id = ANY (%s)
"""


class MatchQuery(PageQuery, kw_only=True):
    state: MatchState | None = None
    user: UUID | None = None
    """The id of a guest or an account that had a seat."""


class SeatSheet(Reply):
    seat: int
    id: str | None
    """Null for a bot, or someone who has been deleted."""
    alias: str | None
    icon: Icon | None
    bot: bool
    outcome: Verdict | None = None
    rank: int | None = None
    points: int | None = None
    rating: RatingMove | None = None


class MatchSheet(Reply):
    id: UUID
    game_id: str
    mode: str
    rated: bool
    public: bool
    state: MatchState
    """A cancelled match counts for nobody, and is kept only as long as its room."""
    started_at: int
    ended_at: int | None
    reason: str | None
    players: list[SeatSheet]
    room_number: int | None = None
    """Null once the room is deleted."""
    journal: Literal["sealed", "open", "gone"] = "gone"
    """It is sealed until the room closes, since a rematch may inherit a match's secrets."""
    has_actions: bool = False
    """Whether its public actions can be listed."""


def listing_query(query: MatchQuery) -> LiteralString:
    """The total, and the page's ids. Each part reads one index from its newest end."""
    of_game = "game = %(game)s" if query.game else "true"
    started = f"parlour.starts WHERE {of_game} AND {'%(user)s = ANY (players)' if query.user else 'true'}"
    finished = (
        f"match AS id, finished_at AS at FROM parlour.seats WHERE profile = %(user)s AND {of_game}"
        if query.user
        else f"id, finished_at AS at FROM parlour.matches WHERE {of_game}"
    )
    sources: dict[MatchState, LiteralString] = {
        "running": f"true AS running, id, started_at AS at FROM {started} AND last_seq IS NULL",
        "finished": f"false AS running, {finished}",
        "cancelled": f"false AS running, id, ended_at AS at FROM {started} AND cancelled IS NOT NULL",
    }
    parts = " UNION ALL ".join(
        f"(SELECT {source} ORDER BY at DESC, id DESC LIMIT %(most)s)"
        for state, source in sources.items()
        if query.state in (state, None)
    )
    order = "ORDER BY running DESC, at DESC, id DESC"
    return f"""
        WITH listed AS (SELECT * FROM ({parts}) AS parts {order} LIMIT %(most)s)
        SELECT count(*), ARRAY(SELECT id FROM listed {order} LIMIT %(limit)s OFFSET %(offset)s) FROM listed
    """


class MatchSheets:
    def __init__(self, db: Database, history: Matches) -> None:
        self._db = db
        self._history = history

    def listed(self, query: MatchQuery) -> Page[MatchSheet]:
        values = {"game": query.game, "user": query.user, "limit": query.limit, "offset": query.offset}
        [(total, ids)] = self._db.rows(listing_query(query), values | {"most": MOST_LISTED})
        return paged(self._sheets(ids), query, total)

    def one(self, match_id: UUID) -> MatchSheet:
        for sheet in self._sheets([match_id]):
            return sheet
        raise no_such_match()

    def record(self, match_id: UUID) -> MatchRecord:
        for record, _ in self._history.for_staff([match_id]).values():
            return record
        if self.one(match_id).state == "running":
            raise still_running()
        raise Refusal("REPLAY_UNAVAILABLE", "A cancelled match has no replay.", reason="not_kept")

    def _sheets(self, ids: list[UUID]) -> list[MatchSheet]:
        # In this order, so that a match which ends between the two reads is found finished.
        sheets = {row[0]: _started(row) for row in self._db.rows(_STARTS, [ids])}
        for match_id, (record, people) in self._history.for_staff(ids).items():
            finished = _finished(record, people)
            if started := sheets.get(match_id):
                finished.room_number, finished.journal = started.room_number, started.journal
                finished.started_at = started.started_at
            sheets[match_id] = finished
        return [sheets[each] for each in ids if each in sheets]


def _started(row: tuple[Any, ...]) -> MatchSheet:
    match_id, game, mode, rated, public, number, is_open, started_at, ended_at, cancelled, seats = row
    return MatchSheet(
        id=match_id,
        game_id=game,
        mode=mode,
        rated=rated,
        public=public,
        state="running" if ended_at is None else "finished" if cancelled is None else "cancelled",
        started_at=started_at,
        ended_at=ended_at,
        reason=cancelled,
        players=[SeatSheet(*seat) for seat in seats],
        room_number=number,
        journal="sealed" if is_open else "open",
    )


def _finished(record: MatchRecord, people: list[str | None]) -> MatchSheet:
    return MatchSheet(
        id=record.id,
        game_id=record.game_id,
        mode=record.mode,
        rated=record.rated,
        public=record.public,
        state="finished",
        started_at=record.finished_at - (record.duration_ms or 0),
        ended_at=record.finished_at,
        reason=record.reason,
        players=[
            SeatSheet(p.seat, who, p.alias, p.icon, p.bot, p.outcome, p.rank, p.points, p.rating)
            for p, who in zip(record.players, people, strict=True)
        ],
        has_actions=record.replayable,
    )
