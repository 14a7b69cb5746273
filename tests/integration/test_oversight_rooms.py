"""Open rooms and those set aside, and what an admin can do about them."""

import pytest
from prometheus_client import REGISTRY

from parlour.db.retention import prune
from parlour.registry import load_games
from parlour.rooms import store
from parlour.rooms.rules.decide import replay
from parlour.rooms.rules.model import decode_room
from tests.support.games import Secrets
from tests.support.history import begin
from tests.support.staff import owner, staff

pytestmark = pytest.mark.on_both_paths

ROOMS = "/api/admin/rooms"


@pytest.fixture
def boss(local):
    return owner(local.api, local.url)


def broken_room(local):
    code, guests = local.api.room(game="secrets", ready=True)
    assert guests[0].act(code, "do", what="bad timeout").ok
    for seconds in (60, 2, 2):
        local.wait(seconds)
    return code, guests


def logged(local):
    query = "SELECT event, actor_role, target_id, match::text, reason FROM parlour.audit"
    return local.sql(f"{query} WHERE target_kind = 'room' ORDER BY id")


def cancellations():
    return REGISTRY.get_sample_value("parlour_matches_total", {"game": "secrets", "event": "cancelled"}) or 0


def test_rooms_set_aside_come_first_with_the_kind_of_error_and_not_its_text(local, boss, monkeypatch):
    monkeypatch.setattr(Secrets, "timeout", lambda _, state, ctx: {}[state.hands[0]])
    code, guests = broken_room(local)
    waiting = local.api.guest().create().ok["code"]
    listed = boss.get(ROOMS)
    aside, fresh = listed.ok["items"]
    assert (aside["number"], aside["setAside"], aside["phase"]) == (1, True, "playing")
    assert (aside["failure"]["source"], aside["failure"]["error"]) == ("game", "KeyError")
    assert aside["failure"]["at"] and {each["id"] for each in aside["people"]} == {g.id for g in guests}
    assert (fresh["number"], fresh["failure"], fresh["matchId"]) == (2, None, None)
    assert [text for text in (code, waiting, "hand-") if text.encode() in listed.content] == []

    for query, numbers in {
        "state=set_aside": [1],
        "state=waiting": [2],
        "game=chess": [],
        "page=2": [],
    }.items():
        assert [room["number"] for room in boss.get(f"{ROOMS}?{query}").ok["items"]] == numbers
    overview = boss.get("/api/admin/overview").ok
    assert (overview["present"]["roomsSetAside"], overview["alarms"]) == (1, ["rooms_set_aside"])


def test_a_retry_says_whether_the_room_failed_again(local, boss, monkeypatch):
    code, (ann, _) = broken_room(local)
    again = boss.post(f"{ROOMS}/1/retry", {"reason": "Perhaps"}).ok
    assert (again["setAside"], again["failure"]["error"]) == (False, "ValueError")
    assert boss.post(f"{ROOMS}/1/retry", {}).ok
    assert logged(local) == [("room_retried", "owner", "1", again["matchId"], "Perhaps")]

    local.wait(2)
    local.wait(2)
    monkeypatch.setattr(Secrets, "timeout", lambda _, state, ctx: type(state)(state.hands, None, ["mended"]))
    mended = boss.post(f"{ROOMS}/1/retry", {}).ok
    assert (mended["setAside"], mended["failure"], len(logged(local))) == (False, None, 2)
    assert ann.view(code)["game"]["log"][0] == "mended"


@pytest.mark.parametrize("damage", ["none", "game fails", "state", "state and journal", "game withdrawn"])
def test_a_room_closes_whatever_is_wrong_with_it(local, start_local, monkeypatch, damage):
    code, (ann, _) = local.api.room(game="secrets", ready=True)
    closer = start_local(games=load_games()) if damage == "game withdrawn" else local
    boss, before = owner(closer.api, local.url), cancellations()
    if damage == "game fails":
        monkeypatch.setattr(Secrets, "view", None)
    if damage.startswith("state"):
        local.sql("UPDATE parlour.rooms SET state = '[]'")
        local.node.cache.clear()
        assert ann.get(f"/api/rooms/{code}").status == 500
        assert boss.get(ROOMS).ok["items"][0]["failure"]["source"] == "state"
    if damage == "state and journal":
        local.sql("UPDATE parlour.journal SET entry = '7'")
    [room] = boss.get(ROOMS).ok["items"]
    assert room["offered"] == (closer is local)

    assert boss.post(f"{ROOMS}/1/close", {"reason": "Stuck"}).status == 204
    assert boss.post(f"{ROOMS}/1/close", {}).refusal == (404, "ROOM_NOT_FOUND")
    assert logged(local) == [
        (event, "owner", "1", room["matchId"], "Stuck") for event in ("room_closed", "match_cancelled")
    ]
    assert cancellations() == before + 1
    for api in (local.api, closer.api):
        assert ann.through(api).get(f"/api/rooms/{code}").refusal == (404, "ROOM_NOT_FOUND")
    assert local.sql("TABLE parlour.members") == local.sql("TABLE parlour.matches") == []
    assert boss.get(ROOMS).ok["items"] == []
    match = boss.get(f"/api/admin/matches/{room['matchId']}").ok
    assert (match["state"], match["reason"]) == ("cancelled", "cancelled")
    assert boss.get(f"/api/admin/matches/{match['id']}/journal").ok["items"][-1]["type"] == "close"
    if damage == "none":
        [(state,)] = local.sql("SELECT state FROM parlour.rooms")
        assert replay(store.journal(local.node.db, code), local.node.referees["secrets"]) == decode_room(
            state
        )


def test_a_rated_match_is_cancelled_unrated_but_not_by_one_of_its_players(local, boss):
    admin = staff(local.api, local.url, "admin")
    begin([admin.account, local.api.register()], game="chess", rated=True)
    assert admin.post(f"{ROOMS}/1/close", {}).refusal == (403, "FORBIDDEN")
    assert boss.post(f"{ROOMS}/1/close", {}).status == 204
    assert local.sql("TABLE parlour.rating_changes") == local.sql("TABLE parlour.standings") == []
    assert admin.account.post("/api/queue", {"id": admin.account.id, "game": "chess"}).ok


def test_a_lobby_closes_with_no_match_to_cancel_and_nothing_closes_without_its_entry(local, boss):
    code, (ann, _) = local.api.room()
    assert boss.post(f"{ROOMS}/{10**30}/close", {}).refusal == (404, "ROOM_NOT_FOUND")
    local.sql("ALTER TABLE parlour.audit ADD CONSTRAINT refuses CHECK (reason IS NULL)")
    assert boss.post(f"{ROOMS}/1/close", {"reason": "Refused"}).status == 500
    assert ann.view(code)["phase"] == "lobby"
    assert boss.post(f"{ROOMS}/1/close", {}).status == 204
    assert logged(local) == [("room_closed", "owner", "1", None, None)]


def test_retention_audits_a_running_match_that_it_deletes(local, boss):
    broken_room(local)
    local.api.room()
    match_id, before = boss.get(ROOMS).ok["items"][0]["matchId"], cancellations()
    local.sql("UPDATE parlour.rooms SET set_aside = true, ended_at = now() - interval '31 days'")
    assert prune(local.node.db, local.clock.now())["rooms"] == 2
    assert [entry[:4] for entry in logged(local)] == [("match_cancelled", "system", "1", match_id)]
    assert cancellations() == before + 1
    assert boss.get(f"/api/admin/audit?match={match_id}").ok["pagination"]["total"] == 1
