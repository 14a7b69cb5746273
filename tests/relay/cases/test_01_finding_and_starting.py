import hashlib

from parlour.lockstep.demo import maps
from tests.relay.players import play_on_in_step
from tests.support.relay import join
from tests.support.waiting import eventually


def test_a_listed_room_is_joined_by_a_loosely_typed_code_mends_a_wrong_map_and_is_unlisted_once_started(
    service, player, game, tmp_path
):
    highlands = maps.load("highlands").data
    digest = hashlib.sha256(highlands).hexdigest()
    assert len(highlands) > 2 * 1024
    copy = tmp_path / "Bo" / f"{digest}.map"
    copy.parent.mkdir()
    copy.write_bytes(highlands.replace(b"T", b"."))
    ann, bo = player("Ann", service=service.url, map="highlands"), player("Bo", service=service.url)

    code = ann.host("public")
    assert bo.browse() == [
        {"code": code, "name": "Ann's game", "map": "highlands", "players": 1, "capacity": 8}
    ]

    bo.do(f"join {code[:3]}-{code[3:]}".lower(), "ready")
    ann.do("speed fastest", "wait players 2", "wait ready")
    assert bo.sees("lobby")["map"] == {"name": "highlands", "size": len(highlands), "sha256": digest}
    assert copy.read_bytes() == highlands
    as_the_host_saw = [lobby["slots"][1] for lobby in ann.seen("lobby") if lobby["slots"][1]["name"]]
    assert as_the_host_saw[0]["map_percent"] == 0
    assert {slot["map_percent"] for slot in as_the_host_saw if slot["ready"]} == {100}
    assert [room["players"] for room in bo.browse()] == [2]

    ann.do("start")
    play_on_in_step(ann, bo)
    eventually(lambda: bo.browse() == [])
    assert join(service.api, code, **game).refusal == (409, "ROOM_STARTED")
