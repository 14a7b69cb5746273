"""Creating, starting and stopping the Postgres server of one folder. Callers must take turns."""

import fcntl
import os
import re
import shlex
import shutil
import signal
import socket
import stat
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from parlour.db.programs import Account, default_account, find_programs
from parlour.errors import SetupError

SUPERUSER = "parlour"
PORT = 5432
PATIENCE_SECONDS = 120
LOG_DAYS = 6

# A socket's path is limited to about 100 bytes, which rules out the data folder and $TMPDIR.
_SOCKET_PARENT = Path("/tmp")
_SOCKET_PREFIX = "parlour-postgres-"
_SOCKET = f".s.PGSQL.{PORT}"

_SETTINGS = {
    "listen_addresses": "",
    "port": PORT,
    "fsync": "on",
    "synchronous_commit": "on",
    # One file for each weekday, without failed statements: those are many, and quote players' text.
    "logging_collector": "on",
    "log_directory": "../log",
    "log_filename": "%a.log",
    "log_rotation_size": 0,
    "log_truncate_on_rotation": "on",
    "log_min_messages": "log",
    "log_min_error_statement": "panic",
    "log_checkpoints": "off",
}


class _Record(NamedTuple):
    """What Postgres wrote in postmaster.pid."""

    pid: int
    sockets: Path
    ready: bool


