"""What is recorded of a match, who is shown it, and the lists and statistics made from it."""

from uuid import uuid4

import pytest

from parlour.history import export
from parlour.rooms.records import verdicts
from parlour.rooms.rules.codes import match_id
from parlour.rooms.rules.model import decode_room
from parlour.sdk import Game
from tests.support.history import FOOLS_MATE, begin, chess_game, fill_game, secrets_game
from tests.support.local import together


@pytest.fixture
def local(start_local):
    return start_local(rate_limits=False)


def ids(client, path):
    return [match["id"] for match in client.get(path).ok["items"]]


@pytest.mark.on_both_paths
def test_a_finished_match_is_recorded_with_its_players_as_they_were(local, api):
    ann, bob = api.guest(alias="Ann", icon="owl"), api.guest(alias="<b>Bob</b>", icon="fox")
    match = fill_game(local, [ann, bob], claims=3, public=True)
    assert ann.request("PATCH", "/api/me", {"alias": "Anne", "icon": "cat"}).ok

    reply = api.get(f"/api/matches/{match}")
    record = reply.ok
    guest = {"username": None, "picture": None, "bot": False, "points": None, "rating": None}
    assert record.pop("players") == [
        {"seat": 0, "alias": "Ann", "icon": "owl", "rank": 1, "outcome": "win"} | guest,
        {"seat": 1, "alias": "<b>Bob</b>", "icon": "fox", "rank": 2, "outcome": "loss"} | guest,
    ]
    [(finished_at,)] = local.sql("SELECT finished_at FROM parlour.matches")
    assert record.pop("finishedAt") == pytest.approx(finished_at.timestamp() * 1000, abs=1)
    assert record.pop("durationMs") >= 300_000
    assert record == {
        "id": match,
        "gameId": "fill",
        "mode": "standard",
        "options": {},
        "rated": False,
        "public": True,
        "seat": None,
        "reason": "timeout",
        "turns": 3,
        "finalRevision": 4,
        "replayable": True,
    }
    assert reply.headers["Cache-Control"] == "no-store"
    assert bob.get("/api/me/matches").ok["items"] == [reply.ok | {"seat": 1}]


@pytest.mark.on_both_paths
def test_a_private_match_is_to_anyone_else_like_one_that_does_not_exist(local, api):
    ann, bob, watcher = api.register(), api.guest(), api.guest()
    code = begin([ann, bob], game="fill")
    assert watcher.send(code, "observe").ok
    local.wait(300)
    match = ann.view(code)["result"]["matchId"]

    for part in ("", "/actions", "/replay", "/positions", "/replay?revision=99"):
        missing = api.get(f"/api/matches/{uuid4()}{part}")
        assert missing.refusal == (404, "MATCH_NOT_FOUND")
        for outsider in (api, watcher):
            assert outsider.get(f"/api/matches/{match}{part}").content == missing.content
    assert all(player.get(f"/api/matches/{match}/replay").ok for player in (ann, bob))
    listing = f"/api/users/{ann.profile['username']}/matches"
    assert [ids(each, listing) for each in (ann, bob, watcher, api)] == [[match], [match], [], []]
    assert watcher.get(listing).ok["pagination"]["total"] == 0
    assert ids(watcher, "/api/me/matches") == []
    assert api.get(listing.replace("matches", "statistics")).ok["overall"]["games"] == 1


@pytest.mark.on_both_paths
def test_a_running_match_has_no_replay_and_only_its_room_is_told_why(local, api):
    ann, bob = api.guest(), api.guest()
    begin([ann, bob], game="fill")
    [(state,)] = local.sql("SELECT state FROM parlour.rooms")
    for part in ("", "/actions", "/replay", "/positions"):
        path = f"/api/matches/{match_id(decode_room(state))}{part}"
        assert ann.get(path).refusal == (409, "MATCH_NOT_FINISHED")
        assert api.guest().get(path).refusal == api.get(path).refusal == (404, "MATCH_NOT_FOUND")
    assert ids(ann, "/api/me/matches") == []


def test_a_match_that_counts_for_nobody_is_not_history(local, api):
    ann, bob = api.guest(), api.guest()
    code = begin([ann, bob], game="chess", public=True)
    assert ann.act(code, "abort").ok["result"] == {"ranks": [], "reason": "aborted"}
    for table in ("matches", "seats", "chapters"):
        assert local.sql(f"TABLE parlour.{table}") == []


