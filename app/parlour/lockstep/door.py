"""Whom a host lets in."""

import hmac
import secrets

from parlour.lockstep.game import Game, Simulation
from parlour.lockstep.messages import WIRE_VERSION, Challenge, End, Join, Update


class Door:
    def __init__(self, game: Game[Simulation]) -> None:
        self._game = game
        self._secret = secrets.token_bytes(32)

    def objection(self, endpoint: int, join: Join) -> End | Update | Challenge | None:
        if join.game != self._game.id:
            return End("wrong_game")
        if (join.wire, join.build) != (WIRE_VERSION, self._game.build):
            return Update(self._game.build, join.build)
        # Only who receives at an address can echo its token, so a forged one is sent no lobby or map.
        token = hmac.digest(self._secret, endpoint.to_bytes(2), "sha256")[:8]
        return None if hmac.compare_digest(token, join.token) else Challenge(token)
