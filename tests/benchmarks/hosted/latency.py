"""How long the app takes over a guess and a poll. Requests go straight to the process, past the stand-in."""

from collections import defaultdict
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from statistics import median

from parlour.db.pool import connect
from tests.benchmarks.errands import PATIENT
from tests.benchmarks.figures import Figure
from tests.benchmarks.hosted.rig import call_as_cron, hosting, listening, milliseconds, spread
from tests.benchmarks.scenes import stage
from tests.benchmarks.serving import game_time, serving
from tests.support.api import Api
from tests.support.database import sql
from tests.support.waiting import eventually

ROOMS = [(2, 0), (4, 0), (10, 25)]
GROWTH = 10
GROWTH_AT_MOST = 1.5
HALF_AN_HOUR_MS = 1_800_000
FORWARDED = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "http", "X-Forwarded-Port": "80"}
OPTIONS = {"processes": 1, "meter": False, "PARLOUR_RATE_LIMITS": "false", **PATIENT}


def latency(databases, size):
    """A guess and a poll in Word Pairs, over HTTP, beside `parlour serve`."""
    with ExitStack() as running:
        server = running.enter_context(serving(running.enter_context(databases.fresh()), **PATIENT))
        polling = running.enter_context(hosting(databases, realtime=False, **OPTIONS))
        realtime = unrationed(running.enter_context(hosting(databases, **OPTIONS)))
        for players, observers in ROOMS:
            room = f"{players} + {observers}" if observers else f"{players} players"
            tables = {
                "parlour serve": Table(server, server.port, players, observers),
                "hosted, polling": Table(polling, instance_port(polling), players, observers),
                "hosted, Realtime": Table(realtime, instance_port(realtime), players, observers),
            }
            for _ in range(size.rounds):
                for table in tables.values():
                    table.take_turn()
            for errand in ("guess", "poll"):
                standing = median(tables["parlour serve"].costs[errand])
                for name, table in tables.items():
                    costs = table.costs[errand]
                    detail = f"{median(costs) / standing:.1f}×; {spread(costs)}"
                    yield Figure(f"{errand}, {room}: {name}", median(costs), "ms", detail=detail)


def crowded(databases, size):
    """Costs with ten times as many four-player matches under way."""
    with ExitStack() as running:
        tables = []
        for rooms in (size.live_rooms, size.live_rooms * GROWTH):
            site = unrationed(running.enter_context(hosting(databases, **OPTIONS)), rooms)
            job = running.enter_context(connect(site.database_url))
            tables.append((Table(site, instance_port(site), 4, 0), site, job))
        for _ in range(size.rounds):
            for table, site, job in tables:
                table.take_turn()
                run = partial(job.execute, "SELECT parlour_supabase.every_second()")
                table.costs["the cron job"].append(milliseconds(run))
                table.costs["its call"].append(milliseconds(lambda site=site: call_as_cron(site).ok))
    usual, grown = (table.costs for table, _, _ in tables)
    for errand in usual:
        few, many = median(usual[errand]), median(grown[errand])
        name = f"{errand}, {size.live_rooms * GROWTH:,} rooms against {size.live_rooms:,}"
        yield Figure(name, many / few, "×", GROWTH_AT_MOST, f"{many:.2f} ms, {few:.2f} ms")


def unrationed(site, rooms=0):
    """Guesses come faster here than Realtime's budget allows, and those that sent nothing would be cheap."""
    if rooms:
        stage(site.database_url, "word-pairs", [game_time(site.database_url) + HALF_AN_HOUR_MS] * rooms)
    sql(site.database_url, "UPDATE parlour.postage SET per_second = 1000000")
    # Realtime stores nothing until someone has joined.
    code, [guest] = site.api.room(1)
    with listening(guest, code):
        return site


def instance_port(site):
    return site.vercel.fleet.instances[-1].port


class Table:
    """Players who guess wrong in turn, one match after another."""

    def __init__(self, site, port, players, observers):
        self.costs = defaultdict(list)
        self._site, self._port = site, port
        self._api = Api(self._request, FORWARDED)
        self._guesses = self._play(players, observers)

    def take_turn(self):
        guess, poll = next(self._guesses)
        self.costs["guess"].append(milliseconds(lambda: guess().ok))
        self.costs["poll"].append(milliseconds(lambda: poll().ok))

    def _play(self, players, observers):
        while True:
            code, guests = self._api.room(players, ready=True)
            assert all(self._api.guest().send(code, "observe").ok for _ in range(observers))
            while (view := guests[0].view(code))["phase"] != "finished":
                game = view["game"]
                if not game or game["step"] == "summary":
                    self._skip_to_deadline(guests[0], view)
                elif game["step"] == "choosing":
                    assert guests[game["chooser"]].act(code, "choose", category=game["categories"][0]).ok
                else:
                    wrong = {"round": game["round"], "stage": game["stage"], "text": "no idea"}
                    seat = next(seat for seat, guest in enumerate(guests) if _may_guess(guest, code))
                    poll = partial(guests[seat - 1].get, f"/api/rooms/{code}")
                    yield partial(guests[seat].act, code, "guess", **wrong), poll

    def _skip_to_deadline(self, guest, view):
        self._site.skip((view["deadline"] - view["now"]) / 1000)
        eventually(lambda: guest.view(view["code"])["version"] > view["version"])

    def _request(self, method, path, data, headers):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=30)) as connection:
            connection.request(method, path, data, headers | {"Content-Length": len(data or b"")})
            response = connection.getresponse()
            return response.status, response.headers, response.read()


def _may_guess(guest, code):
    return guest.view(code)["game"]["canGuess"]