@pytest.mark.on_both_paths
def test_a_rated_match_is_public_and_shows_how_the_ratings_moved(local, api):
    ann, bob = api.register(), api.register()
    match = chess_game([ann, bob], FOOLS_MATE, rated=True, options={"minutes": 5, "increment": 0})
    record = api.get(f"/api/matches/{match}").ok
    assert (record["rated"], record["public"], record["mode"]) == (True, True, "blitz")
    assert {each["outcome"]: each["rating"] for each in record["players"]} == {
        "win": {"before": 1500, "after": pytest.approx(1662.31, abs=0.01)},
        "loss": {"before": 1500, "after": pytest.approx(1337.69, abs=0.01)},
    }
    assert [each["username"] for each in record["players"]] == [
        ann.profile["username"],
        bob.profile["username"],
    ]


def test_a_match_with_a_bot_is_history_for_the_person(local, api):
    ann = api.guest()
    code = ann.create(game="fill").ok["code"]
    assert ann.send(code, "add_bot").ok and ann.send(code, "ready", ready=True).ok
    assert ann.act(code, "claim", cell=0).ok
    local.wait(400)
    [record] = ann.get("/api/me/matches").ok["items"]
    assert [(each["bot"], each["outcome"]) for each in record["players"]] == [(False, "loss"), (True, "win")]
    assert ann.get(f"/api/matches/{record['id']}/actions").ok["pagination"]["total"] == 2


@pytest.mark.on_both_paths
def test_history_is_newest_first_and_is_filtered_and_paged(local, api):
    ann, bob = api.register(), api.guest()
    lost, won = (fill_game(local, [ann, bob], claims, public=True) for claims in (0, 1))
    drawn = chess_game([ann, bob], [], draw=True, public=True, options={"minutes": 1, "increment": 0})
    path = f"/api/users/{ann.profile['username'].upper()}/matches"
    expected = {
        "": [drawn, won, lost],
        "game=fill": [won, lost],
        "mode=bullet": [drawn],
        "game=fill&mode=bullet": [],
        "result=win": [won],
        "game=fill&mode=standard&result=loss": [lost],
        "result=draw": [drawn],
        "game=gone": [],
        "limit=2&page=2": [lost],
        "page=2": [],
    }
    assert {query: ids(api, f"{path}?{query}") for query in expected} == expected
    assert ids(bob, "/api/me/matches?result=win") == [lost]
    pagination = api.get(f"{path}?limit=2&page=9").ok["pagination"]
    assert pagination == {"page": 9, "limit": 2, "total": 3, "totalPages": 2}


def test_bad_requests_are_refused_by_name(local, api):
    ann = api.guest()
    match = fill_game(local, [ann, api.guest()], 1)
    for field, path in [
        ("result", "/api/me/matches?result=WIN"),
        ("mode", "/api/me/matches?mode=%00"),
        ("limit", "/api/me/matches?limit=101"),
        ("page", "/api/me/matches?page=0"),
        ("colour", "/api/me/matches?colour=white"),
        ("limit", f"/api/matches/{match}/actions?limit=501"),
        ("limit", f"/api/matches/{match}/positions?limit=101"),
        ("revision", f"/api/matches/{match}/replay?revision=-1"),
        ("revision", f"/api/matches/{match}/replay?revision={10**30}"),
    ]:
        reply = ann.get(path)
        assert reply.refusal == (400, "INVALID_REQUEST") and field in reply.json["error"]["message"]
    assert api.get("/api/me/matches").refusal == api.get("/api/me/statistics").refusal
    assert api.get("/api/me/matches").status == 401
    for name in ("nobody", "a%00b", "%FF", "x" * 3000):
        for part in ("matches", "statistics"):
            assert api.get(f"/api/users/{name}/{part}").status in (400, 404)


def test_a_rematch_is_a_match_of_its_own(local, api):
    ann, bob = api.guest(), api.guest()
    code = begin([ann, bob], game="secrets")
    first = ann.act(code, "do", what="end").ok["result"]["matchId"]
    assert ann.send(code, "rematch").ok and all(
        each.send(code, "ready", ready=True).ok for each in (ann, bob)
    )
    assert bob.act(code, "do", what="again").ok
    second = ann.act(code, "do", what="end").ok["result"]["matchId"]
    assert ids(ann, "/api/me/matches") == [second, first]
    positions = ann.get(f"/api/matches/{second}/positions").ok["items"]
    assert [each["view"]["game"]["log"] for each in positions] == [[], ["again"], ["again", "end"]]


