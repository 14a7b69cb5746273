from select import select

from parlour.lockstep.demo import maps
from parlour.lockstep.messages import WIRE_VERSION, Join, MapRequest, Update, encode, read_message
from tests.relay.cases.wires import DATA, frame
from tests.relay.players import udp_socket
from tests.support.relay import browse, create, join


def test_a_wrong_build_gets_426_with_both_builds_and_no_seat(service, player, game):
    code = create(service.api, public=True, **game).ok["code"]

    refused = join(service.api, code, **game | {"build": "old"})
    assert refused.status == 426
    assert refused.json["error"]["details"] == {"required_build": game["build"], "your_build": "old"}
    told = player("Bo", service=service.url, build="old").attempt(f"join {code}")
    assert told["text"] == f"This game needs build {game['build']}, and you have build old. Quit and update."

    assert [room["players"] for room in browse(service.api, **game).ok["items"]] == [1]
    assert join(service.api, code, **game).ok["endpoint"] == 1


def test_over_udp_a_wrong_build_gets_no_slot_or_map_while_a_matching_one_joins(player, running, tmp_path):
    ann, old, bo = player("Ann", build="new"), player("Old", build="old"), player("Bo", build="new")
    address = ann.host("direct")

    old.do(f"connect {address}")
    assert old.sees("ended")["text"] == "This game needs build new, and you have build old. Quit and update."
    assert not old.seen("lobby")
    assert not (tmp_path / "Old").exists()

    stubborn = running(udp_socket())
    stubborn.connect(("127.0.0.1", ann.sees("hosting")["port"]))
    knock = Join(WIRE_VERSION, "old", "banners", "Stubborn")
    for message in (knock, MapRequest(maps.load("meadow").info().sha256, (0,)), knock):
        stubborn.send(frame(DATA, 0, 0, encode(message)))

    bo.do(f"connect {address}", "ready")
    ann.do("wait players 2", "wait ready")
    assert ann.names == bo.names == ["Ann", "Bo"]
    assert [notice["text"] for notice in ann.seen("notice", kind="joined")] == ["Bo has joined."]
    assert [read_message(stubborn.recv(2048)[5:]) for _ in range(2)] == [Update("new", "old")] * 2
    assert not select([stubborn], [], [], 0)[0]
