"""Matches and their journals, as staff see them, and all that they must not see."""

import re
from base64 import b64encode
from uuid import UUID

import pytest

from parlour.db.retention import prune
from parlour.oversight.matches import MOST_LISTED, MatchQuery, listing_query
from parlour.rooms.rules.model import decode_room
from tests.support.history import FOOLS_MATE, begin, chess_game, secrets_game
from tests.support.staff import owner

pytestmark = pytest.mark.on_both_paths

MATCHES = "/api/admin/matches"


@pytest.fixture
def boss(local):
    return owner(local.api, local.url)


def ids(boss, query=""):
    return [match["id"] for match in boss.get(f"{MATCHES}?{query}").ok["items"]]


def journal(boss, match_id, query=""):
    return boss.get(f"{MATCHES}/{match_id}/journal?{query}")


def all_that_staff_are_sent(boss):
    paths = [MATCHES, "/api/admin/rooms", "/api/admin/overview", "/api/admin/audit"]
    paths += [
        f"{MATCHES}/{each}{part}" for each in ids(boss) for part in ("", "/journal?limit=200", "/actions")
    ]
    return b"".join(boss.get(path).content for path in paths)


def keys_to(local, code, guests):
    [(state,)] = local.sql("SELECT state FROM parlour.rooms WHERE code = %s", code)
    secret = decode_room(state).secret
    return [code, secret.hex(), b64encode(secret).decode(), *(g.view(code)["you"]["invite"] for g in guests)]


def leaked(boss, secrets):
    sent = all_that_staff_are_sent(boss)
    return [secret for secret in secrets if secret.encode() in sent]


def test_matches_are_listed_by_game_state_and_user(local, boss):
    ann, bob, cat = (local.api.guest() for _ in range(3))
    begin([bob, cat], game="secrets")
    [running] = ids(boss)
    chess, secrets = chess_game([ann, bob], FOOLS_MATE), secrets_game([cat, ann])
    assert ann.act(begin([ann, cat], game="chess"), "abort").ok
    [aborted] = ids(boss, "state=cancelled")
    expected = {
        "": [running, aborted, secrets, chess],
        "limit=3&page=2": [chess],
        "state=running": [running],
        "state=finished": [secrets, chess],
        "game=chess": [aborted, chess],
        f"user={bob.id}": [running, chess],
        f"user={ann.id}&game=secrets": [secrets],
        f"user={ann.id}&state=running": [],
    }
    assert {query: ids(boss, query) for query in expected} == expected
    assert boss.get(f"{MATCHES}?user=ann").refusal == (400, "INVALID_REQUEST")
    assert boss.get(f"{MATCHES}/{ann.id}").refusal == (404, "MATCH_NOT_FOUND")

    sheet = boss.get(f"{MATCHES}/{secrets}").ok
    assert (sheet["public"], sheet["reason"], sheet["roomNumber"]) == (False, "done", 3)
    assert [(each["id"], each["outcome"]) for each in sheet["players"]] == [(cat.id, "win"), (ann.id, "loss")]
    assert [each["id"] for each in boss.get(f"{MATCHES}/{running}").ok["players"]] == [bob.id, cat.id]


def test_a_journal_opens_with_its_rooms_closing_and_the_public_actions_outlive_it(local, boss):
    match_id = chess_game([local.api.guest(), local.api.guest()], FOOLS_MATE)
    sheet = boss.get(f"{MATCHES}/{match_id}").ok
    assert (sheet["journal"], sheet["hasActions"]) == ("sealed", True)
    assert boss.post("/api/admin/rooms/1/close", {}).status == 204
    lines = journal(boss, match_id).ok
    assert lines["pagination"] == {"page": 1, "limit": 50, "total": 5, "totalPages": 1}
    assert [line["action"]["uci"] for line in lines["items"][1:]] == FOOLS_MATE
    assert {line["seat"] for line in lines["items"][1:]} == {0, 1}
    assert journal(boss, match_id, "limit=2&page=3").ok["items"] == lines["items"][4:]
    assert journal(boss, match_id, "limit=201").refusal == (400, "INVALID_REQUEST")

    local.sql("UPDATE parlour.rooms SET ended_at = now() - interval '31 days'")
    prune(local.node.db, local.clock.now())
    sheet = boss.get(f"{MATCHES}/{match_id}").ok
    assert (sheet["state"], sheet["journal"], sheet["roomNumber"]) == ("finished", "gone", None)
    assert journal(boss, match_id).refusal == (404, "MATCH_NOT_FOUND")
    actions = boss.get(f"{MATCHES}/{match_id}/actions").ok["items"]
    assert [each["action"]["uci"] for each in actions] == FOOLS_MATE


