"""A line of chat on the wire, and the rule that the relay and the host both hold it to."""

import struct
from collections import deque
from typing import Final, NamedTuple

from parlour.lockstep.frames import Malformed

MAX_TEXT_BYTES: Final = 384
BURST_LINES: Final = 6
BURST_SECONDS: Final = 5
# How far behind the newest line a reordered one may arrive.
SEQUENCE_WINDOW: Final = 64

_HEADER = struct.Struct(">IBB")


class ChatLine(NamedTuple):
    sequence: int
    sender: int
    recipients: int  # Bit n is slot n.
    text: str

    def encode(self) -> bytes:
        return _HEADER.pack(self.sequence, self.sender, self.recipients) + self.text.encode()


def read_chat(payload: bytes) -> ChatLine:
    if not 0 < len(payload) - _HEADER.size <= MAX_TEXT_BYTES:
        raise Malformed(f"A line of chat holds 1 to {MAX_TEXT_BYTES} bytes of text.")
    try:
        text = payload[_HEADER.size :].decode()
    except UnicodeDecodeError:
        raise Malformed("A line of chat must be UTF-8.") from None
    sequence, sender, recipients = _HEADER.unpack_from(payload)
    return ChatLine(sequence, sender, recipients, text)


class Sequences:
    """The sequence numbers seen from one sender. One older than the window counts as seen."""

    __slots__ = ("_newest", "_recent")

    def __init__(self) -> None:
        self._newest = -1
        self._recent = 0  # Bit n is the number n before the newest.

    def __contains__(self, sequence: int) -> bool:
        age = self._newest - sequence
        return age >= SEQUENCE_WINDOW or (age >= 0 and bool(self._recent >> age & 1))

    def add(self, sequence: int) -> None:
        if sequence > self._newest:
            self._recent <<= min(sequence - self._newest, SEQUENCE_WINDOW)
            self._newest = sequence
        if (age := self._newest - sequence) < SEQUENCE_WINDOW:
            self._recent = (self._recent | 1 << age) % (1 << SEQUENCE_WINDOW)


class ChatGate:
    """One player's allowance. Only a line that is admitted counts against it, or as seen."""

    __slots__ = ("_admitted_at", "seen")

    def __init__(self) -> None:
        self.seen = Sequences()
        self._admitted_at: deque[float] = deque(maxlen=BURST_LINES)

    def admit(self, payload: bytes, now: float) -> ChatLine | None:
        """The line, or None if it is malformed, a duplicate or one too many. `now` is in seconds."""
        try:
            line = read_chat(payload)
        except Malformed:
            return None
        if line.sequence in self.seen:
            return None
        if len(self._admitted_at) == BURST_LINES and now - self._admitted_at[0] < BURST_SECONDS:
            return None
        self.seen.add(line.sequence)
        self._admitted_at.append(now)
        return line
