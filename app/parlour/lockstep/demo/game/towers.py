"""Towers change hands, heal those beside them, and raise soldiers."""

from parlour.lockstep.demo.game.state import MIXED, TROOPS, Soldier, State, Tower
from parlour.lockstep.demo.game.terrain import Terrain

SIEGE = 9
_NEAR = 2


def army_limit(state: State, slot: int) -> int:
    return min(30, 9 + 3 * len(state.towers_of(slot)))


def besiege(state: State, terrain: Terrain, tower: Tower) -> None:
    """A tower falls to a side that stands near it unopposed."""
    near = terrain.around(tower.cell, _NEAR)
    present = [soldier for soldier in state.soldiers if near >> soldier.cell & 1]
    if any(not state.allied(present[0].slot, soldier.slot) for soldier in present):
        return
    if not present or state.allied(present[0].slot, tower.owner):
        tower.besieger, tower.siege = None, 0
        for soldier in present:
            soldier.health = min(TROOPS[soldier.troop].health, soldier.health + 1)
        return
    if not state.allied(present[0].slot, tower.besieger):
        tower.besieger, tower.siege = present[0].slot, 0
    tower.siege += 1
    if tower.siege > SIEGE:
        tower.owner, tower.besieger, tower.siege = tower.besieger, None, 0


def raise_soldier(state: State, terrain: Terrain, slot: int, at: int) -> None:
    army, taken = state.armies[slot], {soldier.cell for soldier in state.soldiers}
    cell = next((cell for cell in terrain.walks_to(at) if cell != at and cell not in taken), None)
    if cell is not None and len(state.soldiers_of(slot)) < army_limit(state, slot):
        troop = army.recruited % len(TROOPS) if army.recruiting == MIXED else army.recruiting
        army.recruited += 1
        state.soldiers.append(Soldier(slot, troop, cell, TROOPS[troop].health, state.cycle + state.roll(10)))
