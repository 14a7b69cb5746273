"""Bots in live rooms."""

import pytest
from msgspec.structs import replace

from parlour.rooms import store
from parlour.rooms.rules.decide import replay
from tests.support.ballot import ROUNDS, Ballot
from tests.support.database import stored_room
from tests.support.waiting import eventually

pytestmark = pytest.mark.on_both_paths(hosted=pytest.mark.full)


def with_bots(api, bots=1, **settings):
    code, (ann,) = api.room(1, **{"capacity": bots + 1} | settings)
    for _ in range(bots):
        assert ann.send(code, "add_bot").ok
    return code, ann


def bots_in(view):
    return [player["bot"] for player in view["players"]]


def test_players_add_and_remove_bots_in_the_lobby_only(local):
    code, ann = with_bots(local.api, 2)
    view, watcher = ann.view(code), local.api.guest()
    assert [(each["alias"], each["ready"]) for each in view["players"][1:]] == [
        ("Bolt", True),
        ("Pixel", True),
    ]
    assert view["you"]["can"] == ["ready", "react", "remove_bot"]
    assert ann.send(code, "add_bot").refusal == (409, "ROOM_FULL")
    assert [ann.send(code, "remove_bot", seat=seat).refusal for seat in (0, 3)] == [
        (409, "ILLEGAL_ACTION")
    ] * 2
    assert watcher.send(code, "observe").ok
    assert watcher.send(code, "remove_bot", seat=1).refusal == (403, "FORBIDDEN")

    assert bots_in(ann.send(code, "remove_bot", seat=1).ok) == [False, True]
    assert ann.send(code, "ready", ready=True).ok["phase"] == "countdown"
    assert {ann.send(code, "add_bot").refusal, ann.send(code, "remove_bot", seat=1).refusal} == {
        (409, "ROOM_STARTED")
    }


def test_bots_hurry_nobody_and_neither_start_nor_keep_a_room_alone(local):
    code, ann = with_bots(local.api, 3, public=True)
    local.wait(20)
    local.check_presence()
    assert stored_room(local.url, code).get("phase", "lobby") == "lobby"
    view = ann.view(code)
    assert (view["lobby"]["warned"], [each["away"] for each in view["players"]]) == (None, [False] * 4)
    assert ann.send(code, "leave").ok["players"] == []
    local.wait(1800)
    assert stored_room(local.url, code)["phase"] == "closed"


def test_a_slow_friend_is_not_put_out_for_the_sake_of_a_bot(local):
    code, ann = with_bots(local.api, capacity=3)
    assert local.api.guest().send(code, "join").ok and ann.send(code, "ready", ready=True).ok
    local.wait(6)
    assert (bots_in(ann.view(code)), ann.view(code)["phase"]) == ([False, True, False], "lobby")


def test_a_friend_who_finds_the_lobby_full_takes_a_bots_seat(api):
    code, _ = with_bots(api, 2)
    assert bots_in(api.guest().send(code, "join").ok) == [False, True, False]
    assert bots_in(api.guest().send(code, "join").ok) == [False] * 3
    assert api.guest().send(code, "join").refusal == (409, "ROOM_FULL")


def test_a_match_with_bots_replays_counts_for_no_leaderboard_and_can_be_played_again(local):
    code, ann = with_bots(local.api, 3)
    assert ann.request("PATCH", "/api/me", {"listed": True}).ok
    assert ann.send(code, "ready", ready=True).ok
    while (view := ann.view(code))["phase"] != "finished":
        local.clock.time += 60_000
    assert view["result"]["reason"] == "completed" and all(view["game"]["scores"][1:])
    assert (local.api.get("/api/leaderboard").ok["items"], ann.get("/api/me").ok["records"]) == ([], [])

    node = local.node
    [state] = store.load(node.db, [code]).values()
    assert replay(store.journal(node.db, code), node.referees["word-pairs"]) == node.cache.restore(state).room
    assert [player["ready"] for player in ann.send(code, "rematch").ok["players"]] == [
        False,
        True,
        True,
        True,
    ]


def test_a_bot_finishes_the_match_of_a_player_who_left(start_local):
    local = start_local(games=[Ballot()])
    code, (ann, bob) = local.api.room(game="ballot", ready=True)
    assert bob.send(code, "leave").ok
    for number in range(ROUNDS):
        local.wait(1)
        assert ann.act(code, "mark").ok["game"]["round"] == number + 1
    assert bob.act(code, "mark").refusal == (403, "FORBIDDEN")

    node = local.node
    [state] = store.load(node.db, [code]).values()
    assert replay(store.journal(node.db, code), node.referees["ballot"]) == node.cache.restore(state).room


def test_a_match_is_abandoned_when_its_last_person_leaves(local):
    code, ann = with_bots(local.api, game="slow")
    assert ann.send(code, "ready", ready=True).ok and ann.send(code, "leave").ok
    assert stored_room(local.url, code)["match"]["result"]["reason"] == "abandoned"
    assert bots_in(local.api.guest().send(code, "join").ok) == [False]


@pytest.mark.parametrize(("told", "faults"), [("wait", 0), ("refuse", 1), ("crash", 1)])
def test_a_bot_that_makes_no_move_stalls_nothing_and_is_asked_again_after_the_next(
    local, caplog, told, faults
):
    code, ann = with_bots(local.api, game="slow")
    assert ann.send(code, "ready", ready=True).ok and ann.act(code, "do", what=f"bot {told}").ok
    for _ in range(2):
        local.wait(2)
    assert local.journal(code)[-2:] == ["act", "idle"]
    assert caplog.text.count("The rules of slow failed") == faults
    assert ann.act(code, "do", what="bot move").ok
    local.wait(2)
    assert ann.view(code)["game"]["heard"][-1] == "moved 0"


@pytest.mark.parametrize(
    ("delay", "faults", "seconds"),
    [(lambda: 1 / 0, 1, 1), (lambda: None, 1, 1), (lambda: 10**30, 0, 14 * 86_400)],
)
def test_a_faulty_bot_delay_refuses_nobodys_move(start_local, caplog, delay, faults, seconds):
    class Unpaced(Ballot):
        lobby = replace(Ballot.lobby, bot_pace=None)

        def awaits(self, state, seat):
            return state.marked == [0]

        def bot_delay(self, turn):
            return delay()

    local = start_local(games=[Unpaced()])
    code, ann = with_bots(local.api, game="ballot")
    assert ann.send(code, "ready", ready=True).ok and ann.act(code, "mark").ok
    room = stored_room(local.url, code)
    assert room["players"][1]["moves_at"] == room["at"] + seconds * 1000
    assert caplog.text.count("The bot_delay of ballot failed") == faults


def test_a_bot_that_was_thinking_when_the_server_died_moves_once_after_the_restart(server):
    code, ann = with_bots(server.api, game="fill")
    assert ann.send(code, "ready", ready=True).ok and ann.act(code, "claim", cell=0).ok
    server.kill()
    server.start()
    eventually(lambda: stored_room(server.database_url, code)["match"]["state"]["moves"] == 2)
    assert sorted(cell for cell in ann.view(code)["game"]["cells"] if cell is not None) == [0, 1]
