"""A UDP socket that neither blocks nor raises once it is open."""

import selectors
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from parlour.lockstep.errors import LockstepError
from parlour.lockstep.frames import MAX_FRAME

# So that a flood cannot keep a poll from returning.
READS_PER_POLL = 512


class Route(NamedTuple):
    address: tuple[Any, ...]
    # Which of this machine's addresses the peer wrote to. It accepts an answer from no other.
    local: tuple[tuple[int, int, bytes], ...] = ()


class Datagrams:
    def __init__(self, bind: str, port: int, *, options: tuple[int, ...] = ()) -> None:
        """An empty `bind` is every address, of IPv4 and IPv6 alike."""
        both = not bind and socket.has_dualstack_ipv6()
        self._tracks_local = both and sys.platform == "linux"
        try:
            self._socket = socket.socket(
                socket.AF_INET6 if both or ":" in bind else socket.AF_INET, socket.SOCK_DGRAM
            )
        except OSError as error:
            raise LockstepError(f"Cannot open a UDP socket: {error}.") from None
        try:
            for option in options:
                self._socket.setsockopt(socket.SOL_SOCKET, option, 1)
            if both:
                self._socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
            if self._tracks_local:
                self._socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_RECVPKTINFO, 1)
            self._socket.bind((bind, port))
        except (OSError, OverflowError) as error:
            self._socket.close()
            raise LockstepError(f"Cannot use UDP port {port}: {error}. Try another port.") from None
        self._socket.setblocking(False)
        self.port: int = self._socket.getsockname()[1]

    def send(self, data: bytes, route: Route) -> None:
        with suppress(OSError):
            if route.local:
                self._socket.sendmsg([data], route.local, 0, route.address)
            else:
                self._socket.sendto(data, route.address)

    def receive(self) -> Iterator[tuple[bytes, Route]]:
        """A datagram that is too long comes cut to one byte more than a frame may be."""
        for _ in range(READS_PER_POLL):
            try:
                if self._tracks_local:
                    data, local, _, address = self._socket.recvmsg(MAX_FRAME + 1, socket.CMSG_SPACE(20))
                else:
                    local, (data, address) = [], self._socket.recvfrom(MAX_FRAME + 1)
            except BlockingIOError:
                return
            except OSError:
                continue
            yield data, Route(address, tuple(local))

    def wait(self, seconds: float) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(self._socket, selectors.EVENT_READ)
            selector.select(seconds)

    def close(self) -> None:
        self._socket.close()
