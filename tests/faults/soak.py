"""A long and gentle run on two nodes, of which one is never killed, so that a leak has time to show."""

import asyncio
import time

from tests.faults import memory
from tests.faults.nemesis.cluster import Build
from tests.faults.nemesis.schedule import KINDS
from tests.faults.run import Setup, conduct

CALM_SECONDS = 12
"""Between rounds of faults."""


def soak_setup(seed, **changes):
    gentle = {
        "builds": (Build(spared=True), Build(workers=2, pooled=True)),
        "settings": {"PARLOUR_CACHED_ROOMS": str(memory.CACHED_ROOMS)},
        "think_seconds": 0.5,
        "echoes_per_second": 1,
    }
    return Setup(seed, **gentle | changes)


def soak(setup, seconds, kinds=KINDS):
    async def script(run):
        measuring = run.crowd.spawn(memory.keep_measuring(run.crowd.nodes, run.record))
        schedule, end = run.schedule(kinds), time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            await asyncio.gather(run.play(1), asyncio.sleep(min(left, CALM_SECONDS)))
            if kinds and left > CALM_SECONDS:
                await run.suffer_round(schedule)
        measuring.cancel()
        run.record.violations += memory.violations(run.record.readings)
        return await run.judge()

    return conduct(setup, script)
