"""What reaches whose Realtime topic, and how it is kept within the quota."""

import json
import time
from contextlib import ExitStack

import pytest
from joserfc import jwt
from joserfc.jwk import ECKey
from msgspec.structs import replace

from parlour.games.three_kingdoms.game import ThreeKingdoms
from tests.hosted.local import StoredClock, listening
from tests.hosted.supabase.limits import FREE_PLAN, Rate
from tests.support.ballot import Ballot
from tests.support.database import sql
from tests.support.waiting import eventually


def received(client):
    frame = client.receive()
    return frame.event, {key: value for key, value in frame.payload.items() if key != "id"}


def pushed_form(guest, code):
    """The view of a game that is not built in."""
    return guest.get(f"/api/rooms/{code}?actions=true").ok


def sent_to(function, client):
    query = "SELECT event, payload - 'id' FROM realtime.messages WHERE topic = %s ORDER BY inserted_at"
    return function.sql(query, client.topic)


def hold_the_mail(function):
    """With a debt this large, nothing is sent until `allow`."""
    function.sql("UPDATE parlour.postage SET credit = -1e6, credited_at = now()")


def allow(function, project, credit):
    # A date to come earns no credit.
    function.sql("UPDATE parlour.postage SET credit = %s, credited_at = now() + '1 day'", credit)
    project.cron.run("parlour-tick")


def test_each_person_is_sent_exactly_their_own_view(function):
    code, (ann, bob, cat) = function.api.room(3, game="secrets", ready=True)
    watcher = function.api.guest(alias='O\'Brien \\ %s "😀"')
    assert watcher.send(code, "observe").ok
    with ExitStack() as stack:
        clients = {guest: stack.enter_context(listening(guest, code)) for guest in (ann, bob, cat, watcher)}
        assert ann.act(code, "do", what="'; SELECT 1; -- %(code)s \\").ok
        for guest in (bob, cat, watcher):
            assert received(clients[guest]) == ("view", pushed_form(guest, code))
        # The reply had it.
        assert sent_to(function, clients[ann]) == []
    assert len({guest.view(code)["game"]["hand"] for guest in clients}) == 4


def test_a_private_move_is_sent_to_nobody(project, start_function):
    function = start_function(clock=StoredClock(project.database_url), games=[Ballot()])
    code, (ann, bob, _) = function.api.room(3, game="ballot", ready=True)
    with listening(bob, code) as client:
        version = bob.view(code)["version"]
        assert ann.act(code, "mark").ok["version"] == version + 1
        assert sent_to(function, client) == []
        assert bob.act(code, "mark", veto=True).ok["version"] == version + 1


@pytest.mark.parametrize(("bots", "after_ms", "pushes"), [(1, 1_000, 1), (0, 30_060, 0), (0, 31_500, 1)])
def test_what_a_poll_fires_is_also_pushed_to_the_poller_unless_they_asked_on_the_deadline(
    project, start_function, bots, after_ms, pushes
):
    class Open(Ballot):
        lobby = replace(Ballot.lobby, private_moves=False)

    function = start_function(clock=StoredClock(project.database_url), games=[Open()])
    code, people = function.api.room(2 - bots, game="ballot", capacity=2)
    assert all(people[0].send(code, "add_bot").ok for _ in range(bots))
    version = [each.send(code, "ready", ready=True).ok for each in reversed(people)][-1]["version"]
    began = function.clock.time
    for kept_present in range(10_000, after_ms - 5_000, 10_000):
        function.clock.time = began + kept_present
        assert all(each.view(code)["version"] == version for each in people)
    with listening(people[0], code) as client:
        function.sql("UPDATE parlour.postage SET credit = 50")
        function.clock.time = began + after_ms
        assert people[0].view(code)["version"] == version + 1
        assert [view["version"] for _, view in sent_to(function, client)].count(version + 1) == pushes


def test_cron_moves_a_table_of_bots_and_a_variant_is_pushed_as_its_game_is(project, start_function):
    class Variant(ThreeKingdoms):
        """It keeps the id, and so the screens, which need no list of actions."""

    function = start_function(clock=StoredClock(project.database_url), games=[Variant()])
    code, (ann,) = function.api.room(1, game="three-kingdoms", capacity=8, options={"mode": "bare"})
    assert all(ann.send(code, "add_bot").ok for _ in range(7))
    assert ann.send(code, "ready", ready=True).ok
    with listening(ann, code) as client:
        for _ in range(20):
            function.clock.time += 4_000
            function.sql("UPDATE parlour.postage SET credit = 50")
            function.call_as_cron("tick")
            shown = ann.view(code)
        pushed = [view for _, view in sent_to(function, client)]
    assert pushed[-1]["version"] == shown["version"] > pushed[0]["version"]
    assert all(view["actions"] is None for view in pushed)
    assert max(len(json.dumps(view)) for view in pushed) < FREE_PLAN.payload_bytes / 10


