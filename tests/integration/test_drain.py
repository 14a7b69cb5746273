"""SIGTERM, against real server processes."""

import resource
import signal
import time

import pytest
import requests

from parlour.db.pool import connect
from tests.support.api import new_id
from tests.support.database import sql
from tests.support.sockets import Socket
from tests.support.waiting import eventually


def until_closed(client):
    with pytest.raises(ConnectionError):
        client.read_until(lambda: False)


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_node_gives_notice_serves_on_and_then_sends_its_players_to_another(start_server, workers):
    leaving, staying = start_server("--workers", workers), start_server()
    code, (ann, bob) = leaving.api.room(game="fill", ready=True)
    clients = [Socket(leaving, guest) for guest in (ann, bob)]
    assert all(client.watch(code) for client in clients)

    told = time.monotonic()
    leaving.process.send_signal(signal.SIGTERM)
    eventually(lambda: leaving.api.get("/ready").status == 503)
    assert clients[0].send(code, "act", action={"type": "claim", "cell": 0})["game"]["moves"] == 1
    warned = eventually(lambda: (reply := bob.get("/api/me")).headers.get("Parlour-Restarting") and reply)
    assert warned.ok and warned.headers["Connection"] == "close"

    for client in clients:
        until_closed(client)
        assert client.goodbyes == [{}]
    assert leaving.process.wait(15 - (time.monotonic() - told)) == 0 and not leaving.errors
    view = Socket(staying, bob).send(code, "act", action={"type": "claim", "cell": 1})
    assert view["game"]["moves"] == 2 and not any(player["away"] for player in view["players"])


def test_a_command_in_flight_is_answered_before_its_socket_is_sent_on(start_server):
    server = start_server(PARLOUR_DRAIN_SECONDS="0")
    code, (ann, bob) = server.api.room(game="fill", ready=True)
    mover, idler = Socket(server, ann), Socket(server, bob)
    move = {"room": code, "id": new_id(), "type": "act", "action": {"type": "claim", "cell": 0}}
    with connect(server.database_url) as holder, holder.transaction():
        holder.execute("SELECT FROM parlour.rooms FOR UPDATE")
        number = mover.emit("command", move)
        eventually(lambda: sql(server.database_url, "SELECT FROM pg_locks WHERE NOT granted"))
        server.process.send_signal(signal.SIGTERM)
        until_closed(idler)
    assert mover.ack(number)["game"]["moves"] == 1 and not mover.goodbyes
    until_closed(mover)
    assert mover.goodbyes and server.process.wait(15) == 0


@pytest.mark.full
def test_each_of_5000_sockets_is_told(start_server):
    server = start_server("--no-rate-limits", PARLOUR_DRAIN_SECONDS="0")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    guest, clients = server.api.guest(), []
    for _ in range(10):
        clients += [Socket(server, guest) for _ in range(500)]
        for client in clients:
            client.raw.send("3")
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(15) == 0
    for client in clients:
        while "restarting" not in (frame := client.raw.recv()):
            assert frame == "2"


@pytest.mark.full
def test_nothing_keeps_a_node_for_more_than_15_seconds(start_server):
    server = start_server(PARLOUR_DRAIN_SECONDS="6")
    code, (ann, _) = server.api.room(game="fill", ready=True)
    client = Socket(server, ann)
    assert client.watch(code)
    with connect(server.database_url) as holder, holder.transaction():
        holder.execute("LOCK parlour.rooms, parlour.members, parlour.sessions")
        client.emit("watch", {"room": code})
        server.process.send_signal(signal.SIGTERM)
        with pytest.raises(requests.Timeout):
            requests.get(f"{server.url}/api/me", headers=ann.headers, timeout=0.5)
        assert server.process.wait(14.5) == 0
