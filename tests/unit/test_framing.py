"""The short cuts for WebSocket frames agree with `websockets`."""

import socket

from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import BINARY, CONT, PING, TEXT, Frame

from parlour.realtime.framing import framed, least_size, whole_messages
from parlour.realtime.line import Line

MOST = 300
messages = st.sampled_from([0, 1, 125, 126, MOST, MOST + 1, 2**16 - 1, 2**16]).map(lambda size: b"m" * size)
usual = st.builds(Frame, st.just(BINARY), messages | st.binary())
unusual = st.sampled_from([Frame(TEXT, b"a"), Frame(PING, b""), Frame(BINARY, b"a", False), Frame(CONT, b"")])


@given(st.lists(usual | unusual, max_size=3), st.integers(0, 5))
def test_only_whole_plain_frames_are_read(frames, missing):
    data = b"".join(frame.serialize(mask=True) for frame in frames)
    assert sum(map(least_size, frames)) == len(data)
    plain = all(frame.opcode is BINARY and frame.fin and len(frame.data) <= MOST for frame in frames)
    assert whole_messages(data, BINARY, MOST) == ([frame.data for frame in frames] if plain else None)
    if frames and missing:
        assert whole_messages(data[:-missing], BINARY, MOST) is None


@given(messages)
def test_a_server_frame_is_the_librarys_and_is_not_taken_for_a_clients(message):
    assert framed(message, BINARY) == Frame(BINARY, message).serialize(mask=False)
    assert whole_messages(framed(message, BINARY), BINARY, MOST) is None


def as_frames(message, pieces):
    if pieces == 1:
        return [Frame(BINARY, message)]
    return [Frame(BINARY, message[:1], fin=False), Frame(PING, b""), Frame(CONT, message[1:])]


# A message that looks like a frame would be taken for one if the line lost its place.
nested = st.binary(max_size=4).map(lambda inner: with_a_mask_of_zeros(Frame(BINARY, inner)))


@given(st.lists(st.tuples(st.binary(max_size=MOST) | nested, st.integers(1, 2)), max_size=6), st.data())
def test_a_line_gives_the_same_messages_wherever_the_stream_is_cut(sent, data):
    frames = [frame for message, pieces in sent for frame in as_frames(message, pieces)]
    stream = b"".join(with_a_mask_of_zeros(frame) for frame in frames)
    ours, theirs = socket.socketpair()
    with ours, theirs:
        line, received = Line({"gunicorn.socket": ours}, BINARY, MOST, burst=100), []
        line.on_message, line._paused = received.append, False
        while stream:
            cut = data.draw(st.sampled_from([1, 2, 6, 7, 8, 12, 1000]))
            theirs.sendall(stream[:cut])
            stream = stream[cut:]
            line._read()
    assert received == [message for message, _ in sent]


def with_a_mask_of_zeros(frame):
    plain = frame.serialize(mask=False)
    head = len(plain) - len(frame.data)
    return bytes([plain[0], plain[1] | 0x80]) + plain[2:head] + bytes(4) + frame.data
