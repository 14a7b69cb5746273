import pytest

from parlour.lockstep import Ended, LockstepError, Notice, Speed, Started
from parlour.lockstep.frames import HOST_FRAMES_PER_SECOND, JOINER_FRAMES_PER_SECOND, PEER_GONE
from parlour.lockstep.messages import Batch, Batches, Heard, Input, Inputs, Start
from tests.lockstep.network import Network, bad_network, ledger_game


def commands_run(session):
    return [(turn.cycle, *command) for turn in session.simulation.turns for command in turn.commands]


def removals(session):
    return [(turn.cycle, turn.removed) for turn in session.simulation.turns if turn.removed]


def notices(network, session):
    return [(notice.kind, notice.slot) for notice in network.seen(session, Notice) if notice.kind != "joined"]


def finish(network, sessions):
    network.until(lambda: all(session.ended for session in sessions))


def test_commands_run_six_cycles_later_in_slot_order():
    network = Network()
    host, joiner = network.lobby(2, ledger_game(cycles=20))
    host.start()
    host.command(b"first")
    host.command(b"second")
    network.until(lambda: joiner.cycle == 3)
    joiner.command(b"joiner's")
    network.until(lambda: host.cycle == 5)
    host.command(b"")
    network.until(lambda: joiner.cycle == 8)
    joiner.command(b"same cycle")
    assert host.cycle == 8
    host.command(b"same cycle")
    finish(network, [host, joiner])

    assert (
        commands_run(host)
        == commands_run(joiner)
        == [
            (6, 0, b"first"),
            (6, 0, b"second"),
            (9, 1, b"joiner's"),
            (11, 0, b""),
            (14, 0, b"same cycle"),
            (14, 1, b"same cycle"),
        ]
    )
    assert network.seen(joiner, Started) == [Started(host.setup)]
    assert network.seen(joiner, Ended) == [Ended("finished", "The match is over.", 20)]


@pytest.mark.parametrize("seed", range(6))
def test_every_command_runs_once_everywhere_on_a_bad_network(seed):
    network = bad_network(seed)
    sessions = network.match(players=2 + seed, cycles=150, speed=Speed.FASTEST)
    given = {session.slot: [] for session in sessions}
    while max(session.cycle for session in sessions) < 90:
        session = network.random.choice(sessions)
        given[session.slot].append(network.random.randbytes(network.random.randrange(40)))
        session.command(given[session.slot][-1])
        network.tick()
    finish(network, sessions)

    assert {(session.ended.reason, session.cycle, session.simulation.state) for session in sessions} == {
        ("finished", 150, sessions[0].simulation.state)
    }
    for slot, commands in given.items():
        assert [command for _, by, command in commands_run(sessions[0]) if by == slot] == commands


@pytest.mark.parametrize("speed", Speed)
def test_the_joiner_keeps_the_hosts_pace(speed):
    network = Network()
    _, joiner = network.match(speed=speed)
    before = joiner.cycle
    network.run(3)
    assert joiner.cycle - before == pytest.approx(3 * speed, abs=1)


def test_speed_never_changes_the_outcome():
    states = set()
    for speed in (Speed.SLOWEST, Speed.FASTEST):
        network = Network()
        sessions = network.match(cycles=20, speed=speed)
        finish(network, sessions)
        states |= {session.simulation.state for session in sessions}
    assert len(states) == 1


def test_ten_percent_loss_costs_no_pace():
    network = Network(seed=1, loss=0.1, delay=(0.01, 0.02))
    sessions = network.match(players=4)
    network.run(1)
    before = sessions[0].cycle
    network.run(10)
    assert sessions[0].cycle - before >= 298


@pytest.mark.parametrize("command", [bytes(128), b""])
def test_eight_busy_players_at_fastest_stay_within_the_relays_limits(command):
    network = Network(seed=2, loss=0.05, delay=(0.02, 0.045))
    sessions = network.match(players=8, cycles=200, speed=Speed.FASTEST)
    for session in sessions:
        for _ in range(190):
            session.command(command)
    finish(network, sessions)

    assert len(commands_run(sessions[7])) == 8 * 190
    assert network.busiest_second(0) < HOST_FRAMES_PER_SECOND
    assert max(network.busiest_second(joiner) for joiner in range(1, 8)) < JOINER_FRAMES_PER_SECOND


def test_commands_are_bounded():
    network = Network()
    host, _ = network.lobby()
    with pytest.raises(LockstepError, match="not started"):
        host.command(b"early")
    host.start()
    with pytest.raises(LockstepError, match="128 bytes at most, not 129"):
        host.command(bytes(129))
    for _ in range(256):
        host.command(b"go")
    with pytest.raises(LockstepError, match="already waiting"):
        host.command(b"go")


def test_start_repeats_until_it_is_acknowledged():
    network = Network()
    host, joiner = network.lobby()
    network.cut.add(1)
    host.start()
    network.run(1)
    assert (host.cycle, joiner.phase) == (6, "lobby")
    assert len(network.messages(Start)) == 10
    network.cut.clear()
    network.until(lambda: joiner.cycle > 6)
    starts = len(network.messages(Start))
    network.run(1)
    assert len(network.messages(Start)) == starts


def test_an_outage_stalls_everyone_and_is_then_mended():
    network = Network(step=0.02)
    host, bo, cy = sessions = network.match(players=3, cycles=90)
    network.run(1)
    network.cut.add(1)
    network.run(25)
    assert max(host.cycle, cy.cycle) <= bo.cycle + 6 < 45
    assert (host.waiting_for, bo.waiting_for, cy.waiting_for) == ((1,), (0,), (1,))
    assert host.next_cycle_at is None

    network.cut.clear()
    assert network.until(lambda: all(session.ended for session in sessions)) > 1.4, "It raced to catch up."
    assert {session.ended.reason for session in sessions} == {"finished"}
    assert notices(network, host) == notices(network, cy) == [("silent", 1), ("back", 1)]


