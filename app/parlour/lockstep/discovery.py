"""Finding direct games on the local network."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, msgpack

from parlour.lockstep.datagrams import Datagrams, Route
from parlour.lockstep.frames import Malformed
from parlour.lockstep.game import Game, Simulation
from parlour.lockstep.lobby import SLOTS
from parlour.lockstep.messages import WIRE_VERSION, Count, Packed, encode, unpack
from parlour.lockstep.pace import Every
from parlour.lockstep.text import Name, update_prompt

DISCOVERY_PORT = 7099
BROADCAST = ("255.255.255.255", DISCOVERY_PORT)
ANNOUNCE_SECONDS = 1
FADE_SECONDS = 5
MAX_GAMES = 64

# Several games on one machine can then all listen.
_SHARED = tuple(getattr(socket, name) for name in ("SO_REUSEADDR", "SO_REUSEPORT") if hasattr(socket, name))


class Beacon(Packed, frozen=True, tag="parlour"):
    wire: Count
    build: Name
    game: Name
    name: Name
    port: Annotated[int, Meta(ge=1, le=65535)]
    players: Annotated[int, Meta(ge=1, le=SLOTS)]


_BEACON = msgpack.Decoder(Beacon)


class Announcer:
    def __init__(self, game: Game[Simulation], to: tuple[str, int] = BROADCAST, bind: str = "") -> None:
        self._game = game
        self._to = Route(to)
        self._socket = Datagrams(bind or "0.0.0.0", 0, options=(socket.SO_BROADCAST,))
        self._repeat = Every(ANNOUNCE_SECONDS)

    def announce(self, name: str, port: int, players: int, now: float) -> None:
        if self._repeat.due(now):
            self._socket.send(
                encode(Beacon(WIRE_VERSION, self._game.build, self._game.id, name, port, players)), self._to
            )

    def close(self) -> None:
        self._socket.close()


class LanGame(NamedTuple):
    address: str
    name: str
    players: int
    build: str
    refusal: str | None  # Why it cannot be joined.

    @property
    def joinable(self) -> bool:
        return self.refusal is None

    @property
    def label(self) -> str:
        return "Join" if self.joinable else "Update"


class LanBrowser:
    def __init__(
        self,
        game: Game[Simulation],
        port: int = DISCOVERY_PORT,
        bind: str = "",
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._game = game
        self._clock = clock
        self._socket = Datagrams(bind or "0.0.0.0", port, options=_SHARED if port else ())
        self.port = self._socket.port
        self._heard: dict[str, tuple[LanGame, float]] = {}

    def games(self) -> list[LanGame]:
        """Those heard in the last five seconds, in the order found. Call it at least once a second."""
        now = self._clock()
        self._heard = {key: heard for key, heard in self._heard.items() if now - heard[1] < FADE_SECONDS}
        for data, route in self._socket.receive():
            with suppress(Malformed):
                self._note(unpack(_BEACON, data), route.address[0], now)
        return [game for game, _ in self._heard.values()]

    def wait(self, seconds: float) -> None:
        """Sleeps until a game announces itself, or for that long."""
        self._socket.wait(seconds)

    def close(self) -> None:
        self._socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _note(self, beacon: Beacon, sender: str, now: float) -> None:
        address = f"{sender}:{beacon.port}"
        if beacon.game == self._game.id and (address in self._heard or len(self._heard) < MAX_GAMES):
            joinable = (beacon.wire, beacon.build) == (WIRE_VERSION, self._game.build)
            refusal = None if joinable else update_prompt(beacon.build, self._game.build)
            self._heard[address] = LanGame(address, beacon.name, beacon.players, beacon.build, refusal), now
