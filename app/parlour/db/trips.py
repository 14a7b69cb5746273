"""Round trips that an ordinary cursor would make too many, or too dear."""

from collections.abc import Mapping, Sequence
from typing import LiteralString, NamedTuple

from psycopg import ClientCursor
from psycopg.errors import error_from_result
from psycopg.generators import execute
from psycopg.pq import ExecStatus
from psycopg.rows import TupleRow

from parlour.db.pool import Connection


class Script(NamedTuple):
    text: LiteralString = ""
    values: Mapping[str, object] = {}


def run_script(
    connection: Connection, text: LiteralString, values: Mapping[str, object]
) -> list[list[TupleRow]]:
    """Several statements at once, so that a lock is taken with one trip and given up with the next.

    Returns the rows of each that is a query.
    """
    # The driver quotes the values, since Postgres takes parameters for only one statement at a time.
    cursor = ClientCursor(connection).execute(text, values)
    return [result.fetchall() for result in cursor.results() if result.rownumber is not None]


def fetch_text(connection: Connection, query: bytes, values: Sequence[bytes]) -> str:
    """The one value of a query, for half of what a cursor costs. Values are UTF-8, and are named $1, $2…"""
    connection.pgconn.send_query_params(query, values)
    results = connection.wait(execute(connection.pgconn))
    # A commit that fails does so after the rows have come, in a result of its own.
    for result in results:
        if result.status != ExecStatus.TUPLES_OK:
            raise error_from_result(result)
    return (results[0].get_value(0, 0) or b"").decode()
