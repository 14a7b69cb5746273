"""Which faults strike, where and in what company. The seed settles that; timing is up to the machine."""

import asyncio
from contextlib import suppress
from random import Random

from tests.faults.nemesis import echoes, faults
from tests.faults.nemesis.proxy import Missed
from tests.faults.record import Fault, now

ECHOES = [echoes.repeat, echoes.race, echoes.delay]
# In a round, faults strike in this order: those that wait for an opening need the others to be working.
OF_A_NODE = [
    *ECHOES,
    faults.freeze_holding_lock,
    faults.kill_while_matching,
    faults.freeze_while_matching,
    faults.cut_client_reply,
    faults.cut_database_reply,
    faults.kill_after_commit,
    faults.freeze_after_commit,
    faults.kill_worker,
    faults.kill,
    faults.drain,
    faults.freeze,
    faults.partition,
]
FATAL = [faults.kill_while_matching, faults.kill_after_commit, faults.kill_worker, faults.kill, faults.drain]
OF_POSTGRES = [faults.crash_postgres, faults.long_outage, faults.freeze_postgres]
KINDS = [*OF_A_NODE, *OF_POSTGRES, faults.freeze_all]


class Stage:
    """What a fault has to work with."""

    def __init__(self, postgres, crowd, seed):
        self.postgres = postgres
        self.crowd = crowd
        self.nodes = crowd.nodes
        self.record = crowd.record
        self.chance = Random(f"{seed} details")
        self.struck = set()
        """The nodes that have a fault of their own in this round."""


class Schedule:
    """Deals from a deck with one card of each kind, so that all have struck before any strikes again."""

    def __init__(self, stage, kinds, seed, *, crowded=False):
        self._stage = stage
        self._kinds = kinds
        self._crowded = crowded
        self._chance = Random(seed)
        self._deck = []

    async def strike(self):
        """Begin a round of faults that overlap. Returns the task that mends them."""
        struck, hand = [], self._deal()
        self._stage.struck = {node for kind, node in hand if kind not in ECHOES}
        for kind, node in hand:
            harm = kind(self._stage, node)
            if detail := await _advance(harm):
                self._deck.remove(kind)
                self._stage.record.faults.append(Fault(kind.__name__, now(), detail))
                struck.append(harm)
        return asyncio.gather(*map(_advance, struck))

    def _deal(self):
        chance, nodes = self._chance, self._stage.nodes
        self._deck = self._deck or list(self._kinds)
        chance.shuffle(self._deck)
        if self._deck[0] is faults.freeze_all:
            return [(faults.freeze_all, None)]
        # A request's faults do a node no harm, so they need none to themselves.
        hand = {kind: chance.choice(nodes) for kind in self._deck if kind in ECHOES}
        hand |= dict.fromkeys([kind for kind in self._deck if kind in OF_POSTGRES][:1])
        free = chance.sample(nodes, len(nodes))
        for kind in self._deck:
            fitting = [node for node in free if _may_strike(kind, node.build, nodes)]
            if kind in OF_A_NODE and kind not in ECHOES and fitting:
                hand[kind] = fitting[0]
                free.remove(fitting[0])
        size = len(hand) if self._crowded else chance.randint(1, 6)
        dealt = [kind for kind in self._deck if kind in hand][:size]
        return [(kind, hand[kind]) for kind in KINDS if kind in dealt]


def _may_strike(kind, build, nodes):
    if kind is faults.kill_worker and any(node.build.workers > build.workers for node in nodes):
        return False
    return not (kind in FATAL and build.spared)


async def keep_echoing(stage, per_second):
    """Besides the faults that are counted, some requests are repeated, raced and delayed all the time."""
    while True:
        await asyncio.sleep(1 / per_second)
        if not stage.crowd.held:
            stage.crowd.spawn(_advance(stage.chance.choice(ECHOES)(stage, stage.chance.choice(stage.nodes))))


async def _advance(harm):
    with suppress(Missed):
        return await anext(harm, None)
