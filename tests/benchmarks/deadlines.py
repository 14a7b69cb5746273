"""How late deadlines fire, as seen by a socket or by another connection to the database."""

import gc
import random
import time
from itertools import product
from statistics import median

from tests.benchmarks.figures import Figure
from tests.benchmarks.scenes import SCRIPTS, stage
from tests.benchmarks.serving import game_time, serving, to_unix, unix_ms
from tests.benchmarks.witnesses import Commits, views_after
from tests.support.database import skip_time, sql
from tests.support.sockets import Socket
from tests.support.waiting import eventually

CROWD_MS = 500
ALONE_MS = 50
GROWTH = 10
# Ten times the deadlines may take ten times as long, and a quarter more for the noise of single runs.
GROWTH_AT_MOST = GROWTH * 1.25

HOUR_MS = 3_600_000
# Long enough for the server to hear that the clock was moved, and to send its views again.
NOTICE_MS = 3_000
AHEAD_MS = (5, 20, 60, 150, 400, 1100)
ORPHANS_AHEAD_MS = (150, 300, 450, 700, 1100)


def crowd(databases, size):
    """Many deadlines in one second."""
    for game, watched, span in product(SCRIPTS, (True, False), (1000, 1)):
        lags = crowd_lags(databases, game, size.deadlines, span, watched)
        name = f"{size.deadlines:,} {game} in {'a second' if span > 1 else 'one ms'}"
        yield _worst(f"{name}, {'to every screen' if watched else 'cold, to commit'}", lags, CROWD_MS)


def growth(databases, size):
    """Ten times as many, cold and in one millisecond."""
    for game in SCRIPTS:
        few, many = (max(crowd_lags(databases, game, size.deadlines * n, 1, False)) for n in (1, GROWTH))
        name = f"{size.deadlines * GROWTH:,} {game} against {size.deadlines:,}"
        yield Figure(name, many / few, "×", GROWTH_AT_MOST, f"{many:,.0f} ms, {few:,.0f} ms")


def alone(databases, size):
    """One deadline at a time."""
    with databases.fresh() as url, serving(url) as server:
        yield _worst("set 5 ms to 1.1 s ahead, to the screen", lone_lags(server, server, size), ALONE_MS)
        with serving(url) as other:
            yield _worst("the same, set through another node", lone_lags(server, other, size), ALONE_MS)
        lags = [orphan_lags(url) for _ in range(size.repeats)]
        for ahead, each in zip(ORPHANS_AHEAD_MS, zip(*lags, strict=True), strict=True):
            yield _worst(f"set {ahead} ms ahead by a node then killed, to commit", each, ALONE_MS)


def crowd_lags(databases, game, count, span_ms, watched):
    """Watched rooms are cached, and every player has a socket. The server has never seen the others."""
    with databases.fresh() as url, serving(url) as server:
        # However long the preparations take, the clock is then moved to just before the first deadline.
        first = game_time(url) + HOUR_MS
        scenes = stage(url, game, [first + number * span_ms // count for number in range(count)])

        def begin():
            # Our own collector's pauses would count as the server's.
            gc.collect()
            gc.freeze()
            skip_time(url, (first - NOTICE_MS - game_time(url)) / 1000, keep_present=False)

        if watched:
            seen = views_after(server, scenes, begin)
        else:
            begin()
            versions = {scene.code: scene.room.version for scene in scenes}
            commits = _ticks_committed(url, versions, first + span_ms + to_unix(url))
            seen = [(scene, commits[scene.code]) for scene in scenes]
        gc.unfreeze()
        offset = to_unix(url)
        return [at - offset - scene.due for scene, at in seen]


def lone_lags(server, setter, size):
    code, (ann, bob) = server.api.room(game="alarm", ready=True)
    ann, socket, chance = ann.through(setter.api), Socket(server, bob), random.Random(1)
    socket.watch(code)
    lags = []
    for ahead in AHEAD_MS * size.repeats:
        # Out of step with the server's loops.
        time.sleep(chance.uniform(0, 0.1))
        lags.append(ring(socket, ann.act(code, "wind", ms=ahead).ok))
    socket.close()
    return lags


def ring(socket, wound):
    """Wait for the view that follows the deadline in the view `wound`, and return how late it came."""
    socket.wait_for(lambda view: view["version"] > wound["version"])
    return unix_ms() - wound["deadline"]


def orphan_lags(url):
    """A node sets deadlines and dies at once. No other has heard of those rooms, or has their sockets."""
    with serving(url) as doomed:
        rooms = [(*doomed.api.room(game="alarm", ready=True), ahead) for ahead in ORPHANS_AHEAD_MS]
        views = [ann.act(code, "wind", ms=ahead).ok for code, (ann, _), ahead in reversed(rooms)]
    versions = {view["code"]: view["version"] for view in views}
    commits = _ticks_committed(url, versions, views[0]["deadline"])
    return [commits[view["code"]] - view["deadline"] for view in reversed(views)]


def _ticks_committed(url, versions, last_due):
    def all_fired():
        time.sleep(0.5)
        query = """SELECT count(*) FROM unnest(%s::text[], %s::bigint[]) AS v (code, version)
                   JOIN parlour.rooms r USING (code) WHERE r.seq > v.version"""
        return sql(url, query, [list(versions), list(versions.values())]) == [(len(versions),)]

    with Commits(url).recording() as commits:
        time.sleep(max(0, last_due - unix_ms()) / 1000)
        eventually(all_fired, seconds=60)
    return commits.of_ticks(versions)


def _worst(name, lags, at_most):
    assert min(lags) > -2, f"A deadline fired {-min(lags):.0f} ms early."
    return Figure(name, max(lags), "ms", at_most, f"worst of {len(lags):,}; median {median(lags):,.0f}")
