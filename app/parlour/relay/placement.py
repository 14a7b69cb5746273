"""Which node is to own a room."""

from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import UUID

from parlour.db.pool import Connection
from parlour.errors import Refusal
from parlour.http.peers import ONLY_THIS_MACHINE

RETRY_SECONDS = 2

_LIVING = """
    SELECT id, url, (SELECT count(*) FROM parlour.relay_rooms WHERE node = id)::float / most_rooms AS load
    FROM parlour.relay_nodes WHERE lease_until > %s ORDER BY load, id
"""


class Owner(NamedTuple):
    id: UUID
    url: str


class Asker(NamedTuple):
    """How a call reached the directory."""

    through: UUID | None
    """The relay node that took it, if it was one."""
    host: str


def living_node(connection: Connection, node: UUID, now: int) -> Owner | None:
    query = "SELECT id, url FROM parlour.relay_nodes WHERE id = %s AND lease_until > %s"
    row = connection.execute(query, [node, now]).fetchone()
    return Owner(*row) if row else None


def choose_node(connection: Connection, asker: Asker, now: int) -> Owner:
    """The node that was asked, since the caller is known to reach it. Failing that, the emptiest."""
    living = [(Owner(node, url), load) for node, url, load in connection.execute(_LIVING, [now])]
    reachable = [(owner, load) for owner, load in living if _can_reach(asker, owner)]
    if not reachable:
        raise _unavailable("No relay node is running for this site. Play over the LAN instead.", "no_relay")
    spare = [owner for owner, load in reachable if load < 1]
    if not spare:
        raise _unavailable("Every relay node is full. Try again later.", "relay_full")
    return next((owner for owner in spare if owner.id == asker.through), spare[0])


def _can_reach(asker: Asker, owner: Owner) -> bool:
    """Someone's laptop may share the database of a public site."""
    is_private = ONLY_THIS_MACHINE.fullmatch(urlsplit(owner.url).netloc)
    return not is_private or owner.id == asker.through or bool(ONLY_THIS_MACHINE.fullmatch(asker.host))


def _unavailable(message: str, reason: str) -> Refusal:
    return Refusal("SERVICE_LIMIT", message, reason=reason, retryAfter=RETRY_SECONDS)
