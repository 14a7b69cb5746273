"""Friends in one room. They are one locust user, so that all their screens are timed by one clock."""

import random
from uuid import uuid4

import gevent
from gevent.event import Event
from locust import task

from tests.load.client.connection import command
from tests.load.client.web import retrying
from tests.load.crowd import habits
from tests.load.crowd.chess import ChessPlayer
from tests.load.crowd.venue import Newcomer
from tests.load.crowd.word_pairs import WordPairsPlayer
from tests.load.shared import ANSWER, POLLED_ANSWER

PLAYERS = {"word-pairs": WordPairsPlayer, "chess": ChessPlayer}
PAUSE_AFTER_TROUBLE_SECONDS = 2


class Party(Newcomer):
    @task
    def play_until_they_go_home(self):
        """New guests then take their place, so the number of players holds."""
        Table(self.venue, self.arrival.size, self.arrival.transport, self.count_as_arrived).run()


class Table:
    def __init__(self, venue, size, transport, on_all_playing):
        self.venue = venue
        self.size = size
        self.transport = transport
        self._on_all_playing = on_all_playing
        self._players = []
        self._answers_on_their_way = []
        self._all_playing = False
        self._troubled = False
        self._over = Event()
        self._greenlets = []

    def run(self):
        try:
            self._spawn(self._host)
            self._over.wait()
            # Ending a player in the middle of a request would count against the server.
            gevent.joinall(self._greenlets)
        finally:
            gevent.killall(self._greenlets)
            for player in self._players:
                player.connection.close()
        for greenlet in self._greenlets:
            greenlet.get()
        if self._troubled:
            gevent.sleep(PAUSE_AFTER_TROUBLE_SECONDS)

    @property
    def over(self):
        return self._over.is_set()

    def go_home(self):
        self._over.set()
        for player in self._players:
            player.wake()

    def break_up(self, reason):
        if not self.over:
            self._troubled = True
            self.venue.meter.fail("party broke up", reason)
            self.go_home()

    def time_answer(self, due):
        return self.venue.meter.start(ANSWER if self.transport == "socket" else POLLED_ANSWER, due)

    def stop_when_all_have(self, watch, version):
        self._answers_on_their_way.append((watch, version))
        self.look_at_the_screens()

    def look_at_the_screens(self):
        if self._answers_on_their_way:
            oldest = min(player.connection.view.version for player in self._players)
            for watch, version in self._answers_on_their_way:
                if version <= oldest:
                    self.venue.meter.stop(watch)
            self._answers_on_their_way = [each for each in self._answers_on_their_way if each[1] > oldest]
        if not self._all_playing and sum(player.in_match for player in self._players) == self.size:
            self._all_playing = True
            self._on_all_playing()

    def _spawn(self, work, *arguments):
        greenlet = gevent.spawn(work, *arguments)
        greenlet.link_exception(lambda _: self.go_home())
        self._greenlets.append(greenlet)

    def _host(self):
        room = {
            "id": str(uuid4()),
            "game": self.venue.game,
            "capacity": self.size,
            "public": random.random() < habits.PUBLIC_ROOM,
        }
        if player := self._enter("/api/rooms", room):
            for _ in range(self.size - 1):
                self._spawn(self._friend, player.connection.path)
            player.play(host=True)

    def _friend(self, path):
        self._over.wait(habits.to_join() / self.venue.pace)
        if not self.over and (player := self._enter(f"{path}/commands", command("join"), "join")):
            player.play(host=False)

    def _enter(self, path, body, name=None):
        web = self.venue.web()
        reply = web.sign_in()
        if not reply.error:
            reply = retrying(lambda: web.timed(path, body, name=name))
        if reply.error:
            web.hang_up()
            self.break_up(f"could not get in: {reply.error}")
            return None
        player = PLAYERS[self.venue.game](self, web, reply)
        self._players.append(player)
        return player
