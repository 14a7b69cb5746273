"""The computer player. It runs on every machine, and knows only what its side can see."""

from collections import Counter

from parlour.lockstep.demo.game import orders
from parlour.lockstep.demo.game.state import MIXED, RIDERS, TROOPS, State
from parlour.lockstep.demo.game.terrain import Terrain

# How much further it will walk for a tower that may be unguarded.
_DETOUR = 10


def think(state: State, terrain: Terrain, slot: int) -> bytes:
    return _recruit(state, slot) + b"".join(
        _march(state, terrain, slot, troop) for troop in range(len(TROOPS))
    )


def _recruit(state: State, slot: int) -> bytes:
    seen = Counter(
        soldier.troop
        for soldier in state.soldiers
        if not state.allied(slot, soldier.slot) and state.sees(slot, soldier.cell)
    )
    counters = [kind for kind, troop in enumerate(TROOPS) if seen[troop.beats] * 2 > seen.total()]
    return orders.recruit(counters[0] if counters else MIXED)


def _march(state: State, terrain: Terrain, slot: int, troop: int) -> bytes:
    """Foot soldiers go together to the nearest tower that needs them. Riders sometimes raid the next."""
    banner = state.armies[slot].banners[troop].cell
    wanted = [
        tower.cell
        for tower in state.towers
        if not state.allied(slot, tower.owner) or tower.besieger is not None
    ]
    if not wanted or banner in wanted:
        return b""
    held = {tower.cell for tower in state.towers if tower.owner is not None and tower.besieger is None}
    wanted.sort(key=lambda cell: terrain.apart(banner, cell) + _DETOUR * (cell in held))
    return orders.march(troop, wanted[state.roll(min(2, len(wanted))) if troop == RIDERS else 0])
