"""The rules of matchmaking, through the API."""

import pytest

from parlour.db.retention import prune
from tests.support.api import new_id
from tests.support.local import together

both = pytest.mark.on_both_paths


@both
def test_two_guests_get_a_casual_room_with_their_seats_reserved_and_the_mode_locked(hall):
    ann, bob = hall.queued(None, None)
    entry = ann.look()["entry"]
    assert (entry["rating"], entry["window"], entry["waiting"], entry["waitedMs"]) == (None, None, 2, 2)
    assert hall.make_pass() == 1

    assert (ann.state, bob.state, bob.room) == ("found", "found", ann.room)
    views = [each.view(ann.room) for each in (ann, bob)]
    assert {view["you"]["seat"] for view in views} == {0, 1}
    assert [views[0][key] for key in ("mode", "rated", "matchmade", "public")] == [
        "blitz",
        False,
        True,
        False,
    ]
    assert hall.local.api.guest().send(ann.room, "join").status == 409
    hall.local.wait(10)
    assert ann.view(ann.room)["phase"] == "playing"
    assert hall.make_pass() == 0


@both
def test_a_rated_entry_shows_its_rating_and_a_window_that_widens_until_the_gap_fits_both(hall):
    [ann] = hall.queued(1500.9)
    hall.wait(60, ann)
    [bob] = hall.queued(1700.9)
    entries = [each.look()["entry"] for each in (ann, bob)]
    assert [(each["rating"]["value"], each["window"]) for each in entries] == [(1500.9, 300), (1700.9, 100)]

    hall.wait(29.998, ann, bob)
    assert hall.make_pass() == 0
    hall.wait(0.001)
    assert hall.make_pass() == 1
    view = ann.view(bob.room)
    assert view["rated"] and {each["rating"]["value"] for each in view["players"]} == {1500.9, 1700.9}


def test_the_longest_waiter_gets_the_closest_rating_as_it_is_now(hall):
    first, far, near = hall.queued(1500, 1501, 1560)
    hall.local.sql("UPDATE parlour.ratings SET rating = 1570 WHERE profile = %s", far.id)
    assert hall.make_pass() == 1
    assert (first.room, far.state) == (near.room, "queued")


def test_of_two_who_joined_in_the_same_instant_the_lesser_id_goes_first(hall):
    [first] = hall.queued(1500)
    rivals = [hall.seeker(rating) for rating in (1450, 1550, 1450)]
    for rival in rivals:
        assert rival.join().ok
    hall.make_pass()
    assert first.room == min(rivals, key=lambda rival: rival.id).room


def test_an_account_that_has_never_played_queues_at_1500(hall):
    ann, bob = hall.queued(1, 1600)
    hall.local.sql("DELETE FROM parlour.ratings WHERE profile = %s", ann.id)
    assert ann.look()["entry"]["rating"]["value"] == 1500
    assert hall.make_pass() == 1 and ann.room == bob.room


def test_casual_pairs_by_waiting_time_whatever_the_ratings(hall):
    seekers = [hall.seeker(rating) for rating in (900, 2400, 901)]
    for seeker in seekers:
        assert seeker.join(rated=False).ok["entry"]["rating"] is None
        hall.wait(1)
    hall.make_pass()
    assert [each.room for each in seekers[1:]] == [seekers[0].room, None]


def test_each_game_mode_and_kind_has_its_own_queue_and_anyone_may_see_their_sizes(hall):
    hall.queued(None, 1500)
    hall.queued(None, mode="bullet")
    hall.queued(None, game="fill", mode="standard")
    assert hall.make_pass() == 0
    assert [tuple(each.values()) for each in hall.local.api.get("/api/queues").ok["queues"]] == [
        ("chess", "blitz", False, 1),
        ("chess", "blitz", True, 1),
        ("chess", "bullet", False, 1),
        ("fill", "standard", False, 1),
    ]


def test_a_mode_for_three_needs_three_who_all_suit_each_other(hall):
    seekers = hall.queued(1500, 1580, 1420, game="trio", mode="three")
    assert hall.make_pass() == 0
    hall.wait(30, *seekers)
    assert hall.make_pass() == 1
    assert {each.view(seekers[0].room)["you"]["seat"] for each in seekers} == {0, 1, 2}


def test_seats_are_random(hall):
    seekers = hall.queued(*[None] * 60)
    assert hall.make_pass() == 30
    # The odds against all thirty alike are 500 million to one.
    assert {each.view(each.room)["you"]["seat"] for each in seekers[::2]} == {0, 1}


