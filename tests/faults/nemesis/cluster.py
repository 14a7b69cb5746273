"""A Postgres of the run's own, and the `parlour serve` nodes that share it."""

import asyncio
import os
import signal
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from parlour.cli.database import prepare
from parlour.db.cluster import private_cluster
from parlour.db.postmaster import Postmaster
from tests.faults.nemesis.front import Front
from tests.faults.nemesis.proxy import Proxy
from tests.faults.waiting import until
from tests.support import ROOT
from tests.support.database import sql
from tests.support.pgbouncer import pgbouncer
from tests.support.server import Server

# Absence, lapsing and closing all happen within a short run.
_ENVIRONMENT = {
    "PARLOUR_AWAY_SECONDS": "6",
    "PARLOUR_SEAT_KEPT_SECONDS": "5",
    "PARLOUR_EMPTY_ROOM_SECONDS": "5",
    "PARLOUR_DRAIN_SECONDS": "1",
    "PARLOUR_RELAY_LEASE_SECONDS": "10",
    "PARLOUR_SANDBOXES": "true",
    "PYTHONPATH": os.pathsep.join([str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])]),
}


class Build(NamedTuple):
    """How a node is put together."""

    workers: int = 1
    pooled: bool = False
    """Whether it reaches Postgres through PgBouncer."""
    spared: bool = False
    """Whether no fault may end its processes."""


class Postgres:
    def __init__(self, url, folder):
        self.url = url
        self._folder = folder
        self._signalled = []

    @property
    def log(self):
        return "".join(file.read_text() for file in sorted(self._folder.glob("log/*")))

    async def rows(self, query, *params):
        return await asyncio.to_thread(sql, self.url, query, params or None)

    def signal(self, number):
        """To every one of its processes."""
        postmaster = psutil.Process(int((self._folder / "data" / "postmaster.pid").read_text().split()[0]))
        # Stopped first, so that it forks no more.
        postmaster.suspend()
        self._signalled = [*postmaster.children(), postmaster]
        for process in self._signalled:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    async def restart(self):
        # A killed server still accepts connections for a moment, and would be taken to be running.
        assert await until(lambda: all(map(_has_ended, self._signalled)), 30)
        await asyncio.to_thread(Postmaster(self._folder).start)


def _has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


class Node:
    def __init__(self, name, build, proxy, database_url, game_file, settings):
        self.name = name
        self.build = build
        self.proxy = proxy
        self.port = None
        """None while it is down: the port may then be anybody's, so bots do not dial it."""
        self._arguments = (
            database_url,
            "--game",
            game_file,
            "--no-rate-limits",
            "--workers",
            str(build.workers),
        )
        self._environment = _ENVIRONMENT | settings
        self._lives = []

    @property
    def log(self):
        return "".join(server.log for server in self._lives)

    @property
    def errors(self):
        return [line for server in self._lives for line in server.errors]

    @property
    def process(self):
        return self._lives[-1].process

    @property
    def workers(self):
        return psutil.Process(self.process.pid).children()

    async def start(self, tries=20):
        """As a supervisor would, since `serve` gives up if it cannot reach the database to migrate it."""
        for _ in range(tries):
            self._lives.append(server := Server(*self._arguments, **self._environment))
            with suppress(AssertionError):
                await asyncio.to_thread(server.start)
                self.port = server.port
                return
            self.kill()
            await asyncio.sleep(1)
        raise AssertionError(f"Node {self.name} does not start:\n{server.log}")

    def signal(self, number):
        os.killpg(self.process.pid, number)

    def kill(self):
        self.port = None
        for server in self._lives:
            if hasattr(server, "process"):
                server.stop(signal.SIGKILL)


@asynccontextmanager
async def running_cluster(folder, builds, game_file, scripts, settings):
    """Gives `(postgres, nodes)`. The SQL `scripts` are run on the new database before any node starts."""
    async with AsyncExitStack() as running:
        url = running.enter_context(private_cluster(folder))
        prepare(url)
        for script in [Path(__file__).with_name("witness.sql"), *scripts]:
            sql(url, script.read_text())
        nodes = []
        for name, build in zip("abc", builds, strict=False):
            proxy = await running.enter_async_context(Proxy(url))
            way_in = running.enter_context(pgbouncer(proxy.url)) if build.pooled else proxy.url
            front = running.enter_context(Front())
            own_settings = settings | {"PARLOUR_RELAY_URL": front.url}
            nodes.append(node := Node(name, build, proxy, way_in, game_file, own_settings))
            front.nodes.append(node)
            running.callback(node.kill)
        await asyncio.gather(*(node.start(tries=2) for node in nodes))
        yield Postgres(url, folder / "postgres"), nodes
