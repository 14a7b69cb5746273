"""What a scripted player prints: one JSON object to a line, named by its `event`."""

import json
from typing import Any

from msgspec.structs import asdict

from parlour.lockstep import Chat, Ended, Event, Lobby, Notice, Setup, Started, Turn
from parlour.lockstep.demo.simulation import Banners

_CYCLES_APART = 60


def emit(event: str, **fields: Any) -> None:
    print(json.dumps({"event": event, **fields}, default=sorted), flush=True)


def happened(event: Event) -> None:
    match event:
        case Started(setup):
            emit("started", game_type=setup.game_type, cycles_a_second=setup.speed, seed=setup.seed)
        case Chat() | Notice() | Ended():
            emit(type(event).__name__.lower(), **asdict(event))


def lobby(lobby: Lobby, you: int) -> None:
    emit(
        "lobby",
        you=you,
        slots=[asdict(slot) for slot in lobby.slots],
        game_type=lobby.game_type,
        cycles_a_second=lobby.speed,
        map=asdict(lobby.map) | {"sha256": lobby.map.sha256.hex()},
        obstacle=lobby.obstacle,
    )


class Reported(Banners):
    """Prints its state at the start, at intervals and at the end, so that runs can be compared."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._report()

    def step(self, turn: Turn) -> None:
        super().step(turn)
        if self.battle.state.cycle % _CYCLES_APART == 0 or self.is_over():
            self._report()

    def _report(self) -> None:
        state, place = self.battle.state, self.battle.terrain.place
        armies = [
            {
                "slot": slot,
                "side": army.side,
                "computer": army.computer,
                "soldiers": len(state.soldiers_of(slot)),
                "towers": [place(tower.cell) for tower in state.towers_of(slot)],
                "banners": [place(banner.cell) for banner in army.banners],
                "sees_towers": [place(tower.cell) for tower in state.towers if state.sees(slot, tower.cell)],
            }
            for slot, army in state.armies.items()
        ]
        emit("state", cycle=state.cycle, hash=self.state_hash().hex(), armies=armies, winners=state.winners)
