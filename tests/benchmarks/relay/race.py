"""One relay node and a bare forwarder on Node's `ws`, by turns under the same load."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from subprocess import PIPE
from typing import NamedTuple

import psutil

from tests.benchmarks.figures import Figure
from tests.support.relay import RelayNode, create, join

CYCLES = 30
# About that of a cycle's commands with a hash.
PAYLOAD_BYTES = 48
# Enough that a saturated node is far from any player's limit on frames.
ROOMS_PER_TABLE = 5
VOLLEYS = (1, 8)
TURNS = 3


class Run(NamedTuple):
    frames: int
    seconds: float
    server_seconds: float
    players_seconds: float
    lost: int
    delays: list[float]


class Relay:
    name = "relay"

    def __init__(self, node):
        self._api = node.api
        [self.process] = psutil.Process(node.process.pid).children()

    def room(self, _number):
        host = create(self._api).ok
        seats = (host, join(self._api, host["code"]).ok)
        return [{"url": seat["relay_url"], "ticket": seat["ticket"]} for seat in seats]


class Forwarder:
    name = "ws"

    def __init__(self, process):
        self._port = int(process.stdout.readline())
        self.process = psutil.Process(process.pid)

    def room(self, number):
        return [{"url": f"ws://127.0.0.1:{self._port}/{number}/{each}", "ticket": "none"} for each in (0, 1)]


@contextmanager
def node_script(name):
    command = ["node", Path(__file__).with_name(name)]
    # In a session of its own, as the node is, since Linux shares the processor out by session.
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True, start_new_session=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def rivals(databases):
    """Only the limits on directory calls are off. Seats are kept between runs, which takes longer timers."""
    timers = {f"PARLOUR_RELAY_{each}_SECONDS": "3600" for each in ("RESERVATION", "SEAT", "HOST")}
    with databases.fresh() as url, node_script("forwarder.mjs") as forwarder:
        node = RelayNode(url, "--no-rate-limits", **timers)
        try:
            node.start()
            yield Relay(node), Forwarder(forwarder)
        finally:
            node.kill()
        assert not node.errors, node.log


def play(server, rooms, seconds, **manner):
    with node_script("players.mjs") as players:
        json.dump(
            {"rooms": rooms, "seconds": seconds, "payloadBytes": PAYLOAD_BYTES, **manner}, players.stdin
        )
        players.stdin.close()
        processes, readings, told = (server.process, psutil.Process(players.pid)), [], {}
        for _ in ("begun", "ended"):
            told |= json.loads(players.stdout.readline())
            readings.append([sum(process.cpu_times()[:2]) for process in processes])
        told |= json.loads(players.stdout.readline())
    server_seconds, players_seconds = (after - before for before, after in zip(*readings, strict=True))
    return Run(**told, server_seconds=server_seconds, players_seconds=players_seconds)


def by_turns(servers, count, seconds, **manner):
    """Each server's runs."""
    rooms = [[server.room(number) for number in range(count)] for server in servers]
    turns = [
        [play(*each, seconds, **manner) for each in zip(servers, rooms, strict=True)] for _ in range(TURNS)
    ]
    return zip(*turns, strict=True)


def cost(runs):
    frames, seconds, server, players = map(sum, list(zip(*runs, strict=True))[:4])
    shares = f"busy {server / seconds:.0%}, the players {players / seconds:.0%}"
    return f"{1e6 * server / frames:.1f} µs a frame; {shares}"


def delay(databases, size):
    """Two-player rooms at 30 cycles a second. A frame's whole trip is timed, the players' share too."""
    with rivals(databases) as servers:
        found = by_turns(servers, size.tables, size.relay_seconds, cycles=CYCLES)
        for server, runs in zip(servers, found, strict=True):
            centiles = quantiles([each for run in runs for each in run.delays], n=100, method="inclusive")
            target = 5 if server.name == "relay" else None
            detail = f"p50 {centiles[49]:.2f}; {cost(runs)}"
            yield Figure(f"{server.name}: trip p99, {size.tables} rooms", centiles[98], "ms", target, detail)
            yield Figure(f"{server.name}: frames lost", sum(run.lost for run in runs), "", 0)


def rate(databases, size):
    """Two players in each room answer each other at once, with one frame or with a volley of them."""
    count = size.tables * ROOMS_PER_TABLE
    for volley in VOLLEYS:
        with rivals(databases) as servers:
            found = list(by_turns(servers, count, size.relay_seconds, volley=volley))
        rates = [median(run.frames / run.seconds for run in runs) for runs in found]
        for server, runs, each in zip(servers, found, rates, strict=True):
            yield Figure(f"{server.name}: {count} rooms, volleys of {volley}", each, "/s", detail=cost(runs))
        yield Figure("ws's rate over the relay's", rates[1] / rates[0], "×", 2)
        # This one holds even if something else has kept either of them from a whole core.
        relay, ws = (
            sum(run.server_seconds for run in runs) / sum(run.frames for run in runs) for runs in found
        )
        yield Figure("the relay's processor time a frame over ws's", relay / ws, "×", 2)
        yield Figure("frames lost", sum(run.lost for runs in found for run in runs), "", 0)
