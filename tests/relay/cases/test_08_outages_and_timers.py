import time
from contextlib import closing, suppress
from dataclasses import replace

from websockets.exceptions import WebSocketException

from parlour.lockstep import Directory, RelayTransport
from parlour.lockstep.demo.simulation import GAME
from parlour.lockstep.frames import Frame
from parlour.settings import Settings
from tests.relay.cases.wires import CLOSE, DATA, PEER_CONNECTED, PEER_GONE, STARTED, frame
from tests.relay.players import PATIENCE, play_on_in_step, start_match
from tests.relay.server.peers import handshake_status
from tests.support.balancer import Balancer
from tests.support.relay import browse, create, join, resume
from tests.support.waiting import eventually


def test_a_match_goes_on_after_a_socket_is_cut(service, player, running):
    line = running(Balancer(service.port))
    ann, bo = player("Ann", service=service.url), player("Bo", service=line.url)
    bo.do(f"join {ann.host('public')}")
    ann.do("speed fastest")
    start_match(ann, bo)
    bo.do("wait cycle 10")

    line.down = True
    bo.sees("notice", kind="offline")
    bo.do("march spears 30 9")
    line.down = False
    bo.sees("notice", kind="online")

    play_on_in_step(ann, bo)
    assert ann.sees("state")["armies"][1]["banners"][0] == [30, 9]


def test_nothing_sent_during_a_cut_arrives_after_it(service, game, wire, running):
    line, seat = running(Balancer(service.port)), create(service.api, **game).ok
    host, directory = wire(seat), Directory(line.url, replace(GAME, build=game["build"]))
    joiner = running(closing(RelayTransport(directory, directory.join(seat["code"]))))
    assert host.receive() == Frame(PEER_CONNECTED, 1, 0)
    host.send(STARTED)

    line.down = True
    eventually(lambda: not joiner.up, PATIENCE)
    joiner.send(Frame(DATA, 1, 0, b"stale"))
    host.send(frame(DATA, 0, 1, b"stale"))
    assert host.so_far() == []
    line.down = False

    assert host.receive() == Frame(PEER_CONNECTED, 1, 0)
    eventually(lambda: joiner.up, PATIENCE)
    joiner.send(Frame(DATA, 1, 0, b"fresh"))
    assert host.receive() == Frame(DATA, 1, 0, b"fresh")
    host.send(frame(DATA, 0, 1, b"fresh"))
    assert eventually(joiner.receive, PATIENCE) == [Frame(DATA, 0, 1, b"fresh")]


def test_the_timers_that_these_cases_shorten_are_20_30_and_90_seconds():
    usual = Settings()
    assert (usual.relay_reservation_seconds, usual.relay_seat_seconds, usual.relay_host_seconds) == (
        20,
        30,
        90,
    )


def test_an_unused_reservation_is_freed(start_node, wire):
    api = start_node(PARLOUR_RELAY_RESERVATION_SECONDS="1").api
    seat = create(api, capacity=2).ok
    host, since = wire(seat), time.monotonic()
    unused = join(api, seat["code"]).ok

    assert host.receive() == Frame(PEER_GONE, 1, 0)
    assert time.monotonic() - since >= 1
    assert resume(api, unused).status == handshake_status(unused) == 401
    assert join(api, seat["code"]).ok["endpoint"] == 2


def test_a_disconnected_joiners_seat_is_freed(start_node, wire):
    api = start_node(PARLOUR_RELAY_SEAT_SECONDS="1").api
    seat = create(api, capacity=3).ok
    reserved, left = join(api, seat["code"]).ok, join(api, seat["code"]).ok
    host = wire(seat)
    joiner = wire(left)
    assert host.receive() == Frame(PEER_CONNECTED, 2, 0)
    since = time.monotonic()
    joiner.socket.close()

    assert host.receive() == Frame(PEER_GONE, 2, 0)
    assert time.monotonic() - since >= 1
    assert resume(api, left).status == 401
    assert resume(api, reserved).ok == reserved
    assert join(api, seat["code"]).ok["endpoint"] == 3


def test_a_room_whose_host_is_silent_expires(start_node, wire):
    api = start_node(PARLOUR_RELAY_HOST_SECONDS="2", PARLOUR_RELAY_CREATES_PER_MINUTE="1000").api

    def gather():
        """On a slow machine a room may expire before its players are in it."""
        seat, since = create(api, public=True).ok, time.monotonic()
        with suppress(WebSocketException):
            host, joined = wire(seat), join(api, seat["code"])
            if joined.status == 200:
                joiner = wire(joined.json)
                joiner.so_far()
                return seat, host, joiner, since
        return None

    seat, host, joiner, since = eventually(gather, PATIENCE)
    assert host.close_code() == joiner.close_code() == 4001
    assert time.monotonic() - since >= 2
    assert resume(api, seat).status == 404
    assert browse(api).ok["items"] == []


def test_close_removes_a_room_at_once(service, game, wire):
    seat = create(service.api, public=True, **game).ok
    host, joiner = wire(seat), wire(join(service.api, seat["code"], **game).ok)
    assert host.receive() == Frame(PEER_CONNECTED, 1, 0)

    host.send(CLOSE)
    assert joiner.close_code() == host.close_code() == 4001
    assert browse(service.api, **game).ok["items"] == []
    assert resume(service.api, seat).status == join(service.api, seat["code"], **game).status == 404
