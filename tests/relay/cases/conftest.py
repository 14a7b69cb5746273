import socket
from contextlib import closing
from select import select
from uuid import uuid4

import pytest

from tests.relay.players import PATIENT, ScriptedPlayer, udp_socket
from tests.relay.server.peers import Peer
from tests.support.relay import RelayNode


@pytest.fixture
def start_node(database_url, running):
    """Starts `parlour relay` on this test's database."""
    return lambda **environment: running(RelayNode(database_url, **PATIENT | environment))


@pytest.fixture
def game():
    """A build of this test's own keeps its rooms apart from those of the others."""
    return {"game": "banners", "build": uuid4().hex}


@pytest.fixture
def player(running, game, no_service, tmp_path):
    """Starts the demo: `player(name, **options)`."""
    unheard = running(udp_socket()).getsockname()[1]

    def start(name, **options):
        usual = {"build": game["build"], "cache": tmp_path / name, "lan_port": unheard, "service": no_service}
        return running(ScriptedPlayer(name=name, **usual | options))

    return start


@pytest.fixture
def wire(running):
    def connect(seat):
        peer = Peer(seat)
        running(closing(peer.socket))
        return peer

    return connect


@pytest.fixture
def no_service():
    """The URL of a service that answers nothing, and that nobody may call."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        assert not select([listener], [], [], 0)[0], "A direct game called the service."
