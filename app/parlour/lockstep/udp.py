"""The relay's frames over UDP, straight between the players."""

import socket
import time
from collections import OrderedDict
from collections.abc import Callable, Set
from contextlib import suppress
from typing import Any, NamedTuple

from parlour.lockstep.addresses import DEFAULT_PORT, parse_address
from parlour.lockstep.datagrams import Datagrams, Route
from parlour.lockstep.discovery import Announcer
from parlour.lockstep.errors import LockstepError
from parlour.lockstep.frames import (
    CHAT,
    DATA,
    HOST,
    JOINER_FRAMES_PER_SECOND,
    MAX_ENDPOINT,
    Frame,
    Malformed,
    read_frame,
)
from parlour.lockstep.pace import Allowance
from parlour.lockstep.transport import Occupancy, Transport

MAX_ADDRESSES = 64

FORWARDING_NOTE = (
    f"Players reach a direct game on its UDP port, {DEFAULT_PORT} unless you choose another. "
    "Allow it in your firewall, and for players outside your network, forward it on your router. "
    "Behind carrier-grade NAT that cannot work: host through the relay."
)


def _read(data: bytes) -> Frame | None:
    with suppress(Malformed):
        if (frame := read_frame(data)).kind in (DATA, CHAT):
            return frame
    return None


class _Sender(NamedTuple):
    route: Route
    allowance: Allowance


class UdpHost(Transport):
    """Numbers each address that writes to it. Strangers displace each other, but never a player."""

    def __init__(
        self,
        port: int = DEFAULT_PORT,
        bind: str = "",
        announcer: Announcer | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._socket = Datagrams(bind, port)
        self.port = self._socket.port
        self.announcer = announcer
        self._clock = clock
        self._numbered = 0
        self._endpoints: dict[tuple[Any, ...], int] = {}
        self._senders: OrderedDict[int, _Sender] = OrderedDict()
        self._seated: Set[int] = frozenset()

    def send(self, frame: Frame) -> None:
        if sender := self._senders.get(frame.destination):
            self._socket.send(frame.encode(), sender.route)

    def receive(self) -> list[Frame]:
        # Trimmed before reading, so that every frame returned can still be answered.
        for endpoint in [each for each in self._senders if each not in self._seated][:-MAX_ADDRESSES]:
            del self._endpoints[self._senders.pop(endpoint).route.address]
        now = self._clock()
        frames = []
        for data, route in self._socket.receive():
            if (frame := _read(data)) and frame.destination == HOST:
                endpoint = self._endpoints.get(route.address) or self._number(route)
                self._senders.move_to_end(endpoint)
                if self._senders[endpoint].allowance.take(now):
                    frames.append(frame._replace(source=endpoint))
        return frames

    def wait(self, seconds: float) -> None:
        self._socket.wait(seconds)

    def advertise(self, occupancy: Occupancy) -> None:
        self._seated = frozenset(occupancy.endpoints)
        if self.announcer and not occupancy.started:
            self.announcer.announce(occupancy.name, self.port, occupancy.players, self._clock())

    def close(self) -> None:
        self._socket.close()
        if self.announcer:
            self.announcer.close()

    def _number(self, route: Route) -> int:
        """Only a flood of strangers uses the numbers up, and then they start again."""
        self._numbered = self._numbered % MAX_ENDPOINT + 1
        while self._numbered in self._senders:
            self._numbered = self._numbered % MAX_ENDPOINT + 1
        self._endpoints[route.address] = self._numbered
        self._senders[self._numbered] = _Sender(
            route, Allowance(JOINER_FRAMES_PER_SECOND, burst=JOINER_FRAMES_PER_SECOND)
        )
        return self._numbered


class UdpJoiner(Transport):
    def __init__(self, address: str) -> None:
        name, port = parse_address(address)
        try:
            found = socket.getaddrinfo(name, port, type=socket.SOCK_DGRAM)
        except (OSError, UnicodeError):
            raise LockstepError(f"No machine called {name} was found.") from None
        # A name with both kinds of address is likelier to have its IPv4 port forwarded.
        family, *_, host = min(found, key=lambda each: each[0] != socket.AF_INET)
        self._host = Route(host)
        self._socket = Datagrams("0.0.0.0" if family == socket.AF_INET else "::", 0)

    def send(self, frame: Frame) -> None:
        self._socket.send(frame.encode(), self._host)

    def receive(self) -> list[Frame]:
        return [
            frame._replace(source=HOST)
            for data, route in self._socket.receive()
            if route.address[:2] == self._host.address[:2] and (frame := _read(data))
        ]

    def wait(self, seconds: float) -> None:
        self._socket.wait(seconds)

    def close(self) -> None:
        self._socket.close()
