"""One run, put together: a cluster, a crowd, rounds of faults, and the verdict."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from parlour.games.word_pairs.game import WordPairs
from tests.faults import checks
from tests.faults.bots.crowd import Crowd
from tests.faults.history import BIDS, History, Rules
from tests.faults.lull import Lull
from tests.faults.nemesis.cluster import Build, running_cluster
from tests.faults.nemesis.schedule import KINDS, Schedule, Stage, keep_echoing
from tests.faults.parties import mixed_parties
from tests.faults.record import Record, Violation
from tests.faults.verdict import Verdict, keep_evidence
from tests.faults.waiting import until

STALLED_SECONDS = 60
MOST_ENCORES = 20


@dataclass
class Setup:
    seed: int
    parties: list = field(default_factory=mixed_parties)
    builds: tuple = (Build(workers=2), Build(), Build(pooled=True))
    game_file: Path = BIDS
    scripts: tuple = ()
    settings: dict = field(default_factory=dict)
    """For the nodes' environment."""
    think_seconds: float = 0.03
    echoes_per_second: float = 10
    patience: float = 20
    """Seconds that a lull waits for a deadline to fire, or for a socket to catch up."""


class Run:
    def __init__(self, setup, postgres, crowd):
        self.crowd = crowd
        self.record = crowd.record
        self._setup = setup
        self._chance = Random(setup.seed)
        self._postgres = postgres
        self._rules = Rules(postgres.url)
        self._lull = Lull(postgres, crowd, self._rules, setup.patience)

    async def play(self, commands):
        """Let the bots have that many more acknowledged."""
        self.crowd.release()
        goal = self.record.acknowledged + commands
        while (before := self.record.acknowledged) < goal:
            if not await until(lambda before=before: self.record.acknowledged > before, STALLED_SECONDS):
                self.record.violations.append(Violation("service", None, "Nothing is being acknowledged."))
                return

    async def suffer(self, kinds, faults, commands, *, crowded=False):
        """Rounds of faults, with play between them, until there have been enough of both."""
        record, schedule = self.record, self.schedule(kinds, crowded=crowded)
        enough, idle_rounds = len(record.faults) + faults, 0
        while len(record.faults) < enough and idle_rounds < 10 and not record.violations:
            # The commands are spread over the whole run.
            rounds_left = (enough - len(record.faults)) / 3 + 1
            await self.play(max(100, (commands - record.acknowledged) / rounds_left))
            idle_rounds = 0 if await self.suffer_round(schedule) else idle_rounds + 1
        if not record.violations:
            await self.play(max(100, commands - record.acknowledged))

    def schedule(self, kinds, *, crowded=False):
        seed = self._setup.seed
        return Schedule(Stage(self._postgres, self.crowd, seed), kinds, seed, crowded=crowded)

    async def suffer_round(self, schedule):
        """Returns the faults that struck. The crowd may be left held."""
        record, before = self.record, len(self.record.faults)
        mended = await schedule.strike()
        if lull := self._chance.random() < 0.4:
            # The last commits are then those that the faults have put at risk.
            await asyncio.sleep(self._chance.uniform(0, 0.5))
            self.crowd.hold()
        await mended
        if lull:
            await self._lull.observe()
        struck = ", ".join(fault.kind for fault in record.faults[before:])
        print(f"{len(record.faults):4} faults, {record.acknowledged:6} commands: {struck}", flush=True)
        return record.faults[before:]

    async def judge(self):
        await self._lull.observe()
        # Timers go on firing. With the loop blocked, no view is recorded that is newer than the history.
        history = History(self._postgres.url, self._rules, self.record)
        self.record.errors = [line for node in self.crowd.nodes for line in node.errors]
        found = checks.violations(self.record, history)
        return Verdict(self._setup.seed, self.record, history, self.record.violations + found, self.logs)

    @property
    def logs(self):
        return {"postgres": self._postgres.log} | {f"node-{node.name}": node.log for node in self.crowd.nodes}


def conduct(setup, script):
    """Start everything, and return what `await script(run)` gives."""

    async def main():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(32))
        async with _started(setup) as run:
            run.crowd.spawn(keep_echoing(Stage(None, run.crowd, setup.seed), setup.echoes_per_second))
            try:
                return await run.crowd.during(script(run))
            except Exception as error:
                error.add_note(keep_evidence(f"broken-{setup.seed}", run.record, run.logs))
                raise

    return asyncio.run(main())


def run_with_faults(setup, faults, commands, *, crowded=False):
    async def script(run):
        await run.suffer(KINDS, faults, commands, crowded=crowded)
        verdict = await run.judge()
        # How far the slower games have got by now is up to the machine.
        for _ in range(MOST_ENCORES):
            if verdict.violations or not verdict.unplayed():
                break
            await run.play(500)
            verdict = await run.judge()
        return verdict

    return conduct(setup, script)


@asynccontextmanager
async def _started(setup):
    with tempfile.TemporaryDirectory(prefix="parlour-faults-") as name:
        cluster = running_cluster(Path(name), setup.builds, setup.game_file, setup.scripts, setup.settings)
        async with cluster as (postgres, nodes):
            [(pairs,)] = await postgres.rows(
                "SELECT records FROM parlour.editions WHERE game = %s", WordPairs.id
            )
            answers = {(pair["category"], pair["prompt"]): pair["answer"] for pair in pairs}
            crowd = Crowd(nodes, Record(), answers, setup.think_seconds)
            try:
                await crowd.arrive(setup.parties, setup.seed, postgres.url)
                yield Run(setup, postgres, crowd)
            finally:
                await crowd.disperse()
