"""The relay transport, against a WebSocket server and a directory that the test scripts."""

import logging
import queue
import socket
import threading
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from parlour.lockstep import Joiner, LockstepError, Notice, Refused, RelayTransport, Seat, ServiceDown, frames
from parlour.lockstep.frames import CLOSE, DATA, KEEPALIVE, STARTED, Frame
from parlour.lockstep.relay import INBOX_FRAMES, backoff
from parlour.lockstep.transport import Occupancy
from tests.lockstep.network import ledger_game
from tests.lockstep.playing import PATIENCE_SECONDS, receive
from tests.support.waiting import eventually

TICKET = "the-secret-ticket"


class StandIn:
    """Each resume waits for the test to say how it is answered."""

    def __init__(self):
        self.answers = queue.Queue()
        self._sockets = queue.Queue()
        self._over = threading.Event()
        self._transports = []
        quiet = logging.Logger("stand-in", logging.CRITICAL)
        self._server = serve(
            self._hold, "127.0.0.1", 0, process_request=self._vet, ping_interval=None, logger=quiet
        )
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}"

    def _vet(self, connection, request):
        return connection.respond(421, "") if request.path == "/elsewhere" else None

    def _hold(self, connection):
        self._sockets.put(connection)
        self._over.wait()

    def resume(self, seat):
        answer = self.answers.get(timeout=PATIENCE_SECONDS)
        if isinstance(answer, Exception):
            raise answer
        return replace(seat, relay_url=self.url + answer)

    def connect(self, endpoint=1, path="/first", keepalive=PATIENCE_SECONDS):
        self._transports.append(
            RelayTransport(self, Seat("ABCDEF", "", endpoint, TICKET, self.url + path), keepalive)
        )
        return self._transports[-1], self.accept()

    def accept(self):
        return self._sockets.get(timeout=PATIENCE_SECONDS)

    def close(self):
        self.answers.put(ServiceDown("The test is over."))
        for transport in self._transports:
            transport.close()
        self._over.set()
        self._server.shutdown()


@pytest.fixture
def relay():
    stand_in = StandIn()
    yield stand_in
    stand_in.close()


def next_message(connection):
    while (message := connection.recv(PATIENCE_SECONDS))[0] == KEEPALIVE:
        pass
    return message


def cut(connection, transport):
    connection.socket.shutdown(socket.SHUT_RDWR)
    eventually(lambda: not transport.up)


def test_backoff_goes_from_a_quarter_of_a_second_to_five_with_jitter():
    assert list(islice(backoff(min), 6)) == [0.25, 0.5, 1, 2, 2.5, 2.5]
    assert list(islice(backoff(max), 6)) == [0.5, 1, 2, 4, 5, 5]
    assert len(set(islice(backoff(Random(1).uniform), 20))) == 20


def test_frames_pass_and_the_ticket_is_only_in_its_header(relay, caplog):
    caplog.set_level(logging.DEBUG)
    transport, connection = relay.connect()
    assert connection.recv(PATIENCE_SECONDS) == Frame(KEEPALIVE, 1, 0).encode()
    transport.send(Frame(DATA, 1, 0, bytes(1200)))
    assert next_message(connection) == Frame(DATA, 1, 0, bytes(1200)).encode()
    for message in [Frame(KEEPALIVE, 1, 0).encode(), b"junk", Frame(DATA, 0, 1, bytes(1200)).encode()]:
        connection.send(message)
    assert receive(transport) == [Frame(DATA, 0, 1, bytes(1200))]

    assert connection.request.headers["Authorization"] == f"Bearer {TICKET}"
    assert TICKET not in connection.request.path + caplog.text + repr(transport.seat)


def test_a_cut_socket_resumes_where_the_directory_says_with_nothing_stale(relay):
    transport, connection = relay.connect()
    cut(connection, transport)
    transport.send(Frame(DATA, 1, 0, b"stale"))
    relay.answers.put("/second")
    connection = relay.accept()
    eventually(lambda: transport.up)
    transport.send(Frame(DATA, 1, 0, b"fresh"))
    assert (connection.request.path, next_message(connection)[5:]) == ("/second", b"fresh")


