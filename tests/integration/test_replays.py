"""A replay shows what a spectator saw, and nothing else, or it is an error."""

import gzip
import json

import pytest
from msgspec.structs import replace

from parlour.registry import load_games
from parlour.sdk import Illegal
from tests.support import ROOT
from tests.support.games import Secrets
from tests.support.history import FOOLS_MATE, begin, by_colour, chess_game, fill_game
from tests.support.local import GAMES

[Fill] = [type(game) for game in GAMES if game.id == "fill"]


@pytest.fixture
def local(start_local):
    return start_local(rate_limits=False)


@pytest.fixture
def match(local, api):
    """The address of a public match of Fill with 45 claims and a timeout."""
    return "/api/matches/" + fill_game(local, [api.guest(), api.guest()], 45, public=True)


def why_not(reply):
    assert reply.refusal == (409, "REPLAY_UNAVAILABLE")
    return reply.json["error"]["details"]["reason"]


def every(client, path):
    """The items of all of a list's pages."""
    first = client.get(f"{path}?limit=100").ok
    pages = range(2, first["pagination"]["totalPages"] + 1)
    return first["items"] + [
        item for n in pages for item in client.get(f"{path}?limit=100&page={n}").ok["items"]
    ]


@pytest.mark.on_both_paths
def test_each_revision_is_replayed_without_the_room_or_its_journal_and_nothing_is_written(local, api, match):
    assert local.sql("SELECT revision FROM parlour.chapters ORDER BY 1") == [(0,), (20,), (40,), (46,)]
    local.sql("DELETE FROM parlour.rooms; DELETE FROM parlour.journal")
    rows = "SELECT xmin::text FROM parlour.matches UNION ALL SELECT xmin::text FROM parlour.chapters"
    before = local.sql(rows)

    positions = [api.get(f"{match}/replay?revision={revision}").ok for revision in range(47)]
    for revision, position in enumerate(positions[:46]):
        cells = [cell % 2 if cell < revision else None for cell in range(64)]
        assert position["view"]["game"] == {"cells": cells, "moves": revision}
        assert (position["revision"], position["view"]["version"], position["finalRevision"]) == (
            revision,
            revision,
            46,
        )
        assert (position["view"]["phase"], position["view"]["result"]) == ("playing", None)
    assert [each["cause"] for each in positions] == ["setup", *["action"] * 45, "timeout"]
    assert positions[-1]["view"]["result"] == {"ranks": [1, 2], "reason": "timeout", "matchId": match[-36:]}
    assert api.get(f"{match}/replay").ok == positions[0]
    assert every(api, f"{match}/positions") == positions
    assert api.get(f"{match}/positions?page=2").ok["items"] == positions[20:40]
    assert api.get(f"{match}/positions?page=4").ok["items"] == []
    assert local.sql(rows) == before

    actions = api.get(f"{match}/actions").ok
    assert actions["pagination"] == {"page": 1, "limit": 100, "total": 45, "totalPages": 1}
    assert actions["items"] == [each["action"] for each in positions[1:46]]
    assert actions["items"][1] == {
        "revision": 2,
        "seat": 1,
        "elapsedMs": 0,
        "action": {"type": "claim", "cell": 1},
    }
    assert api.get(f"{match}/actions?limit=20&page=3").ok["items"] == actions["items"][40:]

    beyond = api.get(f"{match}/replay?revision=47")
    assert beyond.refusal == (400, "INVALID_REQUEST") and "revision" in beyond.json["error"]["message"]
    assert beyond.json["error"]["details"] == {"finalRevision": 46}


@pytest.mark.parametrize("claims", [0, 19, 20])
def test_a_match_may_end_before_on_or_after_a_checkpoint(local, api, claims):
    match = fill_game(local, [api.guest(), api.guest()], claims, public=True)
    positions = every(api, f"/api/matches/{match}/positions")
    assert [each["view"]["game"]["moves"] for each in positions] == [*range(claims + 1), claims]


@pytest.mark.on_both_paths
def test_chess_is_replayed_as_a_spectator_saw_it_with_the_clocks_as_they_stood(local, api):
    players, watcher = [api.guest(), api.guest()], api.guest()
    code = begin(players, game="chess", options={"minutes": 5, "increment": 2})
    sides, seen = by_colour(players, code), [watcher.send(code, "observe").ok]
    for ply, san in enumerate(["f3", "e5", "g4", "Qh4"]):
        local.clock.time += 1500
        assert sides[ply % 2].act(code, "move", ply=ply, san=san).ok
        seen.append(watcher.view(code))
    match = f"/api/matches/{seen[-1]['result']['matchId']}"
    local.clock.time += 60_000

    positions = every(players[0], f"{match}/positions")
    assert [each["view"]["game"] for each in positions] == [view["game"] for view in seen]
    assert [each["elapsedMs"] for each in positions] == [0, 1500, 3000, 4500, 6000]
    for position, view in zip(positions[:-1], seen, strict=False):
        assert position["view"]["deadline"] - position["view"]["now"] == view["deadline"] - view["now"]
    assert positions[-1]["view"]["now"] == players[0].get(match).ok["finishedAt"]
    mate = {"type": "move", "ply": 3, "number": 2, "colour": "black", "uci": "d8h4", "san": "Qh4#"}
    assert every(players[0], f"{match}/actions")[-1]["action"] == mate


