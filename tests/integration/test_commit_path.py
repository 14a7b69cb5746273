"""Nothing acknowledged is lost, nothing happens twice, and no cache is believed."""

from contextlib import contextmanager
from functools import partial
from threading import Event
from uuid import uuid4

import pytest

from parlour.db.pool import connect
from parlour.errors import Refusal
from parlour.rooms import batch, queue, store
from parlour.rooms.jobs import PATIENCE_SECONDS
from parlour.rooms.rules.commands import Act
from parlour.rooms.rules.plan import Order
from tests.support.api import new_id
from tests.support.local import together
from tests.support.waiting import eventually


def claim(local, code, guest, cell):
    """Queue a move without waiting for it."""
    command = Act(id=uuid4(), action={"type": "claim", "cell": cell})
    return local.node.queue.submit(code, Order(guest.id, command, "fingerprint"))


@contextmanager
def a_commit_in_flight(local, monkeypatch):
    """Holds the node's next write until the block ends. Yields the room counts of all its writes."""
    code, (ann, _) = local.api.room(game="fill", ready=True)
    commit, began, proceed, sizes = store.commit, Event(), Event(), []

    def held(connection, plans):
        sizes.append(len(plans))
        began.set()
        assert proceed.wait(10)
        return commit(connection, plans)

    monkeypatch.setattr(store, "commit", held)
    claim(local, code, ann, 0)
    assert began.wait(10)
    yield sizes
    proceed.set()


def test_a_repeat_is_a_success_with_the_current_view_and_changes_nothing(start_local):
    local, elsewhere = start_local(), start_local()
    code, (ann, bob) = local.api.room(game="fill", ready=True)
    first = new_id()
    assert ann.act(code, "claim", id=first, cell=0).ok
    current = bob.act(code, "claim", cell=1).ok
    for api in (local.api, elsewhere.api):
        repeat = ann.through(api).act(code, "claim", id=first, cell=0).ok
        assert (repeat["version"], repeat["game"]) == (current["version"], current["game"])
    assert local.journal(code).count("act") == 2


def test_a_repeat_that_would_be_legal_again_is_still_not_applied(api):
    code, (ann, _, _) = api.room(3)
    first = new_id()
    assert ann.send(code, "ready", id=first, ready=True).ok
    assert ann.send(code, "ready", ready=False).ok
    assert not ann.send(code, "ready", id=first, ready=True).ok["players"][0]["ready"]


def test_a_delayed_repeat_of_a_join_that_changed_nothing_does_not_undo_leaving(api):
    code, (ann, _) = api.room()
    again = new_id()
    assert ann.send(code, "join", id=again).ok and ann.send(code, "leave").ok
    assert ann.send(code, "join", id=again).ok["you"]["role"] == "none"


def test_repeats_in_the_same_instant_on_two_nodes_apply_once(start_local):
    local, elsewhere = start_local(), start_local()
    code, (ann, _) = local.api.room(game="secrets", ready=True)
    same = new_id()
    senders = [ann, ann.through(elsewhere.api)] * 6
    replies = together(partial(sender.act, code, "do", id=same, what="once") for sender in senders)
    assert [reply.ok["game"]["log"] for reply in replies] == [["once"]] * 12


def test_the_same_id_with_another_body_is_refused_even_for_two_wrong_guesses(local):
    code, (ann, _) = local.api.room(ready=True)
    local.wait(30)
    guess = partial(ann.act, code, "guess", id=new_id(), round=1, stage=0)
    assert guess(text="one").ok and guess(text="one").ok
    assert guess(text="two").refusal == (409, "COMMAND_ID_REUSED")


def test_another_actors_equal_id_is_unrelated(api):
    code, (ann, bob) = api.room(game="fill", ready=True)
    same = new_id()
    assert ann.act(code, "claim", id=same, cell=0).ok
    assert bob.act(code, "claim", id=same, cell=1).ok["game"]["moves"] == 2


def test_a_refused_command_does_not_use_up_its_id(api):
    code, (ann, bob) = api.room(game="fill", ready=True)
    early = partial(bob.act, code, "claim", id=new_id(), cell=1)
    assert early().refusal == (409, "ILLEGAL_ACTION")
    assert ann.act(code, "claim", cell=0).ok
    assert early().ok["game"]["moves"] == 2


