"""The real screens, on pseudo-terminals."""

import socket

import pytest

from parlour.lockstep.demo import maps
from parlour.lockstep.demo.terminal.screen import inert
from tests.relay.demo.vt100 import DOWN, ENTER, ESCAPE, RIGHT, TAB, UP, Terminal
from tests.relay.players import PATIENCE, ScriptedPlayer, demo_command, udp_socket


@pytest.fixture
def options(running, tmp_path):
    """Nothing answers at the service's port, or listens for announcements."""
    deaf = running(socket.socket())
    deaf.bind(("127.0.0.1", 0))
    return {
        "cache": tmp_path,
        "service": f"http://127.0.0.1:{deaf.getsockname()[1]}",
        "lan_port": running(udp_socket()).getsockname()[1],
    }


@pytest.fixture
def terminal(running, options):
    return lambda **own: running(Terminal(demo_command(**options | own), LC_ALL="C.UTF-8"))


def test_two_newcomers_meet_through_the_service_talk_and_play(service, terminal):
    ann, bo = terminal(service=service.url), terminal(service=service.url, name="Bo")
    ann.shows("What should other players call you")
    ann.press("Ann", ENTER, ENTER)
    code = ann.shows(r"with the code (\w{3}-\w{3})")[1]
    ann.press("g", "v", DOWN, DOWN, " ")

    bo.shows("Join with a code")
    bo.press("4", "zz", ENTER)
    bo.shows("not a room code")
    bo.press("3")
    bo.shows(r"Ann's game +meadow +1/8 +Join")
    bo.press(ESCAPE)
    bo.shows("Join with a code")
    bo.press("4", code.lower(), ENTER)
    bo.shows(r"3 Computer 3 +green +3 +Ready")
    bo.shows(r"Game: Teams +Speed: Fast +Map: meadow")
    ann.shows("Bo has joined")
    ann.press("s")
    ann.shows(r"\* Not ready: Bo")
    bo.press("c", " ")
    ann.shows(r"2 Bo +yellow +2 +Ready")

    bo.press(ENTER, "never mind")
    bo.shows("To Everyone: never mind")
    bo.press(ESCAPE)
    bo.hides("never mind")
    bo.press(ENTER, TAB, "for my team", ENTER, ENTER, UP, " ", ENTER, "привіт")
    bo.shows("To Ann: привіт")
    bo.press(ENTER)
    ann.shows("2 Bo: привіт")
    assert "never mind" not in ann.text
    assert "for my team" not in ann.text

    ann.press(" ", "p", "m", ENTER)
    bo.shows("3 - closed -")
    ann.shows("Ready, muted")
    ann.press("s")
    ann.shows(r"\[T1\]")
    bo.shows(r"\[T2\]")
    bo.shows("S2")
    assert "S1" not in bo.text

    ann.press(RIGHT, " ", "r")
    ann.shows("Raising Spears")
    bo.shows("T1 Ann: 2")
    bo.press(ENTER, "unheard", ENTER, "q", "y")
    bo.shows("Host a public game")
    ann.shows(r"\* Bo has left the match")
    assert "unheard" not in ann.text

    bo.press("q")
    assert bo.process.wait(PATIENCE) == 0


def test_with_the_service_down_a_host_is_led_to_a_direct_game_and_plays_it_out(
    terminal, running, options, tmp_path
):
    short = tmp_path / "short.txt"
    short.write_bytes(b"cycles=30\n" + maps.load("meadow").data)
    ann = terminal(name="Ann", map=short)
    ann.shows("Host a public game")
    ann.press("1")
    ann.shows(r"(?s)is not answering.*LAN \(6\)")
    ann.press("5")
    ann.shows("(?s)firewall.*forward")
    ann.press(ENTER)
    address = ann.shows(r"join the address (127\.0\.0\.1:\d+)\n")[1]

    bo = running(ScriptedPlayer(name="\x1b]0;Bo\x07", **options))
    bo.do(f"connect {address}", "ready", "wait ready", "say everyone \x1b[31;44m\x9b2J [red]hi")
    ann.shows(r"\[31;44m 2J \[red\]hi")
    ann.shows("Press s to start")
    ann.press("s")
    ann.shows("It is a draw")
    assert bo.sees("ended")["reason"] == "finished"
    assert not any(escape in ann.written for escape in ("\x1b]", "\x1b[31;44m", "\x9b"))


def test_the_lan_list_marks_another_build_update_and_will_not_join_it(terminal, running, options):
    # It keeps the port from other tests. Connected to itself, it takes none of the announcements.
    keeper = running(udp_socket())
    keeper.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    keeper.connect(keeper.getsockname())
    options["lan_port"] = keeper.getsockname()[1]
    bo = terminal(name="Bo")
    bo.shows("Find games on the LAN")
    bo.press("6")
    running(ScriptedPlayer(name="Old", build="0", **options)).host("direct")
    bo.shows(r"Old's game +127\.0\.0\.1:\d+ +1 +Update")
    bo.press(ENTER)
    bo.shows("needs build 0, and you have build 1. Quit and update")


def test_no_character_that_a_terminal_would_obey_is_written():
    assert inert("a\x1b[2J\x07\x9b\r\n\u202eб") == "a?[2J?????б"
