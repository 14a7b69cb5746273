"""The demo in a process of its own, kept to loopback."""

import json
import socket
import subprocess
import sys
import threading

from tests.support.waiting import eventually

PATIENCE = 90
# No timer of a node fires while a slow machine works through a test, unless the test shortens it.
PATIENT = {f"PARLOUR_RELAY_{timer}_SECONDS": "3600" for timer in ("LEASE", "RESERVATION", "SEAT", "HOST")}


def udp_socket():
    opened = socket.socket(type=socket.SOCK_DGRAM)
    opened.bind(("127.0.0.1", 0))
    opened.settimeout(PATIENCE)
    return opened


def demo_command(**options):
    command = [sys.executable, "-m", "parlour.lockstep.demo"]
    for option, value in ({"bind": "127.0.0.1", "port": 0, "lan_address": "127.0.0.1"} | options).items():
        command += [f"--{option.replace('_', '-')}", str(value)]
    return command


class ScriptedPlayer:
    def __init__(self, **options):
        self.process = subprocess.Popen(
            demo_command(script="-", **options),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._events, self._lines_sent = [], 0
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        self.process.__exit__(None, None, None)
        print(*(str(event)[:300] for event in self._events[-30:]), "", sep="\n")

    def send(self, *lines):
        self._lines_sent += len(lines)
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def outcome(self):
        """Of the last line that was sent."""
        return self._await(lambda: self.seen("done", "error")[self._lines_sent - 1 :])[0]

    def do(self, *lines):
        for line in lines:
            assert self.attempt(line)["event"] == "done", self.outcome()

    def attempt(self, line):
        self.send(line)
        return self.outcome()

    def seen(self, *names, **fields):
        return [each for each in self._events[:] if each["event"] in names and fields.items() <= each.items()]

    def sees(self, name, **fields):
        return self._await(lambda: self.seen(name, **fields))[-1]

    def host(self, how):
        """The room's code, or the address of a direct game."""
        self.do(f"host {how}")
        hosting = self.sees("hosting")
        return hosting.get("code") or f"127.0.0.1:{hosting['port']}"

    def browse(self):
        self.do("browse")
        return self.sees("rooms")["rooms"]

    @property
    def names(self):
        return [slot["name"] for slot in self.sees("lobby")["slots"] if slot["name"]]

    @property
    def chat(self):
        return [(line["name"], line["text"]) for line in self.seen("chat")]

    def _await(self, check):
        eventually(lambda: check() or not self._reader.is_alive(), PATIENCE)
        assert check(), "The player has exited."
        return check()

    def _read(self):
        for line in self.process.stdout:
            self._events.append(json.loads(line))


def start_match(host, *joiners):
    for joiner in joiners:
        joiner.do("ready")
    host.do(f"wait players {1 + len(joiners)}", "wait ready", "start")


def play_on_in_step(*players):
    """To a cycle that nobody has yet reached, where all must have the same state."""
    # A joiner can be a few cycles ahead of the last report that has been read.
    cycle = max(player.sees("state")["cycle"] for player in players) + 120
    assert len({player.sees("state", cycle=cycle)["hash"] for player in players}) == 1
    assert not any(player.seen("ended") or player.seen("notice", kind="left") for player in players)