def test_a_nul_that_a_player_typed_stops_no_mail(function):
    code, (ann, bob) = function.api.room(game="secrets", ready=True)
    with listening(bob, code) as client:
        assert ann.act(code, "do", what="\0 \\u0000 \\\0").ok
        assert received(client)[1]["game"]["log"] == ["\ufffd \\u0000 \\\ufffd"]


def test_a_token_opens_one_topic_for_a_quarter_of_an_hour(function, project):
    code, (ann, bob) = function.api.room()
    other_code = ann.create().ok["code"]
    own, others, elsewhere = (
        guest.get(f"/api/rooms/{room}/feed").ok
        for guest, room in ((ann, code), (bob, code), (ann, other_code))
    )
    now = (function.clock.time + function.clock.to_unix) // 1000
    claims = jwt.decode(own["token"], ECKey.import_key(json.loads(project.signing_key)), ["ES256"]).claims
    assert claims == {"role": "authenticated", "topic": own["topic"], "iat": now, "exp": now + 900}
    with listening(ann, code) as client:
        for topic in (others["topic"], elsewhere["topic"], "anything"):
            assert client.join(topic, own["token"]).startswith("Unauthorized")
        # Such as Supabase's own sign-in would give.
        assert client.join(others["topic"], project.token()).startswith("Unauthorized")
    assert function.api.guest().get(f"/api/rooms/{code}/feed").refusal == (403, "FORBIDDEN")
    assert function.api.get(f"/api/rooms/{code}/feed").refusal == (401, "UNAUTHENTICATED")


def test_a_browsers_roles_can_reach_nothing_of_ours(project):
    reachable = sql(
        project.admin_url,
        """SELECT role, name FROM unnest(ARRAY['anon', 'authenticated']) AS role, LATERAL (
               SELECT nspname::text AS name FROM pg_namespace
               WHERE nspname LIKE 'parlour%' AND has_schema_privilege(role, oid, 'USAGE, CREATE')
               UNION ALL SELECT relname FROM pg_class
               WHERE relnamespace::regnamespace::text LIKE 'parlour%' AND relkind = 'r'
                 AND (has_table_privilege(role, oid, 'SELECT, INSERT, UPDATE, DELETE') OR NOT relrowsecurity)
               UNION ALL SELECT proname FROM pg_proc
               WHERE pronamespace::regnamespace::text LIKE 'parlour%'
                 AND has_function_privilege(role, oid, 'EXECUTE')
           ) AS granted""",
    )
    assert reachable == []


def test_someone_who_is_removed_gets_a_last_view_and_the_seats_next_holder_another_topic(function):
    code, (ann, bob, late) = function.api.room(3)
    with listening(late, code) as client:
        for guest in (ann, bob):
            assert guest.send(code, "ready", ready=True).ok
        function.wait(5)
        told = sent_to(function, client)
        assert [view["you"]["role"] for _, view in told] == ["player", "player", "none"]
        function.wait(10)
        assert ann.view(code)["phase"] == "playing"
        assert sent_to(function, client) == told


def test_reactions_come_in_batches_and_nothing_goes_to_those_away(function):
    code, (ann, bob, cat, gone) = function.api.room(4)
    with listening(cat, code) as client, listening(gone, code) as absent:
        function.clock.time += 10_000
        for guest in (ann, bob, cat):
            guest.view(code)
        function.clock.time += 5_000
        assert ann.view(code)["players"][3]["away"]
        assert received(client)[0] == "view"

        assert ann.send(code, "react", emoji="👍").ok
        function.clock.time += 1
        on_show = bob.send(code, "react", emoji="🎉").ok["reactions"]
        assert received(client) == (
            "reaction",
            {"room": code, "seat": 0, "emoji": "👍", "reactions": on_show[:1]},
        )
        assert received(client) == (
            "reaction",
            {"room": code, "seat": 1, "emoji": "🎉", "reactions": on_show},
        )
        assert sent_to(function, absent) == []


