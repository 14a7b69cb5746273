"""Real nodes, with real sockets."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
import requests

from parlour.db import pool
from parlour.lockstep.frames import CLOSE, DATA, PEER_CONNECTED, PEER_GONE, STARTED, Frame
from tests.relay.server.peers import Peer, data, handshake_status
from tests.support.relay import GAME, RelayNode, browse, create, join, resume
from tests.support.server import Server
from tests.support.waiting import eventually

TOKEN = "a-token-for-the-metrics"
# No test here waits for a timer, and a loaded machine must not set one off.
STEADY = {f"PARLOUR_RELAY_{each}_SECONDS": "600" for each in ("LEASE", "RESERVATION", "SEAT", "HOST")}
STEADY |= {"PARLOUR_RATE_LIMITS": "false"}
UNHURRIED = {"PARLOUR_RELAY_JOINER_FRAMES_PER_SECOND": "1000000", "PARLOUR_METRICS_TOKEN": TOKEN}


@pytest.fixture(scope="module")
def node(databases):
    with databases.fresh() as url, RelayNode(url, **STEADY, **UNHURRIED) as running:
        yield running
        assert running.errors == []


@pytest.fixture
def connect():
    with ExitStack() as sockets:

        def connected(seat, **options):
            peer = Peer(seat, **options)
            sockets.callback(peer.socket.close)
            return peer

        yield connected


def seated(api, connect, **fields):
    """Two seats, and their sockets with nothing left to read."""
    first = create(api, **fields).ok
    second = join(api, first["code"]).ok
    host, guest = connect(first), connect(second)
    assert host.receive() == Frame(PEER_CONNECTED, 1, 0)
    return first, second, host, guest


def metric(node, name):
    text = node.api.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).content.decode()
    found = re.search(rf"^parlour_{re.escape(name)} (\S+)", text, re.MULTILINE)
    return float(found[1]) if found else 0


def test_frames_pass_both_ways_unchanged_and_no_ticket_is_logged(node, connect):
    first, second, host, guest = seated(node.api, connect)
    payload = bytes(range(240)) * 5
    guest.send(data(0, payload, source=7))
    assert host.receive() == Frame(DATA, 1, 0, payload)
    host.send([data(1, b"in "), b"pieces"])
    assert guest.receive() == Frame(DATA, 0, 1, b"in pieces")
    eventually(lambda: metric(node, 'relay_frames_total{outcome="forwarded"}') >= 2)
    assert not [secret for secret in (first["ticket"], second["ticket"], first["code"]) if secret in node.log]


@pytest.mark.parametrize(
    ("message", "code"),
    [
        (data(0, bytes(1200)) + b"!", 1009),
        ([data(0, bytes(1200)), b"!"], 1009),
        ("text", 4000),
        (b"", 4000),
        (CLOSE, 4000),
        (Frame(PEER_GONE, 1, 0).encode(), 4000),
    ],
    ids=["oversize", "oversize in pieces", "text", "empty", "the host's word", "the relay's kind"],
)
def test_a_bad_message_closes_its_socket_and_keeps_the_seat(node, connect, message, code):
    _, second, host, guest = seated(node.api, connect)
    guest.send_at_once(message) if isinstance(message, list) else guest.send(message)
    assert guest.close_code() == code
    assert host.so_far() == []
    assert connect(resume(node.api, second).ok).so_far() == []


def test_a_handshake_needs_the_ticket_of_that_room(node):
    one, other = create(node.api).ok, create(node.api).ok
    assert handshake_status(one | {"ticket": "wrong"}) == handshake_status(one, other["relay_url"]) == 401
    assert handshake_status(one, one["relay_url"].replace(one["code"], "000000")) == 401
    path = f"/api/relay/rooms/{one['code']}/socket"
    assert node.api.get(path).refusal == (400, "INVALID_REQUEST")
    assert node.api.get(path, headers={"Connection": "Upgrade"}).refusal == (401, "UNAUTHENTICATED")
    assert handshake_status(one) == 101


def test_a_newer_socket_replaces_the_older(node, connect):
    _, second, host, guest = seated(node.api, connect)
    newer = connect(second)
    assert guest.close_code() == 4002
    assert host.receive() == Frame(PEER_CONNECTED, 1, 0)
    host.send(data(1))
    assert newer.receive().payload == b"move"


def test_the_host_starts_and_closes_the_room(node, connect):
    first, second, host, guest = seated(node.api, connect, public=True)
    host.send(STARTED)
    eventually(lambda: not browse(node.api).ok["items"])
    assert join(node.api, first["code"]).refusal == (409, "ROOM_STARTED")
    assert resume(node.api, second).ok == second
    host.send(CLOSE)
    assert (host.close_code(), guest.close_code()) == (4001, 4001)
    assert resume(node.api, second).refusal == (404, "ROOM_NOT_FOUND")


def test_a_reader_who_falls_behind_loses_the_oldest_frames(node, connect):
    first = create(node.api).ok
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", node.port))
    host, guest = connect(first, sock=narrow, max_queue=1), connect(join(node.api, first["code"]).ok)
    assert host.receive().kind == PEER_CONNECTED
    sent = 0
    while not metric(node, 'relay_frames_total{outcome="overflow"}'):
        for sent in range(sent + 1, sent + 1001):  # noqa: B020
            guest.send(data(0, sent.to_bytes(1200)))
        assert guest.so_far() == []
    numbers = [int.from_bytes(host.receive().payload)]
    while numbers[-1] != sent:
        numbers.append(int.from_bytes(host.receive().payload))
    assert numbers == sorted(numbers) and len(numbers) < sent
    assert numbers[-256:] == list(range(sent - 255, sent + 1))


def test_a_relay_node_serves_nothing_else(node):
    assert create(node.api).ok and node.api.get("/health").ok
    for path in ("/", "/api/lobbies", "/api/admin/session", "/socket.io/"):
        assert requests.get(node.url + path, timeout=30).status_code == 404


def test_a_node_names_itself_as_it_was_called(node):
    seat = node.api.post(
        "/api/relay/rooms", GAME | {"name": "Den", "capacity": 2}, headers={"Host": "den.local:8100"}
    ).ok
    assert seat["relay_url"] == f"ws://den.local:8100/api/relay/rooms/{seat['code']}/socket"


def test_a_server_is_a_node_whose_rooms_move_when_it_drains(node, connect):
    with Server(node.database_url, **STEADY, PARLOUR_DRAIN_SECONDS="0") as server:
        first, second, host, guest = seated(server.api, connect)
        assert resume(node.api, second).ok["relay_url"] == first["relay_url"]
        elsewhere = first["relay_url"].replace(str(server.port), str(node.port), 1)
        assert handshake_status(first, elsewhere) == 421
        assert server.stop(signal.SIGTERM) == 0
        assert (host.close_code(), guest.close_code(), server.errors) == (1012, 1012, [])
    moved = [resume(node.api, seat).ok for seat in (first, second)]
    assert [seat["relay_url"] for seat in moved] == [elsewhere] * 2
    host, _ = map(connect, moved)
    assert host.receive() == Frame(PEER_CONNECTED, 1, 0)


def test_several_workers_are_no_node_and_hand_out_another(node, connect):
    with Server(node.database_url, "--workers", "2", **STEADY) as server:
        assert "none is a relay node" in server.log
        first, *_ = seated(server.api, connect)
        assert first["relay_url"].startswith(f"ws://127.0.0.1:{node.port}/")
        assert handshake_status(first, first["relay_url"].replace(str(node.port), str(server.port), 1)) == 421


@pytest.mark.full
def test_frames_flow_while_the_database_hangs_until_the_lease_lapses(database_url, connect):
    with RelayNode(database_url, PARLOUR_RELAY_LEASE_SECONDS="9") as node:
        first, second, host, guest = seated(node.api, connect)
        with pool.connect(database_url) as holder, holder.transaction():
            holder.execute("LOCK parlour.relay_nodes, parlour.relay_rooms, parlour.relay_seats")
            guest.send(data(0))
            assert host.receive().payload == b"move"
            assert (host.close_code(), guest.close_code()) == (1012, 1012)
        eventually(lambda: resume(node.api, first).status == 200 and handshake_status(first) == 101)
        assert connect(second).so_far() == [] and node.errors == []


@pytest.mark.parametrize(
    ("arguments", "environment", "advice"),
    [
        ([], {"PARLOUR_PUBLIC_URL": "https://games.example"}, "such as --url"),
        (["--url", "relay.example"], {}, "is not valid"),
    ],
)
def test_a_node_does_not_start_with_an_address_that_nobody_could_use(arguments, environment, advice):
    command = [sys.executable, "-m", "parlour", "relay", *arguments]
    ran = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=60)
    assert ran.returncode == 1 and advice in ran.stderr