def test_a_repeated_creation_gives_the_same_room(api):
    guest, same = api.guest(), new_id()
    replies = together([partial(guest.create, id=same)] * 5)
    assert len({(reply.status, reply.json["code"]) for reply in replies}) == 1
    assert guest.create(id=same, capacity=3).refusal == (409, "COMMAND_ID_REUSED")
    assert api.guest().create(id=same).ok["code"] != replies[0].json["code"]


def test_a_repeat_is_answered_after_its_room_has_closed(local):
    code, (ann,) = local.api.room(1)
    leave = partial(ann.send, code, "leave", id=new_id())
    assert leave().ok
    local.wait(1800)
    assert leave().ok["phase"] == "closed"


def test_a_stale_cache_causes_no_conflict_no_wrong_refusal_and_no_old_read(start_local):
    local, elsewhere = start_local(), start_local()
    code, (ann, bob) = local.api.room(game="fill", ready=True)
    bob = bob.through(elsewhere.api)
    for cell in range(0, 10, 2):
        assert ann.act(code, "claim", cell=cell).ok
        assert bob.act(code, "claim", cell=cell + 1).ok
    assert ann.view(code)["game"]["moves"] == 10
    assert ann.through(elsewhere.api).act(code, "claim", cell=10).ok
    assert ann.act(code, "claim", cell=11).refusal == (409, "ILLEGAL_ACTION")


def test_the_cache_is_bounded_and_a_cold_room_plays_the_same(start_local):
    local = start_local(cached_rooms=2)
    rooms = [local.api.room(game="fill", ready=True) for _ in range(4)]
    assert [ann.act(code, "claim", cell=0).ok["game"]["moves"] for code, (ann, _) in rooms] == [1] * 4
    assert len(local.node.cache) == 2


def test_eight_players_join_get_ready_and_answer_in_the_same_instant(start_local):
    local, elsewhere = start_local(), start_local()
    code, guests = local.api.room(1, capacity=8)
    guests += [(local, elsewhere)[number % 2].api.guest() for number in range(7)]

    def all_at_once(request):
        return [reply.ok for reply in together(partial(request, guest) for guest in guests)]

    assert sorted(view["you"]["seat"] for view in all_at_once(lambda g: g.send(code, "join"))) == list(
        range(8)
    )
    all_at_once(lambda guest: guest.send(code, "ready", ready=True))
    local.clock.time += 30_000
    together([partial(local.wait, 0), partial(elsewhere.wait, 0)])
    assert local.journal(code).count("tick") == 2
    answer = local.pair(code)["answer"]
    all_at_once(lambda guest: guest.act(code, "guess", round=1, stage=0, text=answer))
    assert guests[0].view(code)["game"]["scores"] == [5] * 8


def test_commands_that_arrive_during_a_commit_share_the_next_and_a_bad_one_spoils_nothing(local, monkeypatch):
    rooms = [local.api.room(game="fill", ready=True) for _ in range(5)]
    with a_commit_in_flight(local, monkeypatch) as sizes:
        bad = claim(local, rooms[0][0], rooms[0][1][0], "\0")
        jobs = [claim(local, code, guests[cell % 2], cell) for code, guests in rooms for cell in range(3)]
    assert {job.wait().room.version for job in jobs} == {7}
    assert sizes == [1, 5]
    with pytest.raises(Refusal, match="cell"):
        bad.wait()


def test_a_room_that_the_database_rejects_does_not_fail_its_batch(local, monkeypatch):
    rooms = [local.api.room(game="fill", ready=True) for _ in range(3)]
    local.sql(f"ALTER TABLE parlour.journal ADD CHECK (room <> '{rooms[0][0]}') NOT VALID")
    with a_commit_in_flight(local, monkeypatch):
        rejected, *others = [claim(local, code, guests[0], 0) for code, guests in rooms]
    assert [job.wait().room.version for job in others] == [5, 5]
    with pytest.raises(Refusal, match="server failed"):
        rejected.wait()


def test_text_that_postgres_dislikes_is_stored_whole(start_local):
    code, (ann, _) = start_local().api.room(game="secrets", ready=True)
    assert ann.act(code, "do", what="\0'\"\\😀").ok
    assert ann.through(start_local().api).view(code)["game"]["log"] == ["\0'\"\\😀"]


