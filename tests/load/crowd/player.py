"""One person in a room, knowing only what their screen shows."""

import random
from time import monotonic

from gevent.event import Event

from tests.load.client.connection import command
from tests.load.crowd import habits


class Player:
    """Each game's own says what a `_moment_of` its match is, and what the `_next_move` is."""

    rematch_by_consent = False

    def __init__(self, table, web, first_view):
        self._table = table
        self._venue = table.venue
        self._woken = Event()
        self._moment = None
        self._moment_began = monotonic()
        self.connection = self._venue.connect(web, first_view, table.transport, self._look, table.break_up)
        self._look()

    @property
    def in_match(self):
        return self.connection.present and self.connection.view.phase == "playing"

    def wake(self):
        self._woken.set()

    def play(self, *, host):
        while not self._table.over:
            self._woken.clear()
            if intention := self._intention(host):
                seconds, act = intention
                due = self._moment_began + seconds / self._venue.pace
                if not self._woken.wait(max(0, due - monotonic())):
                    act(due)
            self.connection.idle_until(self._woken)
        self.connection.leave()

    def _look(self):
        """Most views leave the player's train of thought alone."""
        view = self.connection.view
        moment = (
            view.phase,
            self._moment_of(view.game) if view.game else len(view.players) == self._table.size,
        )
        if moment != self._moment:
            self._moment, self._moment_began = moment, monotonic()
            self.wake()
        if view.you.role != "player" or view.phase == "closed":
            self._table.break_up("a player lost their seat")
        self._table.look_at_the_screens()

    def _intention(self, host):
        """What they will do unless the game moves on first: `(after how many seconds, what)`."""
        view = self.connection.view
        if view.phase == "lobby" and len(view.players) == self._table.size:
            return habits.to_get_ready(), self._get_ready
        if view.phase == "finished" and host:
            self._venue.meter.levels["matches"] += 1
            return habits.to_read_the_standings(), self._play_again_or_not
        if view.phase == "finished" and self.rematch_by_consent:
            return habits.to_get_ready(), self._ask_for_a_rematch
        return self._next_move(view.game) if view.phase == "playing" else None

    def _get_ready(self, _due):
        self.connection.send(command("ready", ready=True))

    def _play_again_or_not(self, due):
        if random.random() >= habits.REMATCH:
            self._table.go_home()
        else:
            self._ask_for_a_rematch(due)

    def _ask_for_a_rematch(self, _due):
        if error := self.connection.send(command("rematch")).error:
            self._table.break_up(f"no rematch: {error}")

    def _act(self, **action):
        return self.connection.send(command("act", action=action))

    def _act_for_all_to_see(self, due, **action):
        watch = self._table.time_answer(due)
        # One that is refused as late still counts, since it may be the server that made it so.
        self._table.stop_when_all_have(watch, self._act(**action).version)
