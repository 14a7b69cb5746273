"""The pass over the queues: who makes it, and what happens when it is raced or fails."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from prometheus_client import REGISTRY

from parlour.db.pool import connect
from parlour.errors import Refusal
from parlour.queues import booking
from parlour.queues.matchmaker import BATCH, Matchmaker
from parlour.rooms import opening
from parlour.rooms.drafts import insert as insert_rooms
from tests.support.database import sql
from tests.support.local import together
from tests.support.queues import EVERY_GAME, Hall, Seeker
from tests.support.waiting import eventually

both = pytest.mark.on_both_paths

TAKE_TURN = Matchmaker.take_turn

CROWD = f"""
    WITH guests AS (
        INSERT INTO parlour.profiles (alias, icon)
        SELECT 'Guest', 'owl' FROM generate_series(1, {2 * BATCH + 20}) RETURNING id
    )
    INSERT INTO parlour.queue (profile, ticket, game, mode, rated, joined_at, last_seen)
    SELECT id, id, 'word-pairs', 'standard', false, 0, heartbeat - skipped + 60000 FROM guests, parlour.clock
"""


@contextmanager
def pass_held_before_commit(hall, monkeypatch):
    """A pass that has taken its entries and stored its rooms, and commits when the block ends."""
    holding, go_on = threading.Event(), threading.Event()

    def insert(connection, drafts):
        connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        codes = insert_rooms(connection, drafts)
        holding.set()
        assert go_on.wait(30)
        return codes

    monkeypatch.setattr(booking, "insert", insert)
    with ThreadPoolExecutor(3) as pool:
        passing = pool.submit(hall.make_pass)
        assert holding.wait(30)
        try:
            yield pool
        finally:
            go_on.set()
        assert passing.result() == 1


def before_the_rooms_are_stored(monkeypatch, happening):
    """Between a pass's choice of tables and its transaction."""
    store_them = booking.Booker._store

    def interrupted(*arguments):
        monkeypatch.setattr(booking.Booker, "_store", store_them)
        happening()
        return store_them(*arguments)

    monkeypatch.setattr(booking.Booker, "_store", interrupted)


@both
def test_a_cancel_or_a_join_that_comes_while_the_room_is_being_made_is_too_late(hall, monkeypatch):
    ann, bob = hall.queued(None, None)
    waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    with pass_held_before_commit(hall, monkeypatch) as pool:
        assert ann.state == "matching"
        assert hall.count("rooms") == 0
        late = [pool.submit(ann.cancel), pool.submit(bob.join)]
        eventually(lambda: len(hall.local.sql(waiting)) == 2)
    assert [each.result().refusal[1] for each in late] == ["ALREADY_MATCHED", "ALREADY_SEATED"]
    assert (ann.state, ann.room) == ("found", bob.room)


@pytest.mark.parametrize("change", ["cancel", "another queue", "away", "seat"])
def test_a_table_is_passed_over_if_someone_has_changed_their_mind_since_it_was_chosen(
    hall, monkeypatch, change
):
    ann, bob, cy, di = hall.queued(None, None, None, None)
    code, _ = hall.local.api.room(1)
    seat = (
        "INSERT INTO parlour.members (room, profile, away, last_seen, seated) VALUES (%s, %s, false, 0, true)"
    )
    changes = {
        "cancel": ann.cancel,
        "another queue": lambda: ann.join(mode="rapid"),
        "away": lambda: ann.post("/api/queue/away", None),
        "seat": lambda: hall.local.sql(seat, code, ann.id),
    }
    before_the_rooms_are_stored(monkeypatch, changes[change])
    assert hall.make_pass() == 1
    assert (ann.room, bob.state, bob.waited, cy.state, cy.room) == (None, "queued", 3, "found", di.room)


@both
def test_passes_at_once_on_several_nodes_match_nobody_twice(hall, start_local):
    seekers = hall.queued(*[None] * 20)
    halls = [hall, Hall(start_local()), Hall(start_local())]
    made = sum(together(each.make_pass for each in halls)) + hall.make_pass()
    assert (made, hall.count("rooms"), hall.count("members")) == (10, 10, 20)
    assert all(each.view(each.room)["you"]["role"] == "player" for each in seekers)


def test_a_pass_that_is_cut_off_leaves_everyone_queued_with_their_waiting_time(hall, monkeypatch):
    ann, bob = hall.queued(1500, 1500)
    hall.wait(5)

    def die(connection, drafts):
        insert_rooms(connection, drafts)
        connection.execute("SELECT pg_terminate_backend(pg_backend_pid())")

    with monkeypatch.context() as patched, pytest.raises(Refusal):
        patched.setattr(booking, "insert", die)
        hall.make_pass()
    assert (ann.state, ann.waited, bob.waited, hall.count("rooms")) == ("queued", 5_002, 5_001, 0)
    assert hall.make_pass() == 1


