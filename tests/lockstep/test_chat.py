import pytest

from parlour.lockstep import Chat, LockstepError, Notice
from parlour.lockstep.chat import ChatGate, ChatLine
from parlour.lockstep.frames import CHAT
from tests.lockstep.network import Network, bad_network


def line(sequence, text="hello", sender=0, recipients=0xFF):
    return ChatLine(sequence, sender, recipients, text).encode()


def heard(network, session):
    return [(chat.name, chat.text) for chat in network.seen(session, Chat)]


@pytest.mark.parametrize(
    ("text", "admitted"),
    [
        (b"x" * 384, True),
        ("ก".encode() * 128, True),
        (b"x" * 385, False),
        (b"", False),
        (b"\xff", False),
        (b"\xed\xa0\x80", False),
    ],
)
def test_the_gate_admits_up_to_384_bytes_of_utf8(text, admitted):
    assert bool(ChatGate().admit(line(1, "") + text, 0)) == admitted


def test_the_gate_admits_six_lines_in_any_five_seconds():
    gate = ChatGate()
    times = [0, 1, 1, 1, 1, 1, 4.9, 5, 5.9, 6]
    assert [at for number, at in enumerate(times) if not gate.admit(line(number), at)] == [4.9, 5.9]
    assert gate.admit(line(6), 20), "A line that was dropped may be sent again."


def test_the_gate_drops_duplicates_but_not_lines_that_were_overtaken():
    gate = ChatGate()
    sequences = [0, 0, 3, 2, 3, 2, 66, 3, 4, 1, 2**32 - 1, 67]
    assert [each for at, each in enumerate(sequences) if gate.admit(line(each), 10 * at)] == [
        0,
        3,
        2,
        66,
        4,
        2**32 - 1,
    ]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("phase", ["lobby", "match"])
def test_each_line_reaches_its_recipients_once_and_nobody_else(phase, seed):
    network = bad_network(seed)
    ann, bo, cy, di = sessions = network.lobby(4)
    ann.set_game_type("teams")
    ann.set_slot(3, team=2)
    ann.set_slot(4, "computer", team=2)
    if phase == "match":
        ann.start()
    network.until(lambda: all(s.lobby == ann.lobby and s.phase == phase for s in sessions))
    ann.say("all")
    bo.say("team", to="team")
    cy.say("chosen", to={0, 3, 6})
    network.run(6)

    assert [sorted(heard(network, session)) for session in sessions] == [
        [("Ann", "all"), ("Cy", "chosen")],
        [("Ann", "all"), ("Bo", "team")],
        [("Ann", "all"), ("Cy", "chosen")],
        [("Ann", "all"), ("Bo", "team"), ("Cy", "chosen")],
    ]
    assert Chat(1, "Bo", "team", frozenset({1, 3})) in network.events[di]
    assert {frame.destination for _, frame in network.sent if frame.payload.endswith(b"team")} == {0, 3}


def test_the_host_holds_joiners_to_the_rules_and_names_the_sender_itself():
    network = Network()
    ann, _, cy = network.lobby(3)
    for payload in [
        line(1, "x" * 385),
        line(1, "\x1b[31m1"),
        line(1, "again"),
        *(line(n, str(n)) for n in range(2, 8)),
    ]:
        network.inject(1, 0, payload, CHAT)
    network.inject(9, 0, line(1, "stranger"), CHAT)
    network.run(1)
    assert heard(network, ann) == heard(network, cy) == [("Bo", text) for text in ["[31m1", *"23456"]]


@pytest.mark.parametrize("who", [0, 1])
def test_a_line_that_would_be_dropped_is_refused_to_its_author(who):
    network = Network(step=0.1)
    sessions = network.lobby()
    for text, to in [("x" * 385, "everyone"), (" \n", "everyone"), ("hello", "allies"), ("hello", [8])]:
        with pytest.raises(LockstepError):
            sessions[who].say(text, to)
    for number in range(6):
        sessions[who].say(str(number))
    with pytest.raises(LockstepError, match="6 lines in 5 seconds"):
        sessions[who].say("seventh")
    network.run(5.6)
    sessions[who].say("later")
    network.run(1)
    assert [text for _, text in heard(network, sessions[1 - who])] == [*"012345", "later"]


