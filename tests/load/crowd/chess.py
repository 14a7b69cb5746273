"""A player of chess, who makes any of the moves that the view offers."""

import random

from tests.load.crowd import habits
from tests.load.crowd.player import Player


class ChessPlayer(Player):
    rematch_by_consent = True

    def _moment_of(self, game):
        return game.ply

    def _next_move(self, game):
        return (habits.to_move(), self._move) if game.may.moves else None

    def _move(self, due):
        game = self.connection.view.game
        if game.ply >= habits.PLIES_BEFORE_RESIGNING and random.random() < habits.RESIGNS:
            self._act(type="resign")
        else:
            self._act_for_all_to_see(due, type="move", ply=game.ply, uci=random.choice(game.may.moves))