@both
def test_joining_again_keeps_the_waiting_time_and_joining_another_queue_does_not(hall):
    ann, first = hall.seeker(), new_id()
    assert ann.join(id=first).ok
    hall.wait(20)
    for again in (first, new_id()):
        entry = ann.join(id=again).ok["entry"]
        assert (entry["ticket"], entry["waitedMs"]) == (first, 20_000)
    assert ann.join(id=first, mode="rapid").refusal == (409, "COMMAND_ID_REUSED")
    assert ann.cancel(id=first).refusal == (409, "COMMAND_ID_REUSED")

    entry = ann.join(mode="rapid").ok["entry"]
    assert (entry["mode"], entry["waitedMs"], hall.count("queue")) == ("rapid", 0, 1)


@both
def test_a_late_copy_of_a_join_or_a_cancel_changes_nothing(hall):
    ann, bob, joining, cancelling = hall.seeker(), hall.seeker(), new_id(), new_id()
    assert ann.join(id=joining).ok
    assert ann.cancel(id=cancelling).ok["state"] == "not_queued"
    assert ann.join(id=joining).ok["state"] == "not_queued"

    assert ann.join(id=(joining := new_id())).ok and bob.join().ok
    assert ann.cancel(id=cancelling).ok["state"] == "queued"
    hall.make_pass()
    assert ann.join(id=joining).ok["room"] == bob.room
    assert ann.send(bob.room, "leave").ok
    assert ann.join(id=joining).ok["state"] == "found"
    assert ann.join().ok["state"] == "queued"


def test_copies_of_a_join_that_arrive_together_make_one_entry(hall):
    ann, ticket = hall.seeker(), new_id()
    replies = together([lambda: ann.join(id=ticket)] * 3 + [ann.join] * 3)
    assert len({reply.ok["entry"]["ticket"] for reply in replies}) == hall.count("queue") == 1


@both
def test_cancelling_works_only_while_queued(hall):
    ann, bob, cy = hall.queued(None, None, None)
    assert [ann.cancel().ok["state"] for _ in range(2)] == ["not_queued"] * 2
    hall.make_pass()
    late = bob.cancel()
    assert (late.refusal, late.json["error"]["details"]) == ((409, "ALREADY_MATCHED"), {"room": cy.room})


@both
def test_a_seated_player_cannot_queue_and_is_told_where_they_sit(hall):
    ann = hall.seeker()
    code = ann.create().ok["code"]
    refused = ann.join(id=(ticket := new_id()))
    assert (refused.refusal, refused.json["error"]["details"]) == ((409, "ALREADY_SEATED"), {"room": code})
    assert (ann.state, ann.look()["seatedIn"]) == ("not_queued", code)
    assert ann.send(code, "leave").ok
    assert ann.join(id=ticket).ok["state"] == "queued"


@both
def test_a_seat_in_a_room_that_was_set_aside_is_no_bar(hall):
    ann = hall.seeker()
    assert ann.create().ok
    hall.local.sql("UPDATE parlour.rooms SET set_aside = true")
    assert ann.join().ok["seatedIn"] is None
    [bob] = hall.queued(None)
    assert (hall.make_pass(), ann.room) == (1, bob.room)


def test_watching_or_playing_by_correspondence_is_no_bar(hall):
    ann, bob = hall.queued(None, None, mode="correspondence")
    hall.make_pass()
    hall.local.wait(10)
    code, _ = hall.local.api.room(1)
    assert ann.send(code, "observe").ok
    assert ann.view(bob.room)["phase"] == "playing"
    assert ann.join(mode="blitz").ok["state"] == "queued"


@both
def test_a_queued_player_cannot_take_a_seat_until_they_cancel_or_are_dropped(hall):
    ann, bob = hall.queued(1500, None)
    code, _ = hall.local.api.room(1, capacity=4)
    assert {ann.send(code, "join").refusal, ann.create().refusal} == {(409, "ALREADY_QUEUED")}
    assert ann.cancel().ok and ann.send(code, "join").ok

    hall.wait(45)
    if hall.local.node.feed == "socket":
        hall.make_pass()
    assert bob.send(code, "join").ok


