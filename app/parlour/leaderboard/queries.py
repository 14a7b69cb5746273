"""Reads the standings, which each finished match's commit keeps up to date."""

from parlour.db.paging import page_of
from parlour.db.pool import Database
from parlour.documents import Leader, Record
from parlour.wire import Page, PageQuery

_PROFILE = "(SELECT ARRAY[alias, icon] FROM parlour.profiles WHERE id = profile)"
_SIZE = "SELECT coalesce(sum(players), 0)::bigint FROM parlour.leaderboard_sizes WHERE game = %(game)s"


def leaders(db: Database, game: str, query: PageQuery) -> Page[Leader]:
    rows, pagination = page_of(
        db,
        query,
        {"game": game},
        columns=f"{_PROFILE}, wins, points",
        source="parlour.standings WHERE listed AND game = %(game)s",
        order="wins DESC, points DESC, first_win_at, profile",
        count=_SIZE,
    )
    ranked = enumerate(rows, query.offset + 1)
    return Page(
        [Leader(rank, alias, icon, wins, points) for rank, ((alias, icon), wins, points) in ranked],
        pagination,
    )


def records(db: Database, profile_id: str) -> list[Record]:
    query = "SELECT game, matches, wins, points FROM parlour.standings WHERE profile = %s ORDER BY game"
    return [Record(*row) for row in db.rows(query, [profile_id])]
