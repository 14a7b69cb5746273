"""Whatever arrives is read or cleanly refused, and leaves a session standing and no larger."""

import gc
import sys
from contextlib import suppress
from functools import cache
from random import Random
from types import FunctionType, ModuleType
from typing import get_args

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from parlour.lockstep import Map
from parlour.lockstep.chat import ChatLine, read_chat
from parlour.lockstep.frames import CHAT, DATA, Frame, Malformed, Oversize, read_envelope, read_frame, restamp
from parlour.lockstep.messages import (
    Batch,
    Batches,
    End,
    Input,
    Inputs,
    Join,
    Leave,
    MapChunk,
    Message,
    Start,
    State,
    Update,
    encode,
    read_message,
)
from tests.lockstep.network import Ledger, Network, ledger_game

ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    7,
    8,
    255,
    4095,
    2**32 - 1,
    2**64 - 1,
    0.5,
    "",
    "\x1b",
    "ก" * 64,
    "human",
    b"",
    bytes(8),
    bytes(32),
    [],
    [[]],
    {},
]


@cache
def real_payloads():
    """A few of every message, from a game that was played."""
    network = Network()
    host, bo, cy = network.lobby(3, ledger_game(cycles=12))
    network.join(game=ledger_game(build="0.9"))
    network.cut.add(1)
    bo.say("hello")
    network.cut.clear()
    network.run(0.6)
    host.start()
    network.until(lambda: bo.setup)
    bo.command(b"go")
    cy.leave()
    network.until(lambda: bo.ended)
    by_kind = {kind: network.messages(kind) for kind in get_args(Message)}
    assert all(by_kind.values())
    return [
        encode(each) for found in by_kind.values() for each in (found[0], found[len(found) // 2], found[-1])
    ]


def with_odd_value(value, random):
    if not isinstance(value, list) or not value or random.random() < 0.1:
        return random.choice(ODD_VALUES) if random.random() < 0.6 else random.randrange(5000)
    at = random.randrange(len(value))
    return [*value[:at], with_odd_value(value[at], random), *value[at + 1 :]]


def mangled(random):
    """Noise, or a real message: as it was, cut short, with a byte changed, or with an odd value in it."""
    payload = random.choice(real_payloads())
    at = random.randrange(len(payload))
    match random.randrange(7):
        case 0:
            return random.randbytes(random.randrange(1201))
        case 1:
            return payload
        case 2:
            return payload[:at]
        case 3:
            return payload[:at] + random.randbytes(1) + payload[at + 1 :]
    return msgpack.encode(with_odd_value(msgpack.decode(payload), random))


PAYLOADS = st.binary(max_size=1300) | st.integers().map(lambda seed: mangled(Random(seed)))


@settings(max_examples=500)
@given(
    st.binary(max_size=8)
    | st.builds(bytes.__add__, st.sampled_from([bytes([kind]) for kind in range(6)]), PAYLOADS)
)
def test_any_bytes_are_a_frame_or_refused(data):
    try:
        frame = read_frame(data)
    except Malformed as refusal:
        assert refusal.close_code == (1009 if len(data) > 1205 else 4000)
    else:
        assert frame.encode() == data
        assert frame.kind in (DATA, CHAT) or (frame.kind <= 4 and not frame.payload)
        assert read_frame(restamp(data, frame.kind, 9, 3)) == frame._replace(source=9, destination=3)


def test_a_payload_may_be_1200_bytes_and_no_more():
    assert read_envelope(Frame(DATA, 1, 258, bytes(1200)).encode()) == (DATA, 1, 258)
    with pytest.raises(Oversize):
        Frame(DATA, 1, 0, bytes(1201)).encode()
    with pytest.raises(Oversize):
        read_envelope(b"\x01" + bytes(1205))


@settings(max_examples=1000)
@given(PAYLOADS)
@example(b"\x92\x0d" + b"\x91" * 1197 + b"\x00")
@example(b"\x93\x06\xc4\x20" + bytes(32) + b"\xdd\xff\xff\xff\xff")
@example(b"\x92\x02\xc6\xff\xff\xff\xff")
@example(b"\x93\x03\xa1\xff\xa0")
def test_any_bytes_are_a_message_or_a_line_or_refused(payload):
    with suppress(Malformed):
        message = read_message(payload)
        assert read_message(encode(message)) == message
    with suppress(Malformed):
        assert read_chat(payload).encode() == payload


def scene(phase):
    network = Network(step=0.02)
    sessions = network.lobby(3)
    if phase == "download":
        sessions[0].set_map(Map("Large", bytes(2_000_000)))
    if phase == "match":
        sessions[0].start()
    network.run(0.2)
    return network


def bombard(network, random, frames, unless=lambda payload: False):
    for number in range(frames):
        source, destination = random.choice([(1, 0), (1, 0), (0, 2), (random.randrange(65536), 0)])
        kind = random.choices([DATA, CHAT, 0, 3], [20, 4, 1, 1])[0]
        chat = ChatLine(number, number % 3, random.randrange(256), "x" * 300).encode()
        if not unless(payload := chat if kind == CHAT and number % 2 else mangled(random)):
            network.inject(source, destination, payload, kind)
        if number % 10 == 0:
            network.tick()


@pytest.mark.parametrize("phase", ["lobby", "download", "match"])
def test_no_frame_makes_a_session_raise(phase):
    # A real End or Leave soon ends a game, so there are many short ones.
    for seed in range(25):
        network = scene(phase)
        bombard(network, Random(seed), 150)
        for session in list(network.sessions.values()):
            session.close()
            assert session.ended


def ends_the_phase(payload):
    try:
        message = read_message(payload)
    except Malformed:
        return False
    if isinstance(message, State):
        return (message.wire, message.build) != (1, "1.0")
    return isinstance(message, End | Leave | Update | Start)


def bytes_held(*sessions):
    seen, unvisited = {}, list(sessions)
    while unvisited:
        held = unvisited.pop()
        if id(held) not in seen and not isinstance(held, Network | Ledger | type | FunctionType | ModuleType):
            seen[id(held)] = held
            unvisited += gc.get_referents(held)
    return sum(map(sys.getsizeof, seen.values()))


@pytest.mark.parametrize("phase", ["lobby", "match"])
def test_no_frames_make_a_session_grow(phase):
    network = scene(phase)
    # With nobody answering, all that waits for an answer piles up.
    network.cut.add(0)
    network.step = 0.04
    sessions = network.sessions[0], network.sessions[2]
    before = bytes_held(*sessions)
    bombard(network, Random(1), 7000, unless=ends_the_phase)
    for number in range(5000):
        network.inject(1, 0, Inputs(number, (Input(bytes(8), (b"early",)),)))
        network.inject(0, 2, Batches(number + 100, (Batch(),), ()))
        network.inject(0, 2, MapChunk(sessions[0].lobby.map.sha256, number % 4096, bytes(1024)))
        network.inject(1000 + number, 0, Join(1, "1.0", "ledger"))
    network.tick()
    assert [session.phase for session in sessions] == [phase, phase]
    assert bytes_held(*sessions) - before < 30_000
