"""Lost networks, reloads, sleep and wrong clocks."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.party import Party
from tests.browser.support.phones import answer_box, button, guess, heading, notice, shows, until
from tests.support.waiting import eventually

COMMANDS = "**/commands"


def test_a_move_made_offline_shows_as_pending_then_lands_once_with_no_reload(server, network, phones):
    party = Party(server).start().choose()
    page, _ = phones.seat_live(party, through=network.url)
    page.evaluate("window.notReloaded = true")
    network.down = True
    page.context.set_offline(True)

    guess(page, party.pair["answer"])
    expect(button(page, "Guess")).to_have_attribute("aria-busy", "true")
    expect(page.get_by_text("No connection")).to_be_visible()
    page.wait_for_timeout(3000)
    assert party.game()["scores"] == [0, 0]

    network.down = False
    page.context.set_offline(False)
    shows(page, "You got it!")
    expect(page.get_by_text("No connection")).to_be_hidden()
    assert party.game()["scores"] == [5, 0]
    assert [each["action"]["type"] for each in party.journal("act")] == ["choose", "guess"]
    assert page.evaluate("window.notReloaded")


def test_a_command_whose_reply_is_lost_is_retried_under_its_id_even_after_a_reload(server, network, phones):
    network.blocks_websockets = True
    party = Party(server, 3)
    page = phones.seat(party, through=network.url)
    ids = []
    page.on("request", lambda request: request.post_data and ids.append(request.post_data_json["id"]))

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route(COMMANDS, lose_the_reply)
    button(page, "I’m ready!").click()
    until(page, lambda: len(ids) >= 2)
    page.reload()
    expect(button(page, "Sending")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")

    expect(button(page, "Wait, not yet")).to_have_attribute("aria-busy", "false")
    assert len(ids) >= 3
    assert set(ids) == {each["id"] for each in party.journal("ready")}
    assert len(party.journal("ready")) == 1


def test_a_pending_guess_is_never_written_to_storage(server, network, phones):
    page = phones.seat(Party(server).start().choose(), through=network.url)
    expect(answer_box(page)).to_be_visible()
    network.down = True
    guess(page, "my private guess")
    expect(button(page, "Guess")).to_have_attribute("aria-busy", "true")
    assert "private" not in page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")


def test_a_guess_that_arrives_after_its_stage_costs_nothing_and_stays_in_the_box(server, network, phones):
    party = Party(server).start().choose()
    page = phones.seat(party, through=network.url)
    expect(answer_box(page)).to_be_visible()
    network.down = True
    guess(page, party.pair["answer"])
    party.run_out()
    network.down = False

    shows(page, "It cost you nothing")
    shows(page, "Hint 1")
    answer_box(page).press("Enter")
    shows(page, "You got it!")
    assert party.game()["scores"] == [3, 0]


def test_a_reload_returns_to_the_same_seat_and_stage(server, phones):
    party = Party(server).start().choose().miss()
    page = phones.seat(party, 1)
    guess(page, "wrong")
    shows(page, "Next hint coming up")
    page.reload()
    shows(page, party.pair["hints"][0])
    shows(page, "Next hint coming up")
    expect(button(page, "Guess")).to_be_disabled()


@pytest.mark.parametrize("frozen_seconds", [3.5, pytest.param(90, marks=pytest.mark.full)])
def test_a_page_frozen_while_stages_pass_is_current_within_2_s_of_waking(
    server, network, phones, frozen_seconds
):
    party = Party(server).start().choose()
    page, _ = phones.seat_live(party, through=network.url)
    expect(answer_box(page)).to_be_visible()
    caught_up_at = notice(page, "Round 2 of 8")

    # The worst kind of sleep: no event tells the page of it, and its socket has died without a word.
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    network.strand_websockets()
    server.skip(90)
    time.sleep(frozen_seconds)
    eventually(lambda: party.game()["round"] == 2)
    woken_at = time.time()
    debugger.send("Debugger.disable")

    shows(page, "Round 2 of 8")
    assert 0 < caught_up_at() - woken_at < 2


@pytest.mark.parametrize("minutes", [5, -5])
def test_the_countdown_is_right_on_a_device_whose_clock_is_5_minutes_wrong(server, network, phones, minutes):
    party = Party(server).start().choose()
    wrong_clock = f"""{{
        const Real = Date, now = () => Real.now() + {minutes} * 60000;
        window.Date = class extends Real {{
            constructor(...given) {{ super(...(given.length ? given : [now()])); }}
            static now = now;
        }};
    }}"""
    opened_at = time.monotonic()
    page = phones.seat(party, through=network.url, script=wrong_clock)
    shown = int(page.get_by_role("timer").text_content())
    assert 19 - (time.monotonic() - opened_at) <= shown <= 21
    assert abs(page.evaluate("Date.now()") / 1000 - time.time() - minutes * 60) < 30
    # While the game clock is held, each new view sets the countdown back.
    network.down = True
    eventually(lambda: int(page.get_by_role("timer").text_content()) < shown)


def test_it_plays_by_http_and_polling_where_websockets_are_blocked(server, network, phones):
    network.blocks_websockets = True
    party = Party(server)
    page = phones.seat(party, through=network.url)
    button(page, "I’m ready!").click()
    expect(button(page, "Wait, not yet")).to_be_visible()
    party.ready([1]).run_out().choose().miss([1])

    guess(page, "wrong")
    shows(page, party.pair["hints"][0])
    party.send(1, "react", emoji="😂")
    expect(page.locator(".reaction")).to_have_text("😂")
    guess(page, party.pair["answer"])
    shows(page, "You got it!")
    party.solve([1])
    expect(heading(page)).to_contain_text(party.pair["answer"])
    expect(page.get_by_text("No connection")).to_be_hidden()
    assert network.websockets == []


def test_it_does_not_poll_while_its_socket_is_live(server, network, phones):
    party = Party(server, 3)
    page, _ = phones.seat_live(party, through=network.url)
    requests = []
    page.on("request", lambda request: request.resource_type == "fetch" and requests.append(request.url))
    button(page, "I’m ready!").click()
    expect(button(page, "Wait, not yet")).to_be_visible()
    page.wait_for_timeout(2500)
    assert requests == []


def test_a_lasting_service_limit_is_a_state_that_it_recovers_from(server, network, phones):
    network.blocks_websockets = True
    party = Party(server, 3)
    page = phones.seat(party, through=network.url)
    limit = {"error": {"code": "SERVICE_LIMIT", "message": "Busy.", "details": {}}}
    page.route("**/api/rooms/**", lambda route: route.fulfill(status=503, body=json.dumps(limit)))
    button(page, "I’m ready!").click()
    expect(page.get_by_text("The server is at its limit")).to_be_visible()
    shows(page, "Ada")

    page.unroute_all(behavior="ignoreErrors")
    expect(button(page, "Wait, not yet")).to_be_visible()
    expect(page.get_by_text("The server is at its limit")).to_be_hidden()


def test_a_match_carries_on_after_the_server_is_killed_and_started_again(own_server, phones):
    party = Party(own_server).start().choose()
    page = phones.seat(party)
    expect(answer_box(page)).to_be_visible()
    own_server.kill()
    guess(page, party.pair["answer"])
    expect(page.get_by_text("No connection")).to_be_visible()
    own_server.start()
    shows(page, "You got it!")
    party.solve([1])
    shows(page, "You pick the next category")


def test_a_game_whose_screens_failed_to_load_loads_them_by_itself(server, phones):
    party = Party(server).start().choose()
    page = phones.blank()
    page.route("**/assets/word-pairs-*.js", lambda route: route.abort(), times=1)
    phones.load(page, f"{server.url}/r/{party.code}", party.guests[0])
    expect(heading(page)).to_have_text(party.pair["prompt"])


def test_one_failed_request_beside_a_live_socket_leaves_no_lasting_warning(server, phones):
    party = Party(server, 3)
    page, frames = phones.seat_live(party)
    held = []
    page.route("**/api/rooms/*", lambda route: held.append(route), times=1)
    warned = notice(page, "No connection")
    frames.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    until(page, lambda: held and any(party.code in frame for frame in frames))
    held[0].abort()
    eventually(warned)
    expect(page.get_by_text("No connection")).to_be_hidden()
