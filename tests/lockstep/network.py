"""Sessions on a seeded network that loses, repeats and reorders frames, with a clock that the test moves."""

import hashlib
import heapq
from collections import defaultdict
from itertools import count
from random import Random

from parlour.lockstep import Game, Host, Joiner, Map, Transport
from parlour.lockstep.frames import DATA, Frame, read_frame
from parlour.lockstep.messages import encode, read_message

SMALL_MAP = Map("Meadow", b"grass" * 500)


class Ledger:
    """A simulation whose state is all that it has been told."""

    def __init__(self, setup, cycles):
        self.setup = setup
        self.cycles = cycles
        self.turns = []
        self.state = hashlib.sha256(
            repr((setup.seed, setup.slots, setup.game_type)).encode() + setup.map
        ).digest()

    def step(self, turn):
        self.turns.append(turn)
        self.state = hashlib.sha256(self.state + repr(turn).encode()).digest()

    def state_hash(self):
        return self.state

    def is_over(self):
        return len(self.turns) == self.cycles


def ledger_game(cycles=None, build="1.0", id="ledger"):
    return Game(id, build, lambda setup: Ledger(setup, cycles))


class Wire(Transport):
    def __init__(self, network, endpoint):
        self.network = network
        self.endpoint = endpoint
        self.inbox = []

    def send(self, frame):
        self.network.carry(read_frame(frame._replace(source=self.endpoint).encode()))

    def receive(self):
        frames, self.inbox = self.inbox, []
        return frames

    def wait(self, seconds):
        self.network.tick()

    def close(self):
        self.network.sessions.pop(self.endpoint)


class Network:
    def __init__(self, seed=0, loss=0.0, repeats=0.0, delay=(0.005, 0.005), step=0.005):
        self.now = 0.0
        self.loss, self.repeats, self.delay, self.step = loss, repeats, delay, step
        self.random = Random(seed)
        self.sessions = {}
        self.events = defaultdict(list)
        self.sent = []
        self.cut = set()
        # Seconds that the host's line takes over each frame.
        self.uplink = 0.0
        self._uplink_free_at = 0.0
        self._flying = []
        self._order = count()
        self._endpoints = count(1)

    def host(self, game=None, map=SMALL_MAP, **options):
        self.game = game or ledger_game()
        self.sessions[0] = Host(
            self.game, Wire(self, 0), player="Ann", map=map, seed=7, clock=lambda: self.now, **options
        )
        return self.sessions[0]

    def join(self, player="Bo", game=None, **options):
        wire = Wire(self, next(self._endpoints))
        joiner = Joiner(game or self.game, wire, player=player, clock=lambda: self.now, **options)
        self.sessions[wire.endpoint] = joiner
        return joiner

    def lobby(self, players=2, game=None, **options):
        """A host and joiners who are ready, in slot order."""
        sessions = [self.host(game, **options)]
        for name in ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][: players - 1]:
            sessions.append(self.join(name))
            sessions[-1].set_ready()
            self.until(lambda: sessions[-1].lobby)
        self.until(
            lambda: not sessions[0].lobby.obstacle and all(s.lobby == sessions[0].lobby for s in sessions)
        )
        return sessions

    def match(self, players=2, cycles=None, speed=30):
        sessions = self.lobby(players, ledger_game(cycles))
        sessions[0].set_speed(speed)
        sessions[0].start()
        self.until(lambda: all(session.setup for session in sessions))
        return sessions

    def carry(self, frame):
        self.sent.append((self.now, frame))
        leaves_at = self.now
        if frame.source == 0:
            leaves_at = self._uplink_free_at = max(self.now, self._uplink_free_at) + self.uplink
        if self.cut & {frame.source, frame.destination} or self.random.random() < self.loss:
            return
        for _ in range(1 + (self.random.random() < self.repeats)):
            heapq.heappush(
                self._flying, (leaves_at + self.random.uniform(*self.delay), next(self._order), frame)
            )

    def inject(self, source, destination, message, kind=DATA):
        payload = message if isinstance(message, bytes) else encode(message)
        self.sessions[destination].transport.inbox.append(Frame(kind, source, destination, payload))

    def tick(self):
        self.now += self.step
        while self._flying and self._flying[0][0] <= self.now:
            frame = heapq.heappop(self._flying)[2]
            if session := self.sessions.get(frame.destination):
                session.transport.inbox.append(frame)
        for session in list(self.sessions.values()):
            self.events[session] += session.poll()

    def run(self, seconds):
        for _ in range(round(seconds / self.step)):
            self.tick()

    def until(self, condition, seconds=60):
        """Returns how long it took."""
        began = self.now
        while not condition():
            assert self.now - began < seconds, "It never happened."
            self.tick()
        return self.now - began

    def seen(self, session, kind):
        return [event for event in self.events[session] if isinstance(event, kind)]

    def messages(self, kind=object, source=None, destination=None):
        return [
            message
            for _, frame in self.sent
            if frame.kind == DATA
            and source in (None, frame.source)
            and destination in (None, frame.destination)
            and isinstance(message := read_message(frame.payload), kind)
        ]

    def busiest_second(self, source):
        times = [at for at, frame in self.sent if frame.source == source]
        first = most = 0
        for last, at in enumerate(times):
            while at - times[first] >= 1:
                first += 1
            most = max(most, last - first + 1)
        return most


def bad_network(seed, **options):
    return Network(seed, **{"loss": 0.15, "repeats": 0.1, "delay": (0.005, 0.06), "step": 0.01} | options)
