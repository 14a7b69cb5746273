"""How people play. Each figure is a judgement, and docs/load-testing.md lists them all."""

import math
import random

PARTY_SIZES = {2: 20, 3: 20, 4: 25, 5: 12, 6: 10, 7: 4, 8: 5, 9: 1, 10: 3}
"""The share of parties of each size, in per cent."""

PUBLIC_ROOM = 0.2
KNOWS_THE_ANSWER = (0.5, 0.5, 0.6, 0.75)
"""By stage, for a player who has not solved it yet."""
PASSES_IF_NOT = 0.25
REACTS_TO_A_REVEAL = 0.25
REMATCH = 0.75
PLIES_BEFORE_RESIGNING = 40
RESIGNS = 0.03
"""At each turn after that."""


def party_sizes(players, chance, size=None):
    """Parties that come to exactly that many players, none of them alone."""
    sizes = []
    while players:
        drawn = min(players, size or chance.choices(list(PARTY_SIZES), list(PARTY_SIZES.values()))[0])
        if players - drawn == 1:
            drawn += 1 if drawn == 2 else -1
        sizes.append(drawn)
        players -= drawn
    return sizes


def to_join():
    return random.uniform(1, 8)


def to_get_ready():
    # Less than 5 s apart, or the last one would be removed.
    return random.uniform(1, 4)


def to_choose():
    return _around(3)


def to_answer():
    return _around(6)


def to_move():
    return _around(2)


def to_react():
    return random.uniform(0.5, 4)


def to_read_the_standings():
    return random.uniform(4, 12)


def to_browse():
    return random.uniform(10, 50)


def _around(median):
    """Most are near the median, and a few take far longer."""
    return random.lognormvariate(math.log(median), 0.5)
