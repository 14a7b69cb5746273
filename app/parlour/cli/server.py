"""gunicorn, as Parlour configures it."""

import resource
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.workers.ggevent import GeventWorker

from parlour.settings import Settings
from parlour.telemetry.sharing import forget_worker

# Connections beyond the sockets', so that HTTP can still say that the server is full.
HTTP_CONNECTIONS = 10_000
# A worker that is still there this long after the signal is killed.
STOP_SECONDS = 14


class Process(GeventWorker):  # type: ignore[misc]
    """Drains on SIGTERM. Ctrl-C does the same, without the notice that is meant for load balancers."""

    _told_at: float | None = None
    _hurried = False

    def handle_exit(self, _signal: int, _frame: object) -> None:
        self._told_at = self._told_at or time.monotonic()

    def handle_quit(self, signal: int, frame: object) -> None:
        self._hurried = True
        self.handle_exit(signal, frame)

    def run(self) -> None:
        # Otherwise each new greenlet copies its parent's stack trace.
        gevent.config.track_greenlet_tree = False
        listeners = [self._listen(each) for each in self.sockets]
        self._serve_until(lambda: self._told_at is not None or not self.alive)

        # From here on, gunicorn closes each connection after its response.
        self.alive = False
        told_at = self._told_at or time.monotonic()
        notice_ends = told_at + self.wsgi.give_notice()
        self._serve_until(lambda: self._hurried or time.monotonic() >= notice_ends)
        for listener in listeners:
            listener.close()
        with gevent.Timeout(told_at + STOP_SECONDS - 1 - time.monotonic(), False):
            self.wsgi.stop()

    def _listen(self, listening: Any) -> StreamServer:
        listening.setblocking(True)
        server = StreamServer(listening, partial(self.handle, listening), spawn=Pool(self.worker_connections))
        # In one turn of the loop. Of several workers, the first to wake must not take a whole burst.
        server.max_accept = 1 if self.cfg.workers > 1 else 64
        server.start()
        return server

    def _serve_until(self, done: Callable[[], bool]) -> None:
        while not done():
            self.notify()
            gevent.sleep(0.1)


class Log(Logger):  # type: ignore[misc]
    """Sends gunicorn's lines the same way as Parlour's."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True
        # These quote what a client sent, which may be its token.
        self.error_log.addFilter(lambda record: not str(record.msg).startswith("Invalid request from"))


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(
        self,
        make_worker: Callable[[], WSGIApplication],
        settings: Settings,
        bind: str,
        workers: int,
        on_ready: Callable[[], None],
    ) -> None:
        """`make_worker` runs in each worker, once gevent has patched it. Only then may it import psycopg."""
        self._make_worker = make_worker
        self._options = {
            "bind": bind,
            "workers": workers,
            "worker_class": Process,
            "worker_connections": settings.max_sockets + HTTP_CONNECTIONS,
            # Longer than clients and proxies keep an idle connection, so that they are the ones to close it.
            "keepalive": 75,
            "graceful_timeout": STOP_SECONDS,
            "logger_class": Log,
            "loglevel": "warning",
            "proc_name": "parlour",
            "control_socket_disable": True,
            # gunicorn would believe forwarded headers from anything on this machine.
            "forwarded_allow_ips": "",
            "when_ready": lambda _arbiter: on_ready(),
            "child_exit": lambda _arbiter, worker: forget_worker(worker.pid),
        }
        _allow_open_files(2 * (settings.max_sockets + HTTP_CONNECTIONS))
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._make_worker()


def _allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS refuses more than its own maximum, whatever the hard limit says.
    with suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
