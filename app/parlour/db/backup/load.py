"""Restoring a backup in one transaction: its schema, its rows, and then any later migrations."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from psycopg import sql

from parlour.db import migrations
from parlour.db.backup import schema, vacancy
from parlour.db.backup.archive import CHUNK_BYTES, Archive, Table, member
from parlour.db.pool import Connection
from parlour.errors import SetupError

# Pairs of statements: one that lifts a foreign key or a trigger, and one that puts it back.
_RULES = """
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
           format('ALTER TABLE %s ADD CONSTRAINT %I ', conrelid::regclass, conname)
               || pg_get_constraintdef(oid)
    FROM pg_constraint WHERE connamespace = 'parlour'::regnamespace AND contype = 'f' AND conparentid = 0
    UNION ALL
    SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
           format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
    FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
    WHERE relnamespace = 'parlour'::regnamespace AND NOT tgisinternal AND tgenabled = 'O'
"""
# With its last heartbeat long ago, the clock stands still until a server stamps the next, however soon.
_STOP_CLOCK = "UPDATE parlour.clock SET heartbeat = 0, skipped = -%s::bigint"


class Outcome(NamedTuple):
    migrations: list[str]
    """Those that came after the backup."""
    left_out: list[str]
    """Tables that somebody had added to the schema by hand."""


def load(url: str, archive: Archive, *, replace: bool) -> Outcome:
    manifest = archive.manifest
    with migrations.maintenance(url, "The restore failed") as connection:
        connection.execute(schema.EXACT_COPIES)
        connection.execute("SET LOCAL lock_timeout = '10s'")
        vacancy.check_no_server(connection)
        # A server that starts from here on waits for the end.
        migrations.take_turn(connection)
        vacancy.check_nothing_to_lose(connection, replace=replace)

        tables_before = set(schema.columns_by_table(connection))
        connection.execute("DROP SCHEMA IF EXISTS parlour CASCADE")
        migrations.apply(
            connection, [each for each in migrations.scripts() if each.stem in manifest.migrations]
        )
        saved = {table.name: table for table in manifest.tables}
        with _rules_lifted(connection):
            for name, columns in schema.columns_by_table(connection).items():
                if name not in saved or sorted(saved[name].columns) != sorted(columns):
                    raise _inconsistent(f"the table {name} is missing or has other columns")
                _load_table(connection, archive, saved.pop(name))
        if migrations.applied(connection) != sorted(manifest.migrations):
            raise _inconsistent("its manifest and its ledger name different migrations")
        for name in schema.sequences(connection).keys() & manifest.sequences.keys():
            setting = [schema.qualified(name).as_string(), manifest.sequences[name]]
            connection.execute("SELECT setval(%s, %s)", setting)
        connection.execute(_STOP_CLOCK, [manifest.game_time])

        later = migrations.apply(connection, migrations.scripts())
        tables = schema.columns_by_table(connection)
        vacancy.check_none_dropped(tables_before - tables.keys())
        for name in tables:
            connection.execute(sql.SQL("ANALYZE {}").format(schema.qualified(name)))
    return Outcome(later, sorted(saved))


@contextmanager
def _rules_lifted(connection: Connection) -> Iterator[None]:
    """Tables then load in any order, each key is checked in one pass, and no trigger counts a row twice."""
    rules = connection.execute(_RULES).fetchall()
    for lift, _ in rules:
        connection.execute(lift)
    yield
    for _, put_back in rules:
        connection.execute(put_back)


def _load_table(connection: Connection, archive: Archive, table: Table) -> None:
    # Migrations put rows of their own into some tables.
    connection.execute(sql.SQL("TRUNCATE {}").format(schema.qualified(table.name)))
    # Frozen rows can be read from an index alone, with no wait for the first vacuum.
    statement = sql.SQL("COPY {} FROM STDIN (FREEZE)").format(schema.with_columns(table.name, table.columns))
    with archive.members.open(member(table.name)) as rows, connection.cursor() as cursor:
        with cursor.copy(statement) as copy:
            while chunk := rows.read(CHUNK_BYTES):
                copy.write(chunk)
        if cursor.rowcount != table.rows:
            raise _inconsistent(f"the table {table.name} has {cursor.rowcount:,} rows, not {table.rows:,}")


def _inconsistent(problem: str) -> SetupError:
    return SetupError(f"The backup does not fit its own schema: {problem}. Nothing was changed.")
