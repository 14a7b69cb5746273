"""A long and gentle run on two nodes, of which one is never killed, so that a leak has time to show."""

import asyncio
import time

from tests.faults import memory
from tests.faults.bots import lockstep
from tests.faults.nemesis.cluster import Build
from tests.faults.nemesis.front import Front
from tests.faults.nemesis.schedule import KINDS
from tests.faults.run import Setup, conduct

CALM_SECONDS = 12
"""Between rounds of faults."""
LOCKSTEP_TABLES = 2


def soak_setup(seed, **changes):
    gentle = {
        "builds": (Build(spared=True), Build(pooled=True)),
        "settings": {"PARLOUR_CACHED_ROOMS": str(memory.CACHED_ROOMS)},
        "think_seconds": 0.5,
        "echoes_per_second": 1,
    }
    return Setup(seed, **gentle | changes)


def soak(setup, seconds, kinds=KINDS):
    async def script(run):
        crowd, record = run.crowd, run.record
        with Front(crowd.nodes) as service:
            tables = (lockstep.keep_playing(service.url, record) for _ in range(LOCKSTEP_TABLES))
            besides = [crowd.spawn(work) for work in (memory.keep_measuring(crowd.nodes, record), *tables)]
            await _endure(run, seconds, kinds)
            for task in besides:
                task.cancel()
            record.violations += memory.violations(record.readings)
            return await run.judge()

    return conduct(setup, script)


async def _endure(run, seconds, kinds):
    schedule, end = run.schedule(kinds), time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        await asyncio.gather(run.play(1), asyncio.sleep(min(left, CALM_SECONDS)))
        if kinds and left > CALM_SECONDS:
            await run.suffer_round(schedule)