class Postmaster:
    """Every process started here inherits a lock on the folder, so the lock is free just when all have ended.

    A process id cannot tell that: it outlives a crash in the pid file, and a reboot gives it to a stranger.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._data = folder / "data"
        self._logs = folder / "log"
        self._pid_file = self._data / "postmaster.pid"
        self._address = folder / "sockets"
        self._account = _claim(folder)

    def start(self) -> Path:
        """Have the server running, and return the folder of its socket."""
        self._wait_until(lambda: not self._alive() or self._said_ready(), "start")
        record = self._record()
        if self._alive():
            if record and _answers(record.sockets):
                return record.sockets
            self._halt()
        sockets = self._socket_folder()
        try:
            self._launch(sockets)
        except Exception:
            self._halt()
            raise
        return sockets

    def stop(self) -> None:
        sockets = record.sockets if (record := self._record()) else self._last_socket_folder()
        self._halt()
        if sockets and self._owns(sockets):
            shutil.rmtree(sockets, ignore_errors=True)
        self._address.unlink(missing_ok=True)

    def is_up(self) -> bool:
        return (record := self._record()) is not None and _answers(record.sockets)

    def _launch(self, sockets: Path) -> None:
        programs = find_programs(self._account, self._version(), sockets)
        self._prepare_logs()
        if not self._data.exists():
            self._create(programs)
        # Any other pid file is from a server that was started by hand, and is left for Postgres to judge.
        if self._record() or (self._pid_file.exists() and not self._pid_file.read_bytes().strip(b"\0")):
            self._pid_file.unlink()
        (sockets / f"{_SOCKET}.lock").unlink(missing_ok=True)
        settings = _SETTINGS | {"unix_socket_directories": sockets}
        options = shlex.join(f"--{name}={value}" for name, value in settings.items())
        self._run(programs / "pg_ctl", self._data, "start", f"--timeout={PATIENCE_SECONDS}", "-o", options)

    def _create(self, programs: Path) -> None:
        # Built aside and renamed, so that half a cluster is never taken for a whole one.
        draft = self._folder / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        options = [f"--username={SUPERUSER}", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        self._run(programs / "initdb", draft, *options)
        draft.rename(self._data)
        with _opened(self._folder) as folder:
            os.fsync(folder)

    def _run(self, program: Path, data: Path, *arguments: str) -> None:
        with _opened(self._folder) as folder, (self._logs / "start.log").open("w") as log:
            fcntl.flock(folder, fcntl.LOCK_EX)
            if self._account.uid != os.geteuid() and Path("/proc/self/fd").is_dir():
                # The open folder is a way in for an account that may not pass through its ancestors.
                data = Path(f"/proc/self/fd/{folder}", data.name)
            # In a session of its own, Postgres does not hear the terminal's Ctrl-C.
            result = self._account.run(
                program,
                "-D",
                data,
                *arguments,
                pass_fds=[folder],
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        if result.returncode != 0:
            raise SetupError(
                f"PostgreSQL could not start in {self._folder}. Put right what it reports, choose another "
                f"folder with --data, or set DATABASE_URL.\n{self._last_words()}"
            )

    def _halt(self) -> None:
        asked = False

        def ended() -> bool:
            nonlocal asked
            if not self._alive():
                return True
            # A server that has only just been launched has no record yet.
            if not asked and (record := self._record()):
                with suppress(ProcessLookupError, PermissionError):
                    # The server leads a session. If it died before its children, a stranger may have its id.
                    if os.getsid(record.pid) == record.pid:
                        os.kill(record.pid, signal.SIGINT)  # Postgres's "fast shutdown"
                asked = True
            return False

        self._wait_until(ended, "stop")

    def _alive(self) -> bool:
        with _opened(self._folder) as folder:
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
            return False

    def _said_ready(self) -> bool:
        record = self._record()
        return record is not None and record.ready

    def _record(self) -> _Record | None:
        try:
            pid, _, _, _, sockets, *rest = self._pid_file.read_text(errors="replace").splitlines()
            record = _Record(int(pid), Path(sockets), ready="ready" in map(str.strip, rest))
        except (FileNotFoundError, ValueError):
            return None
        return record if record.sockets.name.startswith(_SOCKET_PREFIX) else None

    def _version(self) -> int | None:
        if not self._data.exists():
            return None
        try:
            return int((self._data / "PG_VERSION").read_text())
        except (FileNotFoundError, ValueError):
            raise SetupError(
                f"{self._data} is not a PostgreSQL cluster. Move it away, or use another --data folder."
            ) from None

    def _socket_folder(self) -> Path:
        # At the same address, whoever outlived the server finds it again.
        if sockets := self._last_socket_folder():
            with suppress(FileExistsError):
                sockets.mkdir(mode=0o700)
                self._account.take(sockets)
            if self._owns(sockets):
                return sockets
        sockets = Path(tempfile.mkdtemp(prefix=_SOCKET_PREFIX, dir=_SOCKET_PARENT))
        self._account.take(sockets)
        self._address.unlink(missing_ok=True)
        self._address.write_text(sockets.name)
        return sockets

    def _last_socket_folder(self) -> Path | None:
        name = self._address.read_text(errors="replace") if self._address.exists() else ""
        return _SOCKET_PARENT / name if re.fullmatch(rf"{_SOCKET_PREFIX}\w+", name) else None

    def _owns(self, sockets: Path) -> bool:
        try:
            status = sockets.lstat()
        except FileNotFoundError:
            return False
        private = stat.S_ISDIR(status.st_mode) and not status.st_mode & 0o077
        return private and status.st_uid == self._account.uid and sockets.parent == _SOCKET_PARENT

    def _prepare_logs(self) -> None:
        self._logs.mkdir(exist_ok=True)
        self._account.take(self._logs)
        # Postgres empties last week's file only if it happens to be running at midnight.
        for log in self._logs.iterdir():
            if log.name == "start.log" or log.lstat().st_mtime < time.time() - LOG_DAYS * 86_400:
                log.unlink()

    def _last_words(self) -> str:
        logs = sorted(self._logs.iterdir(), key=lambda log: log.stat().st_mtime)[-2:]
        return "\n".join(line for log in logs for line in log.read_text(errors="replace").splitlines()[-6:])

    def _wait_until(self, done: Callable[[], bool], verb: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise SetupError(
                    f"PostgreSQL did not {verb} within {PATIENCE_SECONDS} seconds. "
                    f"See the logs in {self._logs}, end its processes if it is stuck, and try again."
                )
            time.sleep(0.02)


def _claim(folder: Path) -> Account:
    """Make the folder if need be, and return the account that it belongs to."""
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.stat()
    if status.st_uid != 0 and os.geteuid() in (0, status.st_uid):
        return Account(status.st_uid, status.st_gid)
    if os.geteuid() != 0:
        raise SetupError(
            f"{folder} belongs to another user. Run as that user, or choose another with --data."
        )
    account = default_account()
    account.take(folder.resolve())
    return account


def _answers(sockets: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(sockets / _SOCKET)) == 0


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
