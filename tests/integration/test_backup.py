"""`parlour backup` and `restore`: what comes back, and what is refused."""

import json
import os
import random
import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Event
from unittest.mock import ANY
from uuid import uuid4
from zipfile import ZipFile

import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from parlour.db import migrations
from parlour.db.backup import save as saving
from parlour.db.backup import vacancy
from parlour.db.backup.archive import MANIFEST, new_file, opened
from parlour.db.backup.load import load
from parlour.db.clock import DatabaseClock
from parlour.db.migrations import FOLDER, migrate
from parlour.db.pool import Database, connect
from parlour.errors import SetupError
from parlour.rooms import store
from parlour.rooms.rules.decide import replay
from parlour.rooms.rules.model import decode_room
from tests.support.api import new_id
from tests.support.database import skip_time, sql
from tests.support.local import Local
from tests.support.pgbouncer import pgbouncer
from tests.support.server import Server
from tests.support.waiting import eventually

# Everything that the text format of COPY must escape, and its end marker.
AWKWARD = "\\.\n\\N\t'\"\r字🎲"

COUNTED_NOTES = """
    CREATE TABLE parlour.z_notes (id serial PRIMARY KEY, text text, day date, size float8, about integer);
    ALTER TABLE parlour.z_notes ADD FOREIGN KEY (about) REFERENCES parlour.z_notes;
    CREATE TABLE parlour.a_count (notes integer, first integer REFERENCES parlour.z_notes);
    INSERT INTO parlour.a_count VALUES (0, NULL);
    CREATE FUNCTION parlour.count_note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        UPDATE parlour.a_count SET notes = notes + 1, first = coalesce(first, NEW.id);
        RETURN NULL;
    END $$;
    CREATE TRIGGER counted AFTER INSERT ON parlour.z_notes FOR EACH ROW EXECUTE FUNCTION parlour.count_note();
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "parlour.zip"


@pytest.fixture
def new_database(databases):
    with ExitStack() as made:
        yield lambda template="template0": made.enter_context(databases.fresh(template))


@pytest.fixture
def start_node():
    with ExitStack() as running:

        def start(url, clock):
            local = Local(url, clock)
            running.callback(local.node.close)
            return local

        yield start


@pytest.fixture
def saved(local, file):
    """A backup of one room, whose node has stopped."""
    local.api.room()
    local.node.close()
    back_up(local.url, file)
    return file


def back_up(url, file):
    with new_file(file, overwrite=False) as output:
        return saving.save(url, output)


def restore(url, file, replace=False):
    with opened(file) as archive:
        return load(url, archive, replace=replace)


def parlour(*arguments, url=""):
    command = [sys.executable, "-m", "parlour", *arguments]
    return subprocess.run(command, env=os.environ | {"DATABASE_URL": url}, capture_output=True, text=True)


def contents(url, but=("clock", "outbox")):
    tables = [name for (name,) in sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'parlour'")]
    return {
        name: sorted(sql(url, f"SELECT t::text FROM parlour.{name} t")) for name in tables if name not in but
    }


def rules(url):
    return sql(
        url,
        """SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
           WHERE connamespace = 'parlour'::regnamespace
           UNION SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1""",
    )


def assert_journals_replay(local):
    rooms = local.sql("SELECT code, game FROM parlour.rooms")
    assert rooms
    for code, game in rooms:
        stored = decode_room(store.load(local.node.db, [code])[code])
        assert replay(store.journal(local.node.db, code), local.node.referees[game]) == stored


def rewrite(file, change):
    """Let `change(manifest, members)` edit a backup, whose checksums stay right."""
    with ZipFile(file) as before:
        members = {name: before.read(name) for name in before.namelist()}
    manifest = json.loads(members[MANIFEST])
    change(manifest, members)
    with ZipFile(file, "w") as after:
        for name, content in (members | {MANIFEST: json.dumps(manifest)}).items():
            after.writestr(name, content)


def entry(manifest, table):
    return next(each for each in manifest["tables"] if each["name"] == table)


def test_every_table_comes_back_and_play_goes_on(local, file, new_database, start_node):
    finished, (winner, loser) = local.api.room(ready=True, public=True)
    assert winner.request("PATCH", "/api/me", {"alias": "\\N 字", "listed": True}).ok
    local.play_word_pairs(finished, [winner, loser])
    code, (ann, bob) = local.api.room(game="fill", ready=True)
    move = new_id()
    assert ann.act(code, "claim", id=move, cell=7).ok

    back_up(local.url, file)
    url = new_database()
    assert restore(url, file) == ([], [])
    assert contents(url) == contents(local.url) and rules(url) == rules(local.url)
    assert sql(url, "SELECT FROM parlour.outbox") == []
    assert sql(url, "SELECT FROM pg_stats WHERE schemaname = 'parlour' AND tablename = 'journal'")

    restored = start_node(url, local.clock)
    assert restored.api.get("/api/leaderboard").ok == local.api.get("/api/leaderboard").ok
    ann, bob, before = ann.through(restored.api), bob.through(restored.api), ann.view(code)
    assert ann.act(code, "claim", id=move, cell=7).ok == before
    assert ann.act(code, "claim", id=move, cell=8).refusal == (409, "COMMAND_ID_REUSED")
    assert bob.act(code, "claim", cell=8).ok["game"]["moves"] == 2
    restored.api.room()
    assert restored.sql("SELECT count(DISTINCT id) FROM parlour.rooms") == [(3,)]
    assert_journals_replay(restored)


def test_a_running_server_is_backed_up_but_not_replaced_and_its_timer_fires_once_elsewhere(
    server, file, new_database
):
    code, (ann, _) = server.api.room(game="fill", ready=True)
    assert "2 players and 1 room" in parlour("backup", file, url=server.database_url).stdout
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    refusal = parlour("restore", file, "--replace", url=server.database_url)
    assert (refusal.returncode, "Stop every server" in refusal.stderr) == (1, True)
    assert ann.view(code)["phase"] == "playing"

    url = new_database()
    assert "Restored 2 players and 1 room" in parlour("restore", file, url=url).stdout
    with Server(url, PARLOUR_DRAIN_SECONDS="0") as restored:
        ann = ann.through(restored.api)
        assert ann.view(code)["phase"] == "playing"
        restored.skip(300)
        eventually(lambda: sql(url, "SELECT FROM parlour.matches"))
        assert ann.view(code)["result"] == {"ranks": [2, 1], "reason": "timeout", "matchId": ANY}
    assert sql(url, "SELECT count(*) FROM parlour.journal WHERE entry -> 'command' ->> 'type' = 'tick'") == [
        (1,)
    ]
    assert sql(url, "SELECT matches FROM parlour.standings") == [(1,), (1,)]


@pytest.mark.parametrize("stopped_for", [0, 3_600_000])
def test_the_clock_resumes_where_the_backup_found_it(database_url, file, new_database, stopped_for):
    def stamp(url):
        with closing(Database(url)) as db:
            DatabaseClock(db)
        return sql(url, "SELECT heartbeat - skipped FROM parlour.clock")[0][0]

    skip_time(database_url, 1000)
    before = stamp(database_url) - stopped_for
    sql(database_url, "UPDATE parlour.clock SET heartbeat = heartbeat - %s", [stopped_for])
    game_time = back_up(database_url, file).game_time
    assert game_time == before if stopped_for else before <= game_time < before + 5_000
    restore(url := new_database(), file)
    assert stamp(url) == game_time


def test_a_backup_taken_during_play_is_of_one_moment(local, file, new_database, start_node, monkeypatch):
    code, players = local.api.room(game="fill", ready=True)
    cells = iter(range(64))
    save_table = saving._save_table

    def play_then_save(*arguments):
        cell = next(cells)
        assert players[cell % 2].act(code, "claim", cell=cell).ok and local.api.room()
        return save_table(*arguments)

    before = contents(local.url)
    monkeypatch.setattr(saving, "_save_table", play_then_save)
    back_up(local.url, file)
    restore(url := new_database(), file)
    assert contents(url) == before != contents(local.url)
    assert_journals_replay(start_node(url, local.clock))


def test_a_migration_waits_for_a_backup_without_asking_for_the_tables_in_play(
    local, file, tmp_path, monkeypatch
):
    folder = shutil.copytree(FOLDER, tmp_path / "sql")
    (folder / "9999_next.sql").write_text("ALTER TABLE parlour.rooms ADD COLUMN motto text")
    begun, may_end = Event(), Event()
    save_table = saving._save_table

    def save_slowly(*arguments):
        begun.set()
        assert may_end.wait(30)
        return save_table(*arguments)

    monkeypatch.setattr(saving, "_save_table", save_slowly)
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(back_up, local.url, file)
        assert begun.wait(30)
        migration = pool.submit(migrate, local.url, folder)
        awaited = eventually(
            lambda: local.sql(
                "SELECT relname FROM pg_locks JOIN pg_class ON oid = relation WHERE NOT granted"
            )
        )
        may_end.set()
        assert awaited == [("migrations",)]
        assert "9999_next" not in backup.result().migrations and migration.result() == ["9999_next"]


def become_next_release(migration, tmp_path, monkeypatch):
    (script := tmp_path / "9999_next.sql").write_text(migration)
    scripts = [*migrations.scripts(), script]
    monkeypatch.setattr(migrations, "scripts", lambda *_: scripts)
    monkeypatch.setattr("parlour.db.backup.archive.scripts", lambda: scripts)


def test_a_backup_of_an_older_schema_is_brought_up_to_date(
    local, file, tmp_path, new_database, start_node, monkeypatch
):
    code, (ann, bob) = local.api.room(ready=True)
    assert ann.request("PATCH", "/api/me", {"listed": True}).ok
    local.play_word_pairs(code, [ann, bob])
    back_up(local.url, file)
    become_next_release(
        "ALTER TABLE parlour.rooms ADD COLUMN motto text; UPDATE parlour.rooms SET motto = code",
        tmp_path,
        monkeypatch,
    )
    url = new_database()
    assert restore(url, file).migrations == ["9999_next"]
    assert sql(url, "SELECT motto FROM parlour.rooms") == [(code,)]
    restored = start_node(url, local.clock)
    assert restored.api.get("/ready").ok
    assert restored.api.get("/api/leaderboard").ok == local.api.get("/api/leaderboard").ok
    assert ann.through(restored.api).send(code, "rematch").ok["phase"] == "lobby"
    assert_journals_replay(restored)


def test_tables_of_a_later_release_come_back_exactly_and_need_no_superuser(
    databases, file, tmp_path, new_database, monkeypatch
):
    become_next_release(COUNTED_NOTES, tmp_path, monkeypatch)
    sql(databases.url, f"CREATE ROLE {(role := f'plain_{uuid4().hex}')} LOGIN")
    source, target = new_database(), new_database()
    for url in (source, target):
        sql(url, f"GRANT CREATE ON DATABASE {conninfo_to_dict(url)['dbname']} TO {role}")
    odd_defaults = "-c DateStyle=SQL,DMY -c extra_float_digits=-5"

    migrate(make_conninfo(source, user=role))
    sql(
        source,
        "INSERT INTO parlour.z_notes VALUES (DEFAULT, %s, '2001-02-03', pi(), 2), (DEFAULT, '', NULL, 0, 1)",
        [AWKWARD],
    )
    back_up(make_conninfo(source, user=role, options=odd_defaults), file)
    restore(make_conninfo(target, user=role), file)
    assert contents(target) == contents(source) and rules(target) == rules(source)
    assert sql(target, "INSERT INTO parlour.z_notes DEFAULT VALUES RETURNING id") == [(3,)]
    assert sql(target, "SELECT notes FROM parlour.a_count") == [(3,)]


def test_migration_backup_and_restore_work_through_a_transaction_pooler(saved, new_database, monkeypatch):
    monkeypatch.setattr(vacancy, "WATCH_SECONDS", 0.3)
    url, again = new_database(), saved.with_name("again.zip")
    with pgbouncer(url) as pooled:
        assert migrate(pooled)
        restore(pooled, saved)
        back_up(pooled, again)
        assert sql(pooled, "SHOW row_security") == [("on",)]
    restore(copy := new_database(), again)
    assert contents(copy) == contents(url) and len(contents(copy)["profiles"]) == 2


def test_a_role_that_would_see_no_rows_gets_an_error_and_no_file(database_url, file):
    sql(database_url, f"CREATE ROLE {(role := f'reader_{uuid4().hex}')} LOGIN")
    sql(
        database_url,
        f"GRANT USAGE ON SCHEMA parlour TO {role}; GRANT ALL ON ALL TABLES IN SCHEMA parlour TO {role}",
    )
    with pytest.raises(SetupError, match="row-level security"):
        back_up(make_conninfo(database_url, user=role), file)
    assert list(file.parent.iterdir()) == []


@pytest.mark.full
def test_a_private_database_moves_to_another_folder(saved, tmp_path):
    data, again = tmp_path / "data", tmp_path / "again.zip"
    assert "There is no database" in parlour("backup", again, "--data", data).stderr and not data.exists()
    assert "Leave out one" in parlour("restore", saved, "--data", data, url="postgresql:///unused").stderr
    assert parlour("restore", saved, "--data", data).returncode == 0
    again.write_text("precious")
    assert (
        "--overwrite" in parlour("backup", again, "--data", data).stderr and again.read_text() == "precious"
    )
    assert "2 players and 1 room" in parlour("backup", again, "--data", data, "--overwrite").stdout
    with ZipFile(saved) as first, ZipFile(again) as second:
        assert first.read("tables/journal.tsv") == second.read("tables/journal.tsv") != b""


def test_a_backup_that_fails_leaves_the_last_one_and_nothing_else(saved, new_database):
    before = saved.read_bytes()
    with pytest.raises(SetupError, match="no Parlour tables"), new_file(saved, overwrite=True) as output:
        saving.save(new_database(), output)
    assert list(saved.parent.iterdir()) == [saved] and saved.read_bytes() == before
    with pytest.raises(SetupError, match="could not be written"):
        back_up(new_database(), saved.parent / "no folder" / "parlour.zip")


@pytest.mark.parametrize(
    "use",
    [
        "INSERT INTO parlour.profiles (alias, icon) VALUES ('Ann', 'owl')",
        "INSERT INTO parlour.editions VALUES ('word-pairs', 2, '[]')",
        # As retention leaves it, once a large import has replaced the starter catalogue.
        "UPDATE parlour.editions SET number = 2",
    ],
)
def test_a_used_database_is_replaced_only_when_asked(saved, database_url, new_database, use):
    restore(new_database("prepared"), saved)
    sql(used := new_database("prepared"), use)
    before = contents(used)
    with pytest.raises(SetupError, match="--replace"):
        restore(used, saved)
    assert contents(used) == before
    restore(used, saved, replace=True)
    assert contents(used) == contents(database_url)


def test_an_idle_connection_is_not_taken_for_a_server(saved, database_url, monkeypatch):
    monkeypatch.setattr(vacancy, "WATCH_SECONDS", 0.3)
    with connect(database_url) as pooled:
        pooled.execute("SELECT FROM parlour.rooms")
        assert restore(database_url, saved, replace=True) == ([], [])


def test_what_an_operator_added_is_never_dropped_in_silence(database_url, file, new_database):
    sql(
        database_url,
        "CREATE TABLE parlour.scratch AS SELECT 1 AS one; CREATE VIEW public.report AS TABLE parlour.rooms",
    )
    back_up(database_url, file)
    assert restore(new_database(), file).left_out == ["scratch"]
    with pytest.raises(SetupError, match="view report"):
        restore(database_url, file, replace=True)
    sql(database_url, "DROP VIEW public.report")
    with pytest.raises(SetupError, match="does not make: scratch"):
        restore(database_url, file, replace=True)
    assert sql(database_url, "TABLE parlour.scratch") == [(1,)]


def test_a_file_that_is_cut_or_has_a_bad_byte_is_refused_or_reads_the_same(saved):
    def read():
        with opened(saved) as (manifest, members):
            return manifest, [members.read(f"tables/{table.name}.tsv") for table in manifest.tables]

    whole, right, chance = saved.read_bytes(), read(), random.Random(1)
    for length in (0, 3, len(whole) // 2, len(whole) - 1):
        saved.write_bytes(whole[:length])
        with pytest.raises(SetupError, match="cut short"):
            read()
    refused = 0
    # The zip's directory is at its end.
    for place in [*chance.sample(range(len(whole)), 50), *chance.sample(range(-900, 0), 150)]:
        damaged = bytearray(whole)
        damaged[place] ^= 1 << chance.randrange(8)
        saved.write_bytes(damaged)
        try:
            assert read() == right
        except SetupError:
            refused += 1
    assert refused > 50


def test_another_programs_zip_is_named_as_such(file):
    with ZipFile(file, "w") as foreign:
        foreign.writestr("holiday.jpg", "")
    with pytest.raises(SetupError, match="is not a Parlour backup"), opened(file):
        pass


def rename_rooms(manifest, members):
    entry(manifest, "rooms")["name"] = name = 'rooms"; SELECT 1; --'
    members[f"tables/{name}.tsv"] = members["tables/rooms.tsv"]


def lose_profiles(manifest, members):
    entry(manifest, "profiles")["rows"], members["tables/profiles.tsv"] = 0, b""


def test_a_file_that_does_not_fit_changes_nothing(saved, database_url):
    whole, before = saved.read_bytes(), contents(database_url, but=())
    for change, complaint in [
        (lambda manifest, _: manifest.update(format=2, tables=None), "newer Parlour.*format 2"),
        (lambda manifest, _: manifest["migrations"].append("9999_next"), "newer Parlour.*9999_next"),
        (lambda _, members: members.pop("tables/journal.tsv"), "damaged"),
        (lambda _, members: members.update({"tables/journal.tsv": b""}), "journal has 0 rows"),
        (lambda _, members: members.update({"tables/sessions.tsv": b"words\n"}), "restore failed"),
        (lambda manifest, _: entry(manifest, "rooms")["columns"].append('"); SELECT 1; --'), "other columns"),
        (rename_rooms, "rooms is missing"),
        (lose_profiles, "foreign key"),
    ]:
        saved.write_bytes(whole)
        rewrite(saved, change)
        with pytest.raises(SetupError, match=complaint):
            restore(database_url, saved, replace=True)
    assert contents(database_url, but=()) == before
