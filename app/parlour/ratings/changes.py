"""Reads what each rated match did to an account's ratings."""

from typing import LiteralString

from psycopg.rows import TupleRow

from parlour.db.paging import paged
from parlour.db.pool import Database
from parlour.ratings.documents import RatedOpponent, RatingEntry, RatingValues
from parlour.wire import Page, Paging

_ENTRIES = """
    SELECT c.game, c.mode, number, match::text, outcome, before, after, opponents,
           parlour.unix_ms(changed_at), (
               SELECT json_object_agg(seat, json_build_array(
                   s.alias, s.icon, p.username, CASE WHEN %(pictures)s THEN p.picture END
               ))
               FROM parlour.seats s LEFT JOIN parlour.profiles p ON p.id = s.profile WHERE s.match = c.match
           )
    FROM parlour.rating_changes c WHERE c.profile = %(profile)s
"""
_IN_MODE: LiteralString = "game = %(game)s AND mode = %(mode)s"
# The numbers have no gaps, so the last is the total, and a page is a range of them.
_PAGE = f"""
    SELECT total, page.* FROM (
        SELECT coalesce(max(number), 0) AS total FROM parlour.rating_changes
        WHERE profile = %(profile)s AND {_IN_MODE}
    ) AS counted LEFT JOIN LATERAL (
        {_ENTRIES} AND {_IN_MODE} AND number <= total - %(skip)s ORDER BY number DESC LIMIT %(take)s
    ) AS page ON true ORDER BY number DESC
"""
_ANONYMOUS = (None, None, None, None)


def page_of_changes(
    db: Database, profile_id: str, game: str, mode: str, query: Paging, *, pictures: bool
) -> Page[RatingEntry]:
    """The newest first."""
    values = {"profile": profile_id, "game": game, "mode": mode, "skip": query.offset, "take": query.limit}
    rows = db.rows(_PAGE, values | {"pictures": pictures})
    return paged([_entry(row[1:]) for row in rows if row[1]], query, rows[0][0])


def latest_changes(db: Database, profile_id: str, most: int) -> list[RatingEntry]:
    """In every game and mode, the oldest first."""
    query = f"{_ENTRIES} ORDER BY changed_at DESC, number DESC LIMIT %(most)s"
    rows = db.rows(query, {"profile": profile_id, "most": most, "pictures": False})
    return [_entry(row) for row in reversed(rows)]


def _entry(columns: TupleRow) -> RatingEntry:
    game, mode, number, match_id, outcome, before, after, opponents, changed_at, seats = columns
    named = []
    for opponent in opponents:
        alias, icon, username, picture = (seats or {}).get(str(opponent["seat"]), _ANONYMOUS)
        named.append(RatedOpponent(alias=alias, icon=icon, username=username, picture=picture, **opponent))
    return RatingEntry(
        game, mode, number, match_id, outcome, RatingValues(*before), RatingValues(*after), named, changed_at
    )
