from random import Random

import pytest

from parlour.lockstep.frames import Frame
from tests.relay.cases.wires import CLOSE, DATA, PEER_CONNECTED, PEER_GONE, STARTED, frame
from tests.relay.server.peers import handshake_status
from tests.support.relay import browse, create, join, resume


@pytest.fixture
def room(service, game, wire):
    """The sockets of a host and two joiners."""
    seat = create(service.api, public=True, **game).ok
    host = wire(seat)
    host.so_far()
    joiners = [wire(join(service.api, seat["code"], **game).ok) for _ in range(2)]
    assert {host.receive(), host.receive()} == {Frame(PEER_CONNECTED, 1, 0), Frame(PEER_CONNECTED, 2, 0)}
    return host, *joiners


def test_a_bad_ticket_or_one_for_another_room_opens_nothing(service, game, wire):
    seat, elsewhere = create(service.api, **game).ok, create(service.api, **game).ok
    for ticket in (seat["ticket"][::-1], elsewhere["ticket"]):
        assert handshake_status(seat | {"ticket": ticket}) == 401
        assert resume(service.api, seat | {"ticket": ticket}).status == 401
    assert wire(seat).so_far() == wire(elsewhere).so_far() == []


def test_a_joiner_cannot_reach_another_joiner(room):
    host, first, second = room
    first.send(frame(DATA, 1, 2, b"psst"))
    first.send(frame(DATA, 0, 2, b"as if from the host"))
    assert first.so_far() == second.so_far() == host.so_far() == []


@pytest.mark.parametrize(
    "message",
    [STARTED, CLOSE, frame(PEER_CONNECTED, 2, 0), frame(PEER_GONE, 2, 0)],
    ids=["started", "close", "peer connected", "peer gone"],
)
def test_a_joiner_who_sends_a_lifecycle_message_is_cut_off_and_changes_nothing(service, game, room, message):
    host, first, second = room
    first.send(message)
    assert first.close_code() == 4000
    assert host.so_far() == second.so_far() == []
    [listed] = browse(service.api, **game).ok["items"]
    assert join(service.api, listed["code"], **game).ok["endpoint"] == 3


def test_1200_bytes_arrive_intact_both_ways_and_1201_close_the_socket(room):
    host, joiner, _ = room
    payload = Random(4).randbytes(1200)
    joiner.send(frame(DATA, 1, 0, payload))
    assert host.receive() == Frame(DATA, 1, 0, payload)
    host.send(frame(DATA, 0, 1, payload))
    assert joiner.receive() == Frame(DATA, 0, 1, payload)

    joiner.send(frame(DATA, 1, 0, payload + b"!"))
    assert joiner.close_code() == 1009
    assert host.so_far() == []


def test_a_false_source_is_overwritten(room):
    host, first, second = room
    first.send(frame(DATA, 2, 0, b"from the first"))
    assert host.receive() == Frame(DATA, 1, 0, b"from the first")
    host.send(frame(DATA, 1, 2, b"from the host"))
    assert second.receive() == Frame(DATA, 0, 2, b"from the host")
