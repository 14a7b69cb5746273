"""Long matches with bots, leavers and private moves, from the room to the history and the console."""

import pytest

from parlour.games.tactics.game import Tactics
from parlour.games.three_kingdoms.game import ThreeKingdoms
from parlour.rooms import store
from parlour.rooms.commit import MOST_OVERDUE
from parlour.rooms.rules.decide import replay
from parlour.sdk import Result
from tests.support.api import PASSWORD, new_id
from tests.support.ballot import ROUNDS, Ballot
from tests.support.database import stored_room
from tests.support.staff import owner

pytestmark = pytest.mark.on_both_paths(hosted=pytest.mark.full)


class Marathon(Ballot):
    """Let round after round pass."""

    def result(self, state):
        return Result([1] * state.seats, "counted") if state.round == 10 * MOST_OVERDUE else None


def rated_room(local, game, seats):
    people = [local.api.register() for _ in range(seats)]
    code = people[0].create(game=game, capacity=seats, rated=True).ok["code"]
    assert all(each.send(code, "join").ok for each in people[1:])
    assert all(each.send(code, "ready", ready=True).ok for each in people)
    return code, people


def wait_for_the_end(local, code):
    for _ in range(200):
        if (room := stored_room(local.url, code))["phase"] == "finished":
            return room
        local.wait(100)
    raise AssertionError("The match never ended.")


@pytest.mark.on_both_paths
def test_a_room_that_is_far_behind_catches_up_in_parts_and_no_move_overtakes_it(start_local):
    local = start_local(games=[Marathon()])
    code, (ann, _) = local.api.room(game="ballot", ready=True)
    local.clock.time += 30_000 * (3 * MOST_OVERDUE + 1)
    assert ann.view(code)["game"]["round"] == MOST_OVERDUE
    mark = new_id()
    for _ in range(2):
        assert ann.act(code, "mark", id=mark).refusal == (503, "SERVICE_LIMIT")
    assert ann.act(code, "mark", id=mark).ok["game"] == {"round": 3 * MOST_OVERDUE + 1, "marked": True}
    assert local.journal(code).count("act") == 1


def test_the_console_hides_private_moves_until_the_room_closes_and_seats_a_bot_that_took_over(start_local):
    local = start_local(games=[Ballot()])
    boss = owner(local.api, local.url)
    code, (ann, bob, _) = local.api.room(3, game="ballot", ready=True)
    [match] = boss.get("/api/admin/matches").ok["items"]

    def journal(query=""):
        return boss.get(f"/api/admin/matches/{match['id']}/journal?{query}").ok

    assert bob.send(code, "leave").ok
    before = journal()
    local.wait(1)
    assert ann.act(code, "mark").ok
    assert journal() == before

    local.wait(29)
    assert [(line["number"], line["type"]) for line in journal("limit=2&page=2")["items"]] == [(3, "tick")]
    assert boss.post("/api/admin/rooms/1/close", {}).status == 204
    assert [line["seat"] for line in journal()["items"] if line["type"] == "act"] == [1, 0]


def test_a_replay_shows_who_had_left(start_local):
    local = start_local(games=[Ballot()])
    code, (ann, bob) = local.api.room(game="ballot", ready=True)
    assert bob.send(code, "leave").ok
    for _ in range(ROUNDS):
        local.wait(1)
        result = ann.act(code, "mark").ok["result"]
    first, *later = ann.get(f"/api/matches/{result['matchId']}/positions").ok["items"]
    assert [each["left"] for each in first["view"]["players"]] == [False, False]
    assert {tuple(each["left"] for each in position["view"]["players"]) for position in later} == {
        (False, True)
    }


@pytest.mark.on_both_paths
def test_the_move_of_a_bot_that_took_over_can_end_a_rated_match(start_local):
    local = start_local(games=[Ballot()])
    code, (ann, bob) = rated_room(local, "ballot", 2)
    assert bob.send(code, "leave").ok
    for _ in range(ROUNDS):
        assert ann.act(code, "mark").ok["phase"] == "playing"
        local.wait(1)
    assert len(ann.view(code)["result"]["ratings"]) == 2

    node = local.node
    [state] = store.load(node.db, [code]).values()
    assert replay(store.journal(node.db, code), node.referees["ballot"]) == node.cache.restore(state).room


