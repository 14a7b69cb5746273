"""What is deleted, and when. Each rule is tried on both sides of its boundary."""

from functools import partial

import pytest

from parlour.db import retention
from parlour.db.content import Editions
from parlour.db.pool import connect
from parlour.db.retention import prune
from parlour.games.word_pairs.pairs import Pair
from parlour.rooms import store
from parlour.rooms.rules.decide import replay
from tests.support.local import together
from tests.support.table import made_up_pairs

DAY_MS = 86_400_000


def sweep(local, later_ms=0, **options):
    return prune(local.node.db, local.clock.now() + later_ms, **options)


def age(local, table, column, interval):
    local.sql(f"UPDATE parlour.{table} SET {column} = {column} - %s::interval", interval)


def count(local, table):
    [(rows,)] = local.sql(f"SELECT count(*) FROM parlour.{table}")
    return rows


def close(local, code, guests):
    assert all(guest.send(code, "leave").ok for guest in guests)
    local.wait(1800)


def closed_rooms(local, how_many):
    """Each has three entries in its journal."""
    rooms = [local.api.room(1) for _ in range(how_many)]
    assert all(guest.send(code, "leave").ok for code, (guest,) in rooms)
    local.wait(1800)
    return [code for code, _ in rooms]


def finished_match(local):
    code, guests = local.api.room(game="fill", ready=True)
    local.wait(300)
    return code, guests


@pytest.mark.parametrize(("options", "days"), [({}, 30), ({"keep_days": 1}, 1), ({"keep_days": 365}, 365)])
def test_a_closed_room_is_kept_for_its_days_and_then_goes_whole_but_for_the_standings(local, options, days):
    code, guests = finished_match(local)
    close(local, code, guests)
    still_open, _ = local.api.room(1)
    entries = len(local.journal(code))
    age(local, "rooms", "ended_at", f"{days} days -1 minute")
    assert "rooms" not in sweep(local, **options)
    age(local, "rooms", "ended_at", "2 minutes")
    assert sweep(local, **options) == {"rooms": 1, "journal": entries}
    assert (local.journal(code), local.journal(still_open)) == ([], ["create"])
    assert [count(local, table) for table in ("rooms", "matches", "standings")] == [1, 1, 2]


def test_a_room_that_was_set_aside_is_kept_from_then_however_overdue_it_is(local):
    code, _ = local.api.room()
    for _ in range(3):
        store.note_failure(local.node.db, code, RuntimeError())
    assert "rooms" not in sweep(local, 100 * DAY_MS)
    age(local, "rooms", "ended_at", "30 days 1 minute")
    assert sweep(local) == {"rooms": 1, "journal": 2, "members": 2}


@pytest.mark.parametrize(("keep_days", "days"), [(1, 30), (30, 30), (90, 90)])
def test_a_room_that_no_server_ticks_is_kept_for_at_least_30_days(local, keep_days, days):
    local.api.room(game="fill", ready=True)
    overdue = 300_000 + days * DAY_MS
    assert "rooms" not in sweep(local, overdue, keep_days=keep_days)
    assert sweep(local, overdue + 1, keep_days=keep_days)["rooms"] == 1


def test_those_days_are_counted_from_the_deadline_as_it_was_last_put_off(local):
    code, (ann, _) = local.api.room(game="fill", ready=True)
    local.wait(100)
    assert ann.act(code, "claim", cell=0).ok
    assert "rooms" not in sweep(local, 300_000 + 30 * DAY_MS)
    assert sweep(local, 300_001 + 30 * DAY_MS)["rooms"] == 1


def test_a_room_with_no_deadline_goes_once_nobody_has_been_seen_in_it_for_30_days(local):
    local.api.room()
    local.wait(30)
    assert local.sql("SELECT due_at FROM parlour.rooms") == [(None,)]
    assert "rooms" not in sweep(local, 30 * DAY_MS - 30_000)
    assert sweep(local, 30 * DAY_MS - 29_999)["rooms"] == 1


@pytest.mark.parametrize(("interval", "kept"), [("30 s", True), ("61 s", False), ("-1 day", False)])
def test_outbox_rows_are_kept_for_a_minute(local, interval, kept):
    code, (ann, _) = local.api.room()
    age(local, "outbox", "created_at", interval)
    assert ann.send(code, "ready", ready=True).ok
    assert sweep(local) == ({} if kept else {"outbox": 1})
    assert local.sql("SELECT seqs[1] FROM parlour.outbox ORDER BY 1") == [(2,)] * kept + [(3,)]


def test_an_allowance_is_kept_until_it_resets(local):
    local.api.guest()
    assert sweep(local, 59_999) == {}
    assert sweep(local, 60_000) == {"allowances": 1}
    assert count(local, "allowances") == 0


@pytest.mark.parametrize(("interval", "kept"), [("30 days -1 minute", True), ("30 days 1 minute", False)])
def test_a_guest_who_never_played_is_signed_out_30_days_after_their_last_visit(local, interval, kept):
    idle, returning = local.api.guest(), local.api.guest()
    _, (seated,) = local.api.room(1)
    code, veterans = finished_match(local)
    close(local, code, veterans)
    local.sql("DELETE FROM parlour.journal WHERE room = %s", code)
    age(local, "sessions", "expires_at", interval)
    assert returning.get("/api/me").ok
    assert "profiles" not in sweep(local)
    signed_in = [bool(guest.get("/api/me").ok["profile"]) for guest in (idle, returning, seated, *veterans)]
    assert signed_in == [kept, True, True, True, True]


