"""Socket.IO packets: text only, with payloads left for the same parser as HTTP bodies."""

import re

import msgspec
import socketio.packet

from parlour.errors import Refusal
from parlour.wire import parse_object

PING, PONG = b"2", b"3"
# Engine.IO's "message", then Socket.IO's "event" or "acknowledgement".
EVENT = b"42"
_ACKNOWLEDGEMENT = b"43"
_REQUEST = re.compile(rb'42(\d{0,18})\[(?:\s*"(watch|command)"\s*,(.*)\]\s*\Z)?', re.DOTALL)

_encode = msgspec.json.Encoder().encode


class _Json:
    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return _encode(value).decode()

    @staticmethod
    def loads(text: str) -> object:
        return parse_object(text.encode())


class Packet(socketio.packet.Packet):  # type: ignore[misc]
    """For python-socketio, which has only to connect and disconnect."""

    uses_binary_events = False
    allow_binary_packets = False
    json = _Json

    def decode(self, encoded_packet: str) -> None:
        """Take a packet that makes no sense as the client's goodbye."""
        try:
            super().decode(encoded_packet)
            understood = self.packet_type == socketio.packet.CONNECT
        except (ValueError, Refusal):
            understood = False
        if not understood:
            self.packet_type: int = socketio.packet.DISCONNECT


def read_event(message: bytes) -> tuple[bytes, bytes | None, bytes] | None:
    """The number of the acknowledgement wanted, if any; the event's name, if known; and its payload."""
    found = _REQUEST.match(message)
    return found and found.groups()  # type: ignore[return-value]


def event(name: str, payload: object) -> bytes:
    return EVENT + _encode((name, payload))


def acknowledgement(number: bytes, payload: object) -> bytes:
    return b"%b%b[%b]" % (_ACKNOWLEDGEMENT, number, _encode(payload))
