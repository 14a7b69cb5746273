"""Banners as the library runs it."""

from parlour.lockstep import Game, Setup, Turn
from parlour.lockstep.demo.game.battle import Battle, Entrant

BUILD = "1"
"""Change it with any rule, since two sets of rules cannot stay in step."""


class Banners:
    def __init__(self, setup: Setup) -> None:
        entrants = [
            Entrant(slot, side=min(setup.allies(slot)), computer=player.kind == "computer")
            for slot, player in setup.players.items()
        ]
        self.battle = Battle(setup.map, entrants, setup.seed)

    def step(self, turn: Turn) -> None:
        self.battle.step(turn.commands, turn.removed)

    def state_hash(self) -> bytes:
        return self.battle.digest()

    def is_over(self) -> bool:
        return self.battle.state.winners is not None


GAME = Game("banners", BUILD, Banners)
