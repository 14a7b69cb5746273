from contextlib import contextmanager
from uuid import uuid4

from psycopg.conninfo import make_conninfo

from parlour.cli.database import prepare
from parlour.db.pool import connect


def sql(url, query, params=None):
    with connect(url) as connection:
        cursor = connection.execute(query, params)
        return cursor.fetchall() if cursor.rownumber is not None else None


class Databases:
    """Hands out copies of one prepared database."""

    def __init__(self, url):
        self.url = url
        sql(url, "CREATE DATABASE prepared")
        prepare(make_conninfo(url, dbname="prepared"))

    @contextmanager
    def fresh(self, template="prepared"):
        name = f"test_{uuid4().hex}"
        sql(self.url, f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield make_conninfo(self.url, dbname=name)
        finally:
            sql(self.url, f"DROP DATABASE {name} WITH (FORCE)")


def stored_room(url, code):
    [(state,)] = sql(url, "SELECT state::json FROM parlour.rooms WHERE code = %s", [code])
    return state


def current_pair(url, code):
    """The record that a Word Pairs room is playing, answer included, as only the server knows it."""
    return stored_room(url, code)["match"]["state"]["pair"]


def skip_time(url, seconds, *, keep_present=True):
    """Move the game clock on. Running servers notice at their next heartbeat, within a second."""
    milliseconds = int(seconds * 1000)
    with connect(url) as connection, connection.transaction():
        connection.execute("UPDATE parlour.clock SET skipped = skipped - %s", [milliseconds])
        if keep_present:
            connection.execute(
                "UPDATE parlour.members SET last_seen = last_seen + %s WHERE NOT away", [milliseconds]
            )
