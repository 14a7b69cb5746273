"""The examples in the library's two pages are what the code does."""

import hashlib
import re
import subprocess
import sys
from ast import literal_eval
from typing import get_args

import pytest
from msgspec import msgpack

from parlour.lockstep import Game, Speed
from parlour.lockstep.chat import ChatLine, read_chat
from parlour.lockstep.cycles import Runner
from parlour.lockstep.discovery import Beacon
from parlour.lockstep.frames import Frame, read_frame
from parlour.lockstep.messages import Message, encode, read_message
from tests.lockstep.network import SMALL_MAP, Network
from tests.support import ROOT

PROTOCOL = (ROOT / "docs/relay-protocol.md").read_text()
MESSAGES = {kind.__name__: kind for kind in get_args(Message)}


def value_of(notation):
    python = re.sub(r"h'(\w*)'", lambda found: repr(bytes.fromhex(found[1])), notation)
    return literal_eval(python.replace("true", "True").replace("false", "False"))


EXAMPLES = [
    (label, value_of(notation), bytes.fromhex(data))
    for block in re.findall(r"```wire\n(.*?)```", PROTOCOL, re.S)
    for example in re.split(r"\n(?=\w)", block)
    for label, notation, data in [re.fullmatch(r"(\w+) (.*)\n  = (.*)", example, re.S).groups()]
]


class Still:
    """A simulation that is over after ten commands, and whose digest never changes."""

    def __init__(self, _):
        self.commands = []

    def step(self, turn):
        self.commands += turn.commands

    def state_hash(self):
        return b"state"

    def is_over(self):
        return len(self.commands) == 10


@pytest.mark.parametrize(("label", "value", "data"), EXAMPLES, ids=[label for label, *_ in EXAMPLES])
def test_an_example_is_byte_exact(label, value, data):
    if label == "frame":
        assert (read_frame(data), Frame(*value).encode()) == (tuple(value), data)
    elif label == "chat":
        assert (read_chat(data), ChatLine(*value).encode()) == (tuple(value), data)
    elif label == "hash":
        runner = Runner(Still(None), Network().host().lobby, now=0)
        next(runner.run(now=0))
        assert (value, runner.inputs[0].hash) == ([False, b"state"], data)
    else:
        message = msgpack.decode(data, type=Beacon) if label == "Beacon" else read_message(data)
        assert (type(message).__name__, encode(message), msgpack.decode(data)) == (label, data, value)


def test_every_message_has_its_row_and_an_example():
    rows = re.findall(r"^\| (\d+) \| (\w+) \| (?:Joiner|Host|Either) \|", PROTOCOL, re.M)
    assert {name: int(tag) for tag, name in rows} == {
        name: kind.__struct_config__.tag for name, kind in MESSAGES.items()
    }
    assert {label for label, *_ in EXAMPLES} == {*MESSAGES, "frame", "chat", "hash", "Beacon"}


def test_a_joiner_that_knows_only_the_page_plays_a_match():
    network = Network()
    host = network.host(Game("grid", "1.0", Still))
    host.set_speed(Speed.FASTEST)

    def exchange(message, tag):
        network.sent.clear()
        network.inject(1, 0, msgpack.encode(message))

        def answers():
            return [each for _, frame in network.sent if (each := msgpack.decode(frame.payload))[0] == tag]

        network.until(answers)
        return answers()[-1][1:]

    [token] = exchange([1, 1, "1.0", "grid", "Bo", b""], 2)
    _, _, _, slot, [*_, [_, size, sha256]], _ = exchange([1, 1, "1.0", "grid", "Bo", token], 4)
    map = b"".join(exchange([6, sha256, [chunk]], 7)[2] for chunk in range(-(-size // 1024)))
    assert (map, hashlib.sha256(map).digest()) == (SMALL_MAP.data, sha256)
    exchange([5, 1, None, True, sha256, 100], 4)
    host.start()

    playing, over = (hashlib.sha256(bytes([flag]) + b"state").digest()[:8] for flag in (0, 1))
    for cycle in range(16):
        first, batches = 0, []
        while first + len(batches) <= cycle + 6:
            first, batches, _ = exchange([9, cycle + 6, [[playing, [bytes([cycle])]]]], 10)
        assert batches[-1] == [[[slot, [bytes([cycle])]]], []]
    assert exchange([9, 22, [[over, []]]], 12) == ["finished", 16, []]


def test_the_manuals_game_is_played_to_its_end(server, tmp_path):
    script = tmp_path / "rope.py"
    script.write_text(re.search(r"```python\n(.*?)```", (ROOT / "docs/lockstep.md").read_text(), re.S)[1])
    command = [sys.executable, script, server.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            code = host.stdout.readline().split()[1]
            joiner = subprocess.run(
                [*command, code], stdout=subprocess.PIPE, text=True, timeout=120, check=True
            )
            said, _ = host.communicate(timeout=60)
        finally:
            host.kill()
    assert said.splitlines()[-2:] == joiner.stdout.splitlines()[-2:]
    assert re.search(r"The match is over\.\n\{.*: 30\b.*\}\n$", said)
