"""History across a backup, and an account's deletion at the worst moment."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import uuid4

from parlour.db.pool import connect
from tests.integration.test_backup import back_up, contents, restore
from tests.support.history import FOOLS_MATE, begin, chess_game
from tests.support.local import Local
from tests.support.waiting import eventually


def test_a_backup_brings_back_accounts_ratings_history_and_replays(local, api, databases, tmp_path):
    ann, bob = api.register("annabel"), api.register()
    match = chess_game([ann, bob], FOOLS_MATE, rated=True, options={"minutes": 5, "increment": 0})
    paths = [f"/api/users/annabel/{part}" for part in ("matches", "statistics", "ratings")]
    paths += [f"/api/matches/{match}/{part}" for part in ("actions", "positions")]
    back_up(local.url, tmp_path / "backup.zip")
    with databases.fresh("template0") as url:
        restore(url, tmp_path / "backup.zip")
        assert contents(url) == contents(local.url)
        restored = Local(url, local.clock)
        with closing(restored.node):
            again = restored.api.log_in("annabel")
            assert [again.get(path).ok for path in paths] == [ann.get(path).ok for path in paths]


def test_a_match_that_ends_while_an_account_is_being_deleted_waits_and_leaves_no_name(local, api):
    ann, bob, cat = api.register(), api.guest(), api.guest()
    code = begin([ann, bob, cat], game="secrets")
    assert ann.send(code, "leave").ok
    waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    with ThreadPoolExecutor(1) as pool:
        with connect(local.url) as deletion, deletion.transaction():
            deletion.execute("DELETE FROM parlour.accounts")
            deletion.execute("SELECT parlour.anonymise_history(%s)", [ann.id])
            ending = pool.submit(bob.act, code, "do", id=(command := str(uuid4())), what="end")
            eventually(lambda: ending.done() or local.sql(waiting))
            deletion.execute("DELETE FROM parlour.profiles WHERE id = %s", [ann.id])
        ending.result()
    # On a slow machine the first attempt may have given up.
    match = bob.act(code, "do", id=command, what="end").ok["result"]["matchId"]
    names = [each["alias"] for each in bob.get(f"/api/matches/{match}").ok["players"]]
    assert names == [None, bob.profile["alias"], cat.profile["alias"]]