@pytest.mark.on_both_paths
def test_stand_ins_finish_a_rated_match_that_everyone_has_left(start_local):
    local = start_local(games=[ThreeKingdoms()])
    code, people = rated_room(local, "three-kingdoms", 3)
    local.wait(15)
    assert [each.send(code, "leave").ok["phase"] for each in people] == ["playing"] * 3
    assert wait_for_the_end(local, code)["match"]["result"]["ranks"]

    [record] = people[-1].get("/api/me/matches").ok["items"]
    assert all(each["rating"] for each in record["players"])
    positions = local.api.get(f"/api/matches/{record['id']}/positions?limit=5").ok["items"]
    assert [each["view"]["game"]["ending"] for each in positions] == [None] * 5


def test_a_rated_match_that_its_stand_ins_never_finish_is_abandoned_after_six_hours(start_local):
    class Stalemate(Ballot):
        def deadline(self, state):
            return None

        def bot(self, turn):
            return None

    local = start_local(games=[Stalemate()])
    code, people = rated_room(local, "ballot", 2)
    assert all(each.send(code, "leave").ok for each in people)
    phases = []
    for seconds in (6 * 3600 - 1, 1, 1799, 1):
        local.wait(seconds)
        phases.append(stored_room(local.url, code)["phase"])
    assert phases == ["playing", "finished", "finished", "closed"]
    assert people[0].get("/api/me/matches").ok["items"] == []


def test_someone_who_left_and_watches_is_not_told_of_the_private_moves_of_their_stand_in(start_local):
    local = start_local(games=[Ballot()])
    code, (_, bob, _) = local.api.room(3, game="ballot", ready=True)
    assert bob.send(code, "leave").ok
    version = bob.send(code, "observe").ok["version"]
    local.wait(1)
    assert (local.journal(code)[-1], bob.view(code)["version"]) == ("act", version)


def test_rated_three_kingdoms_outlives_a_leaver_and_a_deleted_account(start_local):
    local = start_local(games=[ThreeKingdoms()])
    code, (stays, leaves, vanishes) = rated_room(local, "three-kingdoms", 3)
    local.wait(15)
    assert leaves.send(code, "leave").ok
    assert vanishes.delete("/api/account", {"password": PASSWORD}).status == 204
    wait_for_the_end(local, code)

    [record] = leaves.get("/api/me/matches").ok["items"]
    assert [each["username"] for each in record["players"]] == [stays.username, leaves.username, None]
    assert all(each["rating"] for each in record["players"])
    match = f"/api/matches/{record['id']}"
    listed = local.api.get(f"{match}/actions?limit=500").ok["items"]
    assert listed and {each["seat"] for each in listed} <= {1, 2}
    for position in local.api.get(f"{match}/positions?limit=10").ok["items"]:
        game = position["view"]["game"]
        assert game["you"] is None
        assert game["ending"] or {each["role"] for each in game["players"] if each["alive"]} == {"lord", None}
    assert vanishes.username not in str(stored_room(local.url, code))


@pytest.mark.parametrize(
    ("game", "options"), [(ThreeKingdoms, {}), (Tactics, {}), (Tactics, {"mode": "lesson"})]
)
def test_a_room_whose_only_person_never_comes_back_is_closed(start_local, game, options):
    local = start_local(games=[game()])
    seats = game.lobby.min_seats
    code, (ann,) = local.api.room(1, game=game.id, capacity=seats, options=options)
    assert all(ann.send(code, "add_bot").ok for _ in range(seats - 1))
    assert ann.send(code, "ready", ready=True).ok
    local.wait(20)
    local.check_presence()
    for _ in range(30):
        local.wait(3600)
    assert stored_room(local.url, code)["phase"] == "closed"
