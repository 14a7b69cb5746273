"""A room's code, and the addresses that are made of it."""

import re
from typing import NamedTuple

from parlour.lockstep.codes import ALPHABET, CODE_LENGTH
from parlour.rooms.rules.codes import CodeStyle

CODES = CodeStyle(ALPHABET, CODE_LENGTH)
PREFIX = "/api/relay"

_SOCKET_PATH = re.compile(rf"{PREFIX}/rooms/([^/]+)/socket")


class Address(NamedTuple):
    """Of a node."""

    url: str
    place: str
    """The machine's name and the port."""


def socket_url(node_url: str, code: str) -> str:
    return f"{re.sub('^http', 'ws', node_url)}{PREFIX}/rooms/{code}/socket"


def code_in_socket_path(path: str) -> str | None:
    """As it was typed. None if this is not the path of a socket."""
    found = _SOCKET_PATH.fullmatch(path)
    return found[1] if found else None


def invite_url(origin: str, code: str) -> str:
    return f"{origin}/relay/{code}"