@pytest.mark.parametrize("failure", ["in the rules", "in the database", "code taken"])
def test_a_room_that_cannot_be_made_returns_its_players_and_holds_up_nobody(hall, monkeypatch, failure):
    seekers = hall.queued(*[None] * 8)
    unlucky, reserve = seekers[2:4], opening.Opener.reserve
    taken, _ = hall.local.api.room(1)

    def spoiled(opener, pattern, profiles, *rest):
        draft = reserve(opener, pattern, profiles, *rest)
        if unlucky[0].id in (profile.id for profile in profiles):
            if failure == "in the rules":
                raise ValueError("No such room.")
            if failure == "code taken":
                draft.room.code = draft.row["code"] = taken
            else:
                draft.row["capacity"] = None
        return draft

    with monkeypatch.context() as patched:
        patched.setattr(opening.Opener, "reserve", spoiled)
        assert hall.make_pass() == 3
    assert [(each.state, each.waited) for each in unlucky] == [("queued", 6), ("queued", 5)]
    assert hall.make_pass() == 1


def test_a_node_leaves_alone_the_queues_of_games_that_it_lacks(hall, start_local):
    hall.queued(None, None, game="trio", mode="friendly")
    assert (Hall(start_local()).make_pass(), hall.make_pass()) == (0, 1)


def test_waits_are_measured(hall):
    def waited():
        labels = {"game": "fill", "rated": "false"}
        return REGISTRY.get_sample_value("parlour_queue_wait_seconds_sum", labels) or 0

    before = waited()
    hall.queued(None, None, game="fill", mode="standard")
    hall.wait(4)
    hall.make_pass()
    assert waited() - before == pytest.approx(8.003)


def test_nodes_take_turns_and_an_empty_queue_costs_no_write(hall, start_local):
    def turn(of):
        return TAKE_TURN(of.matchmaker)

    assert (turn(hall), hall.count("queue_turns")) == (0, 0)
    hall.queued(None, None)
    assert turn(hall) == 1
    hall.queued(None, None)
    other = Hall(start_local(games=EVERY_GAME))
    hall.local.sql("UPDATE parlour.queue_turns SET next_at = now() + interval '50 seconds'")
    assert (turn(hall), turn(other)) == (0, 0)
    hall.local.sql("UPDATE parlour.queue_turns SET next_at = now()")
    assert turn(other) == 1


@pytest.mark.parametrize("deployment", ["hosted"])
@pytest.mark.parametrize("cron_secret", [None, "s" * 32])
def test_on_the_hosted_path_the_players_own_requests_make_the_passes(start_local, cron_secret):
    hall = Hall(start_local(cron_secret=cron_secret))
    [ann] = hall.queued(1500)
    assert (ann.look()["pollMs"], hall.count("queue_turns")) == (3000, 0)
    assert hall.local.sql("SELECT parlour.claim_tick()") == [(False,)]

    [bob] = hall.queued(1640)
    hall.local.sql("UPDATE parlour.queue_turns SET next_at = now()")
    hall.wait(15, ann)
    hall.local.sql("UPDATE parlour.queue_turns SET next_at = now()")
    assert (bob.state, ann.state) == ("found", "found")


def test_standing_servers_make_passes_unasked_and_an_outage_costs_nobody_their_place(start_server):
    server = start_server("--no-rate-limits")
    url = server.database_url
    ann, bob = Seeker(server.api, url, 1500), Seeker(server.api, url, 1500)
    assert ann.join().ok
    server.kill()
    with connect(url) as connection, connection.transaction():
        # As if all that had happened an hour ago.
        connection.execute("UPDATE parlour.clock SET heartbeat = heartbeat - 3600000")
        connection.execute(
            "UPDATE parlour.queue SET joined_at = joined_at - 3600000, last_seen = last_seen - 3600000"
        )
    server.start()
    assert ann.state == "queued" and ann.waited < 600_000
    assert bob.join().ok
    eventually(lambda: [ann.state, bob.state] == ["found", "found"])

    # A crowd takes several transactions at once, which here are greenlets.
    sql(url, CROWD)
    eventually(lambda: sql(url, "SELECT count(*) FROM parlour.rooms") == [(1 + BATCH + 10,)])
    assert server.errors == []
