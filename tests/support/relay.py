"""The relay's directory calls, and its nodes, real and pretended."""

from urllib.parse import quote, urlencode
from uuid import uuid4

from tests.support.database import sql
from tests.support.server import Server

GAME = {"game": "skirmish", "build": "1.4.0"}
FOREVER = 2**62


class RelayNode(Server):
    """A real `parlour relay`."""

    COMMAND = ("relay",)


def create(api, **fields):
    return api.post("/api/relay/rooms", GAME | {"name": "Den", "capacity": 4} | fields)


def browse(api, **query):
    return api.get(f"/api/relay/rooms?{urlencode(GAME | query)}")


def join(api, code, **fields):
    return api.post(f"/api/relay/rooms/{quote(code)}/join", GAME | fields)


def resume(api, seat):
    return api.post(f"/api/relay/rooms/{seat['code']}/resume", None, headers=bearing(seat))


def bearing(seat):
    return {"Authorization": f"Bearer {seat['ticket']}"}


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
