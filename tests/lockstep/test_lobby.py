import pytest
from msgspec import msgpack
from msgspec.structs import replace

from parlour.lockstep import Game, LockstepError, Map, Notice, Speed
from parlour.lockstep.frames import MAX_PAYLOAD
from parlour.lockstep.messages import Challenge, Join, MapRequest, Start, State, Update, Wish, encode
from tests.lockstep.network import Network, bad_network, ledger_game


@pytest.mark.parametrize("seed", range(4))
def test_everyone_sees_the_hosts_choices(seed):
    network = bad_network(seed)
    host, bo, cy = sessions = network.lobby(3)
    host.set_game_type("teams")
    host.set_speed(Speed.FAST)
    host.set_slot(1, team=1)
    host.set_slot(3, "computer", team=3, name="Deep Thought")
    host.set_slot(7, "closed")
    network.until(lambda: bo.lobby == cy.lobby == host.lobby)
    host.start()
    network.until(lambda: bo.setup == cy.setup == host.setup)

    setup = cy.setup
    assert [session.slot for session in sessions] == [0, 1, 2]
    assert [slot.kind for slot in setup.slots] == ["human"] * 3 + ["computer"] + ["open"] * 3 + ["closed"]
    assert [player.name for player in setup.players.values()] == ["Ann", "Bo", "Cy", "Deep Thought"]
    assert [setup.allies(slot) for slot in range(4)] == [{0, 1}, {0, 1}, {2, 3}, {2, 3}]
    assert (setup.speed, setup.seed, setup.map) == (Speed.FAST, 7, b"grass" * 500)


def test_a_free_for_all_has_no_allies():
    host, _ = Network().lobby()
    host.set_slot(1, team=1)
    assert host.lobby.allies(0) == {0}


def test_the_state_is_resent_twice_a_second():
    network = Network()
    network.lobby()
    network.sent.clear()
    network.run(5)
    assert len(network.messages(State)) in (9, 10)


def test_start_says_what_is_in_its_way():
    network = Network()
    host = network.host()
    host.set_game_type("teams")

    def refused(why):
        with pytest.raises(LockstepError, match=why):
            host.start()

    refused("needs two players")
    joiner = network.join()
    network.run(1)
    host.set_slot(1, team=1)
    refused("two teams")
    host.set_slot(2, "computer")
    refused("Not ready: Bo")
    joiner.set_ready()
    network.run(0.1)
    assert host.lobby.obstacle is None
    joiner.set_ready(False)
    network.run(0.1)
    refused("Not ready: Bo")


@pytest.mark.parametrize(
    "change",
    [
        lambda host: host.set_slot(0, "closed"),
        lambda host: host.set_slot(8, "closed"),
        lambda host: host.set_slot(-1, "closed"),
        lambda host: host.set_slot(2, "human"),
        lambda host: host.set_slot(1, "computer", team=9),
        lambda host: host.set_slot(1, team=0),
        lambda host: host.set_slot(1, colour=8),
        lambda host: host.set_slot(1, name="Not yours"),
        lambda host: host.set_speed(31),
        lambda host: host.set_game_type("duel"),
        lambda host: host.set_map(Map("Huge", bytes(4 * 1024 * 1024 + 1))),
    ],
)
def test_a_bad_change_changes_nothing(change):
    network = Network()
    host, joiner = network.lobby()
    before = host.lobby
    with pytest.raises(LockstepError):
        change(host)
    network.run(1)
    assert host.lobby == joiner.lobby == before
    assert not joiner.ended


def test_nothing_changes_in_a_match():
    host, _ = Network().match()
    for change in (lambda: host.set_speed(Speed.SLOW), lambda: host.set_slot(1, "closed"), host.start):
        with pytest.raises(LockstepError, match="lobby has closed"):
            change()


def test_a_joiner_gets_a_free_colour_and_the_host_has_the_last_word():
    network = Network()
    host, joiner = network.lobby()

    def colours():
        network.run(1)
        assert sorted(slot.colour for slot in host.lobby.slots) == list(range(8))
        return [player.colour for player in joiner.lobby.players.values()]

    joiner.set_colour(0)
    assert colours() == [0, 1]
    joiner.set_colour(5)
    assert colours() == [0, 5]
    host.set_colour(5)
    assert colours() == [5, 0]
    host.set_slot(1, colour=3)
    assert colours() == [5, 3]
    joiner.set_colour(6)
    assert colours() == [5, 6]
    host.set_slot(1, colour=2)
    assert colours() == [5, 2]
    joiner.set_colour(6)
    assert colours() == [5, 6]


def test_overtaken_messages_undo_nothing():
    network = Network()
    host, joiner = network.lobby()
    old_state, old_wish = network.messages(State)[0], network.messages(Wish)[0]
    assert not old_wish.map_percent
    network.cut.add(1)
    network.run(0.1)
    network.inject(0, 1, old_state)
    network.inject(1, 0, old_wish)
    network.tick()
    assert host.lobby.slots[1].ready and joiner.lobby.slots[1].ready


