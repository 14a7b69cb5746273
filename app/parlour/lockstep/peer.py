"""The other end of one connection: when it was last heard, and the chat that it has yet to acknowledge."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from parlour.lockstep.chat import SEQUENCE_WINDOW, ChatGate, ChatLine
from parlour.lockstep.frames import CHAT, DATA, SEAT_SECONDS, Frame
from parlour.lockstep.messages import Message, Wish, encode
from parlour.lockstep.pace import Every
from parlour.lockstep.transport import Transport

CHAT_REPEAT_SECONDS = 0.5


class _Unheard(NamedTuple):
    sender: int
    kind: int
    payload: bytes
    repeat: Every
    until: float


class Peer:
    def __init__(self, transport: Transport, endpoint: int, now: float) -> None:
        self.endpoint = endpoint
        self.heard_at = now
        self._transport = transport
        self._sequences = count(1)
        self._unheard: dict[int, _Unheard] = {}

    def send(self, message: Message) -> None:
        self._send(DATA, encode(message))

    def tell(self, line: ChatLine, now: float, wrap: Callable[[bytes], Message] | None = None) -> None:
        """At once, so that it is ahead of any news that its sender has left. `wrap` makes its repeats."""
        sequence = next(self._sequences)
        payload = line._replace(sequence=sequence).encode()
        self._send(CHAT, payload)
        kind, again = (DATA, encode(wrap(payload))) if wrap else (CHAT, payload)
        repeat = Every(CHAT_REPEAT_SECONDS, last=now)
        self._unheard[sequence] = _Unheard(line.sender, kind, again, repeat, now + SEAT_SECONDS)
        self._unheard.pop(sequence - SEQUENCE_WINDOW, None)

    def heard(self, sequence: int) -> None:
        self._unheard.pop(sequence, None)

    def withdraw_lines_of(self, slot: int) -> None:
        self._unheard = {sequence: line for sequence, line in self._unheard.items() if line.sender != slot}

    def repeat_chat(self, now: float) -> None:
        for sequence, line in list(self._unheard.items()):
            if now >= line.until:
                del self._unheard[sequence]
            elif line.repeat.due(now):
                self._send(line.kind, line.payload)

    def _send(self, kind: int, payload: bytes) -> None:
        self._transport.send(Frame(kind, self._transport.endpoint, self.endpoint, payload))


class Guest(Peer):
    """A joiner with a slot, as the host knows them."""

    def __init__(
        self, transport: Transport, endpoint: int, slot: int, first_revision: int, now: float
    ) -> None:
        super().__init__(transport, endpoint, now)
        self.slot = slot
        self.first_revision = first_revision  # Of the States that have this player in them.
        self.gate = ChatGate()
        self.wish: Wish | None = None
        self.playing = False
