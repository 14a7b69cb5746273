"""A real server behind a proxy that ends TLS, and tells it nothing of that."""

import ssl
import subprocess

import pytest
from msgspec.structs import replace

from parlour.lockstep import Directory, Map, RelayTransport, ServiceDown, host_room, join_room
from tests.lockstep.network import ledger_game
from tests.lockstep.playing import play_match
from tests.relay.players import PATIENT
from tests.support.balancer import Balancer
from tests.support.relay import pretend_node
from tests.support.server import Server

GAME = ledger_game(cycles=20)
SELF_SIGN = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


class TlsProxy(Balancer):
    def __init__(self, port, folder):
        folder.mkdir()
        subprocess.run(SELF_SIGN.split(), cwd=folder, check=True, capture_output=True)
        super().__init__(port)
        self.url, self.certificate = f"https://127.0.0.1:{self.port}", folder / "certificate.pem"
        self._context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._context.load_cert_chain(self.certificate, folder / "key.pem")

    def get_request(self):
        client, address = super().get_request()
        return self._context.wrap_socket(client, server_side=True, do_handshake_on_connect=False), address


@pytest.fixture(scope="module")
def site(databases):
    with databases.fresh() as url, Server(url, **PATIENT) as server:
        yield server


@pytest.fixture
def proxy(site, tmp_path, monkeypatch):
    with TlsProxy(site.port, tmp_path / "trusted") as trusted:
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(trusted.certificate))
        yield trusted


def test_a_match_is_played_over_wss(proxy):
    with (
        host_room(GAME, proxy.url, player="Ann", map=Map("Meadow", bytes(50_000))) as host,
        join_room(GAME, proxy.url, host.seat.code, player="Bo") as joiner,
    ):
        assert host.seat.relay_url == f"wss://127.0.0.1:{proxy.port}/api/relay/rooms/{host.seat.code}/socket"
        play_match(host, joiner)


def test_an_unknown_certificate_is_refused_for_the_directory_and_for_a_node(site, proxy, tmp_path):
    directory = Directory(proxy.url, GAME)
    seat = directory.create("Den", "Meadow")
    with TlsProxy(site.port, tmp_path / "unknown") as unknown:
        with pytest.raises(ServiceDown, match="No secure connection"):
            Directory(unknown.url, GAME).browse()
        url = seat.relay_url.replace(f":{proxy.port}/", f":{unknown.port}/")
        with pytest.raises(ServiceDown, match="No secure connection"):
            RelayTransport(directory, replace(seat, relay_url=url))


def test_a_ticket_that_came_by_https_is_not_sent_to_a_node_without_tls(start_server, proxy):
    server = start_server(PARLOUR_RELAY="false")
    pretend_node(server.database_url, f"http://127.0.0.1:{server.port}")
    proxy.ports = [server.port]
    with pytest.raises(ServiceDown, match="not encrypted"):
        Directory(proxy.url, GAME).create("Den", "Meadow")