@pytest.mark.parametrize("trouble", [ServiceDown("Down."), Refused("Too many.", 429, "RATE_LIMITED", 60)])
def test_the_last_node_is_tried_while_the_directory_will_not_say(relay, trouble):
    _, connection = relay.connect()
    relay.answers.put(trouble)
    connection.close(frames.CLOSE_RESTART)
    assert relay.accept().request.path == "/first"


def test_a_node_that_does_not_own_the_room_sends_the_client_back_to_the_directory(relay):
    relay.answers.put("/owner")
    assert relay.connect(path="/elsewhere")[1].request.path == "/owner"


def test_a_line_that_echoes_no_keepalive_is_replaced(relay):
    relay.answers.put("/second")
    _, silent = relay.connect(keepalive=0.2)
    assert {silent.request.path, relay.accept().request.path} == {"/first", "/second"}


@pytest.mark.parametrize(
    ("code", "reason"),
    [(4001, "closed"), (4002, "disconnected"), (4000, "disconnected"), (1009, "disconnected")],
)
def test_some_close_codes_are_final(relay, code, reason):
    transport, connection = relay.connect()
    connection.send(Frame(DATA, 0, 1, b"last words").encode())
    connection.close(code)
    assert eventually(lambda: transport.failure).reason == reason
    assert transport.receive() == [Frame(DATA, 0, 1, b"last words")]


@pytest.mark.parametrize(("status", "text"), [(404, "room has closed"), (401, "lost your seat")])
def test_a_session_tells_of_an_outage_and_ends_when_resume_is_refused(relay, status, text):
    transport, connection = relay.connect()
    joiner = Joiner(ledger_game(), transport, player="Bo", clock=lambda: 0)
    cut(connection, transport)
    assert joiner.poll() == [Notice("offline", "Connection lost. Reconnecting…")]
    relay.answers.put("/second")
    assert eventually(joiner.poll) == [Notice("online", "Reconnected.")]

    relay.answers.put(Refused("No.", status, "NO"))
    cut(relay.accept(), transport)
    eventually(lambda: joiner.poll() and joiner.ended)
    assert text in joiner.ended.text


def test_a_room_that_has_gone_before_the_first_socket_is_an_error(relay):
    relay.answers.put(Refused("No.", 404, "ROOM_NOT_FOUND"))
    with pytest.raises(LockstepError, match="room has closed"):
        relay.connect(path="/elsewhere")


def test_a_relay_that_never_answers_is_a_service_that_is_down(relay, monkeypatch):
    monkeypatch.setattr(frames, "RESERVATION_SECONDS", 0.05)
    relay.answers.put("/elsewhere")
    with pytest.raises(ServiceDown, match="relay is not answering"):
        relay.connect(path="/elsewhere")


def test_a_host_says_started_on_every_socket_and_closes_its_room(relay):
    transport, connection = relay.connect(endpoint=0)
    transport.advertise(Occupancy("Game", 2, {1}, started=True))
    assert next_message(connection) == STARTED
    cut(connection, transport)
    relay.answers.put("/second")
    connection = relay.accept()
    assert next_message(connection) == STARTED

    transport.send(Frame(DATA, 0, 1, b"goodbye"))
    transport.close()
    assert [next_message(connection)[-7:], next_message(connection)] == [b"goodbye", CLOSE]


def test_a_joiner_closes_only_its_socket(relay):
    transport, connection = relay.connect()
    transport.close()
    with pytest.raises(ConnectionClosed):
        next_message(connection)


def test_a_game_that_stops_reading_keeps_only_the_newest_frames(relay):
    transport, connection = relay.connect()
    for number in range(INBOX_FRAMES + 10):
        connection.send(Frame(DATA, 0, 1, b"%d" % number).encode())
    connection.close(frames.CLOSE_ROOM_GONE)
    eventually(lambda: transport.failure)
    assert [int(frame.payload) for frame in transport.receive()] == list(range(10, INBOX_FRAMES + 10))


def test_a_relay_that_stops_reading_never_blocks_the_game(relay):
    transport, connection = relay.connect()
    for _ in range(30_000):
        transport.send(Frame(DATA, 1, 0, bytes(1200)))
    transport.send(Frame(DATA, 1, 0, b"newest"))
    arrived = 0
    while next_message(connection)[5:] != b"newest":
        arrived += 1
    assert arrived < 30_000