def test_another_build_learns_only_the_two_builds():
    network = Network()
    host = network.host()
    outdated, current = network.join("Old", ledger_game(build="0.9")), network.join()
    network.inject(1, 0, MapRequest(host.lobby.map.sha256, (0, 1)))
    network.run(1)

    assert outdated.ended.text == "This game needs build 1.0, and you have build 0.9. Quit and update."
    assert network.messages(destination=1) == [Update("1.0", "0.9")]
    assert (outdated.lobby, current.slot) == (None, 1)


def test_a_join_of_a_later_wire_version_is_refused_whatever_follows_its_head():
    network = Network()
    host = network.host()
    network.inject(1, 0, msgpack.encode([1, 2, "2.0", "ledger", {"new": "field"}, 5, 6]))
    network.tick()
    assert network.messages() == [Update("1.0", "2.0")]
    assert host.lobby.humans == {0}


@pytest.mark.parametrize("change", [{"wire": 2}, {"build": "2.0"}])
def test_a_joiner_checks_the_hosts_build_too(change):
    network = Network()
    host, bo, cy = network.lobby(3)
    network.inject(0, 1, replace(State(1, "1.0", 999, 1, host.lobby, ()), **change))
    network.inject(0, 2, replace(Start(1, "1.0", 2, host.lobby, 0), **change))
    network.run(0.1)
    assert bo.ended.reason == cy.ended.reason == "wrong_build"
    assert host.lobby.humans == {0}


def test_an_address_that_cannot_echo_the_challenge_gets_no_slot():
    network = Network()
    host = network.host()
    network.inject(1, 0, Join(1, "1.0", "ledger", "Forged"))
    network.tick()
    [challenge] = network.messages(Challenge)
    network.inject(2, 0, Join(1, "1.0", "ledger", "Forged", challenge.token))
    network.run(2)
    assert host.lobby.humans == {0}
    assert [type(message) for message in network.messages()] == [Challenge, Challenge]


def test_joiners_are_told_why_there_is_no_slot():
    network = Network()
    host, _ = network.lobby(capacity=2)
    third, stranger = network.join(), network.join(game=ledger_game(id="other"))
    network.run(1)
    host.start()
    late = network.join()
    network.run(1)
    assert [joiner.ended.reason for joiner in (third, stranger, late)] == ["full", "wrong_game", "started"]


def test_a_host_that_never_answers_is_given_up():
    network = Network(step=0.1)
    joiner = network.join(game=ledger_game())
    assert network.until(lambda: joiner.ended) == pytest.approx(30, abs=0.2)
    assert joiner.ended.reason == "no_answer"


@pytest.mark.parametrize("how", ["left", "removed", "host_lost"])
def test_a_joiner_who_goes_frees_the_slot_for_good(how):
    network = Network(step=0.05)
    host, bo, cy = network.lobby(3)
    join = network.messages(Join, source=1)[-1]
    if how == "left":
        bo.leave()
    elif how == "removed":
        host.set_slot(1, "open")
    else:
        network.cut.add(1)
    network.until(lambda: bo.ended and cy.lobby.slots[1].kind == "open")
    network.inject(1, 0, join)
    newcomer = network.join("Di")
    network.run(1)

    assert (bo.ended.reason, newcomer.slot) == (how, 1)
    assert network.seen(cy, Notice)[-2:] == [
        Notice("left", "Bo has left.", 1),
        Notice("joined", "Di has joined.", 1),
    ]
    network.sent.clear()
    network.run(1)
    assert not network.messages(source=1) and not network.messages(destination=1)


def test_names_are_made_safe_and_the_fullest_lobby_fits_a_frame():
    network = Network()
    host = network.host(ledger_game(build="b" * 64), Map("🗺" * 99, b""), name="🏰" * 99)
    joiners = [network.join(name) for name in ["\x1b[2J\u202eEve\n", "\t", *["ก" * 99] * 5]]
    network.run(1)
    assert [slot.name for slot in joiners[0].lobby.slots[1:4]] == ["[2J Eve", "Player 3", "ก" * 21]

    fullest = replace(host.lobby, slots=(replace(host.lobby.slots[0], kind="computer", name="n" * 64),) * 8)
    assert len(encode(State(1, "b" * 64, 2**32 - 1, 7, fullest, tuple(range(8))))) <= MAX_PAYLOAD


def test_a_lobby_with_an_unsafe_name_is_ignored():
    network = Network()
    host, joiner = network.lobby()
    network.inject(0, 1, State(1, "1.0", 999, 1, replace(host.lobby, name="\x1b]0;title\x07"), ()))
    network.tick()
    assert joiner.lobby.name == "Ann's game"


@pytest.mark.parametrize(
    ("id", "build"), [("", "1"), ("My Game", "1"), ("game", ""), ("game", "1\n"), ("game", "1" * 65)]
)
def test_a_game_that_the_directory_would_refuse_is_refused_at_once(id, build):
    with pytest.raises(ValueError, match="is not"):
        Game(id, build, object)
