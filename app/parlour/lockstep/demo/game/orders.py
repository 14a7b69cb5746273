"""What a player can ask for, and its three bytes on the wire."""

import struct

from parlour.lockstep.demo.game.state import MIXED, TROOPS, Banner, State
from parlour.lockstep.demo.game.terrain import Terrain

_ORDER = struct.Struct(">BH")
_RECRUIT = 3
_FRESH_CYCLES = 75


def march(troop: int, cell: int) -> bytes:
    return _ORDER.pack(troop, cell)


def recruit(troop: int) -> bytes:
    return _ORDER.pack(_RECRUIT, troop)


def obey(state: State, terrain: Terrain, slot: int, orders: bytes) -> None:
    """Orders come from another machine, so everyone alike passes over those that make no sense."""
    army = state.armies.get(slot)
    if army is None or army.out or len(orders) % _ORDER.size:
        return
    for what, value in _ORDER.iter_unpack(orders):
        if what < len(TROOPS) and value < len(terrain.marks) and terrain.marks[value] != "#":
            army.banners[what] = Banner(value, state.cycle + _FRESH_CYCLES)
        elif what == _RECRUIT and value <= MIXED:
            army.recruiting = value