@both
def test_someone_whom_a_rematch_seats_is_dropped(hall):
    ann, bob = hall.queued(None, None, game="secrets", mode="standard")
    hall.make_pass()
    code = ann.room
    hall.local.wait(10)
    assert ann.act(code, "do", what="end").ok["phase"] == "finished"
    assert ann.join().ok["state"] == "queued"
    [cy] = hall.queued(None, game="secrets", mode="standard")
    assert bob.send(code, "rematch").ok["phase"] == "lobby"
    assert hall.make_pass() == 0
    assert (ann.state, ann.look()["seatedIn"], cy.state) == ("not_queued", code, "queued")


@both
def test_a_silent_player_is_skipped_and_keeps_their_place_until_dropped_at_45_seconds(hall):
    back, gone = hall.queued(None, None)
    hall.wait(8)
    [new] = hall.queued(None)
    assert (hall.make_pass(), new.look()["entry"]["waiting"]) == (0, 1)

    hall.wait(36.996, new, back)
    assert (back.waited, hall.make_pass(), back.room) == (44_999, 1, new.room)
    assert hall.count("queue") == 3
    hall.wait(0.002)
    assert gone.state == "not_queued"
    hall.make_pass()
    assert hall.count("queue") == 2
    assert gone.join().ok["entry"]["waitedMs"] == 0


def test_a_join_after_one_has_lapsed_begins_anew_even_before_a_pass(hall):
    [ann] = hall.queued(None)
    hall.wait(45)
    assert ann.join().ok["entry"]["waitedMs"] == 0


@both
def test_someone_whose_page_has_closed_may_take_a_seat_and_is_then_dropped(hall):
    [ann] = hall.queued(None)
    assert ann.post("/api/queue/away", None).status == 204
    assert ann.create().ok
    hall.make_pass()
    assert ann.state == "not_queued"


def test_a_page_that_says_it_is_closing_is_skipped_at_once(hall):
    ann, bob = hall.queued(None, None)
    assert ann.post("/api/queue/away", None).status == 204
    assert hall.make_pass() == 0
    assert (ann.state, hall.make_pass(), ann.room) == ("queued", 1, bob.room)


@both
def test_logging_out_drops_at_once(hall):
    ann, bob = hall.queued(1500, 1500)
    assert ann.post("/api/logout", None).status == 204
    assert (hall.make_pass(), hall.count("queue"), bob.state) == (0, 1, "queued")


@both
def test_sixty_requests_a_minute_on_whichever_nodes_but_no_limit_stops_a_cancel(hall, start_local):
    [ann] = hall.queued(None)
    elsewhere = ann.through(start_local().api)
    assert {(ann, elsewhere)[turn % 2].get("/api/queue").status for turn in range(59)} == {200}
    refused = elsewhere.get("/api/queue")
    assert (refused.refusal, refused.headers["Retry-After"]) == ((429, "RATE_LIMITED"), "60")
    assert ann.cancel().ok["state"] == "not_queued"
    assert (ann.cancel().status, ann.join().status) == (429, 429)
    hall.wait(60)
    assert ann.join().ok


def test_bad_requests_name_their_field_and_change_nothing(hall):
    ann = hall.seeker(1500)
    bad = [
        ("game", {"game": "Chess"}),
        ("game", {"game": "nothing"}),
        ("game", {"game": "solo", "mode": None}),
        ("mode", {"mode": "custom"}),
        ("mode", {"mode": "\0"}),
        ("mode", {"mode": ""}),
        ("rated", {"rated": 1}),
        ("rated", {"game": "trio", "mode": "friendly"}),
        ("id", {"id": "1"}),
        ("rating", {"rating": 3000}),
    ]
    for field, fields in bad:
        refused = ann.join(**fields)
        assert refused.refusal == (400, "INVALID_REQUEST") and field in refused.json["error"]["message"]
    assert hall.seeker().join(rated=True).refusal == (403, "ACCOUNT_REQUIRED")
    assert hall.local.api.get("/api/queue").status == 401
    assert hall.count("queue") == hall.count("queue_requests") == 0
    assert ann.join(mode=None).ok["entry"]["mode"] == "bullet"


def test_old_entries_and_requests_are_forgotten(hall):
    ann, _, _ = hall.queued(None, None, None)
    hall.make_pass()
    forgotten = []
    for seconds in (599, 1, 3000):
        hall.wait(seconds)
        deleted = prune(hall.local.node.db, hall.local.clock.time)
        forgotten.append({table: rows for table, rows in deleted.items() if "queue" in table})
    assert forgotten == [{}, {"queue": 3}, {"queue_requests": 3}]
    assert ann.state == "not_queued"
