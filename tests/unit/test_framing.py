"""The short cuts for WebSocket frames agree with `websockets`."""

from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import BINARY, CONT, PING, TEXT, Frame

from parlour.realtime.framing import framed, least_size, whole_messages

MOST = 300
messages = st.sampled_from([0, 1, 125, 126, MOST, MOST + 1, 2**16]).map(lambda size: b"m" * size)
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
