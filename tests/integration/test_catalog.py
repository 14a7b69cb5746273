"""`parlour catalog` against a real database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from click.testing import CliRunner

from parlour.catalog import store
from parlour.catalog.importing import import_file
from parlour.catalog.records import to_csv
from parlour.catalog.report import Report
from parlour.catalog.sheet import MAX_ROWS
from parlour.cli import main
from parlour.db.content import Editions
from parlour.db.pool import Database
from tests.support.database import sql
from tests.support.server import Server

HEADER = "id,category,prompt,answer,accepted,hint1,hint2,hint3\n"
NEW = HEADER + ",Opposites,Zénith,Nadir,Low point|Bottom,=Underfoot,The lowest,Rhymes with madder\n"
STARTER = store.starter_pairs()


def catalog(*arguments, url=None, csv=None):
    return CliRunner().invoke(
        main, ["catalog", *arguments], input=csv, env={"DATABASE_URL": url}, catch_exceptions=False
    )


def editions(url):
    [(count,)] = sql(url, "SELECT count(*) FROM parlour.editions")
    return count


def together(url, job, count=4):
    start = Barrier(count)

    def run(number):
        with closing(Database(url)) as db:
            db.rows("SELECT 1")
            start.wait()
            job(db, number)

    with ThreadPoolExecutor(count) as threads:
        list(threads.map(run, range(count)))


@pytest.fixture
def db(database_url):
    with closing(Database(database_url)) as db:
        yield db


def test_check_prints_the_records_without_a_database(tmp_path):
    (tmp_path / "new.csv").write_bytes(NEW.encode())
    result = catalog("check", str(tmp_path / "new.csv"), url="not a database")
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "id:",
        "category: opposites",
        "prompt:   Zénith",
        "answer:   Nadir",
        "accepted: Low point | Bottom",
        "hint1:    =Underfoot",
        "hint2:    The lowest",
        "hint3:    Rhymes with madder",
        "",
        "1 record, all valid.",
    ]


def test_check_fails_on_a_bad_row():
    result = catalog("check", "-", csv=NEW.replace("Opposites", "Fruit"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Row 2: 'Fruit' is not a category" in result.stderr


def test_an_import_says_what_it_did_and_may_be_repeated(database_url, db):
    files = [NEW, NEW, NEW.replace("The lowest", "Rock bottom")]
    assert [catalog("import", "-", url=database_url, csv=csv).stdout.split(".")[0] for csv in files] == [
        "1 added, 0 replaced, 0 unchanged",
        "0 added, 0 replaced, 1 unchanged",
        "0 added, 1 replaced, 0 unchanged",
    ]
    *kept, added = store.current(db)
    assert (kept, added.hints[1], editions(database_url)) == (STARTER, "Rock bottom", 3)


def test_an_import_is_all_or_nothing_and_reports_every_bad_row(database_url):
    conflict = f'{STARTER[0].id},{STARTER[1].category},"{STARTER[1].prompt}",a,,b,c,d\n'
    result = catalog("import", "-", url=database_url, csv=NEW + conflict + ",colors,a,b,,c,d,\n")
    assert result.exit_code == 1
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == ["Error", "Row 3", "Row 4"]
    assert editions(database_url) == 1


def test_export_then_import_changes_nothing(database_url):
    catalog("import", "-", url=database_url, csv=NEW)
    exported = catalog("export", url=database_url).stdout_bytes
    assert b",'=Underfoot," in exported
    result = catalog("import", "-", url=database_url, csv=exported)
    assert result.stdout.startswith(f"0 added, 0 replaced, {len(STARTER) + 1} unchanged")
    assert editions(database_url) == 2


def test_the_catalogue_cannot_outgrow_what_can_be_imported(database_url):
    rows = "".join(f",colors,{number},a,,b,c,d\n" for number in range(MAX_ROWS))
    result = catalog("import", "-", url=database_url, csv=HEADER + rows)
    assert "The catalogue would pass its limit" in result.stderr
    assert editions(database_url) == 1


def test_servers_that_start_together_seed_once(database_url, db):
    sql(database_url, "DELETE FROM parlour.editions")
    together(database_url, lambda db, _: store.seed(db))
    assert (editions(database_url), list(store.current(db))) == (1, STARTER)


def test_seeding_leaves_an_edited_catalogue_alone(database_url, db):
    edited = to_csv(STARTER[:1]).replace(STARTER[0].answer.encode(), b"Somebody else", 1)
    catalog("import", "-", url=database_url, csv=edited)
    store.seed(db)
    assert store.current(db)[0].answer == "Somebody else"


def test_imports_at_the_same_moment_all_count(database_url, db):
    def import_one(db, number):
        import_file(db, Editions(db), None, f"{HEADER},colors,{number},a,,b,c,d".encode(), Report())

    together(database_url, import_one)
    assert sorted(pair.prompt for pair in store.current(db)[len(STARTER) :]) == ["0", "1", "2", "3"]


def test_the_private_database_takes_an_import_whether_or_not_the_server_runs(tmp_path):
    data = ["--data", str(tmp_path)]
    assert catalog("import", "-", *data, csv=NEW).stdout.startswith("1 added")
    with Server(None, *data) as server:
        assert catalog("import", "-", *data, csv=NEW.replace("Zénith", "Apex")).stdout.startswith("1 added")
        assert server.api.get("/ready").status == 200
    exported = catalog("export", *data).stdout
    assert "Zénith" in exported and "Apex" in exported
