"""The public lists: rooms that wait for players, and games to watch."""

from collections.abc import Mapping
from typing import Any, Literal, LiteralString

from parlour.db.paging import paged, read_page
from parlour.db.pool import Database
from parlour.identity.profiles import Icon
from parlour.ratings.tiers import TieredRating, tiered
from parlour.rooms.rules.glicko import Rating
from parlour.rooms.rules.model import Room, decode_room
from parlour.rooms.rules.referee import Referee
from parlour.wire import Page, PageQuery, Reply

_OFFERED = "NOT set_aside AND game = ANY (%(games)s)"
WAITING = f"public AND phase = 'lobby' AND players > 0 AND players < capacity AND {_OFFERED}"
OLDEST_FIRST = "created_at, id"
_LIVE = f"(public OR matchmade) AND phase = 'playing' AND {_OFFERED}"

# The state is read in Python, since SQL's JSON operators fail on some text that a player may type.
_LISTED = """json_build_array(id, created_at, state, (
    SELECT json_object_agg(r.profile, r.rating) FROM parlour.members m
    JOIN parlour.ratings r ON r.profile = m.profile AND r.game = p.game AND r.mode = p.mode
    WHERE m.room = p.code
))"""


class ListedPlayer(Reply):
    alias: str
    icon: Icon
    username: str | None
    picture: str | None
    bot: bool
    rating: TieredRating | None
    """An account's, where the room's mode has ratings."""


class ListedRoom(Reply):
    id: int
    game_id: str
    players: int
    capacity: int
    state: Literal["waiting", "playing"]
    age_ms: int
    options: dict[str, Any]
    name: str | None
    mode: str
    rated: bool
    people: list[ListedPlayer]
    """Empty for a game whose rooms are listed anonymously."""
    spectators: int


def waiting(db: Database, referees: Mapping[str, Referee], query: PageQuery, now: int) -> Page[ListedRoom]:
    return _list(db, WAITING, OLDEST_FIRST, referees, query, now)


def live(db: Database, referees: Mapping[str, Referee], query: PageQuery, now: int) -> Page[ListedRoom]:
    return _list(db, _LIVE, "id DESC", referees, query, now)


def _list(
    db: Database,
    which: LiteralString,
    order: LiteralString,
    referees: Mapping[str, Referee],
    query: PageQuery,
    now: int,
) -> Page[ListedRoom]:
    games = [game for game in referees if query.game in (None, game)]
    source = f"parlour.rooms WHERE {which}"
    rows, total = read_page(db, query, {"games": games}, item=_LISTED, source=source, order=order)
    cards = []
    for room_id, created_at, state, ratings in rows:
        room = decode_room(state)
        cards.append(
            ListedRoom(
                id=room_id,
                game_id=room.game,
                players=len(room.players),
                capacity=room.capacity,
                state="waiting" if room.waiting else "playing",
                age_ms=max(0, now - created_at),
                options=room.options,
                name=room.name,
                mode=room.mode,
                rated=room.rated,
                people=_people(room, referees[room.game], ratings or {}),
                spectators=len(room.observers),
            )
        )
    return paged(cards, query, total)


def _people(room: Room, referee: Referee, ratings: Mapping[str, float]) -> list[ListedPlayer]:
    if referee.lobby.anonymous:
        return []
    people = []
    for seat, player in enumerate(room.players):
        face = player.profile if room.waiting else room.running.lineup[seat]
        rating = None
        if face.username and referee.can_rate(room.mode):
            # Whoever has left the match is no longer a member.
            rating = ratings.get(face.id, player.rating if player.status == "left" else Rating().rating)
        shown = None if rating is None else tiered(rating)
        people.append(ListedPlayer(face.alias, face.icon, face.username, face.picture, player.bot, shown))
    return people