def test_a_guest_goes_30_days_after_their_session_expires_unless_they_are_on_a_leaderboard(local):
    _, (leader, _) = finished_match(local)
    for guest in (leader, local.api.guest()):
        assert guest.request("PATCH", "/api/me", {"listed": True}).ok
    age(local, "sessions", "expires_at", "430 days -1 minute")
    assert "sessions" not in sweep(local)
    age(local, "sessions", "expires_at", "2 minutes")
    assert sweep(local) == {"sessions": 3, "profiles": 2, "standings": 1}
    assert local.sql("SELECT id::text FROM parlour.profiles") == [(leader.id,)]
    assert local.api.get("/api/leaderboard?game=fill").ok["pagination"]["total"] == 1


def editions_after_sweeps(local, later_ms=0):
    for _ in range(3):
        sweep(local, later_ms)
    return [number for (number,) in local.sql("SELECT number FROM parlour.editions ORDER BY number")]


def publish(local):
    Editions(local.node.db).revise("word-pairs", Pair, lambda _: made_up_pairs())


def test_an_edition_that_no_room_used_goes_an_hour_after_it_is_replaced_and_the_newest_never(local):
    assert editions_after_sweeps(local, DAY_MS) == [1]
    publish(local)
    assert editions_after_sweeps(local) == editions_after_sweeps(local, 3_600_000) == [1, 2]
    assert editions_after_sweeps(local, 3_600_001) == editions_after_sweeps(local, 999 * DAY_MS) == [2]


@pytest.mark.parametrize("stays_as", ["finished, with no timer", "empty", "closed", "set aside"])
def test_an_edition_is_kept_as_long_as_a_room_that_may_replay_with_it(local, stays_as):
    code, guests = local.api.room(ready=True)
    local.play_word_pairs(code, guests)
    publish(local)
    sweep(local)
    local.wait(3601)
    local.api.room()
    if stays_as == "empty":
        assert all(guest.send(code, "leave").ok for guest in guests)
    elif stays_as == "closed":
        close(local, code, guests)
    elif stays_as == "set aside":
        for _ in range(3):
            store.note_failure(local.node.db, code, RuntimeError())
    assert editions_after_sweeps(local) == [1, 2]
    assert replay(store.journal(local.node.db, code), local.node.referees["word-pairs"]).match.result

    local.sql("UPDATE parlour.rooms SET ended_at = now() - interval '31 days' WHERE code = %s", code)
    age(local, "matches", "finished_at", "31 days")
    assert editions_after_sweeps(local) == [2]


def test_an_edition_is_kept_for_a_room_that_is_set_aside_and_reopened_again_and_again(local):
    local.api.room(ready=True)
    publish(local)
    sweep(local)
    for change in ["set_aside = true, ended_at = now()", "set_aside = false, ended_at = NULL"] * 2:
        local.sql(f"UPDATE parlour.rooms SET {change}")
        assert editions_after_sweeps(local, DAY_MS) == [1, 2]


@pytest.fixture
def backlog(local, monkeypatch):
    """Seven of everything, all expired, and batches that hold a few."""
    monkeypatch.setattr(retention, "BATCH", 3)
    monkeypatch.setattr(retention, "LARGE_BATCH", 4)
    closed_rooms(local, 7)
    age(local, "rooms", "ended_at", "31 days")
    age(local, "outbox", "created_at", "1 hour")
    age(local, "sessions", "expires_at", "431 days")
    tables = ("rooms", "journal", "outbox", "allowances", "sessions", "profiles")
    return {table: count(local, table) for table in tables}


def test_one_pass_clears_a_backlog_of_many_batches(local, backlog):
    assert (sweep(local), sweep(local)) == (backlog, {})


def test_a_pass_that_runs_out_of_time_still_gives_every_sweep_a_batch(local, backlog):
    # The second room's journal fills the batch.
    expected = {"rooms": 2, "journal": 6, "outbox": 4, "allowances": 4, "sessions": 3, "profiles": 3}
    assert sweep(local, seconds=0) == expected


def test_nodes_that_sweep_at_once_delete_each_row_once(start_local, backlog):
    passes = together(partial(sweep, node) for node in [start_local() for _ in range(4)])
    assert {table: sum(each.get(table, 0) for each in passes) for table in backlog} == backlog


def test_a_locked_room_is_left_for_the_next_pass(local, backlog):
    with connect(local.url) as holder, holder.transaction():
        holder.execute("SELECT FROM parlour.rooms LIMIT 1 FOR NO KEY UPDATE")
        assert sweep(local)["rooms"] == 6
    assert sweep(local) == {"rooms": 1, "journal": 3}


def test_unused_guests_are_found_past_any_number_who_played_or_who_share_a_moment(local, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    local.api.room(5)
    for _ in range(5):
        local.api.guest()
    local.sql(
        "UPDATE parlour.sessions SET expires_at = date_trunc('second', expires_at) - interval '31 days'"
    )
    sweep(local)
    assert count(local, "sessions WHERE expires_at > now()") == 5
