"""Locust's master, in this process, and its workers."""

import os
import subprocess
import sys
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from pathlib import Path

import locust.runners
import msgspec
import psutil
from locust.env import Environment
from msgspec.structs import replace

from tests.load.control.problems import CannotRun
from tests.load.crowd.flood import Flooder
from tests.load.crowd.party import Party
from tests.load.crowd.visitor import Visitor
from tests.load.shared import ORDER, SETUP_VARIABLE, STATUS, Status
from tests.support import ROOT
from tests.support.server import free_port

LOCUSTFILE = Path("tests", "load", "locustfile.py")

# A generator that is merely behind must not be dropped, with all its statistics.
locust.runners.HEARTBEAT_LIVENESS = 60


class Generators:
    def __init__(self, runner, processes):
        self.runner = runner
        self.processes = processes
        self.statuses = {}
        self.lags = defaultdict(list)
        """By phase."""
        runner.environment.events.worker_report.add_listener(self._hear)

    @property
    def ready(self):
        return len(self.statuses) == len(self.processes)

    def levels(self):
        return sum((Counter(status.levels) for status in self.statuses.values()), Counter())

    def finished_with(self, phase):
        """Whether every measurement that began in that phase is in the statistics."""
        return all(phase not in (each.phase, *each.unfinished) for each in self.statuses.values())

    def order(self, order):
        count = len(self.processes)
        for index, client_id in enumerate(self.statuses):
            share = replace(
                order,
                arrivals=order.arrivals[index::count],
                reads_per_second=order.reads_per_second / count,
                flood_per_second=order.flood_per_second / count,
            )
            self.runner.send_message(ORDER, msgspec.to_builtins(share), client_id)

    def check(self):
        if any(process.poll() is not None for process in self.processes):
            raise CannotRun("A generator process has ended. Its output is above.")
        for fault in self.runner.exceptions.values():
            raise CannotRun(f"The suite itself failed: {fault['msg']}\n{fault['traceback']}")

    def _hear(self, client_id, data):
        if STATUS in data:
            status = self.statuses[client_id] = msgspec.convert(data[STATUS], Status)
            self.lags[status.phase] += status.lags


@contextmanager
def running_generators(setup, count):
    environment = Environment(user_classes=[Party, Visitor, Flooder], host=setup.url, locustfile=LOCUSTFILE)
    port = free_port()
    runner = environment.create_master_runner("127.0.0.1", port)
    command = [sys.executable, "-m", "locust", "--locustfile", LOCUSTFILE, "--worker"]
    command += ["--master-host", "127.0.0.1", "--master-port", str(port), "--loglevel", "ERROR"]
    variables = {SETUP_VARIABLE: msgspec.json.encode(setup).decode(), "GEVENT_TRACK_GREENLET_TREE": "0"}
    processes = []
    try:
        for _ in range(count):
            # In sessions of their own, so that Ctrl-C leaves this process to write the report.
            processes.append(
                psutil.Popen(
                    command,
                    cwd=ROOT,
                    env=os.environ | variables,
                    stdin=subprocess.DEVNULL,
                    start_new_session=True,
                )
            )
        yield Generators(runner, processes)
    finally:
        runner.greenlet.kill()
        # They have reported all that counts, and would take long to close each socket politely.
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
            process.wait()
