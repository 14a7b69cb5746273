"""Nodes of the relay, real and pretended."""

from uuid import uuid4

from tests.support.database import sql
from tests.support.server import Server

GAME = {"game": "skirmish", "build": "1.4.0"}
FOREVER = 2**62


class RelayNode(Server):
    """A real `parlour relay`."""

    COMMAND = ("relay",)


def pretend_node(database_url, url="wss://relay.example", lease_until=FOREVER, most_rooms=10_000):
    """A lease with no process behind it, for the directory to hand out. Returns its id."""
    node = uuid4()
    query = "INSERT INTO parlour.relay_nodes VALUES (%s, %s, 'nowhere:1', 0, %s, %s)"
    sql(database_url, query, [node, url, lease_until, most_rooms])
    return node


def lapse(database_url, server):
    """End a server's lease now, instead of waiting for that."""
    sql(
        database_url,
        """UPDATE parlour.relay_nodes SET lease_until = extract(epoch FROM now()) * 1000 - 2000
           WHERE place LIKE %s""",
        [f"%:{server.port}"],
    )
