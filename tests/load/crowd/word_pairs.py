"""A player of Word Pairs, who knows the catalogue."""

import json
import random
from time import monotonic

from tests.load.client.connection import command
from tests.load.crowd import habits
from tests.load.crowd.player import Player

EMOJI = ("👍", "❤️", "😂", "🎉", "👀")
WRONG_GUESSES = ("no idea, sorry", "something else", "the other one")
REACTION_GAP_SECONDS = 2.5


class WordPairsPlayer(Player):
    _reacted_at = 0

    def _moment_of(self, game):
        return game.step, game.round, game.stage

    def _next_move(self, game):
        if game.can_choose:
            return habits.to_choose(), self._choose
        if game.can_guess:
            return habits.to_answer(), self._answer
        if game.step == "summary" and random.random() < habits.REACTS_TO_A_REVEAL:
            return habits.to_react(), self._react
        return None

    def _choose(self, _due):
        game = self.connection.view.game
        category = random.choice(json.loads(bytes(game.categories)))
        self._act(type="choose", category=category, round=game.round)

    def _answer(self, due):
        game = self.connection.view.game
        text = self._venue.answers.get((game.category, game.prompt))
        if text is None:
            self._venue.meter.fail("catalogue", "unknown prompt: give --catalog the server's own export")
        if text is None or random.random() >= habits.KNOWS_THE_ANSWER[game.stage]:
            if random.random() < habits.PASSES_IF_NOT:
                self._act(type="pass", round=game.round, stage=game.stage)
                return
            text = random.choice(WRONG_GUESSES)
        self._act_for_all_to_see(due, type="guess", round=game.round, stage=game.stage, text=text)

    def _react(self, _due):
        if monotonic() - self._reacted_at > REACTION_GAP_SECONDS:
            self.connection.attempt(command("react", emoji=random.choice(EMOJI)))
            self._reacted_at = monotonic()
