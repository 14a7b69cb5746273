"""When the cron job calls the app, and who keeps the clock. The stored heartbeat is moved to skip time."""

import pytest

from parlour.db.clock import OUTAGE_MS
from tests.hosted.local import LocalFunction
from tests.support.database import skip_time, sql, stored_room
from tests.support.games import Secrets
from tests.support.waiting import eventually

HOUR_MS = 3_600_000


@pytest.fixture
def function(start_function):
    return start_function()


def calls_the_app(function):
    return function.sql("SELECT parlour.claim_tick()") == [(True,)]


def fall_silent(function, milliseconds):
    """As if that long had passed since the last heartbeat. Returns the game time at which it was stamped."""
    query = """UPDATE parlour.clock SET heartbeat = heartbeat - %s, skipped = skipped - %s
               RETURNING heartbeat - skipped"""
    return function.sql(query, milliseconds, milliseconds)[0][0]


def stamped(function):
    return function.sql("SELECT heartbeat - skipped FROM parlour.clock")[0][0]


def hold(function):
    """Counts the time since the last heartbeat as not having passed, so a slow machine changes nothing."""
    function.sql(
        """UPDATE parlour.clock SET heartbeat = unix, skipped = skipped + unix - heartbeat
           FROM CAST(extract(epoch FROM now()) * 1000 AS bigint) AS unix"""
    )


def test_with_nothing_due_the_job_keeps_time_itself_and_calls_nobody(function):
    function.api.room()
    hold(function)
    before = fall_silent(function, 2_500)
    assert not calls_the_app(function)
    assert stamped(function) >= before + 2_500


def test_a_due_deadline_is_called_for_once_and_fired(function):
    code, _ = function.api.room(ready=True)
    skip_time(function.url, 10)
    assert calls_the_app(function)
    function.sql("UPDATE parlour.scheduler SET called_at = now() + interval '1 s'")
    assert not calls_the_app(function)
    assert function.call_as_cron("tick") == {"due": 1}
    assert stored_room(function.url, code)["phase"] == "playing"
    hold(function)
    assert not calls_the_app(function)


def test_a_lease_is_called_for_when_the_apps_own_setting_says(start_function):
    function = start_function(away_seconds=25)
    code, _ = function.api.room(1)
    function.call_as_cron("tick")
    skip_time(function.url, 16, keep_present=False)
    assert not calls_the_app(function)
    skip_time(function.url, 10, keep_present=False)
    assert calls_the_app(function)
    function.call_as_cron("tick")
    assert stored_room(function.url, code)["players"][0]["status"] == "away"
    assert not calls_the_app(function)


def test_during_a_match_only_the_app_keeps_time_so_its_outage_costs_players_nothing(function):
    code, (ann, _) = function.api.room(game="secrets", ready=True)
    hold(function)
    assert not calls_the_app(function)
    before = fall_silent(function, 2_000)
    assert calls_the_app(function) and stamped(function) == before

    fall_silent(function, HOUR_MS)
    view = ann.view(code)
    assert (view["game"]["log"], stamped(function)) == ([], before)
    assert view["deadline"] - view["now"] > 50_000


def test_a_paused_database_costs_a_lobby_nothing(function):
    function.api.room()
    before = fall_silent(function, OUTAGE_MS + 1)
    assert not calls_the_app(function)
    assert stamped(function) == before


def test_calls_that_go_unanswered_grow_rarer(function):
    function.api.room(ready=True)
    skip_time(function.url, 10)
    calls = []
    for second in range(0, 600, 5):
        calls += [second] * calls_the_app(function)
        function.sql(
            """UPDATE parlour.scheduler
               SET called_at = called_at - interval '5 s',
                   unanswered_since = unanswered_since - interval '5 s'"""
        )
    assert (calls[:3], calls[-1] - calls[-2]) == ([0, 5, 10], 30)


