from parlour.lockstep.frames import Frame
from tests.relay.cases.wires import DATA, PEER_CONNECTED, frame
from tests.relay.players import PATIENT, play_on_in_step, start_match
from tests.relay.server.peers import handshake_status
from tests.support.balancer import Balancer
from tests.support.relay import browse, create, join, lapse, resume


def socket_of(node, code):
    return f"ws://127.0.0.1:{node.port}/api/relay/rooms/{code}/socket"


def test_rooms_and_seats_outlive_a_restart(start_server, wire):
    server = start_server(**PATIENT)
    seat = create(server.api, public=True).ok
    joined = join(server.api, seat["code"]).ok
    listed, before = browse(server.api).ok["items"], wire(seat)
    before.so_far()

    server.stop()
    assert before.close_code() == 1012
    server.start()

    assert browse(server.api).ok["items"] == listed != []
    assert [resume(server.api, each).ok for each in (seat, joined)] == [seat, joined]
    host, joiner = wire(seat), wire(joined)
    assert host.receive() == Frame(PEER_CONNECTED, 1, 0)
    joiner.send(frame(DATA, 1, 0, b"still here"))
    assert host.receive() == Frame(DATA, 1, 0, b"still here")


def test_a_join_through_b_names_owner_a_and_when_a_dies_the_match_goes_on_on_b(
    start_node, database_url, player, game, running
):
    a, b = start_node(), start_node()
    front = running(Balancer(a.port))
    ann, bo = player("Ann", service=front.url), player("Bo", service=b.url)
    code = ann.host("public")

    spare = join(b.api, code, **game).ok
    assert spare["relay_url"] == socket_of(a, code)
    assert handshake_status(spare | {"relay_url": socket_of(b, code)}) == 421
    bo.do(f"join {code}")
    ann.do("speed fastest")
    start_match(ann, bo)
    bo.do("wait cycle 10")

    a.kill()
    for each in (ann, bo):
        each.sees("notice", kind="offline")
    front.ports = [b.port]
    lapse(database_url, a)

    play_on_in_step(ann, bo)
    assert resume(b.api, spare).ok == spare | {"relay_url": socket_of(b, code)}
    assert not b.errors