def test_what_must_wait_is_merged_and_players_come_first(function, project):
    code, (ann, bob) = function.api.room(game="secrets", ready=True)
    watcher = function.api.guest()
    assert watcher.send(code, "observe").ok
    with listening(bob, code) as player, listening(watcher, code) as observer:
        hold_the_mail(function)
        for what in ("one", "two", "three"):
            assert ann.act(code, "do", what=what).ok
        assert ann.send(code, "react", emoji="👀").ok
        assert sent_to(function, player) == []

        allow(function, project, 25)
        assert (sent_to(function, player), sent_to(function, observer)) == (
            [("view", pushed_form(bob, code))],
            [],
        )
        allow(function, project, 27)
        assert sent_to(function, observer) == [("view", pushed_form(watcher, code))]
        assert [each["emoji"] for each in watcher.view(code)["reactions"]] == ["👀"]


def test_reactions_for_an_observer_are_gathered_for_two_seconds(function, project):
    code, players = function.api.room()
    watcher = function.api.guest()
    assert watcher.send(code, "observe").ok
    with listening(watcher, code) as client:
        for guest in players:
            assert guest.send(code, "react", emoji="👍").ok
            function.sql("UPDATE parlour.mail SET waiting_since = now() + interval '1 day'")
        allow(function, project, 100)
        assert sent_to(function, client) == []
        function.sql("UPDATE parlour.mail SET waiting_since = now() - interval '2 s'")
        allow(function, project, 100)
        assert [(event, len(batch["reactions"])) for event, batch in sent_to(function, client)] == [
            ("reaction", 2)
        ]


def test_mail_that_has_waited_too_long_is_dropped(function, project):
    code, (ann, bob) = function.api.room()
    with listening(bob, code) as client:
        hold_the_mail(function)
        assert ann.send(code, "ready", ready=True).ok
        assert function.sql("UPDATE parlour.mail SET written_at = now() - interval '6 s' RETURNING 1") == [
            (1,)
        ]
        allow(function, project, 100)
        assert (sent_to(function, client), function.sql("TABLE parlour.mail")) == ([], [])


@pytest.mark.parametrize(
    ("fault", "what"),
    [
        ("DROP FUNCTION realtime.send", "no Realtime"),
        ("DELETE FROM parlour.postage", "no budget"),
    ],
)
def test_a_command_commits_whatever_becomes_of_its_mail(function, project, fault, what):
    code, (ann, bob) = function.api.room(game="secrets", ready=True)
    sql(project.admin_url, fault)
    assert ann.act(code, "do", what=what).ok
    assert bob.view(code)["game"]["log"] == [what]


def test_without_supabases_migrations_clients_are_told_to_poll(project, start_function):
    sql(project.database_url, "DROP SCHEMA parlour_supabase CASCADE")
    api = start_function().api
    code, (ann, _) = api.room(ready=True)
    assert (api.get("/api/site").ok["feed"], ann.get(f"/api/rooms/{code}/feed").status) == ("polling", 404)


def test_a_full_room_with_reactions_flying_stays_under_100_messages_a_second(function, project):
    code, players = function.api.room(10, ready=True)
    observers = [function.api.guest() for _ in range(25)]
    for number, guest in enumerate(observers):
        assert guest.send(code, "observe", follow=number % 10).ok
    function.wait(10)
    skipped, realtime = 0, project.realtime
    realtime.messages = Rate(100, bucket_seconds=5, clock=lambda: time.monotonic() + skipped)

    def pass_time(seconds):
        """On the game's clock and the quota's. Real time passes too, and is counted."""
        nonlocal skipped
        [(stored,)] = function.sql("SELECT count(*) FROM realtime.messages")
        eventually(lambda: len(realtime.sent) == stored)
        skipped += seconds
        function.clock.time += round(seconds * 1000)
        function.sql(
            "UPDATE parlour.postage SET credited_at = credited_at - make_interval(secs => %s)", seconds
        )
        function.sql("UPDATE parlour.members SET last_seen = %s", function.clock.time)

    with ExitStack() as stack:
        clients = {guest: stack.enter_context(listening(guest, code)) for guest in players + observers}
        chooser = players[players[0].view(code)["game"]["chooser"]]
        assert chooser.act(code, "choose", category="colors").ok
        for stage in range(4):
            for turn in range(20):
                player = players[turn % 10]
                assert player.send(code, "react", emoji="🎉").ok
                if turn >= 10:
                    assert player.act(code, "pass", round=1, stage=stage).ok
                pass_time(0.2)
                if turn % 5 == 4:
                    sql(project.database_url, "SELECT parlour_supabase.deliver()")
        for _ in range(2):
            pass_time(1)
            sql(project.database_url, "SELECT parlour_supabase.deliver()")

        pass_time(0)
        assert realtime.over_limit == 0 and 50 < realtime.messages.busiest(5) < 100
        for guest in [*players[:-1], *observers]:
            views = [frame.payload for frame in clients[guest].drain() if frame.event == "view"]
            assert views[-1]["game"] == guest.view(code)["game"]
