"""Room codes, invitations and the ids of matches."""

import hmac
from base64 import urlsafe_b64encode
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from parlour.errors import Refusal
from parlour.rooms.rules.model import Room

CODE_LENGTH = 8
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

_LOOK_ALIKES = str.maketrans("OIL", "011", "-–—")


class CodeStyle(NamedTuple):
    alphabet: str
    """Without O, I and L, which are read as digits."""
    length: int


ROOM_CODES = CodeStyle(ALPHABET, CODE_LENGTH)


def code_from(random_bytes: bytes, style: CodeStyle = ROOM_CODES) -> str:
    number, base = int.from_bytes(random_bytes), len(style.alphabet)
    return "".join(style.alphabet[number // base**place % base] for place in range(style.length))


def read_code(typed: str, style: CodeStyle = ROOM_CODES) -> str | None:
    """The code that someone meant, or None if it cannot be one."""
    code = "".join(typed.split()).upper().translate(_LOOK_ALIKES)
    return code if len(code) == style.length and not code.strip(style.alphabet) else None


@lru_cache(maxsize=16_384)
def invitation(secret: bytes, ticket: int) -> str:
    signature = hmac.digest(secret, b"invite %d" % ticket, "sha256")[:12]
    # Base64 may end in a mark that a chat app leaves out of the link, so the ticket comes last.
    return f"{urlsafe_b64encode(signature).decode()}-{ticket}"


def match_id(room: Room) -> UUID:
    """The public name of a room's latest match. It gives away nothing of the room."""
    return UUID(bytes=hmac.digest(room.secret, b"record %d" % room.running.number, "sha256")[:16], version=4)


def inviter(room: Room, invite: str) -> int:
    """The ticket of the member who gave out an invitation."""
    ticket = invite.rpartition("-")[2]
    if (
        invite.isascii()
        and ticket.isdecimal()
        and hmac.compare_digest(invite, invitation(room.secret, int(ticket)))
    ):
        return int(ticket)
    raise Refusal("FORBIDDEN", "That invitation is not for this room.", reason="bad_invite")
