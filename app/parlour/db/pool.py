"""Connections to Postgres. Driver errors that mean "not now" become refusals here."""

import logging
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, LiteralString, Protocol

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import IdleInTransactionSessionTimeout, ReadOnlySqlTransaction
from psycopg.pq import TransactionStatus
from psycopg.rows import TupleRow
from psycopg_pool import ConnectionPool, PoolTimeout, TooManyRequests

from parlour.db.warm import WarmPool
from parlour.errors import Refusal, SetupError, database_away
from parlour.telemetry import metrics

log = logging.getLogger(__name__)

Connection = psycopg.Connection[TupleRow]
Params = Sequence[object] | Mapping[str, object]

WAIT_SECONDS = 2.0
MAX_WAITING = 256
WARNING_GAP_SECONDS = 5

# So that a database which vanishes without closing its sockets is noticed in seconds.
CONNECTION_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "client_encoding": "utf8",
    # Behind a transaction pooler, the next statement may reach a session that has prepared nothing.
    "prepare_threshold": None,
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}

# A node that freezes while it holds a lock is cut off, and one that waits for a lock gives up.
LOCAL_TIMEOUTS = "SET LOCAL idle_in_transaction_session_timeout = '2s'; SET LOCAL lock_timeout = '3s'"

_UNFINISHED = (TransactionStatus.INTRANS, TransactionStatus.INERROR)


class Unreachable(Refusal):
    """No connection was to be had, so trying again at once is of no use."""


def connect(url: str) -> Connection:
    """A connection of one's own, in autocommit mode."""
    return psycopg.connect(url, **CONNECTION_OPTIONS)


def is_direct(connection: Connection) -> bool:
    """Whether its session is its own. A pooler makes up a process id."""
    return connection.execute("SELECT pg_backend_pid()").fetchone() == (connection.info.backend_pid,)


def check_url(url: str) -> None:
    try:
        conninfo_to_dict(url)
    except psycopg.Error:
        # The driver's message would repeat the URL, password and all.
        raise SetupError("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE.") from None


class Pool(Protocol):
    def getconn(self) -> Connection: ...

    def putconn(self, conn: Connection) -> None: ...

    def drain(self) -> None: ...

    def close(self) -> None: ...


class Database:
    def __init__(self, url: str, size: int = 2, name: str = "requests") -> None:
        self.url = url
        self.waiting = 0
        """How many callers are waiting for a connection."""
        self._timing = metrics.database.labels(name)
        self._warned_at = -math.inf
        self._pool = self._open_pool(size)

    def rows(self, query: LiteralString, params: Params = ()) -> list[TupleRow]:
        """Run one statement as a transaction of its own."""
        with self.connection() as connection:
            cursor = connection.execute(query, params)
            return cursor.fetchall() if cursor.rownumber is not None else []

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.connection() as connection, connection.transaction():
            connection.execute(LOCAL_TIMEOUTS)
            yield connection

    def close(self) -> None:
        self._pool.close()

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """A transaction that is left open on it is rolled back."""
        began, lost = time.monotonic(), False
        try:
            connection = self._borrow()
            try:
                yield connection
            except psycopg.InternalError as error:
                # Without a state, this is the driver meeting the last words of a session that was cut off.
                lost = error.sqlstate in (None, IdleInTransactionSessionTimeout.sqlstate)
                # A session that began read-only stays so, though a new one may be able to write.
                lost = lost or isinstance(error, ReadOnlySqlTransaction)
                raise
            finally:
                if not lost and connection.pgconn.transaction_status in _UNFINISHED:
                    with suppress(psycopg.Error):
                        connection.rollback()
                lost = lost or connection.broken
                self._pool.putconn(connection)
                self._timing.observe(time.monotonic() - began)
                if lost:
                    # Whatever ended this connection has probably ended the idle ones too.
                    self._pool.drain()
        except psycopg.Error as error:
            if not (lost or isinstance(error, psycopg.OperationalError)):
                raise
            self._note(error)
            kind = Unreachable if isinstance(error, PoolTimeout | TooManyRequests) else Refusal
            raise database_away(kind) from error

    def _open_pool(self, size: int) -> Pool:
        pool = ConnectionPool[Connection](
            self.url,
            kwargs=CONNECTION_OPTIONS,
            min_size=1,
            max_size=size,
            timeout=WAIT_SECONDS,
            max_waiting=MAX_WAITING,
            # The pool backs off without limit between attempts, so let each series end early.
            reconnect_timeout=WAIT_SECONDS,
            open=True,
        )
        return WarmPool(pool)

    def _borrow(self) -> Connection:
        self.waiting += 1
        try:
            return self._pool.getconn()
        finally:
            self.waiting -= 1

    def _note(self, error: psycopg.Error) -> None:
        metrics.database_errors.inc()
        if time.monotonic() - self._warned_at > WARNING_GAP_SECONDS:
            self._warned_at = time.monotonic()
            # The rest of a server's message may quote the statement's values.
            log.warning("The database did not answer: %s", error.diag.message_primary or error)
