"""The envelope that the relay and direct UDP both carry, and the limits on it."""

import struct
from typing import Final, NamedTuple

KEEPALIVE: Final = 0
DATA: Final = 1
CHAT: Final = 2
PEER_CONNECTED: Final = 3
PEER_GONE: Final = 4

HOST: Final = 0
MAX_ENDPOINT: Final = 0xFFFF

# Whole messages, from the host to the relay.
STARTED: Final = b"\x10"
CLOSE: Final = b"\x11"

CLOSE_OVERSIZE: Final = 1009
CLOSE_RESTART: Final = 1012
CLOSE_MALFORMED: Final = 4000
CLOSE_ROOM_GONE: Final = 4001
CLOSE_REPLACED: Final = 4002

ENVELOPE: Final = struct.Struct(">BHH")
MAX_PAYLOAD: Final = 1200
MAX_FRAME: Final = ENVELOPE.size + MAX_PAYLOAD
JOINER_FRAMES_PER_SECOND: Final = 300
HOST_FRAMES_PER_SECOND: Final = 2100
SEND_QUEUE_FRAMES: Final = 256
KEEPALIVE_SECONDS: Final = 5
RESERVATION_SECONDS: Final = 20
SEAT_SECONDS: Final = 30
SILENT_HOST_SECONDS: Final = 90


class Malformed(ValueError):
    """Bytes that are not what the protocol allows."""

    close_code = CLOSE_MALFORMED


class Oversize(Malformed):
    close_code = CLOSE_OVERSIZE


class Frame(NamedTuple):
    kind: int
    source: int
    destination: int
    payload: bytes = b""

    def encode(self) -> bytes:
        if len(self.payload) > MAX_PAYLOAD:
            raise Oversize(f"A payload holds at most {MAX_PAYLOAD} bytes, not {len(self.payload)}.")
        return ENVELOPE.pack(self.kind, self.source, self.destination) + self.payload


def read_envelope(message: bytes) -> tuple[int, int, int]:
    """Kind, source and destination, without copying the payload."""
    size = len(message)
    if size > MAX_FRAME:
        raise Oversize(f"A payload holds at most {MAX_PAYLOAD} bytes.")
    if size < 5:
        raise Malformed("A frame starts with a five-byte envelope.")
    kind = message[0]
    if kind != DATA and kind != CHAT and (kind > PEER_GONE or size > 5):
        raise Malformed("The kind of frame is unknown, or takes no payload.")
    return ENVELOPE.unpack_from(message)


def read_frame(message: bytes) -> Frame:
    return Frame(*read_envelope(message), message[5:])


def restamp(message: bytes, kind: int, source: int, destination: int) -> bytes:
    """The same payload in another envelope."""
    return ENVELOPE.pack(kind, source, destination) + message[5:]


def may_address(source: int, destination: int) -> bool:
    """Joiners speak only to the host, and the host only to joiners."""
    return (source == HOST) != (destination == HOST)
