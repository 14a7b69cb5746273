"""The Berserker and its heroes."""

from parlour.games.tactics.core.aims import any_row_or_column, around
from parlour.games.tactics.core.asking import of_numbers
from parlour.games.tactics.core.battle import Battle
from parlour.games.tactics.core.board import DISTANCE, Cells
from parlour.games.tactics.core.condition import become, gain, revert
from parlour.games.tactics.core.deeds import Area, Do, Strike, Teleport
from parlour.games.tactics.core.gaits import ROLLED
from parlour.games.tactics.core.health import heal, missing_hp
from parlour.games.tactics.core.kinds import Form, Kind
from parlour.games.tactics.core.movement import walks
from parlour.games.tactics.core.powers import Ability, Deed, Pick, auto, cost, exactly
from parlour.games.tactics.core.state import State, Unit
from parlour.games.tactics.core.targets import allies, enemies, in_sight, near
from parlour.games.tactics.heroes.shared import (
    ARMOURED,
    BURNOUT,
    COMMANDER,
    DODGE,
    PARRY,
    PRECISE,
    ROW,
    SHOVE,
    TRAMPLE,
    CloseIn,
    CloseQuarters,
    Earns,
    SecondLife,
    Unlocks,
)
from parlour.games.tactics.wire.choices import TacticsChoice
from parlour.games.tactics.wire.names import Cause, Reason


def _approaches(state: State, unit: Unit, ally: Unit) -> dict[int, Cells]:
    paths = {unit.cell: (), **walks(state, unit, ROLLED["berserker"][-1])}
    return {cell: path for cell, path in paths.items() if DISTANCE[cell][ally.cell] == 1}


def _cullable(state: State, unit: Unit) -> list[Unit]:
    return [
        ally
        for ally in allies(near(2))(state, unit)
        if ally.hp <= unit.damage and ally.counts and _approaches(state, unit, ally)
    ]


class Condemn(Strike):
    asks = "ally"

    def do(self, play: Battle, unit: Unit, cause: Cause, pick: Pick) -> None:
        play.do(Execution(unit.id, pick.number, cause))


class Execution(CloseIn):
    def paths(self, state: State, unit: Unit, target: Unit) -> dict[int, Cells]:
        return _approaches(state, unit, target)


class Cull(Ability):
    def killed(self, play: Battle, unit: Unit, victim: Unit, cause: Cause, damage: int) -> None:
        if cause != self.id or victim.seat != unit.seat:
            return
        unit.extra_damage += 1
        heal(play, unit, damage, cause)
        culled = unit.notes.setdefault("culled", [])
        culled.append(victim.id)
        if len(culled) > 1:
            learned = dict.fromkeys(gait for each in culled for gait in play.units[each].profile.gaits)
            unit.extra_gaits = tuple(gait for gait in learned if gait not in unit.profile.gaits)


class Feed(Deed):
    asks = "amount"
    lacking = "resource_low"

    def barred(self, state: State, unit: Unit) -> Reason | None:
        return None if missing_hp(unit) else "unhurt"

    def choice(self, state: State, unit: Unit) -> TacticsChoice:
        return of_numbers(1, min(unit.gauges.get("hunger", 0), missing_hp(unit)))

    def do(self, play: Battle, unit: Unit, cause: Cause, pick: Pick) -> None:
        gain(play, unit, "hunger", -pick.number)
        heal(play, unit, pick.number, cause)


_POTSHOT = Strike(enemies(in_sight), exactly(1))
_SURGE = Area(any_row_or_column, exactly(1))

KINDS = (
    Kind(unit_class="berserker", hp=8, damage=2, gaits=("berserker",), powers=(DODGE,)),
    Kind(
        hero="despot",
        unit_class="berserker",
        hp=11,
        powers=(
            COMMANDER,
            Ability("invade", cost("M", 3), Teleport()),
            Cull("cull", auto(), Condemn(_cullable), optional=True),
        ),
    ),
    Kind(
        hero="ironhand",
        unit_class="berserker",
        hp=10,
        also_moves_as=("knight",),
        powers=(
            PRECISE,
            Ability("bolt", cost("A"), _POTSHOT),
            Ability("cannon", cost("A", 2), Strike(enemies(in_sight))),
            Ability("frenzy", cost("", 3, once=True), Do(lambda play, unit: become(play, unit, "frenzied"))),
        ),
        forms={
            "frenzied": Form(
                also_moves_as=("assassin",),
                reach="spear",
                powers=(
                    ARMOURED,
                    CloseQuarters(basic_only=True),
                    BURNOUT,
                    Ability("rampage", cost("A"), Area(around(near(1)))),
                    Ability("calm", cost(), Do(lambda play, unit: revert(play, unit, "frenzied"))),
                ),
            )
        },
    ),
    Kind(
        hero="tidebreaker",
        unit_class="berserker",
        hp=9,
        also_moves_as=("spearman",),
        reach="spear",
        powers=(
            PARRY,
            SHOVE,
            Ability("harpoon", cost("A"), _POTSHOT),
            Ability("surge", auto(2), _SURGE),
            SecondLife("undying", "returned", 3),
        ),
        forms={
            "returned": Form(
                powers=(ARMOURED, CloseQuarters(), BURNOUT, Ability("surge", auto(), _SURGE)),
                loses=("undying",),
            )
        },
    ),
    Kind(
        hero="devourer",
        unit_class="berserker",
        hp=10,
        also_moves_as=("assassin",),
        powers=(
            Earns("hunger", hit=1, kill=3),
            Ability("feed", cost("A"), Feed()),
            Unlocks("ravenous", 6, "hunger"),
        ),
        forms={"ravenous": Form(also_moves_as=("rider",), powers=(TRAMPLE, ROW))},
    ),
)
