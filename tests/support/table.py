"""A room played through the pure rules alone, on a clock that the test moves."""

from uuid import uuid4

import msgspec
import pytest

from parlour.errors import Refusal
from parlour.games.word_pairs.game import WordPairs
from parlour.games.word_pairs.pairs import CATEGORIES, Pair
from parlour.identity.profiles import Profile
from parlour.kit.room import MemoryRoom
from parlour.rooms.rules.commands import Away, Back, Create, Entry
from parlour.rooms.rules.decide import open_room
from parlour.rooms.rules.model import Charter, Timings
from parlour.rooms.rules.plan import Order
from parlour.rooms.rules.referee import Referee

START = 1_000_000


def made_up_pairs(each=20, categories=CATEGORIES):
    return [
        Pair(name, category, f"prompt {name}.", f"answer {name}.", (f"also {name}.",), hints)
        for category in categories
        for name in (f"{category} {number}" for number in range(each))
        for hints in [tuple(f"hint{stage} {name}." for stage in (1, 2, 3))]
    ]


def charter_for(code, game, seats, secret):
    return Charter(
        code=code, game=game.id, capacity=seats, public=False, options={}, secret=secret, timings=Timings()
    )


class Table(MemoryRoom):
    """People are known by their names. The first of them creates the room, and the others join it."""

    def __init__(self, names="a", capacity=None, game=None, pairs=None, secret=b"secret"):
        self.pairs = pairs or made_up_pairs()
        game = game or WordPairs()
        charter = charter_for("7K3M9QXA", game, capacity or max(2, len(names)), secret)
        opening = Entry(Create(uuid4(), charter), START, names[0], Profile(names[0], names[0], "otter"))
        super().__init__(open_room(opening), Referee(game, lambda *_: self.pairs))
        self.journal.append(opening)
        for name in names[1:]:
            self.send(name, "join")

    @property
    def seated(self):
        return "".join(player.profile.id for player in self.room.players)

    def carry_out(self, *orders):
        plan = self.plan(*orders)
        self.keep(plan)
        for refusal in filter(None, plan.refusals):
            raise refusal
        return plan

    def send(self, name, type, **fields):
        self.carry_out(self.order(name, {"id": str(uuid4()), "type": type} | fields))
        return self.view(name)

    def act(self, name, type, **fields):
        return self.send(name, "act", action={"type": type} | fields)

    def ready(self, names):
        for name in names:
            self.send(name, "ready", ready=True)
        return self

    def away(self, names):
        self.carry_out(*(Order(name, Away()) for name in names))

    def back(self, names):
        self.carry_out(*(Order(name, Back()) for name in names))

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.carry_out()
        return self

    def start(self):
        return self.ready(self.seated).wait(self.referee.lobby.countdown / 1000)

    def view(self, name="a"):
        return msgspec.json.decode(msgspec.json.encode(self.snapshot.view(name, self.now, 0)))

    def game(self, name="a"):
        return self.view(name)["game"]


class WordPairsTable(Table):
    @property
    def pair(self):
        pair_id = msgspec.json.decode(self.room.match.state)["pair"]["id"]
        return next(pair for pair in self.pairs if pair.id == pair_id)

    def choose(self, category="colors"):
        self.act(self.seated[self.game()["chooser"]], "choose", category=category)
        return self

    def guess(self, name, text):
        game = self.game(name)
        return self.act(name, "guess", round=game["round"], stage=game["stage"], text=text)["game"]

    def solve(self, names):
        for name in names:
            self.guess(name, self.pair.answer)
        return self

    def play_out(self, category="colors"):
        """Everyone solves each remaining round, in the order of their seats. Returns the pairs drawn."""
        drawn = []
        while self.room.phase == "playing":
            drawn.append(self.choose(category).pair)
            self.solve(self.seated).wait(6)
        return drawn


def refused(code, reason=None):
    return pytest.raises(
        Refusal,
        check=lambda refusal: refusal.code == code and reason in (None, refusal.details.get("reason")),
    )
