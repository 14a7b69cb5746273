"""Round trips that an ordinary cursor would make too many, or too dear."""

from collections.abc import Mapping, Sequence
from typing import LiteralString, NamedTuple
from weakref import WeakKeyDictionary

from psycopg import ClientCursor
from psycopg.errors import error_from_result
from psycopg.generators import execute
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGresult
from psycopg.rows import TupleRow

from parlour.db.pool import Connection, is_direct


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


class Statement:
    """A query of one value, for half of what a cursor costs. Its values are UTF-8, and are named $1, $2…"""

    def __init__(self, name: bytes, query: bytes) -> None:
        self._name, self._query = name, query
        self._prepared: WeakKeyDictionary[Connection, bool] = WeakKeyDictionary()

    def fetch(self, connection: Connection, values: Sequence[bytes]) -> str:
        if (prepared := self._prepared.get(connection)) is None:
            prepared = self._prepared[connection] = self._prepare(connection)
        if prepared:
            connection.pgconn.send_query_prepared(self._name, values)
        else:
            connection.pgconn.send_query_params(self._query, values)
        return (_await_result(connection, ExecStatus.TUPLES_OK).get_value(0, 0) or b"").decode()

    def _prepare(self, connection: Connection) -> bool:
        if not is_direct(connection):
            return False
        connection.pgconn.send_prepare(self._name, self._query)
        _await_result(connection, ExecStatus.COMMAND_OK)
        return True


def _await_result(connection: Connection, expected: ExecStatus) -> PGresult:
    results: list[PGresult] = connection.wait(execute(connection.pgconn))
    # A commit that fails does so after the rows have come, in a result of its own.
    for result in results:
        if result.status != expected:
            raise error_from_result(result)
    return results[0]
