"""A real worker that has more to do than it can."""

import json
import select
from contextlib import contextmanager
from http.client import HTTPConnection

from parlour.db.pool import connect
from tests.support import games
from tests.support.api import new_id
from tests.support.database import sql
from tests.support.sockets import Socket
from tests.support.waiting import eventually


@contextmanager
def stalled(server, table):
    with connect(server.database_url) as holder, holder.transaction():
        holder.execute(f"LOCK parlour.{table}")
        yield


def begin(server, guest, path, body=None):
    """Send a request, and leave its response unread."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=20)
    connection.request("POST" if body else "GET", path, body and json.dumps(body), guest.headers)
    return connection


def test_a_crowd_is_turned_away_while_sockets_and_timers_go_on_and_service_returns_by_itself(start_server):
    server = start_server("--no-rate-limits")
    code, (ann, bob) = server.api.room(game="fill", ready=True)
    player = Socket(server, ann)
    assert player.watch(code)

    with stalled(server, "sessions"):
        crowd = {each.sock: each for each in (begin(server, bob, "/api/me") for _ in range(200))}
        [first, *_], _, _ = select.select(list(crowd), [], [], 20)
        refusal = crowd.pop(first).getresponse()
        assert (refusal.status, refusal.headers["Retry-After"]) == (503, "1")
        assert json.load(refusal)["error"]["details"] == {"reason": "busy", "retryAfter": 1}
        assert refusal.headers["X-Request-Id"] and refusal.headers["X-Content-Type-Options"]

        assert player.send(code, "act", action={"type": "claim", "cell": 0})["game"]["moves"] == 1
        server.skip(300)
        assert player.wait_for(lambda view: view["result"])["result"]["reason"] == "timeout"
        assert server.api.get("/health").ok and server.api.get("/ready").ok

    assert {each.getresponse().status for each in crowd.values()} == {200, 503}
    assert bob.get("/api/me").ok and not server.errors


def test_a_move_that_waits_at_the_door_goes_in_before_visitors_who_came_earlier_or_later(start_server):
    server = start_server("--no-rate-limits", PARLOUR_MAX_WAIT_MS="60000")
    code, (ann, bob) = server.api.room(game="fill", ready=True)
    move = {"id": new_id(), "type": "act", "action": {"type": "claim", "cell": 0}}
    with stalled(server, "sessions"):
        crowd = [begin(server, bob, f"/api/rooms/{code}") for _ in range(100)]
        eventually(lambda: len(sql(server.database_url, "SELECT FROM pg_locks WHERE NOT granted")) == 6)
        crowd.append(begin(server, ann, f"/api/rooms/{code}/commands", move))
        crowd += [begin(server, bob, f"/api/rooms/{code}") for _ in range(100)]
        assert server.api.get("/health").ok
    moves_seen = [json.load(each.getresponse()).get("game", {}).get("moves") for each in crowd]
    assert moves_seen.count(1) > 150


def test_a_crowd_of_readiness_checks_takes_no_connection_from_commits(start_server):
    server = start_server()
    code, (ann, _) = server.api.room(game="fill", ready=True)
    player = Socket(server, ann)
    with stalled(server, "migrations"):
        crowd = [begin(server, ann, "/ready") for _ in range(20)]
        assert (
            len(eventually(lambda: sql(server.database_url, "SELECT FROM pg_locks WHERE NOT granted"))) == 1
        )
        assert player.send(code, "act", action={"type": "claim", "cell": 0})["game"]["moves"] == 1
    assert all(each.getresponse().status in (200, 503) for each in crowd) and server.api.get("/ready").ok


def test_moves_at_the_door_do_not_keep_every_visitor_out(start_server):
    server = start_server("--no-rate-limits", "--game", games.__file__, PARLOUR_MAX_WAIT_MS="60000")
    code, (ann, bob) = server.api.room(game="secrets", ready=True)
    move = {"type": "act", "action": {"type": "do", "what": "."}}
    with stalled(server, "sessions"):
        crowd = [
            begin(server, ann, f"/api/rooms/{code}/commands", move | {"id": new_id()}) for _ in range(150)
        ]
        visitor = begin(server, bob, f"/api/rooms/{code}")
        assert server.api.get("/health").ok
    assert len(json.load(visitor.getresponse())["game"]["log"]) < 100
    assert all(each.getresponse().status == 200 for each in crowd)