def test_a_locked_room_waits_apart_and_stalls_no_other(local):
    (locked, (ann, _)), (free, (cat, _)) = (local.api.room(game="fill", ready=True) for _ in range(2))
    with connect(local.url) as holder, holder.transaction():
        holder.execute("SELECT FROM parlour.rooms WHERE code = %s FOR UPDATE", [locked])
        waiting = claim(local, locked, ann, 0)
        assert cat.act(free, "claim", cell=0).ok
        assert "act" not in local.journal(locked)
    assert waiting.wait().room.version == 5


def test_a_node_that_freezes_while_it_holds_a_lock_is_cut_off(start_local):
    local, frozen = start_local(), start_local()
    code, (ann, _) = local.api.room(game="fill", ready=True)
    with pytest.raises(Refusal, match="not answering"), frozen.node.db.connection() as connection:
        store.lock(connection, code, [])
        assert ann.act(code, "claim", cell=0).ok
        connection.commit()


def test_a_write_whose_reply_is_lost_is_answered_and_applied_once(local, monkeypatch):
    code, (ann, _) = local.api.room(game="secrets", ready=True)
    commit = store.commit

    def cut_off(connection, plans):
        monkeypatch.undo()
        commit(connection, plans)
        connection.execute("SELECT pg_terminate_backend(pg_backend_pid())")

    monkeypatch.setattr(store, "commit", cut_off)
    assert ann.act(code, "do", what="once").ok["game"]["log"] == ["once"]


def test_a_write_whose_commit_fails_after_its_reply_is_not_acknowledged(local):
    code, (ann, _) = local.api.room(game="fill", ready=True)
    local.sql("CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'")
    local.sql("""CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON parlour.journal INITIALLY DEFERRED
                 FOR EACH ROW EXECUTE FUNCTION fail()""")
    assert ann.act(code, "claim", cell=0).refusal == (503, "SERVICE_LIMIT")
    assert "act" not in local.journal(code)


def test_text_that_holds_the_separators_of_a_batch_is_stored_as_it_came(local, start_local):
    code, (ann, _) = local.api.room(game="secrets", ready=True)
    text = "a\tb\nc\x1ed\x1fe,f g\\n\x00é"
    assert ann.act(code, "do", what=text).ok
    assert ann.through(start_local().api).act(code, "do", what="next").ok["game"]["log"] == [text, "next"]


def test_a_state_that_was_stored_with_line_breaks_can_still_be_written(local, start_local):
    code, (ann, bob) = local.api.room(game="fill", ready=True)
    local.sql("UPDATE parlour.rooms SET state = replace(jsonb_pretty(state::jsonb), '  ', E'\\t')")
    assert ann.through(start_local().api).send(code, "react", emoji="👍").ok
    assert bob.view(code)["reactions"]


def test_a_commit_that_was_planned_beside_one_room_does_not_read_those_that_came_later(local):
    code, _ = local.api.room(1)
    read = "SELECT pg_stat_get_xact_tuples_returned('parlour.rooms_pkey'::regclass)"
    commit = "SELECT parlour.commit_rooms(%s, '')", [batch.condition(code, 0).decode()]
    local.sql("VACUUM ANALYZE parlour.rooms")
    with connect(local.url) as connection:
        connection.execute(*commit)
        for _ in range(10):
            local.api.room(1)
        with connection.transaction():
            [(before,)] = connection.execute(read)
            connection.execute(*commit)
            [(after,)] = connection.execute(read)
    assert 0 < after - before < 5


def test_a_room_that_is_claimed_while_its_batch_is_written_takes_its_move_once(local, monkeypatch):
    (first, (ann, _)), (second, (cat, _)) = (local.api.room(game="fill", ready=True) for _ in range(2))
    local.sql("""CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
                 AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END'""")
    local.sql(f"""CREATE TRIGGER hold BEFORE UPDATE ON parlour.rooms
                  FOR EACH ROW WHEN (NEW.code = '{first}') EXECUTE FUNCTION hold()""")
    with connect(local.url) as ticker:
        ticker.execute("SELECT pg_advisory_lock(1)")
        with a_commit_in_flight(local, monkeypatch):
            jobs = [claim(local, first, ann, 0), claim(local, second, cat, 0)]
        waiting = (
            "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"
        )
        eventually(lambda: ticker.execute(waiting).fetchall())
        ticker.execute("UPDATE parlour.rooms SET due_at = due_at + 1 WHERE code = %s", [second])
    assert all(job.wait() for job in jobs)
    assert [local.journal(code).count("act") for code in (first, second)] == [1, 1]


