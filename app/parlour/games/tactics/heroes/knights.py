"""The Knight and its heroes."""

from parlour.games.tactics.core.aims import around, own_row_or_column
from parlour.games.tactics.core.asking import Ask, of_units, of_words
from parlour.games.tactics.core.attacks import Attack
from parlour.games.tactics.core.battle import Battle
from parlour.games.tactics.core.board import DISTANCE, Cells, ray_through
from parlour.games.tactics.core.condition import THIS_TURN, afflict
from parlour.games.tactics.core.deeds import Area, Do, Heal, OnUnit, Perform, Strike, Teleport
from parlour.games.tactics.core.gaits import ANY_RAY
from parlour.games.tactics.core.health import hurt
from parlour.games.tactics.core.kinds import Form, Kind
from parlour.games.tactics.core.movement import walks
from parlour.games.tactics.core.odds import odds_of
from parlour.games.tactics.core.powers import BASIC, Ability, Blow, Deed, Outcome, Pick, Trait, auto, cost
from parlour.games.tactics.core.state import LASTING, Effect, State, Unit
from parlour.games.tactics.core.targets import enemies, enemies_in_reach, in_sight, near, on_rays
from parlour.games.tactics.heroes.shared import COMMANDER, DODGE, PARRY, PRECISE, CloseIn, Earns, SecondLife
from parlour.games.tactics.wire.names import Cause

_RESISTS_FORTUNE_ON = 5


class Challenge(Strike):
    def do(self, play: Battle, unit: Unit, cause: Cause, pick: Pick) -> None:
        play.do(Duel(unit.id, pick.number))


class Duel(Effect[None]):
    unit: int
    target: int

    def start(self, play: Battle) -> None:
        play.call(Attack(self.unit, self.target, "duel", Blow()), self.exchanged)

    def exchanged(self, play: Battle, outcome: Outcome | None) -> None:
        unit, target = play.units[self.unit], play.units[self.target]
        if not outcome or not unit.on_board or target not in enemies_in_reach(play.state, unit):
            return
        if outcome != "miss":
            self.start(play)
        elif unit.hp > 1:
            play.call(
                Ask(unit.seat, "go_on", "duel", of_words(["go_on"]), unit.id, target.id, True), self.press
            )

    def press(self, play: Battle, pick: Pick | None) -> None:
        if pick:
            hurt(play, play.units[self.unit], 1, "duel")
            self.start(play)


def _roll_fortune(play: Battle, unit: Unit) -> None:
    die = play.roll(unit, "fortune")
    if die == 1:
        afflict(play, unit, "elusive", THIS_TURN)
    play.do(Perform(unit.id, "fortune", deed=die))


def _try_to_root(play: Battle, unit: Unit, enemy: Unit) -> None:
    if not play.passes(enemy, "fortune", _RESISTS_FORTUNE_ON):
        afflict(play, enemy, "rooted")


_FORTUNES = (
    Strike(enemies(near(1))),
    Do(lambda play, unit: afflict(play, unit, "warded", LASTING)),
    Teleport(),
    OnUnit(enemies(near(2)), _try_to_root),
    Heal(2),
    Strike(enemies(in_sight)),
)


class TwinBlades(Trait):
    def acted(self, play: Battle, unit: Unit, cause: Cause, deed: Deed, pick: Pick) -> None:
        if cause == "attack":
            play.do(SecondBlade(unit.id, pick.number))


class SecondBlade(Effect[None]):
    unit: int
    first_target: int

    def start(self, play: Battle) -> None:
        if (unit := play.units[self.unit]).on_board:
            others = [enemy for enemy in enemies_in_reach(play.state, unit) if enemy.id != self.first_target]
            choice = of_units(others, odds_of(play.state, unit, others, BASIC))
            play.call(Ask(unit.seat, "target", "twin_blades", choice, unit.id, optional=True), self.chosen)

    def chosen(self, play: Battle, pick: Pick | None) -> None:
        if pick:
            play.do(Attack(self.unit, pick.number, "twin_blades"))


def _landings(unit: Unit, enemy: Unit, paths: dict[int, Cells]) -> dict[int, Cells]:
    """The cells just before and behind the enemy, of which the first may be the unit's own."""
    paths, gap = {unit.cell: (), **paths}, DISTANCE[unit.cell][enemy.cell]
    ray = (unit.cell, *ray_through(unit.cell, enemy.cell))
    return {cell: paths[cell] for cell in ray[gap - 1 : gap + 2 : 2] if cell in paths}


def _lungeable(state: State, unit: Unit) -> list[Unit]:
    paths = walks(state, unit, ANY_RAY)
    return [enemy for enemy in enemies(on_rays)(state, unit) if _landings(unit, enemy, paths)]


class LungeAt(Strike):
    def do(self, play: Battle, unit: Unit, cause: Cause, pick: Pick) -> None:
        play.do(Lunge(unit.id, pick.number, cause))


class Lunge(CloseIn):
    def paths(self, state: State, unit: Unit, target: Unit) -> dict[int, Cells]:
        return _landings(unit, target, walks(state, unit, ANY_RAY))


KINDS = (
    Kind(unit_class="knight", hp=6, damage=2, gaits=("knight",), powers=(PRECISE,)),
    Kind(
        hero="champion",
        unit_class="knight",
        hp=8,
        powers=(
            COMMANDER,
            Ability("cleave", cost("A", 2), Area(own_row_or_column)),
            Ability("whirl", auto(3), Area(around(near(1)))),
            Ability("duel", cost("A", 5), Challenge(enemies_in_reach)),
        ),
    ),
    Kind(
        hero="pretender",
        unit_class="knight",
        hp=6,
        damage=1,
        powers=(COMMANDER, SecondLife("ascend", "ascendant", 13)),
        forms={
            "ascendant": Form(
                hp=13,
                damage=2,
                gaits=("ascendant",),
                reach="spear",
                powers=(PARRY, DODGE),
                loses=("commander", "ascend"),
            )
        },
    ),
    Kind(
        hero="hearthking",
        unit_class="knight",
        hp=9,
        reach="spear",
        powers=(
            PARRY,
            Ability("firebolt", cost("A", 2, charges=1), Strike(enemies(in_sight))),
            Ability("fire_ring", cost("A", 5, charges=1), Area(around(near(2)))),
            Ability("fortune", auto(3), Do(_roll_fortune), *_FORTUNES),
        ),
    ),
    Kind(
        hero="bladedancer",
        unit_class="knight",
        hp=8,
        powers=(
            TwinBlades("twin_blades"),
            Earns("focus", hit=1),
            Ability("lunge", (cost("AM", 2), cost("AM", pay=(2, "focus"))), LungeAt(_lungeable)),
            Ability(
                "flurry", cost("A", pay=(6, "focus")), Area(around(near(2)), Blow(bonus=1), enemies_only=True)
            ),
        ),
    ),
)
