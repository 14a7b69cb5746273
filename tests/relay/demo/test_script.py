import json
import subprocess
from dataclasses import replace

import msgspec
import pytest
from click.testing import CliRunner

from parlour.cli import main
from parlour.lockstep import Map, host_direct
from parlour.lockstep.demo import maps
from parlour.lockstep.demo.simulation import GAME, Banners
from tests.relay.players import PATIENCE, ScriptedPlayer, demo_command, udp_socket
from tests.support.waiting import eventually


def run(tmp_path, *lines):
    (tmp_path / "short.txt").write_bytes(b"cycles=10\n" + maps.load("meadow").data)
    (tmp_path / "script").write_text("\n".join(lines))
    with udp_socket() as unheard:
        files = {"script": tmp_path / "script", "map": tmp_path / "short.txt", "cache": tmp_path}
        command = demo_command(lan_port=unheard.getsockname()[1], **files)
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE)
    assert done.stderr == b""
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_a_script_plays_a_match_against_the_computer(tmp_path):
    status, events = run(tmp_path, "# A comment", "host direct", "", "slot 1 computer", "start", "wait end")
    assert status == 0
    assert [event["winners"] for event in events if event["event"] == "state"] == [None, [0, 1]]
    assert [event["reason"] for event in events if event["event"] == "ended"] == ["finished"]


def test_each_bad_line_is_reported_and_the_script_goes_on(tmp_path):
    bad = [
        "host direct",
        "dance",
        "slot 9 open",
        "speed warp",
        "map nowhere",
        "march spears 1 1",
        "wait",
        "start",
    ]
    status, events = run(tmp_path, "ready", "host direct", *bad, "speed slow")
    assert status == 1
    assert [event["line"] for event in events if event["event"] == "error"] == ["ready", *bad]
    assert [event["cycles_a_second"] for event in events if event["event"] == "lobby"] == [30, 20]


def test_a_joiner_leaves_a_host_whose_map_is_no_map(running, tmp_path):
    meadow = maps.load("meadow").data
    lax = replace(GAME, start=lambda setup: Banners(msgspec.structs.replace(setup, map=meadow)))
    host = running(
        host_direct(lax, player="Ann", map=Map("junk", b"?"), port=0, bind="127.0.0.1", announce=None)
    )
    bo = running(ScriptedPlayer(cache=tmp_path))
    bo.send(f"connect 127.0.0.1:{host.port}", "ready")

    eventually(lambda: (host.poll(), not host.lobby.obstacle)[1], PATIENCE)
    host.start()
    eventually(lambda: (host.poll(), host.present == {0})[1], PATIENCE)
    assert "A map holds only" in bo.sees("bad_map")["text"]
    assert bo.sees("ended")["reason"] == "left"


def test_a_player_who_is_terminated_says_goodbye(running, tmp_path):
    ann = running(ScriptedPlayer(cache=tmp_path, lan_port=running(udp_socket()).getsockname()[1]))
    ann.host("direct")
    ann.process.terminate()
    assert ann.sees("ended")["reason"] == "closed"
    assert ann.process.wait(PATIENCE) == 1


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "needs a terminal"),
        (["--map", "nowhere"], "meadow, passes, highlands"),
        (["--build", ""], "build"),
    ],
)
def test_the_command_says_why_it_cannot_start(arguments, complaint):
    result = CliRunner().invoke(main, ["banners", *arguments])
    assert result.exit_code == 2
    assert complaint in result.output
