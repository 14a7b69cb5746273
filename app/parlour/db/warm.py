"""A pool that lends one connection whenever it can. psycopg's takes turns, and so finds each one cold."""

from _thread import RLock

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.rows import TupleRow
from psycopg_pool import ConnectionPool

Connection = psycopg.Connection[TupleRow]


class WarmPool:
    def __init__(self, pool: ConnectionPool[Connection]) -> None:
        self._pool = pool
        self._favourite: Connection | None = None
        self._in_hand = False
        self._asking = 0
        # Nothing waits while holding it, so it need not be gevent's, which is far slower.
        self._mutex = RLock()

    def getconn(self) -> Connection:
        with self._mutex:
            if self._in_hand and self._favourite:
                self._in_hand = False
                return self._favourite
            self._asking += 1
        try:
            connection = self._pool.getconn()
        finally:
            with self._mutex:
                self._asking -= 1
        with self._mutex:
            self._favourite = self._favourite or connection
        return connection

    def putconn(self, conn: Connection) -> None:
        with self._mutex:
            if conn is self._favourite:
                if not self._asking and conn.pgconn.transaction_status == TransactionStatus.IDLE:
                    self._in_hand = True
                    return
                self._favourite = None
        self._pool.putconn(conn)

    def drain(self) -> None:
        self._pool.drain()
        self._let_go()

    def close(self) -> None:
        self._pool.close()
        self._let_go()

    def _let_go(self) -> None:
        with self._mutex:
            held = self._favourite if self._in_hand else None
            self._favourite, self._in_hand = None, False
        if held:
            self._pool.putconn(held)
