"""Where each frame goes. Nothing here does I/O: a socket is anything that can send and be closed."""

from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from parlour.lockstep.chat import ChatGate, read_chat
from parlour.lockstep.frames import (
    CHAT,
    CLOSE,
    CLOSE_MALFORMED,
    DATA,
    ENVELOPE,
    HOST,
    KEEPALIVE,
    SEND_QUEUE_FRAMES,
    STARTED,
    Malformed,
    may_address,
    read_envelope,
    restamp,
)

Outcome = Literal["forwarded", "unroutable", "too_fast", "bad_chat", "overflow"]
# Departures that are kept for a host who is between sockets.
MOST_UNTOLD = 64


class Outlet(Protocol):
    backed_up: bool

    def send(self, message: bytes) -> None: ...

    def close(self, code: int) -> None: ...

    def hang_up(self) -> None: ...


class Change(NamedTuple):
    """Something for the directory to store."""

    event: Literal["started", "closed", "expired", "freed"]
    code: str
    endpoint: int = HOST


class Desk(NamedTuple):
    """What all the seats of a node share."""

    stopwatch: Callable[[], float]
    report: Callable[[Change], None]
    frames: dict[Outcome, int]
    closes: dict[int, int]


class Room:
    __slots__ = ("code", "next_endpoint", "seats", "started", "untold")

    def __init__(self, code: str) -> None:
        self.code = code
        self.seats: dict[int, Seat] = {}
        self.next_endpoint = 0
        """The endpoints below this have been seated, and may since have been freed."""
        self.started = False
        self.untold: deque[int] = deque(maxlen=MOST_UNTOLD)


class Seat:
    def __init__(self, desk: Desk, room: Room, endpoint: int, frames_per_second: int, used: bool) -> None:
        self.room, self.endpoint, self.used = room, endpoint, used
        self.outlet: Outlet | None = None
        self.heard_at = self.left_at = desk.stopwatch()
        self._desk, self._stopwatch, self._frames = desk, desk.stopwatch, desk.frames
        self._rate = frames_per_second
        self._allowance = float(frames_per_second)
        self._chat = ChatGate()
        self._backlog: deque[bytes] = deque(maxlen=SEND_QUEUE_FRAMES)

    def plug(self, outlet: Outlet) -> None:
        now = self._stopwatch()
        self._allowance = min(self._rate, self._allowance + (now - self.heard_at) * self._rate / 1000)
        self.outlet, self.used, self.heard_at = outlet, True, now

    def unplug(self) -> None:
        self.outlet, self.left_at = None, self._stopwatch()
        self._backlog.clear()

    def close(self, code: int) -> None:
        if outlet := self.outlet:
            self.unplug()
            self._desk.closes[code] += 1
            outlet.close(code)

    def receive(self, message: bytes) -> None:
        now = self._stopwatch()
        # A second's frames may come at once.
        allowance = self._allowance + (now - self.heard_at) * self._rate / 1000
        self._allowance = allowance = allowance if allowance < self._rate else self._rate
        self.heard_at = now
        try:
            kind, source, destination = read_envelope(message)
        except Malformed as error:
            return self._take_other(message, error.close_code)
        if kind > CHAT:
            return self.close(CLOSE_MALFORMED)
        if allowance < 1:
            return self._count("too_fast")
        self._allowance = allowance - 1

        if source != self.endpoint:
            message = restamp(message, kind, self.endpoint, destination)
        if kind == KEEPALIVE:
            return self.send(message)
        peer = self.room.seats.get(destination)
        if peer is None or peer.outlet is None or not may_address(self.endpoint, destination):
            return self._count("unroutable")
        if kind != DATA and not self._may_say(message[ENVELOPE.size :], now):
            return self._count("bad_chat")
        self._frames["forwarded"] += 1
        return peer.send(message)

    def send(self, message: bytes) -> None:
        if (outlet := self.outlet) is None:
            return
        if not outlet.backed_up:
            outlet.send(message)
            return
        if len(self._backlog) == SEND_QUEUE_FRAMES:
            self._count("overflow")
        self._backlog.append(message)

    def send_backlog(self) -> None:
        while self._backlog and self.outlet and not self.outlet.backed_up:
            self.outlet.send(self._backlog.popleft())

    def _take_other(self, message: bytes, close_code: int) -> None:
        room = self.room
        if self.endpoint != HOST or message not in (STARTED, CLOSE):
            self.close(close_code)
        elif message == CLOSE:
            self._desk.report(Change("closed", room.code))
        elif not room.started:
            room.started = True
            self._desk.report(Change("started", room.code))

    def _may_say(self, payload: bytes, now: float) -> bool:
        if self.endpoint != HOST:
            return self._chat.admit(payload, now / 1000) is not None
        # The host passes on everyone's lines, once for each recipient, and limits them itself.
        try:
            read_chat(payload)
        except Malformed:
            return False
        return True

    def _count(self, outcome: Outcome) -> None:
        self._frames[outcome] += 1
