"""Stored deadlines, the game clock and presence."""

import pytest

from parlour.db import clock as clock_module
from parlour.db.clock import DatabaseClock
from parlour.registry import load_games


def test_a_deadline_is_fired_once_by_any_node_and_never_early(start_local):
    local, elsewhere = start_local(), start_local()
    code, _ = local.api.room(ready=True)
    elsewhere.wait(9.999)
    assert "tick" not in local.journal(code)
    elsewhere.wait(0.001)
    local.wait(0)
    assert local.journal(code).count("tick") == 1
    assert local.node.ticker.next_due() == local.clock.time + 20_000


def test_a_deadline_claimed_by_a_node_that_died_is_fired_by_another_at_its_own_time(start_local):
    local, dying = start_local(), start_local()
    code, (ann, _) = local.api.room(ready=True)
    due = ann.view(code)["deadline"]
    dying.node.queue.close()
    dying.wait(10)
    assert "tick" not in local.journal(code)
    local.wait(2)
    assert local.journal(code)[-1] == "tick"
    assert ann.view(code)["deadline"] == due + 20_000


def test_a_far_deadline_that_a_move_puts_off_fires_at_its_new_time_and_not_its_old(local):
    code, (ann, _) = local.api.room(game="fill", ready=True)
    first = local.node.ticker.next_due()
    local.wait(100)
    assert ann.act(code, "claim", cell=0).ok
    assert local.node.ticker.next_due() == first
    local.wait(200)
    assert local.node.ticker.next_due() == first + 100_000
    local.wait(99.999)
    assert "tick" not in local.journal(code)
    local.wait(0.001)
    assert local.journal(code)[-1] == "tick"


def test_a_match_is_a_race_only_within_an_hour_of_its_true_deadline(local):
    code, (ann, _) = local.api.room(game="fill", ready=True)
    local.wait(100)
    assert ann.act(code, "claim", cell=0).ok
    an_hour_before = local.clock.time + 300_000 - 3_600_000
    racing = "SELECT parlour.is_racing(%s), parlour.is_racing(%s)"
    assert local.sql(racing, an_hour_before, an_hour_before + 1) == [(False, True)]


def test_a_client_whose_countdown_has_run_out_gets_the_tick_by_asking(local):
    code, (ann, _) = local.api.room(ready=True)
    local.clock.time += 10_000
    assert ann.view(code)["phase"] == "playing"


def test_views_give_unix_times(local):
    code, (ann, _) = local.api.room(ready=True)
    view, unix = ann.view(code), local.clock.time + local.clock.to_unix
    assert (view["now"], view["deadline"]) == (unix, unix + 10_000)


def test_a_room_whose_timeout_keeps_failing_is_set_aside_and_stops_no_other(local):
    (broken, (ann, _)), (sound, _) = (local.api.room(game="secrets", ready=True) for _ in range(2))
    assert ann.act(broken, "do", what="bad timeout").ok
    for seconds in (60, 2, 2):
        assert local.sql("SELECT code FROM parlour.rooms WHERE set_aside") == []
        local.wait(seconds)
    assert local.sql("SELECT code FROM parlour.rooms WHERE set_aside") == [(broken,)]
    assert local.journal(sound)[-1] == "tick" and local.node.ticker.next_due() is None
    assert ann.view(broken)["phase"] == "playing"


def test_a_node_leaves_alone_the_rooms_of_games_it_does_not_offer(start_local):
    local, plain = start_local(), start_local(games=load_games())
    code, (ann, _) = local.api.room(game="fill", ready=True)
    plain.wait(600)
    plain.check_presence()
    assert local.journal(code)[-1] == "ready"
    assert ann.through(plain.api).get(f"/api/rooms/{code}").refusal == (503, "SERVICE_LIMIT")


@pytest.mark.parametrize(
    ("gap", "left_out"), [(2_000, False), (6_000, True), (3_600_000, True), (-60_000, True)]
)
def test_the_game_clock_leaves_out_a_gap_of_more_than_5_seconds(local, gap, left_out):
    DatabaseClock(local.node.db)
    [(heartbeat, skipped)] = local.sql(
        "UPDATE parlour.clock SET heartbeat = heartbeat - %s RETURNING heartbeat, skipped", gap
    )
    DatabaseClock(local.node.db)
    [(passed,)] = local.sql("SELECT heartbeat - skipped - %s FROM parlour.clock", heartbeat - skipped)
    assert passed == 0 if left_out else passed >= gap


@pytest.mark.parametrize("looked_meanwhile", [False, True])
def test_an_outage_is_left_out_before_the_first_command_after_it(local, monkeypatch, looked_meanwhile):
    class Stopwatch:
        seconds = 0

        def monotonic(self):
            return self.seconds

    monkeypatch.setattr(clock_module, "time", stopwatch := Stopwatch())
    clock = DatabaseClock(local.node.db)
    before, to_unix = clock.now(), clock.to_unix
    stopwatch.seconds += 60
    if looked_meanwhile:
        clock.now()
    local.sql("UPDATE parlour.clock SET heartbeat = heartbeat - 60000, skipped = skipped - 60000")
    assert (clock.confirmed_now(), clock.to_unix >= to_unix) == (before, True)


def away(local, code):
    query = "SELECT profile::text FROM parlour.members WHERE room = %s AND away"
    return {profile for (profile,) in local.sql(query, code)}


def test_a_player_is_away_after_15_seconds_without_a_request_to_any_node(start_local):
    local, elsewhere = start_local(), start_local()
    code, (ann, bob) = local.api.room()
    local.wait(14.999)
    ann.through(elsewhere.api).view(code)
    elsewhere.check_presence()
    assert away(local, code) == set()
    local.wait(0.001)
    local.check_presence()
    assert away(local, code) == {bob.id}
    assert [player["away"] for player in ann.view(code)["players"]] == [False, True]


def test_renewals_stay_out_of_the_journal_but_going_away_and_coming_back_are_in_it(local):
    code, (ann,) = local.api.room(1)
    for _ in range(2):
        local.wait(5)
        ann.view(code)
        local.check_presence()
    local.wait(15)
    local.check_presence()
    assert not ann.view(code)["players"][0]["away"]
    local.check_presence()
    assert local.journal(code) == ["create", "away", "back"]


def test_a_lease_renewed_just_as_it_was_found_expired_brings_the_player_back(start_local):
    local, socket_holder = start_local(), start_local()
    code, (ann,) = local.api.room(1)
    local.wait(15)
    socket_holder.node.leases.saw(code, ann.id)
    local.check_presence()
    assert away(local, code) == {ann.id}
    socket_holder.check_presence()
    assert away(local, code) == set()


def test_a_forgotten_room_empties_and_closes_by_itself(local):
    code, _ = local.api.room(public=True, capacity=3)
    local.wait(15)
    local.check_presence()
    local.wait(120)
    assert local.api.get("/api/lobbies").ok["items"] == local.sql("SELECT FROM parlour.members") == []
    local.wait(1800)
    assert local.sql("SELECT phase, due_at FROM parlour.rooms") == [("closed", None)]
    assert local.node.cache.get(code) is None
