"""Each worker's resident size over time, and whether it is flat.

The first third of a run is for warming up: code is loaded, and caches fill. From the middle third to the
last, the median of a worker that lived through it all may then rise by `MOST_GROWTH_MB`.
"""

import asyncio
from contextlib import suppress
from statistics import median

import psutil

from tests.faults.record import Reading, Violation, now

MOST_GROWTH_MB = 2
CACHED_ROOMS = 50
"""Few enough that this cache is full, and turning over, early in the warm-up."""
EVERY_SECONDS = 0.5


async def keep_measuring(nodes, record):
    while True:
        at = now()
        for node in nodes:
            with suppress(psutil.NoSuchProcess):
                for worker in node.workers if node.port else []:
                    megabytes = worker.memory_info().rss / 2**20
                    record.readings.append(Reading(node.name, worker.pid, at, megabytes))
        await asyncio.sleep(EVERY_SECONDS)
        # This tells a starved machine from a server at fault.
        record.waits["a processor, in the suite itself"].append((now() - at) / 1000 - EVERY_SECONDS)


def survivors(readings):
    """The readings of each worker that was there from the first to the last."""
    if not readings:
        return []
    first, last = (
        {(each.node, each.pid) for each in readings if each.at == readings[end].at} for end in (0, -1)
    )
    return [[each for each in readings if (each.node, each.pid) == worker] for worker in sorted(first & last)]


def medians(life, parts):
    """For each of that many equal spans of time."""
    start, span = life[0].at, (life[-1].at - life[0].at) / parts
    spans = (
        [each.megabytes for each in life if start + part * span <= each.at <= start + (part + 1) * span]
        for part in range(parts)
    )
    return [median(sizes) for sizes in spans if sizes]


def growth(life):
    *_, middle, last = medians(life, 3)
    return last - middle


def violations(readings):
    if not (lives := survivors(readings)):
        return [Violation("memory", None, "No worker lived through the run, so a leak would not show.")]
    return [
        Violation("memory", None, f"A worker of node {life[0].node} grew by {growth(life):.1f} MB.")
        for life in lives
        if growth(life) > MOST_GROWTH_MB
    ]


def summary(readings):
    lines = [
        f"Node {life[0].node}'s lasting worker, in MB for each tenth of the run: "
        + " ".join(f"{size:.1f}" for size in medians(life, 10))
        + f". From the middle third to the last: {growth(life):+.1f}, where {MOST_GROWTH_MB} is allowed"
        for life in survivors(readings)
    ]
    workers = {each.pid for each in readings}
    return [
        *lines,
        f"The largest of {len(workers)} workers: {max(each.megabytes for each in readings):.1f} MB",
    ]
