"""Reads the standings, which each finished match's commit keeps up to date."""

from parlour.db.paging import paged
from parlour.db.pool import Database
from parlour.documents import Leader
from parlour.wire import Page, PageQuery


def leaders(db: Database, game: str, query: PageQuery) -> Page[Leader]:
    [(total, rows)] = db.rows(
        "SELECT * FROM parlour.leaderboard_page(%s, %s, %s)", [game, query.offset, query.limit]
    )
    return paged([Leader(rank, *row) for rank, row in enumerate(rows, query.offset + 1)], query, total)
