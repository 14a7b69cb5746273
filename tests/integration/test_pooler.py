"""Through PgBouncer in transaction mode."""

from functools import partial

import pytest

from tests.support.api import new_id
from tests.support.database import sql
from tests.support.local import together
from tests.support.pgbouncer import pgbouncer
from tests.support.server import Server
from tests.support.sockets import Socket
from tests.support.waiting import eventually


@pytest.fixture
def pooled_url(databases):
    """Of an empty database, so that the migrations go through the pooler too."""
    with databases.fresh("template0") as direct, pgbouncer(direct) as pooled:
        yield direct, pooled


def listeners(url):
    query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query ^@ 'LISTEN'"
    return sql(url, query)[0][0]


def play(nodes, code, guests):
    """Each move is sent to both nodes at once, and each player watches on a node of their own."""
    watchers = [Socket(node, guest) for node, guest in zip(nodes, guests, strict=True)]
    assert all(each.watch(code) for each in watchers)
    for cell in range(12):
        move = {"id": new_id(), "cell": cell}
        copies = together(
            partial(guests[cell % 2].through(node.api).act, code, "claim", **move) for node in nodes
        )
        assert all(reply.ok for reply in copies)
    for each in watchers:
        each.wait_for(lambda view: view["game"]["moves"] == 12)
    return watchers


def test_commands_repeats_fan_out_and_timers_work_with_no_session_of_their_own(pooled_url):
    direct, pooled = pooled_url
    with Server(pooled, "--no-rate-limits") as one, Server(pooled, PARLOUR_LISTEN_URL=direct) as two:
        rooms = [one.api.room(game="fill", ready=True) for _ in range(4)]
        tables = together(partial(play, (one, two), *room) for room in rooms)
        one.skip(300)
        for watchers in tables:
            for each in watchers:
                assert each.wait_for(lambda view: view["result"])["result"]["reason"] == "timeout"
        assert "behind a pooler" in one.log and eventually(lambda: listeners(direct) == 1)
        assert one.errors + two.errors == []
    assert sql(direct, "SELECT count(*) FROM parlour.journal WHERE entry->'command'->>'type' = 'act'") == [
        (48,)
    ]
