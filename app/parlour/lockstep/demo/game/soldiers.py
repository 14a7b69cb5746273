"""Soldiers fight what is in reach, close on what is near, and otherwise follow their banner."""

from parlour.lockstep.demo.game.state import TROOPS, Soldier, State
from parlour.lockstep.demo.game.terrain import Terrain

_ALERT = 4
_CYCLES_A_BLOW = 20


def act(state: State, terrain: Terrain) -> None:
    due = [soldier for soldier in state.soldiers if soldier.acts_at <= state.cycle]
    if not due:
        return
    ground = {soldier.cell: soldier for soldier in state.soldiers}
    for soldier in due:
        _act(state, terrain, ground, soldier)
    # The fallen go only now, so that striking first in a cycle is no advantage.
    state.soldiers = [soldier for soldier in state.soldiers if soldier.health > 0]


def _act(state: State, terrain: Terrain, ground: dict[int, Soldier], soldier: Soldier) -> None:
    troop, banner = TROOPS[soldier.troop], state.armies[soldier.slot].banners[soldier.troop]
    soldier.acts_at = state.cycle + troop.cycles_a_step
    onward = _onward(state, terrain, ground, soldier, banner.cell)
    if foe := _nearest_foe(state, terrain, soldier):
        gap = terrain.apart(soldier.cell, foe.cell)
        retreating = state.cycle < banner.fresh_until and terrain.apart(onward, foe.cell) > gap
        if not retreating and gap <= troop.reach:
            foe.health -= (4 if troop.beats == foe.troop else 1) + state.roll(2)
            soldier.acts_at = state.cycle + _CYCLES_A_BLOW
            return
        if not retreating:
            free = [cell for cell in terrain.exits[soldier.cell] if cell not in ground]
            onward = next((cell for cell in free if terrain.apart(cell, foe.cell) < gap), onward)
    _move(ground, soldier, onward)


def _nearest_foe(state: State, terrain: Terrain, soldier: Soldier) -> Soldier | None:
    side = state.armies[soldier.slot].side
    foes = {slot for slot, army in state.armies.items() if army.side != side}
    nearest, least = None, _ALERT + 1
    for other in state.soldiers:
        if other.slot in foes and (gap := terrain.apart(soldier.cell, other.cell)) < least:
            nearest, least = other, gap
    return nearest


def _onward(state: State, terrain: Terrain, ground: dict[int, Soldier], soldier: Soldier, goal: int) -> int:
    """A cell nearer the goal, or the soldier's own."""
    walks = terrain.walks_to(goal)
    left = walks.get(soldier.cell, 0)
    nearer = [cell for cell in terrain.exits[soldier.cell] if walks.get(cell, left) < left]
    if free := [cell for cell in nearer if cell not in ground]:
        return free[state.roll(len(free))]
    for cell in nearer:
        # Friends who are bound elsewhere change places, or a pass would jam.
        other = ground[cell]
        if (
            state.allied(soldier.slot, other.slot)
            and state.armies[other.slot].banners[other.troop].cell != goal
        ):
            return cell
    return soldier.cell


def _move(ground: dict[int, Soldier], soldier: Soldier, cell: int) -> None:
    del ground[soldier.cell]
    if other := ground.get(cell):
        other.cell = soldier.cell
        ground[other.cell] = other
    soldier.cell = cell
    ground[cell] = soldier
