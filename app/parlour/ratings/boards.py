"""Reads the leaderboards. Their orders are in sql/0008, and how a place is found in sql/0009."""

from psycopg.rows import TupleRow

from parlour.db.paging import paged
from parlour.db.pool import Database
from parlour.ratings.documents import BoardQuery, RatedResults, RatingBoard, RatingRow
from parlour.ratings.tiers import all_tiers, tiered
from parlour.settings import Settings

_DETAILS = """
    SELECT game, mode, username, alias, icon, CASE WHEN %(pictures)s THEN picture END,
           rating, deviation, games, CASE WHEN get_byte(by_rating, 0) = 0 THEN ARRAY[wins, losses, draws] END,
           parlour.unix_ms(played_at)
    FROM parlour.ratings JOIN parlour.profiles ON id = profile WHERE games > 0
"""
_PAGE = f"""
    SELECT total, place, rank, details.* FROM parlour.board_page(
        %(game)s, %(mode)s, %(sort)s, %(qualifying)s, %(provisional)s, %(skip)s, %(take)s, %(caller)s
    ) WITH ORDINALITY AS page LEFT JOIN LATERAL (
        {_DETAILS} AND profile = player AND game = %(game)s AND mode = %(mode)s LIMIT 1
    ) AS details ON true ORDER BY ordinality
"""
_OF_ACCOUNT = f"""
    SELECT rank, details.* FROM ({_DETAILS} AND profile = %(profile)s) AS details,
        parlour.board_ranks(game, mode, %(qualifying)s, ARRAY[%(profile)s::uuid]) AS ranks,
        unnest(ranks) AS rank
    ORDER BY games DESC, game, mode
"""


def board(
    db: Database, game: str, mode: str, query: BoardQuery, settings: Settings, caller_id: str | None
) -> RatingBoard:
    qualifying = settings.qualifying_games
    values = {
        "game": game,
        "mode": mode,
        "sort": query.sort,
        "qualifying": qualifying,
        "provisional": query.provisional,
        "skip": query.offset,
        "take": query.limit,
        "caller": caller_id,
        "pictures": settings.outside_pictures,
    }
    *rows, own = db.rows(_PAGE, values)
    total, own_place, _, has_played, *_ = own
    page = paged([_row(row[2:], qualifying) for row in rows], query, total)
    you = _row(own[2:], qualifying) if has_played else None
    your_page = own_place and -(-own_place // query.limit)
    return RatingBoard(game, mode, qualifying, all_tiers(), page.items, page.pagination, you, your_page)


def ratings_of(db: Database, profile_id: str, settings: Settings) -> list[RatingRow]:
    """In each game and mode that the account has played rated, the most played first."""
    qualifying = settings.qualifying_games
    values = {"profile": profile_id, "qualifying": qualifying, "pictures": settings.outside_pictures}
    return [_row(row, qualifying) for row in db.rows(_OF_ACCOUNT, values)]


def _row(columns: TupleRow, qualifying: int) -> RatingRow:
    rank, game, mode, username, alias, icon, picture, rating, deviation, games, counts, played_at = columns
    return RatingRow(
        game_id=game,
        mode=mode,
        username=username,
        alias=alias,
        icon=icon,
        picture=picture,
        rank=rank,
        rating=tiered(rating),
        deviation=deviation,
        games=games,
        games_to_qualify=max(0, qualifying - games),
        results=counts and RatedResults(counts[0], counts[1], counts[2], counts[0] / games),
        played_at=played_at,
    )