@pytest.mark.parametrize("cycle", [0, 1, 25, 39, 40])
@pytest.mark.parametrize("culprit", [0, 2])
def test_a_desync_names_its_cycle_and_player(cycle, culprit):
    network = bad_network(cycle)
    sessions = network.lobby(3, ledger_game(cycles=40))

    def start(setup):
        ledger = network.game.start(setup)
        ledger.state_hash = lambda: ledger.state + b"!" * (len(ledger.turns) >= cycle)
        return ledger

    sessions[culprit].game = type(network.game)("ledger", "1.0", start)
    sessions[0].start()
    finish(network, sessions)

    name = ["Ann", "Bo", "Cy"][culprit]
    text = f"Out of sync at cycle {cycle}: {name}. The match has stopped."
    assert {session.ended for session in sessions} == {Ended("desync", text, cycle, (culprit,))}
    assert max(session.cycle for session in sessions) <= cycle + 6


def test_of_two_players_the_joiner_is_named_even_for_stopping_early():
    network = Network()
    host, joiner = network.match()
    joiner.simulation.cycles = 12
    finish(network, [host, joiner])
    assert (joiner.ended.reason, joiner.ended.cycle, joiner.ended.slots) == ("desync", 12, (1,))


def test_a_silent_joiner_is_removed_after_thirty_seconds_at_one_cycle_for_all():
    network = Network(step=0.02)
    host, bo, cy = network.match(players=3, cycles=90)
    network.run(1)
    network.cut.add(1)
    assert network.until(lambda: removals(host)) == pytest.approx(30, abs=0.2)
    finish(network, [host, bo, cy])

    [(cycle, removed)] = removals(host)
    assert removed == (1,)
    assert removals(cy) == removals(host)
    assert (host.ended.reason, cy.ended.reason, bo.ended.reason) == ("finished", "finished", "host_lost")
    assert notices(network, host) == notices(network, cy) == [("silent", 1), ("left", 1)]
    assert network.seen(cy, Notice)[-1].text == f"Bo has left the match at cycle {cycle}."


def test_a_joiner_cannot_pause_the_match_by_talking_without_playing():
    network = Network(step=0.05)
    host, _ = network.match()
    network.cut.add(1)
    for _ in range(31):
        network.inject(1, 0, Heard(1))
        network.run(1)
    assert len(removals(host)) == 1


@pytest.mark.parametrize("how", ["leaves", "loses its seat"])
def test_a_joiner_who_goes_holds_nobody_up(how):
    network = bad_network(3)
    host, bo, cy = network.match(players=3)
    if how == "leaves":
        bo.leave()
    else:
        network.inject(1, 0, b"", PEER_GONE)
    network.until(lambda: removals(cy) and removals(host) and bo.ended, seconds=2)
    assert removals(cy) == removals(host)
    assert bo.ended.reason == ("left" if how == "leaves" else "removed")


def test_losing_the_host_ends_the_match():
    network = Network(step=0.05)
    _, joiner = network.match()
    network.cut.add(0)
    assert network.until(lambda: joiner.ended) == pytest.approx(30, abs=0.3)
    assert joiner.ended.reason == "host_lost"


def test_a_host_that_closes_tells_everyone_first():
    network = bad_network(4)
    host, *joiners = network.match(players=4)
    host.close()
    assert [joiner.ended.reason for joiner in joiners] == ["closed"] * 3


def test_closing_gives_up_on_a_player_who_cannot_hear():
    network = Network(step=0.02)
    host, _ = network.match()
    network.cut.add(1)
    began = network.now
    host.close()
    assert network.now - began == pytest.approx(1, abs=0.05)
    assert host.poll() == []


def test_input_for_a_cycle_that_a_joiner_cannot_have_reached_is_ignored():
    network = Network()
    sessions = network.match(cycles=40)
    network.inject(1, 0, Inputs(30, (Input(bytes(8), (b"early",)),)))
    network.inject(0, 1, Batches(30, (Batch(((0, (b"early",)),)),), ()))
    finish(network, sessions)
    assert [(session.ended.reason, commands_run(session)) for session in sessions] == [("finished", [])] * 2


def test_the_game_never_hears_of_a_slot_that_is_not_playing():
    network = Network()
    _, joiner = network.match()
    network.cut.add(1)
    network.inject(0, 1, Batches(6, (Batch(((5, (b"ghost",)), (0, (b"real",))), (4,)),), ()))
    network.until(lambda: joiner.cycle == 7)
    assert joiner.simulation.turns[6] == (6, ((0, b"real"),), ())


def test_a_host_can_play_a_computer_alone():
    network = Network()
    host = network.host(ledger_game(cycles=30))
    host.set_slot(1, "computer")
    host.start()
    assert network.until(lambda: host.ended) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize(("round_trip", "pace"), [(0.09, 60), (0.2, 30)])
def test_the_pace_holds_while_a_round_trip_is_under_six_cycles(round_trip, pace):
    network = Network(delay=(round_trip / 2, round_trip / 2), step=0.002)
    host, *_ = network.match(players=3, speed=Speed.FASTEST)
    network.run(1)
    before = host.cycle
    network.run(2)
    assert (host.cycle - before) / 2 == pytest.approx(pace, abs=1.5)