def test_hidden_hands_stay_hidden_through_a_rematch(local, boss):
    code, guests = local.api.room(game="secrets", ready=True)
    ann, bob = guests
    hand = ann.view(code)["game"]["hand"]
    secrets = [*keys_to(local, code, guests), "hand-"]
    assert local.api.guest().send(code, "observe", invite=ann.view(code)["you"]["invite"]).ok
    assert ann.act(code, "do", what=hand).ok
    assert leaked(boss, secrets) == []

    first = bob.act(code, "do", what="end").ok["result"]["matchId"]
    # The next match has not begun, but may yet inherit from this one.
    assert leaked(boss, secrets) == []
    assert ann.send(code, "rematch").ok and all(each.send(code, "ready", ready=True).ok for each in guests)
    assert bob.act(code, "do", what="hand-of-the-rematch").ok
    assert leaked(boss, secrets) == []
    [second] = ids(boss, "state=running")
    assert boss.get(f"{MATCHES}/{second}/actions").refusal == (409, "MATCH_NOT_FINISHED")

    assert boss.post("/api/admin/rooms/1/close", {}).status == 204
    assert leaked(boss, secrets) == ["hand-"]
    told = [
        [line["action"] or line["type"] for line in journal(boss, each).ok["items"]]
        for each in (first, second)
    ]
    assert told == [
        ["ready", "observe", {"type": "do", "what": hand}, {"type": "do", "what": "end"}],
        ["ready", {"type": "do", "what": "hand-of-the-rematch"}, "close"],
    ]


def test_a_running_matchs_bytes_are_the_same_whoever_moved_and_whatever_they_did(local, boss):
    guests = [local.api.guest(), local.api.guest()]
    for mover, move in zip(guests, ("attack", "a much longer retreat"), strict=True):
        assert mover.act(begin(guests, game="secrets"), "do", what=move).ok
    one, other = ids(boss)
    assert journal(boss, one).content == journal(boss, other).content
    assert journal(boss, one).ok["pagination"]["total"] == 2
    own = rb'"(roomNumber|startedAt)":\d+'
    sheets = {
        re.sub(own, b"", boss.get(f"{MATCHES}/{each}").content).replace(each.encode(), b"")
        for each in ids(boss)
    }
    assert len(sheets) == 1


def test_word_pairs_gives_away_no_answer_and_no_guesser(start_local):
    local = start_local(away_seconds=600)
    boss = owner(local.api, local.url)
    rooms = [local.api.room(3, ready=True) for _ in range(2)]
    local.wait(10)
    local.wait(20)
    secrets = ["zanzibar"]
    for (code, guests), solver in zip(rooms, (0, 2), strict=True):
        answer = local.pair(code)["answer"]
        assert guests[1].act(code, "guess", round=1, stage=0, text="zanzibar").ok
        assert guests[solver].act(code, "guess", round=1, stage=0, text=answer).ok
        secrets += keys_to(local, code, guests)
    assert leaked(boss, secrets) == []
    # An answer may be any common word, so the journal is held to its exact bytes instead.
    lines = [(1, "tick", 0), (2, "tick", 20_000), (3, "act", 20_000), (4, "act", 20_000)]
    one, other = (journal(boss, each) for each in ids(boss))
    assert one.content == other.content
    assert [(*line.values(),) for line in one.ok["items"]] == [(*line, None, None) for line in lines]


@pytest.mark.parametrize("filters", [{}, {"game": "chess"}, {"user": UUID(int=1)}])
def test_a_list_reads_history_in_the_order_of_an_index(local, filters):
    values = {"game": None, "user": None, "limit": 20, "offset": 0, "most": MOST_LISTED} | filters
    with local.node.db.transaction() as connection:
        # As the planner would choose by itself, were the tables large.
        connection.execute("SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off")
        plan = connection.execute(f"EXPLAIN {listing_query(MatchQuery(**filters))}", values).fetchall()
    index = {"game": "matches_of_game", "user": "seats_of_profile"}.get(
        next(iter(filters), ""), "matches_by_time"
    )
    assert f"Index Only Scan Backward using {index}" in str(plan)
