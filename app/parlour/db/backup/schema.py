"""What the schema holds, as Postgres tells it, so that a new migration needs no change here."""

from psycopg import sql

from parlour.db.pool import Connection

# Generated columns can be neither copied in nor out. Identity columns can, and keep their values.
_COLUMNS = """
    SELECT relname, ARRAY(
        SELECT attname::text FROM pg_attribute
        WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
        ORDER BY attnum
    )
    FROM pg_class WHERE relnamespace = to_regnamespace('parlour') AND relkind = 'r' ORDER BY relname
"""
_SEQUENCES = "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = 'parlour'"

# Values are spelled the same whatever a server's defaults. A role that row-level security
# would show no rows gets an error instead.
EXACT_COPIES = """
    SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL IntervalStyle = postgres; SET LOCAL TimeZone = 'UTC';
    SET LOCAL extra_float_digits = 3; SET LOCAL row_security = off
"""


def columns_by_table(connection: Connection) -> dict[str, list[str]]:
    return dict(connection.execute(_COLUMNS).fetchall())


def sequences(connection: Connection) -> dict[str, int | None]:
    return dict(connection.execute(_SEQUENCES).fetchall())


def qualified(name: str) -> sql.Identifier:
    return sql.Identifier("parlour", name)


def with_columns(table: str, columns: list[str]) -> sql.Composed:
    return sql.SQL("{} ({})").format(qualified(table), sql.SQL(", ").join(map(sql.Identifier, columns)))
