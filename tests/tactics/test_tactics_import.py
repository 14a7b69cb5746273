"""A state as a file: whatever is exported comes back, and nothing that is accepted breaks the rules."""

import json
from collections import Counter
from contextlib import suppress
from itertools import permutations
from random import Random
from typing import get_args

import msgspec
import pytest

from parlour.games.tactics.core.kinds import KINDS as HEROES
from parlour.games.tactics.core.kinds import profile_of
from parlour.games.tactics.deciding import legal_actions
from parlour.games.tactics.sandbox import wire
from parlour.games.tactics.sandbox.bench import Bench
from parlour.games.tactics.sandbox.game import TacticsSandbox
from parlour.games.tactics.wire import names
from parlour.sdk import Chance, Context, Illegal
from tests.tactics.support import at_random
from tests.tactics.test_tactics_sandbox import ATTACK, Sandbox

RULES = TacticsSandbox()
KINDS = get_args(names.ClassId) + get_args(names.HeroId)
VOCABULARIES = [
    KINDS,
    *map(get_args, (names.Phase, names.RuleId, names.MarkerId, names.GaitId, names.FormId, names.DecreeId)),
    ("reserve", "board", "away", "dead"),
]
ODDITIES = [None, True, -3, -1, 0, 1, 2, 7, 40, 81, 10**18, 1.5, "", "__init__", [], [0], [[]], {}, {"0": 0}]


def stored(bench):
    return msgspec.json.decode(msgspec.json.encode(bench), type=Bench)


def shown(bench):
    return json.loads(msgspec.json.encode(RULES.view(bench, 0)))


def any_tool(bench, random):
    units, cell = bench.battle.units, random.randrange(18, 63)
    unit = random.randrange(len(units) or 1)
    gauges = {name: size or 15 for name, size in units[unit].profile.gauges.items()} if units else {}
    spawn = wire.TacticsSpawn(random.choice(KINDS), random.randrange(2), cell)
    rare = [
        wire.TacticsRemove(unit),
        wire.TacticsSetUnit(unit, cell=cell),
        wire.TacticsSetUnit(unit, hp=1, hidden=random.random() < 0.5),
        wire.TacticsSetUnit(unit, statuses=random.sample(get_args(names.StatusId), 2)),
        wire.TacticsLay(random.choice(get_args(names.MarkerId)), cell),
        wire.TacticsLift(0),
        wire.TacticsSetRule(random.choice(get_args(names.RuleId))),
        wire.TacticsSetDice([random.randint(1, 9) for _ in range(5)]),
        wire.TacticsClearPrompt(),
        wire.TacticsSetPhase(random.choice([*get_args(names.Phase), *["battle"] * 6])),
    ]
    charge, activate = wire.TacticsSetUnit(unit, gauges=gauges), wire.TacticsActivate(unit, unit % 2 == 0)
    return random.choice([spawn, charge, activate, random.choice(rare), random.choice(rare)])


def wander(bench, random, steps):
    """Yields each bench of a walk by legal actions, which must be taken, and tools, which may be refused."""
    for _ in range(steps):
        ctx = Context(now=0, seats=1, present=(0,), chance=Chance(b"", random.randrange(10**9)))
        legal = legal_actions(bench.battle, bench.seat)
        if legal and random.random() < 0.6:
            bench = RULES.apply(stored(bench), 0, at_random(legal, random), ctx)
        else:
            with suppress(Illegal):
                bench = RULES.apply(stored(bench), 0, any_tool(bench, random), ctx)
        yield bench


def imported(saved):
    ctx = Context(now=0, seats=1, present=(0,), chance=Chance(b"another", 0))
    return RULES.apply(RULES.setup(ctx), 0, wire.TacticsImport(saved), ctx)


def essence(bench):
    """All but the log and the numbering of prompts."""
    view = shown(bench)
    view["game"]["log"] = view["example"] = None
    (view["game"]["prompt"] or {}).pop("id", None)
    return view


def parts(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from parts(node[key])


def spoil(saved, random):
    units = saved["state"].get("units")
    if isinstance(units, list) and units and random.random() < 0.4:
        gaits, abilities = get_args(names.GaitId), get_args(names.AbilityId)
        added = {
            "forms": random.sample(get_args(names.FormId), random.randint(1, 2)),
            "statuses": {random.choice(get_args(names.StatusId)): random.randint(-3, 3)},
            "extraGaits": random.sample(gaits, 2),
            "usedUp": random.sample([*abilities, *["refit", "frenzy", "haze", "ambush", "burst"] * 10], 1),
            "notes": {random.choice(["culled", "attacked", "pursued"]): [random.randrange(9)]},
            "place": random.choice(["reserve", "away", "dead"]),
            "hidden": True,
            "king": True,
            "timer": random.randint(-3, 3),
        }
        random.choice(units).update([random.choice(list(added.items()))])
        return
    node, key = random.choice(list(parts(saved)))
    kindred = [words for words in VOCABULARIES if node[key] in words]
    if kindred:
        node[key] = random.choice(kindred[0])
    elif random.random() < 0.2:
        del node[key]
    elif type(node[key]) is int and random.random() < 0.6:
        node[key] += random.choice([-9, -1, 1, 9])
    else:
        node[key] = json.loads(json.dumps(random.choice(ODDITIES)))


SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(4, 30))]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_state_that_can_be_reached_comes_back_from_its_file(seed):
    prompts = 0
    for bench in wander(Sandbox().state, Random(seed), 300):
        assert essence(imported(shown(bench)["saved"])) == essence(bench)
        prompts += bench.trail is not None
    assert prompts


