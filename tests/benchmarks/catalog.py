"""The catalogue at its largest: importing it, editing it, and what that does to games meanwhile."""

import asyncio
import time
from statistics import median, quantiles

from parlour.catalog.records import read_entries
from parlour.catalog.report import Report
from parlour.games.word_pairs.state import OUTCOMES
from tests.benchmarks.chess_moves import FILL
from tests.benchmarks.figures import Figure
from tests.benchmarks.hosted.rig import hosting
from tests.benchmarks.logins import ROOMS, USUAL_MOVES, latencies
from tests.benchmarks.serving import serving
from tests.benchmarks.volleys import seated
from tests.support.catalog import Desk, large_file
from tests.support.database import sql
from tests.support.staff import owner

IMPORT_SECONDS = 2
EDITS = 100

_STORED = "SELECT pg_total_relation_size('parlour.editions')"
_PLAY_EVERY_PAIR = """
    INSERT INTO parlour.tallies SELECT 'word-pairs', subject, outcome, abs(hashtext(subject || outcome)) %% 50
    FROM unnest(%s::text[]) AS subject, unnest(%s::text[]) AS outcome
"""


def standing(databases, size):
    """A full catalogue through HTTP on a standing server, and then its moves while files are imported."""
    with databases.fresh() as url, serving(url) as server:
        desk = Desk(owner(server.api, url))
        yield from _imports(desk, size)
        yield from _edits(desk, url, size)
        files = [large_file(size.records, f" m{number}") for number in range(size.repeats)]
        for name, samples in asyncio.run(_moves(server, desk, files, min(ROOMS, size.tables))).items():
            centiles = quantiles(samples, n=100, method="inclusive")
            detail = f"p50 {centiles[49]:.1f}; slowest {max(samples):.0f}; {len(samples)} moves"
            yield Figure(f"move p99, {name}", centiles[98], "ms", detail=detail)


def hosted(databases, size):
    """A full catalogue through HTTP, on the stand-ins for Vercel and Supabase."""
    with hosting(databases, meter=False, cron=False, PARLOUR_RATE_LIMITS="false") as site:
        desk = Desk(owner(site.api, site.database_url))
        yield from _imports(desk, size)
        yield from _edits(desk, site.database_url, size)


def _timed(request):
    began = time.perf_counter()
    result = request()
    return time.perf_counter() - began, result


def _imports(desk, size):
    first = large_file(size.records)
    took, reply = _timed(lambda: desk.upload(first))
    detail = f"{reply.ok['added']:,} added; {len(first) / 1e6:.1f} MB"
    yield Figure(f"first import of {size.records:,} rows", took, "s", IMPORT_SECONDS, detail)
    files = [large_file(size.records, f" r{number}") for number in range(size.repeats)]
    for name, query in (("dry run", {"dryRun": "true"}), ("import", {})):
        runs = [_timed(lambda file=file, query=query: desk.upload(file, **query)) for file in files]
        assert all(reply.ok["replaced"] == size.records for _, reply in runs)
        seconds = [took for took, _ in runs]
        detail = f"slowest of {len(runs)}; median {median(seconds):.2f}"
        yield Figure(f"{name} that changes every row", max(seconds), "s", IMPORT_SECONDS, detail)


def _edits(desk, url, size):
    took, exported = _timed(desk.export)
    yield Figure("export", took, "s")
    riddles = [entry.pair.riddle for entry in read_entries(exported, Report())]
    sql(url, _PLAY_EVERY_PAIR, [riddles, list(OUTCOMES)])
    for name, query in (
        ("page", {}),
        ("search", {"q": "famous film"}),
        ("sort by solves", {"sort": "unsolved"}),
    ):
        seconds = [_timed(lambda query=query: desk.search(**query))[0] for _ in range(size.repeats)]
        yield Figure(name, 1000 * median(seconds), "ms")
    [(before,)] = sql(url, _STORED)
    pairs = desk.search(limit=EDITS)
    runs = [_timed(lambda pair=pair: desk.change(pair, prompt=pair["prompt"] + "!").ok) for pair in pairs]
    [(after,)] = sql(url, _STORED)
    seconds = [took for took, _ in runs]
    yield Figure("one edit", 1000 * median(seconds), "ms", detail=f"slowest {1000 * max(seconds):.0f}")
    yield Figure(f"editions' growth in {len(runs)} edits", (after - before) / 1000, "kB", 1000)


async def _moves(server, desk, files, tables):
    async with seated(server, [FILL] * tables) as rooms:
        await latencies(rooms, range(2))
        usual = await latencies(rooms, range(2, USUAL_MOVES))
        importing = asyncio.create_task(asyncio.to_thread(lambda: [desk.upload(file).ok for file in files]))
        during = await latencies(rooms, range(USUAL_MOVES, len(FILL.actions)), lambda: not importing.done())
        await importing
    return {"usual": usual, "during imports": during}
