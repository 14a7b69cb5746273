"""The private Postgres cluster, which runs for as long as any process uses it.

Gunicorn's master imports this, so nothing here may import psycopg.
"""

import fcntl
import logging
import os
import select
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import platformdirs

from parlour.db.postmaster import PORT, SUPERUSER, Postmaster
from parlour.errors import SetupError
from parlour.telemetry import logs

log = logging.getLogger("parlour.db.cluster")

WATCH_SECONDS = 0.5
RETRY_SECONDS = 5.0


def default_data_folder() -> Path:
    return platformdirs.user_data_path("parlour", appauthor=False)


def has_cluster(data: Path) -> bool:
    with _explained(data):
        return (data / "postgres" / "data").exists()


@contextmanager
def private_cluster(data: Path, *, revive: bool = False) -> Iterator[str]:
    """Yield the URL of the cluster in `data`, made and started if need be. The last to leave stops it.

    With `revive`, a Postgres that dies in the meantime is started again at the same URL.
    """
    data = data.absolute()
    with _explained(data):
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _turn(data):
            postmaster = Postmaster(data / "postgres")
        users = (data / "postgres.users").open("a")
    entered_by = os.getpid()
    keeper = None
    with users:
        try:
            with _explained(data), _turn(data):
                fcntl.flock(users, fcntl.LOCK_SH)
                sockets = postmaster.start()
                keeper = _start_keeper(data) if revive else None
            yield f"postgresql://{SUPERUSER}@/postgres?host={sockets}&port={PORT}"
        finally:
            # A forked worker unwinds through here too, and shares its master's lock.
            if os.getpid() == entered_by:
                with _explained(data), _turn(data):
                    if keeper:
                        # It is not halfway through a start, since this is our turn.
                        with keeper:
                            keeper.kill()
                    if _leave(users):
                        postmaster.stop()


def _start_keeper(data: Path) -> subprocess.Popen[bytes]:
    """A thread would not do: gunicorn's master would fork with its locks held, and reap its children."""
    command = [sys.executable, "-P", "-m", "parlour.db.cluster", str(data)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, start_new_session=True)


def _keep(data: Path) -> None:
    """Start Postgres whenever it is down, until standard input ends with the process that wanted it."""
    postmaster = Postmaster(data / "postgres")
    pause = WATCH_SECONDS
    while not select.select([sys.stdin], [], [], pause)[0]:
        pause = WATCH_SECONDS
        try:
            with _explained(data), _turn(data):
                if not postmaster.is_up():
                    log.warning("The private PostgreSQL has stopped. Starting it again.")
                    postmaster.start()
        except SetupError as error:
            log.error("%s", error)
            pause = RETRY_SECONDS


def _leave(users: IO[str]) -> bool:
    """Give up the shared lock, for forked children too, and tell whether nobody else holds it."""
    try:
        fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    finally:
        fcntl.flock(users, fcntl.LOCK_UN)
    return True


@contextmanager
def _turn(data: Path) -> Iterator[None]:
    """One process at a time arrives or leaves."""
    with (data / "postgres.turn").open("a") as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        yield


@contextmanager
def _explained(data: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(
            f"The data folder {data} cannot be used: {error}. Choose another with --data."
        ) from error


if __name__ == "__main__":
    logs.configure(None)
    _keep(Path(sys.argv[1]))