def test_overload_gives_service_limit_at_once(start_local, monkeypatch):
    local = start_local(max_queued_commands=2)
    code, (ann, bob) = local.api.room(game="fill", ready=True)
    with a_commit_in_flight(local, monkeypatch):
        queued = claim(local, code, ann, 0)
        turned_away = bob.act(code, "claim", cell=1)
    assert (turned_away.refusal, turned_away.headers["Retry-After"]) == ((503, "SERVICE_LIMIT"), "1")
    assert queued.wait() and bob.act(code, "claim", cell=1).ok


def test_a_queue_is_behind_only_when_a_long_line_has_waited_long(local, monkeypatch):
    rooms = [local.api.room(game="fill", ready=True) for _ in range(5)]
    monkeypatch.setattr(queue, "MAX_ROOMS_IN_BATCH", 2)
    is_behind = partial(local.node.queue.is_behind, 60)
    moves = (claim(local, code, ann, 0) for code, (ann, _) in rooms)
    with a_commit_in_flight(local, monkeypatch) as sizes:
        jobs = [next(moves), next(moves)]
        # A full batch does not wait for the one in flight.
        eventually(lambda: sizes == [1, 2])
        jobs += [next(moves), next(moves)]
        jobs[2].began -= 61
        assert not is_behind()
        jobs.append(next(moves))
        assert is_behind() and not local.node.queue.is_behind(120)
    assert all(job.wait() for job in jobs) and not is_behind()


def test_a_deadline_fires_even_when_the_queue_is_full(start_local, monkeypatch):
    local = start_local(max_queued_commands=1)
    code, _ = local.api.room(game="secrets", ready=True)
    local.clock.time += 60_000
    with a_commit_in_flight(local, monkeypatch):
        [tick] = local.node.ticker.fire_due()
    assert tick.wait() and local.journal(code)[-1] == "tick"


def test_a_sender_whose_write_has_stalled_is_told_once_to_try_again(local, monkeypatch):
    code, (ann, _) = local.api.room(game="fill", ready=True)
    told = []
    with a_commit_in_flight(local, monkeypatch):
        job = local.node.queue.submit(code, Order(ann.id), told.append)
        local.node.queue.expire()
        assert told == []
        job.began -= PATIENCE_SECONDS
        local.node.queue.expire()
    assert ann.view(code) and [refusal.code for refusal in told] == ["SERVICE_LIMIT"]


def test_one_players_two_matches_that_end_in_the_same_commit_both_count(local, monkeypatch):
    ann, bob = local.api.guest(), local.api.guest()
    codes = [ann.create(game="secrets").ok["code"] for _ in range(2)]
    for code in codes:
        assert bob.send(code, "join").ok and all(
            each.send(code, "ready", ready=True).ok for each in (ann, bob)
        )
    with a_commit_in_flight(local, monkeypatch) as sizes:
        end = Order(ann.id, Act(id=uuid4(), action={"type": "do", "what": "end"}), "fingerprint")
        jobs = [local.node.queue.submit(code, end) for code in codes]
    assert all(job.wait() for job in jobs) and sizes == [1, 2]
    assert ann.get("/api/me").ok["records"] == [{"gameId": "secrets", "matches": 2, "wins": 2, "points": 0}]


def test_an_exception_in_a_game_is_logged_and_refuses_only_that_command(api, caplog):
    code, (ann, bob) = api.room(game="secrets", ready=True)
    assert bob.act(code, "do", what="crash").refusal == (409, "ILLEGAL_ACTION")
    assert f"The rules of secrets failed in room {code}" in caplog.text and "KeyError" in caplog.text
    assert ann.act(code, "do", what="fine").ok["game"]["log"] == ["fine"]
