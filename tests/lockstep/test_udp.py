import socket
from collections import Counter
from contextlib import ExitStack, closing

import pytest

from parlour.lockstep import (
    Host,
    Joiner,
    LanBrowser,
    LanGame,
    LockstepError,
    Lossy,
    UdpHost,
    UdpJoiner,
    host_direct,
    join_direct,
)
from parlour.lockstep.addresses import parse_address
from parlour.lockstep.discovery import MAX_GAMES, Announcer, Beacon
from parlour.lockstep.frames import DATA, PEER_GONE, Frame
from parlour.lockstep.messages import encode
from parlour.lockstep.transport import Occupancy
from parlour.lockstep.udp import MAX_ADDRESSES
from tests.lockstep.network import SMALL_MAP, ledger_game
from tests.lockstep.playing import play_match, play_until, receive
from tests.support.waiting import eventually

LOOPBACK = "127.0.0.1"
GAME = ledger_game(cycles=20)


@pytest.fixture
def kept():
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def raw(kept):
    def raw():
        plain = kept(socket.socket(type=socket.SOCK_DGRAM))
        plain.bind((LOOPBACK, 0))
        plain.settimeout(60)
        return plain

    return raw


def is_on_this_machine(address):
    try:
        UdpHost(0, address).close()
    except LockstepError:
        return False
    return True


