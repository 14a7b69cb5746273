"""Matches that the games' bots play for people, up to a chosen point."""

from typing import NamedTuple

from parlour.kit.room import MemoryRoom
from parlour.rooms.rules.model import decode_room
from tests.benchmarks.chess_moves import drawn_out, games
from tests.benchmarks.survey.table import GROWTH
from tests.support.history import begin

MOST_OBSERVERS = 25


class Game(NamedTuple):
    id: str
    seats: int
    moves: int
    """How far the usual match has come."""
    options: dict | None = None
    can_be_cut_short: bool = True


GAMES = {
    game.id: game
    for game in (
        Game("word-pairs", 4, 5, can_be_cut_short=False),
        Game("chess", 2, 50),
        Game("three-kingdoms", 8, 30, can_be_cut_short=False),
        Game("tactics", 2, 25, {"mode": "draft"}),
        Game("fill", 2, 4),
    )
}


class Move(NamedTuple):
    player: object
    action: dict
    versions: dict
    """What each person's version will be once it has been made."""


class Sitting:
    """One room after another. Whenever a match has gone too far past its point, a new one takes its place."""

    def __init__(self, site, game, seats, moves, observers=0):
        self._site, self._local, self._game = site, site.local, game
        self._referee = site.local.node.referees[game.id]
        self._seats, self._moves, self._observers = seats, moves, observers
        self._begin()

    @classmethod
    def long(cls, site, game):
        return cls(site, game, game.seats, game.moves * site.scale)

    @classmethod
    def crowded(cls, site, game):
        """As few seats as there may be and one observer, or as many of both."""
        observers = MOST_OBSERVERS if site.scale == GROWTH else 1
        return cls(site, game, _fewest_or_most(site, game), 0, observers)

    @classmethod
    def finished(cls, site, game):
        """A game that no one player can end is made longer by more seats."""
        if game.can_be_cut_short:
            sitting = cls.long(site, game)
        else:
            sitting = cls(site, game, _fewest_or_most(site, game), 0)
            sitting._play_up_to(float("inf"))
        sitting._end()
        return sitting

    @property
    def people(self):
        return self.players + self.observers

    def next_move(self):
        while not (wish := self._next_wish()) or self.room.running.revision > 1.2 * self._moves + 20:
            self._begin()
        player, action = wish
        memory = MemoryRoom(self.room, self._referee)
        after = memory.plan(memory.order(player.id, {"type": "act", "action": action})).latest.room
        return Move(player, action, {each.id: after.version_for(each.id) for each in self.people})

    def _begin(self):
        api, game = self._local.api, self._game
        while True:
            self._local.clock.time = self._site.later
            self.players = [api.guest() for _ in range(self._seats)]
            self.observers = [api.guest() for _ in range(self._observers)]
            self.code = begin(self.players, game=game.id, options=game.options, public=True)
            assert all(each.send(self.code, "observe").ok for each in self.observers)
            if game.id == "chess":
                plies = int(1.2 * self._moves) + 22
                self._script = next(games(drawn_out, plies, self._site.chance.getrandbits(32))).actions
            if self._play_up_to(self._moves):
                return

    def _play_up_to(self, moves):
        """False if the match ended first."""
        while (wish := self._next_wish()) and self.room.running.revision < moves:
            assert wish[0].send(self.code, "act", action=wish[1]).ok
        return bool(wish)

    def _next_wish(self):
        """A player and their action, once any wait is over. None when the match has ended."""
        while (room := self._read()).phase != "finished":
            for seat, player in enumerate(self.players if room.match else ()):
                if action := self._choice(room, seat):
                    return player, action
            self._wait_for_the_deadline()
        return None

    def _choice(self, room, seat):
        if not self._referee.awaits(room, seat):
            return None
        if self._game.id == "chess":
            # Its bot's games are seldom long enough.
            return self._script[room.running.revision]
        return self._referee.bot_action(room, seat)

    def _read(self):
        query = "SELECT state, due_at FROM parlour.rooms WHERE code = %s"
        [(state, self._due_at)] = self._local.node.db.rows(query, [self.code])
        self.room = decode_room(state)
        self._local.clock.time = self.room.at
        return self.room

    def _wait_for_the_deadline(self):
        self._local.clock.time = self._due_at
        self.players[0].view(self.code)

    def _end(self):
        if self._game.id == "fill":
            self._wait_for_the_deadline()
        elif self._game.can_be_cut_short:
            assert self.players[0].act(self.code, "resign").ok
        self._read()
        self.match_id = self.players[0].view(self.code)["result"]["matchId"]


def _fewest_or_most(site, game):
    lobby = site.local.node.referees[game.id].lobby
    return lobby.max_seats if site.scale == GROWTH else lobby.min_seats
