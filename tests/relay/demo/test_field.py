import pytest

from parlour.lockstep.demo import maps
from parlour.lockstep.demo.game.battle import Battle, Entrant
from parlour.lockstep.demo.terminal.field import Field


@pytest.mark.parametrize("name", maps.NAMES)
def test_the_arrows_lead_from_every_tower_to_every_other(name):
    battle = Battle(maps.load(name).data, [Entrant(0, 0), Entrant(1, 1)], seed=1)
    field = Field(battle, 0, {})
    for start in battle.terrain.towers:
        reached = [start]
        for tower in reached:
            for key in ("up", "down", "left", "right"):
                field.cursor = tower
                field.press(key)
                if field.cursor not in reached:
                    reached.append(field.cursor)
        assert sorted(reached) == battle.terrain.towers
