"""What finished rooms add to the cost of everything else."""

import time
from statistics import median

from tests.benchmarks.archive import fill_with_history
from tests.benchmarks.errands import site
from tests.benchmarks.figures import Figure
from tests.support.database import sql

AT_MOST = 1.5
PAGE = 20

_HELD = """
    SELECT (SELECT count(*) FROM parlour.rooms WHERE phase = 'closed'),
           (SELECT sum(seq) FROM parlour.rooms WHERE phase = 'closed'),
           (SELECT count(*) FROM parlour.profiles), (SELECT count(*) FROM parlour.standings WHERE listed),
           pg_size_pretty(pg_database_size(current_database()))
"""
_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'parlour'"


def history(databases, size):
    """Median costs with finished rooms stored, against an empty database. The two take turns."""
    with databases.fresh() as empty_url, databases.fresh() as full_url:
        for url in (empty_url, full_url):
            # It would analyse the tables during the load, and so throw the early plans away.
            for (table,) in sql(url, _TABLES):
                sql(url, f"ALTER TABLE parlour.{table} SET (autovacuum_enabled = off)")
        with site(empty_url) as empty, site(full_url) as full:
            _take_turns(empty, full, size.rounds)
            fill_with_history(databases, full_url, size.rooms)
            [(rooms, entries, players, listed, disk)] = sql(full_url, _HELD)
            held = f"{entries:,} journal entries, {players:,} players, {listed:,} listed, {disk}"
            yield Figure("finished rooms", rooms, "", detail=held)

            yield from _ratios("plans made while empty", empty, full, size.rounds)
            for url in (empty_url, full_url):
                sql(url, "ANALYZE")
            yield from _ratios("after ANALYZE", empty, full, size.rounds)
            yield from _deep_pages(full.api, listed)


def _take_turns(empty, full, rounds):
    for each in (empty, full):
        each.costs.clear()
    for number in range(rounds):
        for each in (empty, full) if number % 2 else (full, empty):
            each.run_errands()


def _ratios(when, empty, full, rounds):
    _take_turns(empty, full, rounds)
    for name in empty.costs:
        without, with_history = median(empty.costs[name]), median(full.costs[name])
        detail = f"{with_history:.2f} ms, {without:.2f} ms"
        yield Figure(f"{name}, {when}", with_history / without, "×", AT_MOST, detail)


def _deep_pages(api, listed):
    last = -(-listed // PAGE)
    for name, page in (("middle page", -(-last // 2)), ("last page", last), ("past the end", last + 1)):
        costs = []
        for _ in range(9):
            began = time.perf_counter()
            reply = api.get(f"/api/leaderboard?page={page}").ok
            costs.append((time.perf_counter() - began) * 1000)
            assert (reply["pagination"]["total"], bool(reply["items"])) == (listed, page <= last)
        yield Figure(f"leaderboard, {name}", median(costs), "ms")
