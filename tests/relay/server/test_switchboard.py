"""Routing, limits and timers, with no sockets and a clock that the test moves."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.lockstep.frames import CHAT, CLOSE, DATA, KEEPALIVE, PEER_CONNECTED, PEER_GONE, STARTED, Frame
from parlour.relay.seats import Change
from parlour.relay.switchboard import Switchboard
from parlour.settings import Settings
from tests.relay.server.peers import Plug, chat, data
from tests.support.local import ManualClock

CODE = "7KM9QX"
PING = Frame(KEEPALIVE, 0, 0).encode()


class Table:
    """A host and two joiners who are connected, and a third who has only reserved."""

    def __init__(self):
        self.clock = ManualClock()
        self.board = Switchboard(Settings(), self.clock.stopwatch)
        self.board.learn(CODE, 4, dict.fromkeys(range(4), False))
        self.host, self.ann, self.bob = map(self.plug, range(3))
        self.host.taken()

    def plug(self, endpoint):
        return Plug(self.board, CODE, endpoint)

    def wait(self, milliseconds, alive=()):
        """Returns the changes that fell due, once they are settled."""
        self.clock.time += milliseconds
        for each in alive:
            each.say(PING)
            each.taken()
        self.board.expire()
        changes = set(self.board.changes)
        for change in changes:
            self.board.settle(change)
        return changes


@pytest.fixture
def table():
    return Table()


def test_joiners_reach_only_the_host_and_the_host_one_present_joiner(table):
    for destination in range(6):
        table.ann.say(data(destination, b"up", source=2))
        table.host.say(data(destination, b"down", source=9))
    assert table.host.taken() == [Frame(DATA, 1, 0, b"up")]
    assert table.ann.taken() == [Frame(DATA, 0, 1, b"down")]
    assert table.bob.taken() == [Frame(DATA, 0, 2, b"down")]
    assert table.plug(3).taken() == []
    assert table.board.desk.frames == {"forwarded": 3, "unroutable": 9}


def test_rooms_are_kept_apart(table):
    table.board.learn("222222", 2, {0: False, 1: False})
    Plug(table.board, "222222", 1).say(data(0))
    assert table.host.taken() == []


def test_a_keepalive_is_echoed_to_its_sender_alone(table):
    table.ann.say(PING)
    assert (table.ann.taken(), table.host.taken()) == ([Frame(KEEPALIVE, 1, 0)], [])


@given(st.integers(0, 1), st.binary(max_size=8) | st.builds(data, st.integers(0, 3), st.binary(max_size=9)))
def test_any_message_is_passed_on_under_its_true_source_or_dropped_or_closes_its_socket(endpoint, message):
    table = Table()
    plugs = [table.host, table.ann, table.bob]
    plugs[endpoint].say(message)
    arrived = [frame for each in plugs for frame in each.taken()]
    assert len(arrived) <= 1 and all(frame.source == endpoint and frame.kind <= CHAT for frame in arrived)
    assert all(frame.payload == message[5:] for frame in arrived)
    assert plugs.pop(endpoint).closed in (None, 4000) and {each.closed for each in plugs} == {None}


@pytest.mark.parametrize(
    ("endpoint", "message"),
    [
        (1, STARTED),
        (1, CLOSE),
        (0, b"\x12"),
        (0, STARTED + b"\0"),
        (0, Frame(PEER_CONNECTED, 0, 1).encode()),
        (0, Frame(KEEPALIVE, 0, 0, b"x").encode()),
        (0, Frame(5, 0, 1).encode()),
    ],
)
def test_a_forbidden_message_closes_its_socket_and_changes_nothing(table, endpoint, message):
    sender = [table.host, table.ann][endpoint]
    sender.say(message)
    assert (sender.closed, table.board.changes) == (4000, set())


@pytest.mark.parametrize(("endpoint", "rate"), [(1, 300), (0, 2100)])
def test_frames_past_the_rate_are_dropped_whatever_the_socket(table, endpoint, rate):
    receiver = [table.ann, table.host][endpoint]

    def flood():
        sender = table.plug(endpoint)
        for _ in range(2 * rate):
            sender.say(data(1 - endpoint))
        return [frame.kind for frame in receiver.taken()].count(DATA)

    table.clock.time += 9000
    assert [flood(), flood()] == [rate, 0]
    table.clock.time += 100
    assert flood() == rate // 10


def test_a_host_past_the_rate_can_still_close_the_room(table):
    for _ in range(2101):
        table.host.say(PING)
    table.host.say(CLOSE)
    assert (len(table.host.taken()), table.board.changes) == (2100, {Change("closed", CODE)})


def test_a_joiners_chat_is_held_to_the_rules_across_sockets(table):
    def heard():
        return [int.from_bytes(frame.payload[:4]) for frame in table.host.taken() if frame.kind == CHAT]

    for line in (chat(0, 1, "é" * 192), chat(0, 1), chat(0, 2, "x" * 385), chat(0, 3) + b"\xff"):
        table.ann.say(line)
    assert heard() == [1]
    ann = table.plug(1)
    for sequence in (1, *range(4, 10)):
        ann.say(chat(0, sequence))
    table.bob.say(chat(0, 1))
    assert heard() == [4, 5, 6, 7, 8, 1]
    table.clock.time += 5000
    ann.say(chat(0, 9))
    assert (heard(), ann.closed) == ([9], None)


def test_a_line_that_found_no_host_may_be_sent_again(table):
    table.board.disconnect(table.host.seat, table.host)
    table.ann.say(chat(0, 1))
    host = table.plug(0)
    table.ann.say(chat(0, 1))
    assert [frame.kind for frame in host.taken()] == [PEER_CONNECTED, PEER_CONNECTED, CHAT]


def test_the_host_passes_on_any_number_of_well_formed_lines(table):
    for line in [chat(1, 1)] * 10 + [chat(1, 2, "x" * 385)]:
        table.host.say(line)
    assert len(table.ann.taken()) == 10


def test_a_backed_up_socket_keeps_the_newest_frames_and_the_next_socket_none(table):
    def fall_behind():
        table.ann.backed_up = True
        for number in range(300):
            table.host.say(data(1, number.to_bytes(2)))

    fall_behind()
    table.ann.backed_up = False
    table.ann.seat.send_backlog()
    assert [int.from_bytes(frame.payload) for frame in table.ann.taken()] == list(range(44, 300))
    fall_behind()
    newer = table.plug(1)
    newer.seat.send_backlog()
    assert newer.taken() == []


def test_the_end_of_a_replaced_socket_leaves_the_newer_one_seated(table):
    newer = table.plug(1)
    table.board.disconnect(newer.seat, table.ann)
    table.host.say(data(1))
    assert (table.ann.closed, len(newer.taken())) == (4002, 1)


def test_a_reservation_lasts_20_seconds_and_a_disconnected_seat_30(table):
    table.board.disconnect(table.ann.seat, table.ann)
    assert table.wait(19_999, [table.bob]) == set()
    assert table.wait(1) == {Change("freed", CODE, 3)}
    assert table.wait(9_999) == set()
    assert table.wait(1) == {Change("freed", CODE, 1)}
    assert table.host.taken() == [Frame(PEER_GONE, 3, 0), Frame(PEER_GONE, 1, 0)]
    # The directory's answer may have been read before.
    table.board.learn(CODE, 4, dict.fromkeys(range(4), True))
    assert table.board.seat(CODE, 1) is None


def test_a_seat_that_is_being_freed_takes_no_socket(table):
    table.clock.time += 20_000
    table.board.expire()
    assert (table.board.seat(CODE, 3), table.host.taken()) == (None, [])


def test_a_silent_joiner_is_cut_and_then_has_the_usual_time(table):
    table.wait(30_000, [table.bob])
    assert (table.ann.closed, table.bob.closed) == ("cut", None)
    assert table.wait(29_999, [table.bob]) == set()
    assert table.wait(1) == {Change("freed", CODE, 1)}


def test_a_host_who_comes_back_is_told_who_is_there_and_who_has_gone(table):
    table.board.disconnect(table.host.seat, table.host)
    table.wait(20_000)
    assert [frame[:2] for frame in table.plug(0).taken()] == [
        (PEER_CONNECTED, 1),
        (PEER_CONNECTED, 2),
        (PEER_GONE, 3),
    ]


def test_a_room_ends_90_seconds_after_its_host_was_last_heard(table):
    table.wait(80_000, [table.host, table.ann])
    assert Change("expired", CODE) not in table.wait(89_999, [table.ann])
    assert table.wait(1) == {Change("expired", CODE)}
    assert (table.host.closed, table.ann.closed, table.board.rooms) == (4001, 4001, {})
