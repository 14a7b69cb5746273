"""A node that drains, with and without another to take over, and one that is overloaded."""

import json
import signal
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.support.audit import audit
from tests.browser.support.network import Network
from tests.browser.support.party import Party
from tests.browser.support.phones import answer_box, button, guess, notice, shows, until
from tests.support.balancer import Balancer

RESTARTING = "Server restarting…"

# It hears each frame before the app does, so the guess goes out on a socket that the node has given up.
GUESS_AS_THE_NODE_HANGS_UP = """
    window.WebSocket = class extends WebSocket {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => {
                if (data.startsWith('42["restarting"')) document.querySelector("form.answer").requestSubmit();
            });
        }
    };
"""
A_MINUTE_LATER = "{ const now = performance.now.bind(performance); performance.now = () => now() + 60000; }"


def banner(page):
    return page.locator(".trouble")


def test_with_another_node_players_move_over_without_noticing(own_server, start_server, phones):
    other = start_server("--no-rate-limits")
    party = Party(own_server, 4).start().choose()
    with Balancer(own_server.port) as front, Network(front.port) as no_sockets:
        no_sockets.blocks_websockets = True
        typist, frames = phones.seat_live(party, 0, through=front.url)
        mover, _ = phones.seat_live(party, 1, through=front.url, script=GUESS_AS_THE_NODE_HANGS_UP)
        poller = phones.seat(party, 2, through=no_sockets.url)
        answer_box(typist).fill("half a wo")
        answer_box(mover).fill(party.pair["answer"])
        pages = (typist, mover, poller)
        texts = (RESTARTING, "No connection", "Still trying")
        warnings = [notice(page, text) for page in pages for text in texts]

        front.ports.append(other.port)
        frames.clear()
        assert own_server.stop(signal.SIGTERM) == 0
        shows(mover, "You got it!")
        until(typist, lambda: any(frame.startswith("43") for frame in frames))
        party.guests[3].through(other.api).act(
            party.code, "guess", round=1, stage=0, text=party.pair["answer"]
        )
        until(typist, lambda: any(frame.startswith('42["view"') and "[0,5,0,5]" in frame for frame in frames))
        guess(poller, party.pair["answer"])
        shows(poller, "You got it!")

        typist.keyboard.type("rd")
        expect(answer_box(typist)).to_have_value("half a word")
        assert [seen() for seen in warnings] == [None] * len(warnings)
        assert [each["action"]["type"] for each in party.journal("act")] == ["choose", *["guess"] * 3]


def test_with_no_other_node_players_see_that_it_is_restarting_and_then_play_on(own_server, phones):
    party = Party(own_server, 3).start().choose()
    with Network(own_server.port) as no_sockets:
        no_sockets.blocks_websockets = True
        player, _ = phones.seat_live(party, 0)
        poller = phones.seat(party, 1, through=no_sockets.url)
        visitor = phones.open(own_server.url)
        expect(button(visitor, "Quick match")).to_be_visible()
        blamed_the_network = [notice(page, "No connection") for page in (player, poller)]

        own_server.process.send_signal(signal.SIGTERM)
        until(visitor, lambda: own_server.api.get("/ready").status == 503)
        visitor.evaluate("dispatchEvent(new Event('online'))")
        assert own_server.process.wait(30) == 0
        visitor.evaluate("dispatchEvent(new Event('online'))")
        shows(visitor, RESTARTING)
        for page in (player, poller):
            expect(banner(page)).to_contain_text(RESTARTING)
            expect(page.get_by_role("timer")).to_have_accessible_name("Timer paused")
        guess(player, party.pair["answer"])
        poller.evaluate(A_MINUTE_LATER)
        expect(banner(poller)).to_contain_text("The server can’t be reached")

        own_server.start()
        shows(player, "You got it!")
        shows(visitor, "No public rooms right now")
        for page in (player, poller):
            expect(banner(page)).to_be_empty()
        view = party.view()
        shown = int(player.get_by_role("timer").text_content())
        assert shown == pytest.approx((view["deadline"] - view["now"]) / 1000, abs=4)
        assert party.game()["scores"] == [5, 0, 0]
        assert [seen() for seen in blamed_the_network] == [None, None]


@pytest.mark.full
def test_the_screen_of_a_restart(own_server, phones):
    page, _ = phones.seat_live(Party(own_server).start().choose())
    own_server.stop()
    expect(banner(page)).to_contain_text(RESTARTING)
    audit(page, "restarting")


class Overload:
    """Stands in for a server that refuses a room's every request, and notes the second of each."""

    def __init__(self, page, party, takes_sockets):
        self.party, self.takes_sockets = party, takes_sockets
        self.on = False
        self.second = self.dials = 0
        self.commands, self.others = [], []
        page.route("**/api/rooms/**", self._request)
        page.route_web_socket("**/socket.io/**", self._dial)

    def _request(self, route):
        if not self.on:
            return route.continue_()
        (self.commands if route.request.method == "POST" else self.others).append(self.second)
        error = {"code": "SERVICE_LIMIT", "message": "Busy.", "details": {}}
        return route.fulfill(status=503, headers={"Retry-After": "5"}, json={"error": error})

    def _dial(self, socket):
        self.others.append(self.second)
        socket.on_message(lambda frame: self._answer(socket, frame))
        greeting = '0{"sid":"a","upgrades":[],"pingInterval":9000000,"pingTimeout":9000000}'
        # A page cannot read why a handshake failed, so any failure is as good as a 503.
        socket.send(greeting if self.takes_sockets else "no greeting")
        self.dials += 1

    def _answer(self, socket, frame):
        if frame == "40":
            socket.send('40{"sid":"a"}')
        elif frame.startswith("42"):
            number, _, rest = frame[2:].partition("[")
            event, fields = json.loads("[" + rest)
            reply = {"error": {"code": "SERVICE_LIMIT", "message": "Busy.", "details": {"retryAfter": 5}}}
            if event == "watch":
                reply = self.party.view()
            elif self.on:
                self.commands.append(self.second)
            else:
                reply = self.party.guests[0].send(fields.pop("room"), **fields).ok
            socket.send(f"43{number}{json.dumps([reply])}")


@pytest.mark.parametrize("takes_sockets", [False, True])
def test_an_overloaded_server_is_asked_seldom_and_never_sooner_than_it_said(server, phones, takes_sockets):
    party, page = Party(server, 3), phones.blank()
    page.clock.install()
    overload = Overload(page, party, takes_sockets)
    phones.load(page, f"{server.url}/r/{party.code}", party.guests[0])
    until(page, lambda: overload.dials)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 600)
    overload.on = True
    button(page, "I’m ready!").click()
    expect(banner(page)).to_contain_text("The server is at its limit")

    overload.others.clear()
    for second in range(1, 41):
        overload.second = second
        page.clock.run_for(1000)
    # Polling alone would make 40 requests, and eager retries 15 more.
    assert 2 <= len(overload.commands) <= 11 and len(overload.others) <= 15
    assert all(later - earlier >= 4 for earlier, later in pairwise(overload.commands))

    overload.on = False
    page.clock.run_for(9000)
    page.clock.resume()
    expect(button(page, "Wait, not yet")).to_have_attribute("aria-busy", "false")
    expect(banner(page)).to_be_empty()
    assert len(party.journal("ready")) == 1
