"""Downloading one's data, and deleting it."""

import gzip
import json
from contextlib import closing

import msgspec
import pytest

from parlour.rooms.rules.commands import Entry
from parlour.rooms.rules.decide import replay
from tests.integration.test_backup import back_up, restore
from tests.support.accounts import attempt, cheap_hashes, is_signed_in  # noqa: F401
from tests.support.api import PASSWORD
from tests.support.history import FOOLS_MATE, begin, by_colour, fill_game
from tests.support.local import Local

pytestmark = pytest.mark.usefixtures("cheap_hashes")

# The letters alone turn up by chance in hashes and room codes.
NAMES = "zqx[- ]"


def erase(client, password=PASSWORD):
    return client.delete("/api/account", {"password": password})


def tables_that_hold(local, pattern):
    tables = [name for (name,) in local.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'parlour'")]
    counts = (f"SELECT '{name}' FROM parlour.{name} t WHERE t::text ~* '{pattern}'" for name in tables)
    return {name for (name,) in local.sql(" UNION ".join(counts))}


@pytest.mark.on_both_paths
def test_the_download_holds_all_of_ones_own_and_nothing_secret(local):
    ada, bob = local.api.register("ada"), local.api.register("bob")
    local.api.log_in("ada")
    match = fill_game(local, [ada, bob], claims=1, rated=True)
    reply = ada.get("/api/account/export")
    assert reply.headers["Content-Disposition"].startswith("attachment")
    data = reply.ok
    assert data["me"] == ada.get("/api/me").ok
    assert [session["current"] for session in data["sessions"]] == [True, False]
    assert [played["id"] for played in data["history"]["matches"]] == [match]
    assert [int(each["rating"]) for each in data["ratings"]["current"]] == [1662]
    assert not any(secret in reply.content.decode() for secret in ("argon2", "bob@", bob.id, ada.token[:20]))

    zipped = local.flask.test_client().get(
        "/api/account/export", headers=ada.headers | {"Accept-Encoding": "gzip"}
    )
    assert json.loads(gzip.decompress(zipped.data)) == data
    assert [ada.get("/api/account/export").status for _ in range(2)] == [200, 429]
    assert local.api.guest().get("/api/account/export").refusal == (403, "ACCOUNT_REQUIRED")


@pytest.mark.on_both_paths
def test_deletion_forfeits_what_is_running_and_leaves_no_name_anywhere(local):
    ada, bob = local.api.register("zqx-ada"), local.api.register("bob")
    past = fill_game(local, [ada, bob], claims=1, rated=True)
    assert all(each.send(each.get("/api/me").ok["rooms"][0]["code"], "leave").ok for each in (ada, bob))
    local.wait(1800)
    assert ada.patch("/api/account", {"displayName": 'zqx "\\} Ада'}).ok
    walked_out = ada.create().ok["code"]
    assert bob.send(walked_out, "join").ok and ada.send(walked_out, "leave").ok
    running = begin([ada, bob], game="chess", rated=True)
    for ply, player in enumerate(by_colour([ada, bob], running)):
        assert player.act(running, "move", ply=ply, uci=FOOLS_MATE[ply]).ok
    assert ada.patch("/api/account", {"username": "zqx-new"}).ok
    assert local.sql("SELECT count(*) FROM parlour.rooms WHERE phase = 'closed'") == [(1,)]
    assert {"profiles", "accounts", "rooms", "journal", "seats"} <= tables_that_hold(local, NAMES)

    assert erase(ada, "not the one").refusal == (401, "INVALID_CREDENTIALS")
    assert bob.view(running)["phase"] == "playing"
    reply = erase(ada)
    assert reply.status == 204 and "Max-Age=0" in reply.headers["Set-Cookie"]

    assert tables_that_hold(local, NAMES) == set()
    assert tables_that_hold(local, ada.id) <= {"rooms", "journal", "starts", "allowances"}
    seen = bob.view(running)
    assert seen["result"]["ranks"] == [2, 1] and seen["players"][0]["alias"] == "Anonymous"
    for match in (past, seen["result"]["matchId"]):
        assert [each["alias"] for each in bob.get(f"/api/matches/{match}").ok["players"]] == [None, "bob"]
    assert local.sql("SELECT sum(games) FROM parlour.ratings") == [(2,)]
    assert not is_signed_in(ada) and attempt(local.api, "zqx-ada").status == 401
    assert local.api.register("zqx-new", email="zqx-ada@example.com").get("/api/me").ok["records"] == []

    for code, game, state in local.sql("SELECT code, game, state FROM parlour.rooms"):
        rows = local.sql("SELECT entry::text FROM parlour.journal WHERE room = %s ORDER BY seq", code)
        folded = replay(
            (msgspec.json.decode(text, type=Entry) for (text,) in rows), local.node.referees[game]
        )
        assert msgspec.json.encode(folded).decode() == state


@pytest.mark.on_both_paths
def test_a_match_can_end_after_one_of_its_players_is_gone(local):
    ada, bob, cat = (local.api.register(name) for name in ("zqx-ada", "bob", "cat"))
    code = begin([ada, bob, cat], game="secrets", rated=True)
    assert erase(ada).status == 204
    match = bob.act(code, "do", what="end").ok["result"]["matchId"]
    assert [each["alias"] for each in bob.get(f"/api/matches/{match}").ok["players"]] == [None, "bob", "cat"]
    assert tables_that_hold(local, NAMES) == set()


@pytest.mark.on_both_paths
def test_someone_deleted_during_a_match_still_counts_at_their_rating(local):
    ada, bob, cat = (local.api.register(name) for name in ("ada", "bob", "cat"))
    local.sql(
        """INSERT INTO parlour.ratings
           SELECT id, 'secrets', 'standard', 2200, 50, 0.06, 0, 0, 0, 0, now() FROM parlour.profiles"""
    )
    code = begin([ada, bob, cat], game="secrets", rated=True)
    assert erase(ada).status == 204
    moves = bob.act(code, "do", what="end").ok["result"]["ratings"]
    assert [move["before"] for move in moves] == [2200] * 3


def test_a_restored_backup_has_the_accounts_and_their_sessions(local, databases, tmp_path):
    ada = local.api.register("ada", theme="dark")
    back_up(local.url, tmp_path / "parlour.zip")
    with databases.fresh("template0") as url:
        restore(url, tmp_path / "parlour.zip")
        restored = Local(url, local.clock)
        with closing(restored.node):
            assert ada.through(restored.api).get("/api/me").ok == ada.get("/api/me").ok
            assert attempt(restored.api).status == 200
