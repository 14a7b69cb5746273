"""A match of Banners, a cycle at a time."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec

from parlour.lockstep.demo.game import computer, orders, soldiers, towers
from parlour.lockstep.demo.game.state import TROOPS, Army, Banner, State, Tower
from parlour.lockstep.demo.game.terrain import Terrain

LANDLESS_CYCLES = 450
_FIRST_SOLDIERS = 6
_SIGHT = 5
_LOOK_EVERY, _BESIEGE_EVERY, _RECRUIT_EVERY, _THINK_EVERY = 5, 15, 180, 240


class Entrant(NamedTuple):
    slot: int
    side: int
    computer: bool = False


class Battle:
    def __init__(self, map_data: bytes, entrants: Iterable[Entrant], seed: int) -> None:
        self.terrain = Terrain(map_data)
        self.state = State(seed % 2**64, {}, [Tower(cell) for cell in self.terrain.towers], [], {})
        self._map_hash = hashlib.sha256(map_data).digest()
        for entrant, start in zip(sorted(entrants), self.terrain.starts, strict=False):
            self.state.armies[entrant.slot] = Army(
                entrant.side, entrant.computer, [Banner(start) for _ in TROOPS]
            )
            self.state.towers[self.terrain.towers.index(start)].owner = entrant.slot
            for _ in range(_FIRST_SOLDIERS):
                towers.raise_soldier(self.state, self.terrain, entrant.slot, start)
        self._look()

    def step(self, commands: Iterable[tuple[int, bytes]] = (), departed: Collection[int] = ()) -> None:
        state, terrain = self.state, self.terrain
        if state.winners is not None:
            return
        state.cycle += 1
        for slot, command in commands:
            orders.obey(state, terrain, slot, command)
        for slot, army in state.armies.items():
            army.computer |= slot in departed
            if army.computer and (state.cycle - slot) % _THINK_EVERY == _THINK_EVERY // 2:
                orders.obey(state, terrain, slot, computer.think(state, terrain, slot))
        soldiers.act(state, terrain)
        for tower in state.towers:
            if state.cycle % _BESIEGE_EVERY == 0:
                towers.besiege(state, terrain, tower)
            if state.cycle % _RECRUIT_EVERY == 0 and tower.owner is not None:
                towers.raise_soldier(state, terrain, tower.owner, tower.cell)
        if state.cycle % _LOOK_EVERY == 0:
            self._look()
        self._judge()

    def digest(self) -> bytes:
        """Of the map and every field of the state, so a new field is covered as soon as it is added."""
        # JSON, because MessagePack has no room for numbers as large as a side's vision.
        return hashlib.blake2b(msgspec.json.encode(self.state), digest_size=8, key=self._map_hash).digest()

    def _look(self) -> None:
        state = self.state
        state.vision = {army.side: 0 for army in state.armies.values()}
        lookouts = [(soldier.slot, soldier.cell) for soldier in state.soldiers]
        lookouts += [(tower.owner, tower.cell) for tower in state.towers if tower.owner is not None]
        for slot, cell in lookouts:
            state.vision[state.armies[slot].side] |= self.terrain.around(cell, _SIGHT)

    def _judge(self) -> None:
        state = self.state
        held = Counter(state.armies[tower.owner].side for tower in state.towers if tower.owner is not None)
        for slot, army in state.armies.items():
            army.landless = 0 if held[army.side] and not army.out else army.landless + 1
            if army.landless == LANDLESS_CYCLES:
                army.out = True
                state.soldiers = [soldier for soldier in state.soldiers if soldier.slot != slot]
        standing = sorted({army.side for army in state.armies.values() if not army.out})
        if len(standing) <= 1 or state.cycle >= self.terrain.last_cycle:
            state.winners = [side for side in standing if held[side] == max(held.values(), default=0)]
