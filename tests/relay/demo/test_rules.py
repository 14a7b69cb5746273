import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.lockstep.demo import maps
from parlour.lockstep.demo.game import orders
from parlour.lockstep.demo.game.battle import LANDLESS_CYCLES, Battle, Entrant
from parlour.lockstep.demo.game.state import ARCHERS, RIDERS, SPEARS, TROOPS, Banner, Soldier
from parlour.lockstep.demo.game.terrain import USUAL_CYCLES, BadMap, Terrain

MEADOW = maps.load("meadow").data
RIVALS = [Entrant(0, 0), Entrant(1, 1)]
COMPUTERS = [Entrant(0, 0, computer=True), Entrant(1, 1, computer=True)]


def run(battle, cycles, commands=None):
    for cycle in range(cycles):
        battle.step(commands.items() if commands and not cycle else ())
    return battle.state


def everyone_to(cell):
    return b"".join(orders.march(troop, cell) for troop in range(len(TROOPS)))


@pytest.mark.parametrize("name", maps.NAMES)
def test_computers_finish_a_match_on_every_map(name):
    state = run(Battle(maps.load(name).data, COMPUTERS, seed=1), USUAL_CYCLES)
    assert state.winners
    assert len({soldier.cell for soldier in state.soldiers}) == len(state.soldiers)


def test_a_seed_decides_the_whole_match():
    battles = [Battle(MEADOW, COMPUTERS, seed) for seed in (7, 7, 8)]
    first, same, other = (run(battle, 900).soldiers for battle in battles)
    assert msgspec.to_builtins(first) == msgspec.to_builtins(same) != msgspec.to_builtins(other)
    assert battles[0].digest() == battles[1].digest() != battles[2].digest()


@pytest.mark.parametrize(
    "change",
    [
        lambda state: setattr(state.armies[1], "side", 0),
        lambda state: state.vision.update({0: state.vision[0] ^ 1 << 500}),
        lambda state: setattr(state.soldiers[-1], "health", 1),
        lambda state: setattr(state.towers[0], "siege", 1),
        lambda state: setattr(state.armies[0].banners[2], "cell", 0),
        lambda state: state.roll(2),
    ],
    ids=["alliances", "vision", "soldiers", "towers", "orders", "luck"],
)
def test_the_hash_covers_everything_from_cycle_zero(change):
    battle = Battle(MEADOW, RIVALS, seed=1)
    before = battle.digest()
    change(battle.state)
    assert battle.digest() != before


def test_allies_share_what_they_see_and_enemies_do_not():
    battle = Battle(MEADOW, [Entrant(0, 0), Entrant(1, 0), Entrant(2, 1)], seed=1)
    homes = battle.terrain.starts[:3]
    assert [[battle.state.sees(slot, home) for home in homes] for slot in range(3)] == [
        [True, True, False],
        [True, True, False],
        [False, False, True],
    ]


def test_soldiers_take_a_tower_which_then_raises_what_was_asked_for():
    battle = Battle(MEADOW, RIVALS, seed=1)
    state = run(battle, 600, {0: everyone_to(battle.terrain.starts[2]) + orders.recruit(ARCHERS)})
    assert len(state.towers_of(0)) == 2
    assert {soldier.troop for soldier in state.soldiers_of(0)[6:]} == {ARCHERS}


@pytest.mark.parametrize("slot", [0, 1])
@pytest.mark.parametrize(("winner", "loser"), [(SPEARS, RIDERS), (RIDERS, ARCHERS), (ARCHERS, SPEARS)])
def test_each_troop_beats_one_other(winner, loser, slot):
    battle = Battle(MEADOW, RIVALS, seed=1)
    state, middle = battle.state, 3 * battle.terrain.width + 19
    state.soldiers = [
        Soldier(slot, winner, middle - 2, TROOPS[winner].health, 0),
        Soldier(1 - slot, loser, middle + 2, TROOPS[loser].health, 0),
    ]
    for army in state.armies.values():
        army.banners = [Banner(middle) for _ in TROOPS]
    assert [soldier.troop for soldier in run(battle, 170).soldiers] == [winner]


def test_a_side_that_stays_without_towers_loses():
    battle = Battle(MEADOW, RIVALS, seed=1)
    battle.state.towers_of(1)[0].owner = None
    battle.state.soldiers = []
    assert run(battle, LANDLESS_CYCLES - 1).winners is None
    assert run(battle, 1).winners == [0]


def test_equal_towers_at_the_end_are_a_draw():
    battle = Battle(MEADOW, RIVALS, seed=1)
    battle.state.cycle = USUAL_CYCLES - 1
    assert run(battle, 1).winners == [0, 1]


def test_the_computer_takes_over_from_a_player_who_leaves():
    battle = Battle(MEADOW, RIVALS, seed=1)
    battle.step(departed=[1])
    state = run(battle, 600)
    assert len(state.towers_of(1)) > len(state.towers_of(0)) == 1


@given(st.binary(max_size=12) | st.builds(orders.march, st.integers(0, 5), st.integers(0, 700)))
def test_any_bytes_are_safe_as_orders_and_touch_only_their_sender(data):
    state = run(Battle(MEADOW, RIVALS, seed=1), 20, {0: data, 5: data})
    assert state.armies[1] == Battle(MEADOW, RIVALS, seed=1).state.armies[1]


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "from 1 to 50 rows"),
        (b"." * 101, "at most 100 cells"),
        (b"12345678\n...", "equally long"),
        (b"12345678\n\x1b[2J\xff...", "holds only"),
        (b"12345677\n........", "starts 1 to 8 once"),
        (b"12345678\n....#...", "walking distance"),
        (b"12345678" + b"T" * 33, "at most 40 towers"),
    ],
)
def test_a_bad_map_is_refused_with_the_reason(data, complaint):
    with pytest.raises(BadMap, match=complaint):
        Terrain(data)


def test_a_map_saved_on_windows_is_the_same_map():
    assert Terrain(b"\xef\xbb\xbf12345678\r\n........\r\n").marks == "12345678........"
