from dataclasses import replace

from parlour.lockstep import join_direct
from parlour.lockstep.demo.simulation import GAME
from parlour.lockstep.frames import Frame
from tests.relay.cases.wires import CHAT, PEER_CONNECTED, chat_line, frame
from tests.relay.players import PATIENCE
from tests.support.relay import create, join
from tests.support.waiting import eventually

LONGEST = "é" * 192
ALLOWED = [(1, "one"), (3, LONGEST), (4, "three"), (5, "four"), (6, "five"), (7, "six")]
SENT = [ALLOWED[0], (1, "a duplicate"), (2, LONGEST + "!"), *ALLOWED[1:], (8, "a seventh")]


def test_chat_flows_both_ways_to_chosen_recipients_only_and_mute_spares_notices(service, player):
    ann, bo, cy = everyone = [player(name, service=service.url) for name in ("Ann", "Bo", "Cy")]
    code = ann.host("private")
    ann.do("type teams", "team 2 2")
    bo.do(f"join {code}", "wait players 2")
    cy.do(f"join {code}", "wait players 3")
    bo.do("wait players 3")

    for speaker, to, text, hearers in (
        (ann, "everyone", "hello", everyone),
        (bo, "0", "for the host", [ann]),
        (ann, "2", "for Cy", [cy]),
        (cy, "team", "for my ally", [bo]),
        (bo, "everyone", "that is all", everyone),
    ):
        speaker.do(f"say {to} {text}")
        for hearer in hearers:
            hearer.sees("chat", text=text)
    hello, last = ("Ann", "hello"), ("Bo", "that is all")
    assert ann.chat == [hello, ("Bo", "for the host"), ("Ann", "for Cy"), last]
    assert bo.chat == [hello, ("Bo", "for the host"), ("Cy", "for my ally"), last]
    assert cy.chat == [hello, ("Ann", "for Cy"), ("Cy", "for my ally"), last]

    cy.do("mute 1")
    bo.do("say everyone can you hear me?")
    ann.sees("chat", text="can you hear me?")
    ann.do("say everyone I can")
    cy.sees("chat", text="I can")
    bo.do("leave")
    assert cy.sees("notice", kind="left")["text"] == "Bo has left."
    assert cy.chat[-2:] == [last, ("Ann", "I can")]


def test_the_relay_drops_a_duplicate_385_bytes_and_a_seventh_line(service, game, wire):
    seat = create(service.api, **game).ok
    host, joiner = wire(seat), wire(join(service.api, seat["code"], **game).ok)
    assert host.receive() == Frame(PEER_CONNECTED, 1, 0)
    for line in SENT:
        joiner.send(frame(CHAT, 1, 0, chat_line(*line)))
    assert joiner.so_far() == []
    assert host.so_far() == [Frame(CHAT, 1, 0, chat_line(*line)) for line in ALLOWED]


def test_a_direct_host_drops_the_same_lines_and_names_the_sender_itself(player, game):
    ann = player("Ann")
    with join_direct(replace(GAME, build=game["build"]), ann.host("direct"), player="Bo") as bo:
        eventually(lambda: (bo.poll(), bo.lobby)[1], PATIENCE)
        for line in SENT:
            bo.transport.send(Frame(CHAT, 1, 0, chat_line(*line, sender=0)))
    ann.sees("notice", kind="left")
    assert ann.chat == [("Bo", text) for _, text in ALLOWED]