def test_matches_that_end_together_are_each_recorded_once_with_their_own_steps(local, api):
    ann = api.guest()
    codes = [begin([ann, api.guest()], game="secrets") for _ in range(6)]
    assert all(ann.act(code, "do", what=code).ok for code in codes)
    endings = [(code, str(uuid4())) for code in codes] * 2
    replies = together(lambda each=each: ann.act(each[0], "do", id=each[1], what="end") for each in endings)
    assert ann.get("/api/me/statistics").ok["overall"]["wins"] == 6
    for (code, _), reply in zip(endings, replies, strict=True):
        last = ann.get(f"/api/matches/{reply.ok['result']['matchId']}/replay?revision=2").ok
        assert last["view"]["game"]["log"] == [code, "end"]


@pytest.mark.parametrize(
    ("ranks", "ties_win", "expected"),
    [
        ([2, 1], False, "loss win"),
        ([1, 1], False, "draw draw"),
        ([1, 2, 3], False, "win loss loss"),
        ([1, 1, 3], False, "win win loss"),
        ([1, 1, 1], True, "win win win"),
        ([2, 2, 2], True, "loss loss loss"),
        ([1], False, "win"),
        ([2], False, "loss"),
    ],
)
def test_places_become_wins_losses_and_draws(ranks, ties_win, expected):
    assert verdicts(ranks, type("Rules", (Game,), {"ties_win": ties_win})) == expected.split()


@pytest.mark.on_both_paths
def test_someone_with_no_matches_has_empty_statistics(api):
    nothing = {"value": None, "samples": 0}
    counts = ("games", "wins", "losses", "draws", "winRate", "longestWinStreak", "longestLossStreak")
    overall = dict.fromkeys(counts, 0) | {"durationMs": nothing, "turns": nothing, "currentStreak": None}
    assert api.guest().get("/api/me/statistics").ok == {"overall": overall, "games": []}


def test_statistics_are_overall_and_by_game_and_mode_with_streaks_by_finish_time(local, api):
    ann, bob = api.register(), api.guest()
    for claims in (1, 1, 3):
        fill_game(local, [ann, bob], claims)
    chess_game([ann, bob], [], draw=True, options={"minutes": 1, "increment": 0})
    secrets_game([ann, bob])
    for _ in range(2):
        chess_game([ann, bob], [], draw=True, options={"minutes": 5, "increment": 0})
    fill_game(local, [ann, bob], 0)
    secrets_game([bob, ann])

    statistics = api.get(f"/api/users/{ann.profile['username']}/statistics").ok
    assert statistics == ann.get("/api/me/statistics").ok
    assert statistics["overall"] == {
        "games": 9,
        "wins": 4,
        "losses": 2,
        "draws": 3,
        "winRate": 4 / 9,
        "durationMs": {"value": 133_333.33, "samples": 9},
        "turns": {"value": 0.71, "samples": 7},
        "currentStreak": {"outcome": "loss", "length": 2},
        "longestWinStreak": 3,
        "longestLossStreak": 2,
    }
    fill, chess, secrets = statistics["games"]
    assert [each["gameId"] for each in statistics["games"]] == ["fill", "chess", "secrets"]
    assert fill["modes"] == [{"mode": "standard", "figures": fill["figures"]}]
    assert fill["figures"]["currentStreak"] == {"outcome": "loss", "length": 1}
    assert chess["figures"]["currentStreak"] == {"outcome": "draw", "length": 3}
    assert [(each["mode"], each["figures"]["games"]) for each in chess["modes"]] == [
        ("blitz", 2),
        ("bullet", 1),
    ]
    assert secrets["figures"]["turns"] == {"value": None, "samples": 0}


def test_the_download_has_every_match_of_its_owner(local, api):
    ann, bob = api.register(), api.guest(alias="Bob")
    matches = [fill_game(local, [bob, ann], claims) for claims in (0, 1)]
    fill_game(local, [bob, api.guest()], 0)
    download = export.of(local.node.db, ann.id)
    assert [(str(each.id), each.seat, each.outcome, each.players[0]) for each in download.matches] == [
        (matches[0], 1, "win", "Bob"),
        (matches[1], 1, "loss", "Bob"),
    ]
    latest = export.of(local.node.db, ann.id, most=1)
    assert (latest.matches, latest.statistics.overall.games) == (download.matches[1:], 2)
