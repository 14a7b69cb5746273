"""A pool that lends one connection whenever it can. psycopg's takes turns, and so finds each one cold."""

import time
from _thread import RLock
from collections.abc import Callable

from psycopg import Connection
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool

# psycopg's pool retires an old connection only when it is given back.
FAVOURED_SECONDS = 60


class WarmPool:
    def __init__(self, pool: ConnectionPool[Connection], now: Callable[[], float] = time.monotonic) -> None:
        self._pool, self._now = pool, now
        self._favourite: Connection | None = None
        self._favoured_until = 0.0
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
            if not self._favourite:
                self._favourite, self._favoured_until = connection, self._now() + FAVOURED_SECONDS
        return connection

    def putconn(self, conn: Connection) -> None:
        with self._mutex:
            if conn is self._favourite:
                idle = conn.pgconn.transaction_status == TransactionStatus.IDLE
                if idle and not self._asking and self._now() < self._favoured_until:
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