def hosted(game=GAME, **options):
    return host_direct(
        game, player="Ann", map=SMALL_MAP, **{"port": 0, "bind": LOOPBACK, "announce": None} | options
    )


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("example.org", ("example.org", 7100)),
        (" my-pc.local:7200 ", ("my-pc.local", 7200)),
        ("192.0.2.7:65535", ("192.0.2.7", 65535)),
        ("[2001:db8::7]", ("2001:db8::7", 7100)),
        ("[fe80::1%eth0]:1", ("fe80::1%eth0", 1)),
    ],
)
def test_addresses(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize(
    "typed",
    [
        "",
        ":7100",
        "pc:",
        "pc:0",
        "pc:65536",
        "pc:x",
        "2001:db8::7",
        "[pc]",
        "[::1",
        "a b",
        "udp://pc",
        "\x1b",
    ],
)
def test_what_is_not_an_address_is_explained(typed):
    with pytest.raises(LockstepError, match="IPv6 address in brackets") as refusal:
        parse_address(typed)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize("name", [LOOPBACK, "localhost"])
def test_a_match(name, kept):
    host = kept(hosted())
    play_match(host, kept(join_direct(GAME, f"{name}:{host.port}", player="Bo")))


def test_a_match_with_loss(kept):
    transport = UdpHost(0, LOOPBACK)
    host = kept(Host(GAME, Lossy(transport, seed=1), player="Ann", map=SMALL_MAP))
    play_match(
        host, kept(Joiner(GAME, Lossy(UdpJoiner(f"{LOOPBACK}:{transport.port}"), seed=2), player="Bo"))
    )


def test_a_host_on_every_address_answers_from_the_one_that_was_asked(kept):
    host = kept(hosted(bind=""))
    names = [LOOPBACK]
    if socket.has_dualstack_ipv6():
        names += [name for name in ("127.0.0.2", "[::1]") if is_on_this_machine(name.strip("[]"))]
    play_match(host, *(kept(join_direct(GAME, f"{name}:{host.port}", player="Bo")) for name in names))


def test_a_port_in_use_is_explained(kept):
    port = kept(hosted()).port
    with pytest.raises(LockstepError, match=f"Cannot use UDP port {port}"):
        hosted(port=port)


def test_the_source_is_the_senders_address_and_only_data_and_chat_pass(kept, raw):
    host = kept(UdpHost(0, LOOPBACK))
    first, second = raw(), raw()
    bad = [b"", b"\x10", Frame(PEER_GONE, 2, 0).encode(), Frame(DATA, 1, 2).encode(), b"\x01" + bytes(1205)]
    for data in [*bad, Frame(DATA, 9, 0, bytes(1200)).encode()]:
        first.sendto(data, (LOOPBACK, host.port))
    assert receive(host) == [Frame(DATA, 1, 0, bytes(1200))]
    second.sendto(Frame(DATA, 1, 0, b"forged").encode(), (LOOPBACK, host.port))
    assert receive(host) == [Frame(DATA, 2, 0, b"forged")]


def test_a_joiner_hears_only_its_host(kept, raw):
    host, stranger = raw(), raw()
    joiner = kept(UdpJoiner(f"{LOOPBACK}:{host.getsockname()[1]}"))
    joiner.send(Frame(DATA, 0, 0))
    _, address = host.recvfrom(99)
    stranger.sendto(Frame(DATA, 0, 1, b"stranger").encode(), address)
    host.sendto(Frame(DATA, 0, 1, b"host").encode(), address)
    assert receive(joiner) == [Frame(DATA, 0, 1, b"host")]


def test_strangers_are_forgotten_and_players_are_not(kept, raw):
    host = kept(UdpHost(0, LOOPBACK))
    host.advertise(Occupancy("Game", 2, {1}, started=False))

    def number_of(sender):
        sender.sendto(Frame(DATA, 0, 0).encode(), (LOOPBACK, host.port))
        return receive(host)[0].source

    player, first_stranger, *others = [raw() for _ in range(MAX_ADDRESSES + 2)]
    assert [number_of(each) for each in (player, first_stranger, *others)] == list(
        range(1, MAX_ADDRESSES + 3)
    )
    assert (number_of(player), number_of(first_stranger)) == (1, MAX_ADDRESSES + 3)


def test_a_joiner_is_held_to_the_relays_rate(kept, raw):
    host = kept(UdpHost(0, LOOPBACK, clock=lambda: 0))
    flooder, marker = raw(), raw()
    passed = Counter()
    for round in range(20):
        for sender in [flooder] * 20 + [marker]:
            sender.sendto(Frame(DATA, 0, 0).encode(), (LOOPBACK, host.port))
        while passed[2] <= round:
            passed.update(frame.source for frame in receive(host))
    assert passed[1] == pytest.approx(300, abs=1)


def test_discovery_finds_a_game_and_marks_another_build(kept):
    browser = kept(LanBrowser(GAME, 0, LOOPBACK, clock=lambda: 0))
    games = [ledger_game(id="other"), GAME, ledger_game(build="2.0")]
    hosts = [kept(hosted(game, announce=(LOOPBACK, browser.port))) for game in games]
    play_until(hosts, lambda: len(browser.games()) == 2)

    prompt = "This game needs build 2.0, and you have build 1.0. Quit and update."
    assert [(game, game.label) for game in browser.games()] == [
        (LanGame(f"{LOOPBACK}:{hosts[1].port}", "Ann's game", 1, "1.0", None), "Join"),
        (LanGame(f"{LOOPBACK}:{hosts[2].port}", "Ann's game", 1, "2.0", prompt), "Update"),
    ]
    play_match(hosts[1], kept(join_direct(GAME, browser.games()[0].address, player="Bo")))


def test_a_game_is_announced_each_second_until_it_starts(kept, raw):
    listener, now = raw(), 0
    host = kept(UdpHost(0, LOOPBACK, Announcer(GAME, listener.getsockname(), LOOPBACK), clock=lambda: now))
    for now, started in [(0, False), (0.9, False), (1, False), (2, True), (3, False)]:
        host.advertise(Occupancy(f"At {now}", 1, set(), started))
    for name in ("At 0", "At 1", "At 3"):
        assert listener.recv(1200) == encode(Beacon(1, "1.0", "ledger", name, host.port, 1))


def test_entries_are_bounded_and_fade_after_five_seconds(kept, raw):
    now = 0
    browser = kept(LanBrowser(GAME, 0, LOOPBACK, clock=lambda: now))
    sender = raw()
    beacons = [Beacon(1, "1.0", "ledger", "Game", port, 1) for port in range(1, MAX_GAMES + 9)]
    beacons += [Beacon(1, "1.0", "ledger", "\x1b[2J", 2, 1), Beacon(1, "1.0", "ledger", "Last", 1, 1)]
    for data in [b"", b"\xc1", *map(encode, beacons)]:
        sender.sendto(data, (LOOPBACK, browser.port))
    eventually(lambda: "Last" in [game.name for game in browser.games()])
    now = 4.9
    assert [game.name for game in browser.games()] == ["Last"] + ["Game"] * (MAX_GAMES - 1)
    now = 5
    assert browser.games() == []
