"""The directory, on a standing node and on a hosted one."""

import re
from base64 import urlsafe_b64decode
from functools import partial

import pytest

from parlour.db.retention import prune
from parlour.relay import directory
from tests.support.local import together
from tests.support.relay import browse, create, join, pretend_node, resume

pytestmark = pytest.mark.on_both_paths


@pytest.fixture
def api(local):
    pretend_node(local.url)
    return local.api


def unix(local):
    return local.clock.time + local.clock.to_unix


def reason(reply):
    return (*reply.refusal, reply.json["error"]["details"]["reason"])


def test_a_room_is_created_listed_joined_and_resumed(api, local):
    host = create(api, name="  Friday   night ", map="Two Rivers", public=True).ok
    code = host["code"]
    assert re.fullmatch("[23456789ABCDEFGHJKMNPQRSTUVWXYZ]{6}", code)
    assert host == {
        "code": code,
        "invite_url": f"http://localhost/relay/{code}",
        "endpoint": 0,
        "ticket": host["ticket"],
        "relay_url": f"wss://relay.example/api/relay/rooms/{code}/socket",
    }
    guest = join(api, f" {code[:3]}-{code[3:]}".lower()).ok
    assert guest == host | {"endpoint": 1, "ticket": guest["ticket"]}
    assert browse(api).ok["items"] == [
        {"code": code, "name": "Friday night", "map": "Two Rivers", "players": 2, "capacity": 4}
    ]
    assert [resume(api, seat).ok for seat in (host, guest)] == [host, guest]

    assert len(urlsafe_b64decode(host["ticket"] + "=")) == 32
    stored = str(local.sql("SELECT s::text, encode(ticket_hash, 'escape') FROM parlour.relay_seats s"))
    assert host["ticket"] not in stored and guest["ticket"] not in stored


def test_the_list_holds_only_public_waiting_rooms_of_the_build_newest_first(api, local):
    codes = [create(api, public=True).ok["code"] for _ in range(4)]
    private = create(api).ok["code"]
    assert create(api, public=True, build="1.4.1").ok and create(api, public=True, game="other").ok
    local.sql("UPDATE parlour.relay_rooms SET started = true WHERE code = %s", codes[1])
    pages = [browse(api, limit=2, page=page).ok for page in (1, 2)]
    assert [room["code"] for page in pages for room in page["items"]] == [codes[3], codes[2], codes[0]]
    assert pages[0]["pagination"]["total"] == 3
    assert join(api, private).ok
    assert join(api, codes[1]).refusal == (409, "ROOM_STARTED")


def test_a_refused_join_takes_no_seat(api):
    code = create(api).ok["code"]
    wrong = join(api, code, build="1.4.0 ")
    assert wrong.refusal == (426, "WRONG_BUILD")
    assert wrong.json["error"]["details"] == {"required_build": "1.4.0", "your_build": "1.4.0 "}
    for refused in (join(api, code, game="other"), join(api, code + "2"), join(api, "\0" * 6)):
        assert refused.refusal == (404, "ROOM_NOT_FOUND")
    assert join(api, code).ok["endpoint"] == 1


def test_bad_fields_are_refused_by_name(start_local, api):
    api = start_local(rate_limits=False).api
    mistakes = {
        "capacity": [1, 9, "2"],
        "name": ["", " ", "x" * 49, "a\x1b[2Jb", "a\0"],
        "map": ["x" * 65, "a\nb"],
        "build": ["", "x" * 65, "1\n", "é"],
        "game": ["", "A B"],
    }
    for field, values in mistakes.items():
        for value in values:
            refused = create(api, **{field: value})
            assert (refused.status, refused.json["error"]["details"]["field"]) == (400, field), value
    assert api.get("/api/relay/rooms?game=skirmish").refusal == (400, "INVALID_REQUEST")


def test_of_many_joins_for_the_last_seats_only_so_many_win(api):
    code = create(api, capacity=3).ok["code"]
    replies = together([partial(join, api, code)] * 5)
    assert sorted(reply.json["endpoint"] for reply in replies if reply.status == 200) == [1, 2]
    assert [reply.refusal for reply in replies if reply.status != 200] == [(409, "ROOM_FULL")] * 3


def test_endpoints_are_not_reused_even_when_they_run_out(api, local):
    code = create(api, capacity=2).ok["code"]
    for endpoint in (1, 65535):
        assert join(api, code).ok["endpoint"] == endpoint
        local.sql("DELETE FROM parlour.relay_seats WHERE endpoint > 0")
        local.sql("UPDATE parlour.relay_rooms SET next_endpoint = 65535 WHERE next_endpoint = 2")
    assert join(api, code).refusal == (409, "ROOM_FULL")


