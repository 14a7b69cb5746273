"""The server under test, and its clock."""

import time
from contextlib import contextmanager

from tests.benchmarks import alarm
from tests.support.database import sql
from tests.support.server import Server


@contextmanager
def serving(url, **environment):
    server = Server(url, "--no-rate-limits", "--game", alarm.__file__, **environment)
    try:
        server.start()
        yield server
    finally:
        server.kill()
    assert not server.errors, server.log


def unix_ms():
    """The server, the database and the benchmark are on one machine, so they share this clock."""
    return time.time() * 1000


def to_unix(url):
    [(skipped,)] = sql(url, "SELECT skipped FROM parlour.clock")
    return skipped


def game_time(url):
    return int(unix_ms()) - to_unix(url)
