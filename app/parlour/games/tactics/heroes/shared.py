"""Traits and abilities that several classes or heroes have."""

from dataclasses import dataclass

from parlour.games.tactics.core.aims import around, square_in_sight
from parlour.games.tactics.core.asking import Ask, of_covered_cells
from parlour.games.tactics.core.attacks import Attack
from parlour.games.tactics.core.battle import Battle
from parlour.games.tactics.core.board import DISTANCE, Cells
from parlour.games.tactics.core.condition import become, gain
from parlour.games.tactics.core.deeds import Area, Do
from parlour.games.tactics.core.health import heal, hurt
from parlour.games.tactics.core.movement import Displace, walk
from parlour.games.tactics.core.odds import is_commanded
from parlour.games.tactics.core.powers import (
    Ability,
    Blow,
    Deed,
    Outcome,
    Pick,
    Power,
    Reaction,
    Trait,
    cost,
    reaction,
)
from parlour.games.tactics.core.seeing import standing_in
from parlour.games.tactics.core.state import Effect, State, Unit
from parlour.games.tactics.core.targets import near
from parlour.games.tactics.wire.names import Cause, FormId, ResourceId, TraitId


class Trample(Trait):
    def moved(self, play: Battle, unit: Unit, start: int, path: Cells) -> None:
        commanded = any(is_commanded(play.state, unit, cell) for cell in (start, unit.cell))
        for cell in path[:-1]:
            for other in standing_in(play.state, (cell,)):
                if other.seat != unit.seat and not other.hidden:
                    play.do(Attack(unit.id, other.id, self.id, Blow(basic=True, commanded=commanded)))


class CloseIn(Effect[None]):
    """A unit walks a path of its choice, and attacks if that has brought it beside its target."""

    unit: int
    target: int
    cause: Cause

    def paths(self, state: State, unit: Unit, target: Unit) -> dict[int, Cells]:
        raise NotImplementedError

    def start(self, play: Battle) -> None:
        unit = play.units[self.unit]
        choice = of_covered_cells(self.paths(play.state, unit, play.units[self.target]))
        play.call(Ask(unit.seat, "destination", self.cause, choice, unit.id, unit.id), self.chosen)

    def chosen(self, play: Battle, pick: Pick | None) -> None:
        unit = play.units[self.unit]
        walk(play, unit, pick.number if pick else unit.cell, self.cause)
        if DISTANCE[unit.cell][play.units[self.target].cell] == 1:
            play.do(Attack(unit.id, self.target, self.cause, Blow()))


class Pursuit(Trait):
    def __init__(self, *, hits_only: bool = False) -> None:
        super().__init__("pursuit")
        self.hits_only = hits_only

    def attacked(self, play: Battle, unit: Unit, target: Unit, outcome: Outcome) -> None:
        if play.state.is_active(unit) and (outcome == "hit" or not self.hits_only):
            unit.notes.setdefault("attacked", []).append(target.id)

    def turn_ended(self, play: Battle, unit: Unit) -> None:
        unit.notes["pursued"] = unit.notes.pop("attacked", [])

    def bonus(self, unit: Unit, target: Unit, blow: Blow) -> int:
        return target.id in unit.notes.get("pursued", ())


class Shove(Trait):
    def defended(self, play: Battle, unit: Unit, attacker: Unit, outcome: Outcome) -> None:
        if outcome == "miss" and attacker.visible:
            play.do(Displace(attacker.id, unit.seat, self.id, by=unit.id, optional=True))


class CloseQuarters(Trait):
    def __init__(self, *, basic_only: bool = False) -> None:
        super().__init__("close_quarters")
        self.basic_only = basic_only

    def bonus(self, unit: Unit, target: Unit, blow: Blow) -> int:
        return DISTANCE[unit.cell][target.cell] == 1 and (blow.basic or not self.basic_only)


class Burnout(Trait):
    def turn_ended(self, play: Battle, unit: Unit) -> None:
        hurt(play, unit, 1, self.id)


class SecondLife(Trait):
    """Instead of dying, it takes a form, which must lose this trait. Any new meter that may be is full."""

    def __init__(self, id: TraitId, form: FormId, hp: int) -> None:
        super().__init__(id)
        self.form, self.hp = form, hp

    def cheats_death(self, play: Battle, unit: Unit) -> bool:
        had = unit.profile.gauges
        become(play, unit, self.form)
        heal(play, unit, self.hp, self.id)
        for ability in unit.profile.abilities:
            if ability.starts_full and ability.id not in had:
                unit.gauges[ability.id] = ability.meter
        return True


@dataclass(eq=False)
class Earns(Power):
    """A resource, and how much of it each thing brings."""

    resource: ResourceId
    hit: int = 0
    own_miss: int = 0
    miss_on_it: int = 0
    enemy_miss_on_it: int = 0
    kill: int = 0
    double: int = 0
    defence_roll: int = 0
    attacking_action: int = 0

    def __post_init__(self) -> None:
        self.id = self.resource

    def attacked(self, play: Battle, unit: Unit, target: Unit, outcome: Outcome) -> None:
        gain(play, unit, self.resource, {"hit": self.hit, "miss": self.own_miss}.get(outcome, 0))

    def defended(self, play: Battle, unit: Unit, attacker: Unit, outcome: Outcome) -> None:
        if outcome == "miss":
            from_enemy = attacker.seat != unit.seat
            gain(play, unit, self.resource, self.miss_on_it + self.enemy_miss_on_it * from_enemy)

    def killed(self, play: Battle, unit: Unit, victim: Unit, cause: Cause, damage: int) -> None:
        gain(play, unit, self.resource, self.kill)

    def saw_double(self, play: Battle, unit: Unit) -> None:
        gain(play, unit, self.resource, self.double)

    def rolled_defence(self, play: Battle, unit: Unit) -> None:
        gain(play, unit, self.resource, self.defence_roll)

    def acted(self, play: Battle, unit: Unit, cause: Cause, deed: Deed, pick: Pick) -> None:
        gain(play, unit, self.resource, self.attacking_action * deed.attacks)


@dataclass(eq=False)
class Unlocks(Power):
    """Starting a turn with this much of a resource gives a form for good."""

    form: FormId
    amount: int
    of: ResourceId

    def turn_began(self, play: Battle, unit: Unit) -> None:
        if unit.gauges.get(self.of, 0) >= self.amount:
            become(play, unit, self.form)


class Mourns(Power):
    def saw_death(self, play: Battle, unit: Unit, dead: Unit) -> None:
        if dead.seat == unit.seat:
            become(play, unit, "bereaved")


def _gain_a_move(play: Battle, unit: Unit) -> None:
    assert play.state.turn
    play.state.turn.slots.move += 1


PARRY = Trait("parry")
PRECISE = Trait("precise")
COMMANDER = Trait("commander")
ARMOURED = Trait("armoured")
NEVER_HIDES = Trait("never_hides")
STORM_PROOF = Trait("storm_proof")
HAZE_PROOF = Trait("haze_proof")
TRAMPLE = Trample("trample")
SHOVE = Shove("shove")
BURNOUT = Burnout("burnout")
DODGE = Reaction("dodge", reaction(6), "dodge", full=True)
SWEEP = Ability("sweep", cost("A"), Area(around(near(2))))
ROW = Ability(
    "row", cost("A"), Do(_gain_a_move, lambda state, unit: None if state.is_active(unit) else "not_your_turn")
)
SHELLING = Area(square_in_sight)
