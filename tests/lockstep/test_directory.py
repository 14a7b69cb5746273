"""The library against a real server, and against things that are not one."""

import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from msgspec.structs import replace

from parlour.lockstep import (
    Directory,
    Listing,
    LockstepError,
    Map,
    Refused,
    ServiceDown,
    WrongBuild,
    host_room,
    join_room,
)
from tests.lockstep.network import ledger_game
from tests.lockstep.playing import play_match
from tests.support.waiting import eventually

GAME = ledger_game(cycles=20)


@pytest.fixture
def impostor():
    """The directory of a server that gives one answer to everything."""
    answer = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(answer[0])
            self.send_header("Location", "/moved")
            self.end_headers()
            self.wfile.write(answer[1])

        def log_message(self, *_):
            pass

    def impostor(status, body):
        answer[:] = status, body
        return Directory(f"http://127.0.0.1:{server.server_port}", GAME)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield impostor
        server.shutdown()


def test_the_directory_and_a_match_through_the_relay(server):
    directory = Directory(server.url + "/", GAME)
    with host_room(GAME, server.url, player="Ann" * 30, map=Map("Meadow", bytes(50_000)), capacity=2) as host:
        code = host.seat.code
        assert directory.browse() == [Listing(code, "Ann" * 16, "Meadow", 1, 2)]
        assert directory.resume(host.seat) == host.seat

        with pytest.raises(WrongBuild, match=r"needs build 1\.0, and you have build 0\.9"):
            join_room(ledger_game(build="0.9"), server.url, host.seat.invite_url, player="Old")
        with join_room(GAME, server.url, f" {code[:3]}-{code[3:]}".lower(), player="Bo") as joiner:
            for call, status in [
                (lambda: directory.join(code), 409),
                (lambda: directory.resume(replace(host.seat, ticket="x" * 43)), 401),
                (lambda: directory.create("Den", "Meadow", capacity=9), 400),
            ]:
                with pytest.raises(Refused) as refusal:
                    call()
                assert refusal.value.status == status
            play_match(host, joiner)
            eventually(lambda: not directory.browse())

    def is_gone():
        try:
            directory.resume(host.seat)
        except Refused as refusal:
            return refusal.code == "ROOM_NOT_FOUND"
        return False

    eventually(is_gone)


def test_a_service_that_does_not_answer_is_down():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(ServiceDown, match="is not answering"):
            Directory(f"http://127.0.0.1:{not_listening.getsockname()[1]}", GAME).browse()


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [
        (
            503,
            b'{"error":{"code":"SERVICE_LIMIT","message":"No relay\\u001b node.","details":{}}}',
            "No relay  node",
        ),
        (502, b"<h1>Bad gateway</h1>", "HTTP 502"),
        (404, b"<h1>Not found</h1>", "HTTP 404"),
        (302, b"", "HTTP 302"),
        (200, b'{"items":[{"code":1}]}', "HTTP 200"),
        (200, b'{"other":' + b"[" * 100_000, "HTTP 200"),
        (200, b'{"items":[]' + b" " * 1_200_000 + b"}", "HTTP 200"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_so_is_one_that_answers_anything_else(impostor, status, body, message):
    with pytest.raises(ServiceDown, match=message):
        impostor(status, body).browse()


def test_a_rate_limit_says_how_long_to_wait(impostor):
    body = b'{"error":{"code":"RATE_LIMITED","message":"Too many.","details":{"retryAfter":12}}}'
    with pytest.raises(Refused, match="Too many") as refusal:
        impostor(429, body).browse()
    assert refusal.value.retry_after == 12


def test_listings_are_safe_to_print(impostor):
    body = b'{"items":[{"code":"ABCDEF","name":"\\u001b[2JDen","map":"a\\nb","players":1,"capacity":2}]}'
    assert impostor(200, body).browse() == [Listing("ABCDEF", "[2JDen", "a b", 1, 2)]


@pytest.mark.parametrize("typed", ["", "ABCDE", "ABCDEFG", "ABCDE0", "AB?DEF", "../../x"])
def test_what_cannot_be_a_code_is_never_sent(impostor, typed):
    with pytest.raises(LockstepError, match="is not a room code"):
        impostor(200, b"").join(typed)


@pytest.mark.parametrize(
    "service", ["", "parlour.example", "ftp://parlour.example", "http://", "http://[::1"]
)
def test_the_service_must_be_a_url(service):
    with pytest.raises(LockstepError, match="must be an http"):
        Directory(service, GAME)


def test_the_frame_rules_load_without_the_rest_of_the_library():
    code = "import sys; from parlour.lockstep import chat, frames; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "parlour.lockstep.chat" in loaded.split()
    assert not {"parlour.lockstep.api", "requests", "websockets"} & set(loaded.split())
