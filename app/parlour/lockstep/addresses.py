"""A host's address, as a player types it."""

import re
from ipaddress import IPv6Address

from parlour.lockstep.errors import LockstepError
from parlour.lockstep.text import as_name

DEFAULT_PORT = 7100

_ADDRESS = re.compile(r"(?:\[(?P<ipv6>[^]]+)]|(?P<name>[\w.-]{1,253}))(?::(?P<port>[0-9]{1,5}))?")


def parse_address(typed: str) -> tuple[str, int]:
    if found := _ADDRESS.fullmatch(typed.strip()):
        port = int(found["port"] or DEFAULT_PORT)
        if 0 < port < 65536 and (found["name"] or _is_ipv6(found["ipv6"])):
            return found["name"] or found["ipv6"], port
    raise LockstepError(
        f'"{as_name(typed)}" is not an address. Enter a hostname, an IPv4 address or an IPv6 address in '
        f"brackets, and a port if it is not {DEFAULT_PORT}: 192.0.2.7 or [2001:db8::7]:7200."
    )


def _is_ipv6(text: str) -> bool:
    try:
        IPv6Address(text)
    except ValueError:
        return False
    return True