@pytest.mark.parametrize("seed", SEEDS)
def test_a_spoilt_file_is_refused_or_can_be_played_on(seed):
    random, verdicts = Random(seed), Counter()
    for bench in wander(Sandbox().state, random, 300):
        spoil(saved := shown(bench)["saved"], random)
        try:
            accepted = imported(saved)
        except Illegal:
            verdicts["refused"] += 1
            continue
        verdicts["accepted"] += 1
        *_, last = wander(accepted, random, 12)
        assert essence(imported(shown(last)["saved"])) == essence(last)
    assert min(verdicts["refused"], verdicts["accepted"]) > 30


@pytest.mark.parametrize("hero", [hero for hero, kind in HEROES.items() if kind.forms])
def test_a_hero_in_any_mix_of_its_forms_can_be_played_on(hero):
    box = Sandbox(2).do("spawn", kind=hero, seat=0, cell=50).do("spawn", kind="rider", seat=0, cell=30)
    forms, random = HEROES[hero].forms, Random(0)
    for mix in [each for size in range(len(forms) + 1) for each in permutations(forms, size)]:
        for hurt in (0, 1):
            saved, profile = shown(box.state)["saved"], profile_of(hero, mix)
            gauges = {name: size or 15 for name, size in profile.gauges.items()}
            saved["state"]["units"][2] |= {"forms": mix, "gauges": gauges, "hp": hurt or profile.max_hp}
            bench = imported(saved | {"then": {"type": "activate", "unit": 2, "fromStart": True}})
            for each in wander(bench, random, 10):
                assert essence(imported(shown(each)["saved"])) == essence(each)


def test_a_repeatable_ability_cannot_be_used_up():
    saved = Sandbox(15).view(0)["saved"]
    saved["state"]["units"][2]["usedUp"] = ["barrage"]
    Sandbox().refuses("cannot have used up barrage", "import", saved=saved)


def test_an_open_prompt_is_saved_as_the_way_to_it_with_the_dice_that_fell():
    box = Sandbox(6).do("set_dice", dice=[]).act(0, ATTACK).do("set_dice", dice=[1, 2])
    saved, prompt = box.view(0)["saved"], box.shown["prompt"]
    assert (saved["then"], saved["state"]["dice"]) == (ATTACK, [*prompt["dice"], 1, 2])
    box.do("load_example", number=2).do("import", saved=saved)
    assert box.shown["prompt"] == prompt | {"id": prompt["id"] + 1}


@pytest.mark.parametrize(
    ("in_file", "in_state", "message"),
    [
        ({}, {"flow": {"steps": [{"step": "BeginTurn", "unit": 0, "stage": "__init__"}]}}, "has no `flow`"),
        ({}, {"flow": {"steps": [{"step": "Ask", "stage": "nothing", "received": [1]}]}}, "has no `flow`"),
        ({"steps": [{"step": "Burst", "dummy": 99}]}, {}, "unknown field `steps`"),
        ({"format": "chess"}, {}, "not a state that the sandbox exported"),
        ({"then": {"type": "import", "saved": {}}}, {}, "Invalid value 'import'"),
        ({"then": {"type": "attack", "target": 0}}, {}, "not one of the choices"),
        ({"answers": [None]}, {}, "more `answers` than prompts"),
        ({}, {"round": "1"}, r"Expected `int`, got `str` - at `\$.state.round`"),
        ({}, {"queue": [0, 5]}, "`queue` must be from 0 to 1, not 5"),
        ({}, {"dice": [0]}, "A die must be from 1 to 99, not 0"),
        ({}, {"markers": [{"kind": "stake"}]}, "number of cells must be 1, not 0"),
        ({}, {"phase": "draft"}, "no board"),
        ({}, {"dice": [1] * 25_000}, "may be 49,152 bytes"),
    ],
)
def test_a_refusal_names_the_fault_and_changes_nothing(in_file, in_state, message):
    saved = Sandbox(2).view(0)["saved"]
    Sandbox().refuses(message, "import", saved=saved | {"state": saved["state"] | in_state} | in_file)