def test_rooms_that_the_app_cannot_act_on_are_not_called_for(function, start_function):
    function.api.room(game="secrets", ready=True)
    aside, _ = function.api.room(ready=True)
    function.sql("UPDATE parlour.rooms SET set_aside = true WHERE code = %s", aside)
    start_function(games=[function.node.referees["word-pairs"].game]).call_as_cron("tick")
    skip_time(function.url, 3_600, keep_present=False)
    fall_silent(function, 2_000)
    assert not calls_the_app(function)


def test_only_the_secret_opens_the_cron_routes(function, start_function):
    guest = function.api.guest()
    for job in ("tick", "prune"):
        assert {each.post(f"/api/cron/{job}", {}).status for each in (function.api, guest)} == {401}
        assert start_function(cron_secret=None).api.post(f"/api/cron/{job}", {}).status == 404


def test_the_jobs_are_quiet_until_vault_has_the_address_and_forget_their_history(function, project):
    function.api.room(ready=True)
    skip_time(function.url, 10)
    project.cron.run("parlour-tick")
    project.cron.run("parlour-retention")
    assert sql(project.admin_url, "SELECT FROM net.http_request_queue") == project.net.calls == []

    function.sql("SELECT cron.schedule('other', '* * * * *', 'SELECT 1')")
    project.cron.run("other")
    function.sql("UPDATE cron.job_run_details SET end_time = end_time - interval '11 minutes'")
    project.cron.run("parlour-tick")
    kept = function.sql("SELECT command FROM cron.job_run_details ORDER BY runid")
    assert kept == [("SELECT 1",), ("SELECT parlour_supabase.every_second()",)]


def test_the_whole_site_fires_a_deadline_and_runs_retention_with_no_player_asking(start_site):
    site = start_site(processes=2)
    code, _ = site.api.room(ready=True)
    site.kill()
    site.skip(10)
    eventually(lambda: stored_room(site.database_url, code)["phase"] == "playing")

    sql(site.database_url, "UPDATE parlour.rooms SET ended_at = now() - interval '31 days', set_aside = true")
    site.supabase.cron.run("parlour-retention")
    eventually(lambda: not sql(site.database_url, "SELECT FROM parlour.rooms"))
    assert site.supabase.cron.failures == site.errors == []


def test_with_no_cron_job_time_passes_between_visits_and_visitors_tidy_up(database_url):
    function = LocalFunction(database_url, cron_secret=None)
    code, (ann, _) = function.api.room(public=True, capacity=3)
    fall_silent(function, 31_000)
    assert [player["away"] for player in ann.view(code)["players"]] == [False, True]
    assert function.journal(code) == ["create", "join", "tick", "away"]

    for _ in range(2):
        fall_silent(function, HOUR_MS)
        function.node.close()
        function = LocalFunction(database_url, cron_secret=None)
        listed = function.api.get("/api/lobbies").ok["items"]
    function.node.close()
    assert (listed, stored_room(database_url, code)["phase"]) == ([], "closed")


@pytest.mark.parametrize("secret", [None, "s" * 32])
def test_with_no_cron_job_a_silence_in_a_match_is_an_outage_once(database_url, secret):
    function = LocalFunction(database_url, cron_secret=secret)
    code, (ann, _) = function.api.room(game="secrets", ready=True)
    fall_silent(function, HOUR_MS)
    assert ann.view(code)["game"]["log"] == []
    # Everyone has gone, which must not stop the whole site's clock.
    before = fall_silent(function, HOUR_MS)
    function.api.guest()
    function.node.close()
    assert stamped(function) >= before + HOUR_MS


def test_a_room_whose_game_fails_on_a_lapsed_lease_is_set_aside_and_not_called_for(start_function):
    class CannotStart(Secrets):
        def setup(self, ctx):
            raise ValueError("setup")

    function = start_function(games=[CannotStart()])
    code, (*eager, gone) = function.api.room(3, game="secrets")
    for guest in eager:
        assert guest.send(code, "ready", ready=True).ok
    function.sql("UPDATE parlour.members SET last_seen = last_seen - 20000 WHERE profile = %s", gone.id)
    assert [function.call_as_cron("tick")["due"] for _ in range(4)] == [1, 1, 1, 0]
    assert not calls_the_app(function)
