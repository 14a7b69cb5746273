"""Round trips to the database, counted on the wire in front of a real PgBouncer."""

from functools import partial

import pytest

from tests.hosted.local import StoredClock, listening
from tests.hosted.vercel.meter import Meter
from tests.support.api import new_id
from tests.support.local import together
from tests.support.pgbouncer import pgbouncer


@pytest.fixture
def meter(project):
    with pgbouncer(project.database_url) as pooled, Meter(pooled) as running:
        yield running


@pytest.fixture
def function(project, meter, start_function):
    return start_function(meter.url, StoredClock(project.database_url))


def cost(meter, request):
    """The status of a request, and its round trips."""
    with meter.reading() as reading:
        return request().status, reading.round_trips


def test_every_kind_of_command_takes_one_read_and_one_write(function, meter):
    code, (ann, bob) = function.api.room(capacity=3)
    cat, dan, repeated = function.api.guest(), function.api.guest(), new_id()
    eve, opening = function.api.guest(), {"id": new_id(), "public": True}
    commands = [
        (404, partial(eve.post, "/api/quick-match", {"id": new_id()})),
        (201, partial(dan.create, **opening)),
        (201, partial(dan.create, **opening)),
        (200, partial(eve.post, "/api/quick-match", {"id": new_id()})),
        (200, partial(cat.post, "/api/lobbies/2/join", {"id": new_id()})),
        (404, partial(cat.post, "/api/lobbies/1/join", {"id": new_id()})),
        (200, partial(cat.send, code, "join")),
        (409, partial(dan.send, code, "join")),
        (200, partial(dan.send, code, "observe")),
        (404, partial(dan.send, "AAAAAAAA", "join")),
        (404, partial(dan.send, "not a code", "join")),
        (200, partial(ann.send, code, "react", emoji="👍")),
        (200, partial(ann.send, code, "ready", ready=True, id=repeated)),
        (200, partial(ann.send, code, "ready", ready=True, id=repeated)),
        (409, partial(ann.send, code, "ready", ready=False, id=repeated)),
        (200, partial(bob.send, code, "ready", ready=True)),
        (200, partial(cat.send, code, "leave")),
    ]
    with listening(bob, code):
        assert [cost(meter, send) for _, send in commands] == [(status, 2) for status, _ in commands]


def test_a_rated_match_needs_no_more_to_start_or_to_end(function, meter):
    ann, bob = function.api.register(), function.api.register()
    code = ann.create(game="secrets", rated=True).ok["code"]
    commands = [
        partial(bob.send, code, "join"),
        partial(ann.send, code, "ready", ready=True),
        partial(bob.send, code, "ready", ready=True),
        partial(bob.act, code, "do", what="end"),
    ]
    assert [cost(meter, send) for send in commands] == [(200, 2)] * 4
    assert len(ann.view(code)["result"]["ratings"]) == 2


def test_a_new_process_needs_no_more_for_a_command_that_starts_a_match(function, meter, start_function):
    code, (ann, _) = function.api.room(ready=True)
    function.clock.time += 10_000
    cold = start_function(meter.url, function.clock)
    assert cost(meter, partial(ann.through(cold.api).send, code, "react", emoji="👍")) == (200, 2)
    assert ann.view(code)["game"]["step"] == "choosing"


def test_commands_at_the_same_instant_are_not_retried(function, meter, start_function):
    code, guests = function.api.room(10, ready=True)
    function.wait(10)
    function.wait(20)
    apis = [function.api, start_function(meter.url, function.clock).api]
    for guest in guests:
        guest.view(code)
    answer = {"round": 1, "stage": 0, "text": function.pair(code)["answer"]}
    with meter.reading() as reading:
        replies = together(
            partial(guest.through(apis[seat % 2]).act, code, "guess", **answer)
            for seat, guest in enumerate(guests)
        )
    assert ([reply.status for reply in replies], reading.round_trips) == ([200] * 10, 20)
    assert guests[0].view(code)["game"]["scores"] == [5] * 10


def test_a_poll_is_one_read_and_a_known_state_is_not_sent_again(function, meter, start_function):
    code, (ann, *_) = function.api.room(10, ready=True)
    function.wait(10)
    cold = start_function(meter.url, function.clock)
    [(size,)] = function.sql("SELECT length(state) FROM parlour.rooms")
    with meter.reading() as first:
        view = ann.through(cold.api).view(code)
    with meter.reading() as second:
        assert ann.through(cold.api).view(code) == view
    assert (first.round_trips, second.round_trips, first.received - second.received) == (1, 1, size)


def test_what_a_process_remembers_is_not_believed(function):
    code, (ann, _) = function.api.room()
    # As after a restore, where the same `seq` may hold another state.
    function.sql("UPDATE parlour.rooms SET state = replace(state, %s, 'Restored')", ann.profile["alias"])
    assert ann.view(code)["players"][0]["alias"] == "Restored"


def test_a_paused_project_is_a_service_limit_until_it_resumes(function, meter, start_function):
    code, (ann, _) = function.api.room()
    meter.pause()
    cold = start_function(meter.url, function.clock)
    ready = {"id": new_id(), "ready": True}
    for api in (function.api, cold.api):
        refused = ann.through(api).send(code, "ready", **ready)
        assert (refused.refusal, refused.json["error"]["details"]) == (
            (503, "SERVICE_LIMIT"),
            {"reason": "database"},
        )
        assert [api.get(path).status for path in ("/", "/api/site", "/health", "/ready")] == [
            200,
            200,
            200,
            503,
        ]
    meter.resume()
    for api in (function.api, cold.api):
        assert ann.through(api).send(code, "ready", **ready).ok["players"][0]["ready"]
    assert function.journal(code).count("ready") == 1


def test_a_connection_that_the_pooler_closed_costs_no_request(function, meter):
    code, (ann, _) = function.api.room()
    meter.cut()
    assert cost(meter, partial(ann.send, code, "ready", ready=True)) == (200, 2)


def test_a_database_that_never_answers_is_given_up_on(function, meter, monkeypatch):
    code, (ann, _) = function.api.room()
    with monkeypatch.context() as patch:
        patch.setattr("parlour.hosted.connections.ANSWER_SECONDS", 0.05)
        patch.setattr(meter, "latency", 0.5)
        assert ann.send(code, "ready", ready=True).refusal == (503, "SERVICE_LIMIT")
    assert ann.view(code)["players"][0]["ready"] is False


def test_a_database_that_is_full_is_a_service_limit_and_harms_no_room(
    project, function, meter, start_function
):
    code, (ann, _) = function.api.room()
    # What Supabase does to a project that is over its size.
    full = start_function(
        f"{project.database_url} options=-cdefault_transaction_read_only=on", function.clock
    )
    assert {ann.through(full.api).send(code, "ready", ready=True).refusal for _ in range(4)} == {
        (503, "SERVICE_LIMIT")
    }
    assert full.api.post("/api/guests", {}).refusal == (503, "SERVICE_LIMIT")
    assert function.sql("SELECT failed_ticks FROM parlour.rooms") == [(0,)]