def test_a_ticket_is_good_for_one_room(api):
    one, other = create(api).ok, create(api).ok
    for ticket in (other["ticket"], "wrong", "é", ""):
        assert resume(api, one | {"ticket": ticket}).refusal == (401, "UNAUTHENTICATED")
    assert resume(api, one | {"code": "000000"}).refusal == (404, "ROOM_NOT_FOUND")


def test_a_code_that_is_taken_is_drawn_again(api, monkeypatch):
    monkeypatch.setattr(directory, "_draw_code", iter(["222222", "222222", "333333"]).__next__)
    assert [create(api).ok["code"] for _ in range(2)] == ["222222", "333333"]


def test_each_limit_stands_alone_and_holds_across_processes(start_local, api):
    limits = {"relay_creates_per_minute": 2, "relay_joins_per_minute": 2, "relay_browses_per_minute": 2}
    one, other = start_local(**limits), start_local(**limits)
    seat = create(one.api).ok
    assert [create(each.api).status for each in (other, one)] == [201, 429]
    assert [join(one.api, "222222").status, resume(other.api, seat).status] == [404, 200]
    assert [join(one.api, seat["code"]).status, resume(other.api, seat).status] == [429, 429]
    assert [browse(each.api).status for each in (one, other, one)] == [200, 200, 429]
    assert create(one.api).headers["Retry-After"] == "60"
    assert create(one.api_from("127.0.0.2")).ok
    one.clock.time += 60_000
    assert create(one.api).ok and resume(one.api, seat).ok and browse(one.api).ok


def test_with_no_node_the_directory_says_so(local):
    pretend_node(local.url, lease_until=unix(local))
    assert reason(create(local.api)) == (503, "SERVICE_LIMIT", "no_relay")
    assert browse(local.api).ok["items"] == []


def test_rooms_go_to_the_emptiest_node_until_all_are_full(local):
    for name in "ab":
        pretend_node(local.url, f"https://{name}.example/relay", most_rooms=2)
    urls = [create(local.api).ok["relay_url"].partition("/api/")[0] for _ in range(4)]
    assert set(urls[:2]) == set(urls[2:]) == {"wss://a.example/relay", "wss://b.example/relay"}
    assert reason(create(local.api)) == (503, "SERVICE_LIMIT", "relay_full")


def test_a_node_on_loopback_is_offered_only_on_that_machine(local):
    pretend_node(local.url, "http://127.0.0.1:8100")
    assert reason(create(local.api_from("127.0.0.1", "https://games.example")))[2] == "no_relay"
    assert create(local.api).ok["relay_url"].startswith("ws://127.0.0.1:8100/")


def test_a_room_moves_once_and_only_when_its_lease_has_lapsed(local):
    api = local.api
    pretend_node(local.url, "wss://first.example", unix(local) + 15_000)
    host = create(api, public=True).ok
    seats = [host, join(api, host["code"]).ok]
    for name in "abc":
        pretend_node(local.url, f"wss://{name}.example")
    local.clock.time += 14_999
    assert resume(api, host).ok == host

    local.clock.time += 1
    assert len(browse(api).ok["items"]) == 1
    calls = [*(partial(resume, api, seat) for seat in seats), partial(join, api, host["code"])]
    moved = [reply.ok for reply in together(calls)]
    [url] = {seat["relay_url"] for seat in moved}
    assert url != host["relay_url"]
    assert moved[:2] == [seat | {"relay_url": url} for seat in seats]


def test_a_room_with_no_node_is_unlisted_in_time_and_deleted_after_a_day(local):
    pretend_node(local.url, lease_until=unix(local) + 1)
    host = create(local.api, public=True).ok
    local.clock.time += 90_001
    assert browse(local.api).ok["items"] == []
    assert reason(resume(local.api, host))[2] == "no_relay"

    for hours, rooms in ((23, None), (25, 1)):
        local.sql(
            "UPDATE parlour.relay_nodes SET lease_until = (extract(epoch FROM now()) - %s) * 1000",
            hours * 3600,
        )
        assert prune(local.node.db, local.clock.time).get("relay_rooms") == rooms
    assert local.sql("SELECT FROM parlour.relay_seats") == []


def test_an_allowance_does_not_outlast_the_game_clock_going_back(start_local, api):
    local = start_local(relay_creates_per_minute=1)
    assert [create(local.api).status for _ in range(2)] == [201, 429]
    prune(local.node.db, local.clock.time)
    assert create(local.api).status == 429
    local.clock.time -= 600_000
    prune(local.node.db, local.clock.time)
    assert create(start_local(relay_creates_per_minute=1).api).ok