def test_a_chess_move_that_came_after_the_flag_fell_is_not_listed(local, api):
    players = [api.guest(), api.guest()]
    code = begin(players, game="chess", public=True, options={"minutes": 0.1, "increment": 0})
    white, black = by_colour(players, code)
    assert white.act(code, "move", ply=0, uci="e2e4").ok and black.act(code, "move", ply=1, uci="e7e5").ok
    assert white.act(code, "offer_draw").ok
    local.clock.time += 6_200
    result = white.act(code, "move", ply=2, uci="g1f3").ok["result"]
    actions = [each["action"] for each in every(api, f"/api/matches/{result['matchId']}/actions")]
    assert result["reason"] == "timeout"
    assert [action.get("san", action["type"]) for action in actions] == ["e4", "e5", "offer_draw"]


@pytest.mark.on_both_paths
def test_no_byte_of_a_hidden_hand_game_is_more_than_a_spectator_was_sent(local, api):
    players, watcher = [api.register(), api.guest(), api.guest()], api.guest()
    code = begin(players, game="secrets", public=True)
    views = [player.view(code) for player in players]
    seen = [watcher.send(code, "observe").ok["game"]]
    for turn in range(24):
        assert players[turn % 3].act(code, "do", what=f"turn {turn}").ok
        seen.append(watcher.view(code)["game"])
    assert players[2].send(code, "leave").ok
    seen.append(watcher.view(code)["game"])
    match = "/api/matches/" + players[0].act(code, "do", what="end").ok["result"]["matchId"]
    seen.append(watcher.view(code)["game"])

    [(state,)] = local.sql("SELECT state::json FROM parlour.rooms")
    private = [code, state["secret"], "hand-", "@example.com", *(player.id for player in players)]
    private += [view["you"]["invite"] for view in views]
    assert all(view["game"]["hand"].startswith("hand-") for view in views)
    paths = [match, f"{match}/actions", f"{match}/positions?limit=100", f"{match}/replay?revision=99"]
    paths += [f"{match}/replay?revision={revision}" for revision in range(len(seen))]
    paths += [f"/api/users/{players[0].profile['username']}/{part}" for part in ("matches", "statistics")]
    for path in paths:
        reply = api.get(path)
        assert [secret for secret in private if secret.encode() in reply.content] == []
        assert (
            "/replay" not in path
            or players[0].get(path).content == watcher.get(path).content == reply.content
        )

    positions = every(api, f"{match}/positions")
    assert [each["view"]["game"] for each in positions] == seen
    assert positions[-2]["cause"] == "presence" and positions[-2]["view"]["players"][2]["away"]
    # The game announces nothing, so not even who acted is told.
    assert every(api, f"{match}/actions") == [] and not any(each["action"] for each in positions)


def test_liars_dice_is_replayed_with_its_rolls_and_without_anyones_cup(start_local):
    local = start_local(games=load_games([ROOT / "examples" / "liars_dice.py"]), rate_limits=False)
    players, watcher = [local.api.guest(), local.api.guest()], local.api.guest()
    code = begin(players, game="liars-dice", public=True)
    local.wait(3)
    seen, made = [watcher.send(code, "observe").ok], []
    while seen[-1]["phase"] == "playing":
        game = seen[-1]["game"]
        face = game["bid"]["face"] + 1 if game["bid"] else 3
        made.append({"type": "call_liar"} if face > 6 else {"type": "bid", "count": 2, "face": face})
        assert players[game["turn"]].act(code, **made[-1]).ok
        seen.append(watcher.view(code))
    match = f"/api/matches/{seen[-1]['result']['matchId']}"
    assert [each["view"]["game"] for each in every(players[0], f"{match}/positions")] == [
        v["game"] for v in seen
    ]
    assert [each["action"] for each in every(players[0], f"{match}/actions")] == made and len(made) >= 20


