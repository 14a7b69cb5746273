"""One page of a list, with its total."""

from collections.abc import Mapping
from typing import Any, LiteralString

from parlour.db.pool import Database
from parlour.wire import PageQuery, Pagination


def page_of(
    db: Database,
    query: PageQuery,
    values: Mapping[str, object],
    *,
    columns: LiteralString,
    source: LiteralString,
    order: LiteralString,
    count: LiteralString | None = None,
) -> tuple[list[list[Any]], Pagination]:
    """`count` is a query for the total, for a list that is too long to be counted each time."""
    # One statement, so that the two agree. The columns are worked out only for the rows that are not skipped.
    [(total, rows)] = db.rows(
        f"""SELECT total, CASE WHEN total > %(offset)s THEN array_to_json(ARRAY(
                SELECT json_build_array({columns})
                FROM (SELECT * FROM {source} ORDER BY {order} LIMIT %(limit)s OFFSET %(offset)s) AS page
                ORDER BY {order}
            )) END
            FROM ({count or f"SELECT count(*) FROM {source}"}) AS counted (total)""",
        {**values, "limit": query.limit, "offset": query.offset},
    )
    return rows or [], Pagination(query.page, query.limit, total, -(-total // query.limit))
