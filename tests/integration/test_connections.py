"""Which connection a standing node lends, and what it keeps on it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from psycopg_pool import ConnectionPool

from parlour.db.pool import Database, connect
from parlour.db.trips import Statement
from parlour.db.warm import FAVOURED_SECONDS, WarmPool
from parlour.errors import Refusal
from tests.support.database import sql
from tests.support.pgbouncer import pgbouncer
from tests.support.waiting import eventually

WHO = "SELECT pg_backend_pid()"


@pytest.fixture
def pair(database_url):
    """A database with both of its connections made."""
    with closing(Database(database_url, size=2)) as db:
        with db.connection(), db.connection():
            pass
        yield db


def test_queries_that_follow_each_other_share_one_connection(pair):
    assert len({pair.rows(WHO)[0] for _ in range(6)}) == 1


def test_a_connection_goes_to_whoever_is_waiting_for_one(database_url):
    with closing(Database(database_url, size=1)) as db, ThreadPoolExecutor(1) as thread:
        with db.connection() as held:
            waiter = thread.submit(db.rows, WHO)
            assert eventually(lambda: db.waiting == 1)
            backend = held.info.backend_pid
        assert waiter.result() == [(backend,)]


def test_one_refusal_is_all_that_losing_every_connection_costs(pair):
    sql(
        pair.url,
        """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
           WHERE datname = current_database() AND pid <> pg_backend_pid()""",
    )
    with pytest.raises(Refusal):
        pair.rows(WHO)
    with pair.connection() as one, pair.connection() as other:
        assert one.execute(WHO).fetchone() != other.execute(WHO).fetchone()


def test_one_refusal_is_all_that_a_spell_of_read_only_leaves_behind(database_url):
    write = "DELETE FROM parlour.outbox"
    with connect(database_url) as operator:
        alter = f'ALTER DATABASE "{operator.info.dbname}"'
        operator.execute(f"{alter} SET default_transaction_read_only = on")
        with closing(Database(database_url, size=1)) as db:
            assert db.rows("SHOW transaction_read_only") == [("on",)]
            operator.execute(f"{alter} RESET default_transaction_read_only")
            with pytest.raises(Refusal):
                db.rows(write)
            assert db.rows(write) == []


def test_the_warm_connection_is_retired_when_it_is_old(database_url):
    now = 0
    with closing(
        WarmPool(ConnectionPool(database_url, min_size=1, max_lifetime=0, open=True), lambda: now)
    ) as pool:
        pool.putconn(first := pool.getconn())
        assert pool.getconn() is first
        now += FAVOURED_SECONDS
        pool.putconn(first)
        assert first.closed


def test_a_statement_is_prepared_only_on_a_direct_connection(database_url):
    count = Statement(b"count", b"SELECT count(*) + $1 FROM pg_prepared_statements")
    with connect(database_url) as direct, pgbouncer(database_url) as url, connect(url) as pooled:
        assert [count.fetch(each, [b"0"]) for each in (direct, pooled, direct)] == ["1", "0", "1"]


def test_closing_leaves_no_connection_open(pair):
    with pair.connection() as kept:
        pass
    pair.close()
    assert kept.closed


def test_what_a_move_leaves_alone_ends_the_stored_room(local):
    code, (ann, bob) = local.api.room(game="fill", ready=True)
    states = []
    for cell, player in enumerate((ann, bob)):
        assert player.act(code, "claim", cell=cell).ok
        states += local.sql("SELECT state FROM parlour.rooms")[0]
    before, after = (state[state.index('"number"') :] for state in states)
    assert before == after
    assert all(f'"{field}"' in after for field in ("lineup", "players", "secret"))
