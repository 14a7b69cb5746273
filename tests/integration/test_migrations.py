import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from parlour.db import migrations
from parlour.db.migrations import FOLDER, migrate
from parlour.db.pool import connect
from parlour.errors import SetupError
from tests.support.database import sql
from tests.support.local import together
from tests.support.waiting import eventually

ALL = sorted(script.stem for script in FOLDER.glob("*.sql"))


@pytest.fixture
def empty_url(databases):
    with databases.fresh(template="template0") as url:
        yield url


@pytest.fixture
def next_release(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "next")
    (folder / "9999_next.sql").write_text("ALTER TABLE parlour.rooms ADD COLUMN motto text")
    return folder


def test_servers_that_start_at_once_apply_each_migration_once(empty_url):
    assert sorted(together([partial(migrate, empty_url)] * 4)) == [[], [], [], ALL]


def test_a_migration_that_fails_leaves_nothing_behind(empty_url, tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "sql")
    (folder / "9999_broken.sql").write_text("SELECT no_such_function()")
    with pytest.raises(SetupError, match="no_such_function"):
        migrate(empty_url, folder)
    assert sql(empty_url, "SELECT to_regnamespace('parlour')") == [(None,)]


def test_commands_go_through_while_a_migration_waits_for_a_long_transaction(local, next_release):
    code, (ann, _) = local.api.room()
    waiting = "SELECT FROM pg_locks WHERE relation = 'parlour.rooms'::regclass AND NOT granted"
    with ThreadPoolExecutor() as pool, connect(local.url) as report:
        with report.transaction():
            report.execute("SELECT FROM parlour.rooms")
            migration = pool.submit(migrate, local.url, next_release)
            for ready in (True, False):
                eventually(lambda: local.sql(waiting))
                assert ann.send(code, "ready", ready=ready).ok
            assert not migration.done()
        assert migration.result() == ["9999_next"]


def test_a_migration_that_never_gets_its_table_gives_up_and_says_why(database_url, next_release, monkeypatch):
    monkeypatch.setattr(migrations, "PATIENCE_SECONDS", 0.1)
    with connect(database_url) as report, report.transaction():
        report.execute("SELECT FROM parlour.rooms")
        with pytest.raises(SetupError, match=r"Nothing was migrated.*long transaction"):
            migrate(database_url, next_release)
    assert sql(database_url, "SELECT name FROM parlour.migrations ORDER BY name") == [(name,) for name in ALL]


def test_a_release_runs_on_a_newer_schema_and_says_so(local, next_release, caplog):
    code, (ann, _) = local.api.room()
    migrate(local.url, next_release)
    assert migrate(local.url) == []
    assert "A newer release has migrated this database: 9999_next" in caplog.text
    assert local.api.get("/ready").ok and ann.send(code, "ready", ready=True).ok


def test_every_table_is_in_the_private_schema_with_row_level_security_and_no_grants(database_url):
    tables = sql(
        database_url,
        """SELECT relnamespace::regnamespace::text, relrowsecurity, relacl FROM pg_class
           WHERE relkind = 'r'
             AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')""",
    )
    assert set(tables) == {("parlour", True, None)}
    open_to_all = """SELECT has_function_privilege('public', oid, 'EXECUTE') FROM pg_proc
                     WHERE pronamespace = 'parlour'::regnamespace"""
    assert set(sql(database_url, open_to_all)) == {(False,)}


def test_a_server_is_ready_only_on_a_migrated_database_but_healthy_regardless(local):
    assert (local.api.get("/ready").status, local.api.get("/ready").json) == (200, {"ok": True})
    local.sql("DELETE FROM parlour.migrations")
    assert (local.api.get("/ready").status, local.api.get("/health").status) == (503, 200)
