"""One page of a list, with its total."""

from collections.abc import Mapping
from typing import Any, LiteralString, TypeVar

from parlour.db.pool import Database
from parlour.wire import Page, Pagination, Paging

T = TypeVar("T")


def paged(items: list[T], query: Paging, total: int) -> Page[T]:
    return Page(items, Pagination(query.page, query.limit, total, -(-total // query.limit)))


def read_page(
    db: Database,
    query: Paging,
    values: Mapping[str, object],
    *,
    item: LiteralString,
    source: LiteralString,
    order: LiteralString,
) -> tuple[list[Any], int]:
    """The page's items as parsed JSON, and the total from the same snapshot.

    `source` is what follows FROM. `item` is worked out only for the rows on the page, each of which is `p`.
    """
    [(items, total)] = db.rows(
        f"""SELECT array_to_json(ARRAY(
                SELECT {item} FROM (
                    SELECT * FROM {source} ORDER BY {order} LIMIT %(limit)s OFFSET %(offset)s
                ) AS p ORDER BY {order}
            )), (SELECT count(*) FROM {source})""",
        {**values, "limit": query.limit, "offset": query.offset},
    )
    return items, total