def test_word_pairs_shows_no_guess_and_no_hint_or_answer_before_its_time(local, api):
    code, (ann, bob) = api.room(ready=True, public=True)
    local.wait(10)
    chooser = next(guest for guest in (ann, bob) if guest.view(code)["game"]["canChoose"])
    category = chooser.view(code)["game"]["categories"][0]
    assert chooser.act(code, "choose", category=category).ok
    pair = local.pair(code)
    assert ann.act(code, "guess", round=1, stage=0, text="zzwrongzz").ok
    assert bob.act(code, "pass", round=1, stage=0).ok
    assert ann.act(code, "guess", round=1, stage=1, text=pair["answer"]).ok
    local.wait(1000)
    match = f"/api/matches/{ann.view(code)['result']['matchId']}"

    assert [each["action"] for each in every(api, f"{match}/actions")] == [
        {"type": "choose", "category": category, "round": 1},
        {"type": "miss", "round": 1, "stage": 0},
        {"type": "miss", "round": 1, "stage": 0},
        {"type": "solve", "round": 1, "stage": 1, "points": 3},
    ]
    positions = every(api, f"{match}/positions")
    games = [each["view"]["game"] for each in positions]
    assert "zzwrongzz" not in json.dumps(positions) and not any(game["hints"] for game in games)
    assert {game["answer"] for game in games if game["step"] == "answering"} == {None}
    assert pair["answer"] in {game["answer"] for game in games}


@pytest.mark.parametrize(
    ("damage", "broken", "reason"),
    [
        ("DELETE FROM parlour.chapters WHERE revision = 20", range(1, 41), "corrupt"),
        ("DELETE FROM parlour.chapters WHERE revision = 0", range(21), "corrupt"),
        ("DELETE FROM parlour.chapters WHERE revision = 46", range(41, 47), "corrupt"),
        (
            "UPDATE parlour.chapters SET steps = (steps::jsonb - 3)::text WHERE revision = 46",
            range(41, 47),
            "corrupt",
        ),
        (
            "UPDATE parlour.chapters SET checkpoint = left(checkpoint, 50) WHERE revision = 40",
            range(21, 47),
            "corrupt",
        ),
        (
            "UPDATE parlour.chapters SET steps = replace(steps, '\"cell\":44', '\"cell\":60')",
            range(41, 47),
            "rules_changed",
        ),
    ],
)
def test_damage_is_an_error_in_each_position_that_rests_on_it(local, api, match, damage, broken, reason):
    local.sql(damage)
    for revision in (0, 1, 20, 21, 40, 41, 46):
        reply = api.get(f"{match}/replay?revision={revision}")
        assert why_not(reply) == reason if revision in broken else reply.ok
    assert why_not(api.get(f"{match}/actions")) == why_not(api.get(f"{match}/positions?limit=100")) == reason
    assert api.get(match).ok


class RefusesACell(Fill):
    def apply(self, state, seat, action, ctx):
        if action.cell == 30:
            raise Illegal("Not any more.")
        return super().apply(state, seat, action, ctx)


class MarksOtherwise(Fill):
    def apply(self, state, seat, action, ctx):
        state = super().apply(state, seat, action, ctx)
        state.cells[30] = state.cells[30] if action.cell != 30 else 1
        return state


class EndsSooner(Fill):
    def result(self, state):
        return super().result(replace(state, timed_out=state.moves == 30))


class FailsToShow(Fill):
    def view(self, state, seat):
        raise KeyError("a secret")


@pytest.mark.parametrize("rules", [RefusesACell, MarksOtherwise, EndsSooner, FailsToShow])
def test_rules_that_have_changed_give_an_error_and_never_another_board(local, api, match, rules):
    local.node.offer([rules()])
    reply = api.get(f"{match}/replay?revision=21")
    assert why_not(reply) == "rules_changed" and b"secret" not in reply.content


def test_a_state_that_the_game_can_migrate_is_still_replayed(local, api, match):
    class Migrated(Fill):
        state_version = 2

        def migrate(self, stored, version):
            return stored

    before = every(api, f"{match}/positions")
    local.node.offer([Migrated()])
    assert every(api, f"{match}/positions") == before


def test_a_game_that_is_no_longer_offered_keeps_its_records(local, api):
    ann = api.guest()
    match = f"/api/matches/{chess_game([ann, api.guest()], FOOLS_MATE)}"
    local.node.offer([Secrets()])
    assert why_not(ann.get(f"{match}/replay")) == why_not(ann.get(f"{match}/actions")) == "game_withdrawn"
    assert [(each["gameId"], each["replayable"]) for each in every(ann, "/api/me/matches")] == [
        ("chess", False)
    ]


@pytest.mark.parametrize("part", ["positions", "actions"])
def test_long_lists_are_compressed_for_a_client_that_accepts_that(local, api, match, part):
    zipped = local.flask.test_client().get(f"{match}/{part}", headers={"Accept-Encoding": "gzip"})
    assert zipped.content_encoding == "gzip"
    assert gzip.decompress(zipped.data) == api.get(f"{match}/{part}").content
