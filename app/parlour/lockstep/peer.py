"""The other end of one connection: when it was last heard, and the chat that it has yet to acknowledge."""

from itertools import count

from parlour.lockstep.chat import SEQUENCE_WINDOW, ChatGate, ChatLine
from parlour.lockstep.frames import CHAT, DATA, SEAT_SECONDS, Frame
from parlour.lockstep.messages import Message, Wish, encode
from parlour.lockstep.pace import Every
from parlour.lockstep.transport import Transport

CHAT_REPEAT_SECONDS = 0.5


class Peer:
    def __init__(self, transport: Transport, endpoint: int, now: float) -> None:
        self.endpoint = endpoint
        self.heard_at = now
        self._transport = transport
        self._sequences = count(1)
        self._unheard: dict[int, tuple[bytes, Every, float]] = {}

    def send(self, message: Message) -> None:
        self._send(DATA, encode(message))

    def tell(self, line: ChatLine, now: float) -> None:
        sequence = next(self._sequences)
        payload = line._replace(sequence=sequence).encode()
        self._unheard[sequence] = payload, Every(CHAT_REPEAT_SECONDS), now + SEAT_SECONDS
        self._unheard.pop(sequence - SEQUENCE_WINDOW, None)

    def heard(self, sequence: int) -> None:
        self._unheard.pop(sequence, None)

    def send_chat(self, now: float) -> None:
        for sequence, (payload, repeat, until) in list(self._unheard.items()):
            if now >= until:
                del self._unheard[sequence]
            elif repeat.due(now):
                self._send(CHAT, payload)

    def _send(self, kind: int, payload: bytes) -> None:
        self._transport.send(Frame(kind, self._transport.endpoint, self.endpoint, payload))


class Guest(Peer):
    """A joiner with a slot, as the host knows them."""

    def __init__(self, transport: Transport, endpoint: int, slot: int, now: float) -> None:
        super().__init__(transport, endpoint, now)
        self.slot = slot
        self.gate = ChatGate()
        self.wish: Wish | None = None
        self.playing = False
