import pytest

from parlour.lockstep.demo import maps
from tests.relay.cases.wires import LossyLine
from tests.relay.players import start_match

ANNS_HOME, BOS_HOME, COMPUTERS_HOME = [2, 2], [36, 12], [2, 12]


@pytest.fixture
def short_map(tmp_path):
    path = tmp_path / "short.txt"
    path.write_bytes(b"cycles=180\n" + maps.load("meadow").data)
    return path


def ally_against_a_computer_for_180_cycles(ann, bo):
    ann.do("wait players 2", "slot 2 computer", "type teams", "team 1 1", "speed fastest")
    bo.send("ready", "wait cycle 1", "march riders 33 12")
    ann.send("wait ready", "start", "march archers 5 2")

    for each in (ann, bo):
        assert {"reason": "finished", "cycle": 180}.items() <= each.sees("ended").items()
    states = ann.seen("state")
    assert states == bo.seen("state")
    assert [state["cycle"] for state in states] == [0, 60, 120, 180]
    assert len({state["hash"] for state in states}) == 4

    anns, bos, computers = states[0]["armies"]
    assert anns["side"] == bos["side"] != computers["side"]
    assert anns["sees_towers"] == bos["sees_towers"] == [ANNS_HOME, BOS_HOME]
    assert computers["sees_towers"] == [COMPUTERS_HOME]

    anns, bos, computers = states[-1]["armies"]
    assert anns["sees_towers"] == bos["sees_towers"]
    assert anns["banners"] == [ANNS_HOME, ANNS_HOME, [5, 2]]
    assert bos["banners"] == [BOS_HOME, [33, 12], BOS_HOME]
    assert computers["computer"]
    assert COMPUTERS_HOME not in computers["banners"]


def test_allies_share_vision_and_match_hashes_through_the_relay(service, player, short_map):
    ann, bo = player("Ann", service=service.url, map=short_map), player("Bo", service=service.url)
    bo.do(f"join {ann.host('public')}")
    ally_against_a_computer_for_180_cycles(ann, bo)


def test_allies_share_vision_and_match_hashes_over_udp_with_a_tenth_lost_and_no_service(player, short_map):
    ann, bo = player("Ann", map=short_map), player("Bo")
    with LossyLine(ann.host("direct"), seed=6) as line:
        bo.do(f"connect {line.address}")
        ally_against_a_computer_for_180_cycles(ann, bo)
    assert min(line.lost.values()) > 0


def test_an_injected_desync_stops_the_match_and_names_the_cycle_and_the_player(service, player):
    ann, bo = player("Ann", service=service.url), player("Bo", service=service.url)
    bo.do(f"join {ann.host('public')}")
    start_match(ann, bo)
    bo.do("wait cycle 10", "tamper")
    cycle = bo.sees("tampered")["cycle"]
    for each in (ann, bo):
        assert each.sees("ended") == {
            "event": "ended",
            "reason": "desync",
            "cycle": cycle,
            "slots": [1],
            "text": f"Out of sync at cycle {cycle}: Bo. The match has stopped.",
        }
