"""The one datagram interface under a session. Any frame may be lost, repeated or overtaken."""

from abc import ABC, abstractmethod
from collections.abc import Set
from random import Random
from typing import NamedTuple

from parlour.lockstep.events import Ended
from parlour.lockstep.frames import HOST, Frame


class Occupancy(NamedTuple):
    """What a host's transport needs to know to list the game, and to keep its players' addresses."""

    name: str
    players: int
    endpoints: Set[int]
    started: bool


class Transport(ABC):
    """Only `wait` and `close` may block."""

    endpoint = HOST
    up = True
    # Set once no frame will ever pass again.
    failure: Ended | None = None

    @abstractmethod
    def send(self, frame: Frame) -> None: ...

    @abstractmethod
    def receive(self) -> list[Frame]:
        """What has arrived, each frame with its true source."""

    @abstractmethod
    def wait(self, seconds: float) -> None:
        """Returns early if there is something to receive."""

    @abstractmethod
    def close(self) -> None: ...

    def advertise(self, occupancy: Occupancy) -> None:  # noqa: B027
        """A host calls this on every poll."""


class Lossy(Transport):
    """Drops a share of what is sent, to show how a game plays on a bad line."""

    def __init__(self, transport: Transport, loss: float = 0.1, seed: int | None = None) -> None:
        self._transport = transport
        self._loss = loss
        self._random = Random(seed)
        self.endpoint = transport.endpoint

    def send(self, frame: Frame) -> None:
        if self._random.random() >= self._loss:
            self._transport.send(frame)

    def receive(self) -> list[Frame]:
        self.up, self.failure = self._transport.up, self._transport.failure
        return self._transport.receive()

    def wait(self, seconds: float) -> None:
        self._transport.wait(seconds)

    def close(self) -> None:
        self._transport.close()

    def advertise(self, occupancy: Occupancy) -> None:
        self._transport.advertise(occupancy)