def test_a_line_is_repeated_through_an_outage_and_then_no_more():
    network = Network(step=0.05)
    ann, bo = network.lobby()
    network.cut.add(1)
    bo.say("still here")
    network.run(10)
    network.cut.clear()
    network.run(1)
    assert heard(network, ann) == [("Bo", "still here")]
    network.sent.clear()
    network.run(2)
    assert not [frame for _, frame in network.sent if frame.payload.endswith(b"still here")]


def test_a_line_that_is_lost_beyond_the_relay_gets_past_its_rule_on_duplicates():
    network = Network(step=0.05)
    ann, bo = network.lobby()
    relay, carry = ChatGate(), network.carry
    network.carry = lambda frame: (frame.kind != CHAT or relay.admit(frame.payload, 0)) and carry(frame)
    network.cut.add(0)
    bo.say("still here")
    network.run(2)
    network.cut.clear()
    network.run(2)
    assert heard(network, ann) == [("Bo", "still here")]


@pytest.mark.parametrize(("speaker", "listener"), [(1, 2), (2, 1)], ids=["to the slot", "from the slot"])
def test_a_late_line_is_not_to_or_from_whoever_has_taken_a_slot_meanwhile(speaker, listener):
    network = Network(step=0.05)
    ann, bo, cy = sessions = network.lobby(3)
    network.cut.add(1)
    sessions[speaker].say("secret", to={0, listener})
    cy.leave()
    network.run(1)
    di = network.join("Di")
    network.until(lambda: di.lobby)
    network.cut.clear()
    network.run(2)
    assert di.slot == 2
    assert [text for _, text in heard(network, ann)] == ["secret"]
    assert heard(network, di) == []
    assert ("Di", "secret") not in heard(network, bo)


def test_a_line_said_on_leaving_is_heard():
    network = Network()
    ann, bo, cy = network.lobby(3)
    network.run(0.25)
    bo.say("goodbye")
    bo.leave()
    network.run(1)
    assert heard(network, ann) == heard(network, cy) == [("Bo", "goodbye")]


def test_a_player_who_has_left_a_match_stays_muted():
    network = Network(step=0.01)
    ann, bo, cy = network.match(3)
    cy.mute(1)
    bo.leave()
    network.until(lambda: 1 not in cy.present)
    network.inject(0, 2, line(9, "late", sender=1), CHAT)
    ann.say("on time")
    network.run(1)
    assert heard(network, cy) == [("Ann", "on time")]


def test_mute_is_local_spares_notices_and_does_not_pass_to_the_next_player():
    network = Network()
    ann, bo, cy = network.lobby(3)
    cy.mute(1)
    bo.say("muted")
    network.run(0.1)
    cy.mute(1, False)
    bo.say("unmuted")
    network.run(0.1)
    cy.mute(1)
    bo.leave()
    network.run(1)
    assert network.events[cy][-1] == Notice("left", "Bo has left.", 1)
    di = network.join("Di")
    network.until(lambda: di.lobby)
    di.say("new")
    network.run(1)
    assert heard(network, cy) == [("Bo", "unmuted"), ("Di", "new")]
    assert heard(network, ann) == [("Bo", "muted"), ("Bo", "unmuted"), ("Di", "new")]


def test_chat_neither_delays_a_cycle_nor_enters_the_hash():
    outcomes = set()
    for lines in (0, 6):
        network = Network()
        sessions = network.match(cycles=30)
        for session in sessions * lines:
            session.say("x" * 384)
        network.until(lambda sessions=sessions: all(session.ended for session in sessions))
        outcomes.add((network.now, sessions[1].simulation.state))
    assert len(outcomes) == 1
