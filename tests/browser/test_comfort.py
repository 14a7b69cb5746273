"""The keyboard, sound, motion and themes."""

from playwright.sync_api import expect

from tests.browser.support.party import Party, pass_time
from tests.browser.support.phones import (
    DESKTOP,
    announces,
    answer_box,
    button,
    guess,
    heading,
    room_code,
    shows,
)
from tests.browser.support.typist import reach
from tests.support.database import stored_room
from tests.support.waiting import eventually

COUNT_TONES = """{
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
}"""
COUNT_ANIMATIONS = """{
    window.animations = [];
    for (const type of ["animationstart", "transitionstart"]) {
        addEventListener(type, (event) => animations.push(event.animationName ?? event.propertyName));
    }
}"""


def press(page, name):
    reach(button(page, name))
    page.keyboard.press("Enter")


def test_a_match_can_be_played_with_the_keyboard_alone(server, phones):
    page = phones.open(server.url, viewport=DESKTOP, has_touch=False)
    press(page, "Start a game")
    reach(page.get_by_role("radio", name="4"))
    page.keyboard.press("ArrowLeft")
    press(page, "Create room")
    shows(page, "1 of 3")
    code = room_code(page)

    press(page, "Invite friends")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, "Invite friends")).to_be_focused()

    rival = server.api.guest()
    assert rival.send(code, "join").ok and rival.send(code, "ready", ready=True).ok
    press(page, "I’m ready!")
    expect(heading(page)).to_have_text("Here we go!")
    pass_time(server, code, 10)
    assert rival.send(code, "leave").ok

    for round in range(1, 9):
        shows(page, f"Round {round} of 8")
        if stored_room(server.database_url, code)["match"]["state"]["step"] == "choosing":
            press(page, "Opposites")
        expect(answer_box(page)).to_be_focused()
        page.keyboard.type(server.pair(code)["answer"])
        page.keyboard.press("Enter")
        expect(heading(page)).to_contain_text("The answer is")
        expect(heading(page)).to_be_focused()
        pass_time(server, code, 6)

    expect(heading(page)).to_have_text("You win!")
    press(page, "Play again")
    shows(page, "Last match")


def test_sound_plays_until_it_is_muted_and_the_mute_is_remembered(server, phones):
    party = Party(server).start().choose()
    page = phones.seat(party, script=COUNT_TONES)
    answer_box(page).click()
    guess(page, "wrong")
    shows(page, "Not “wrong”")
    party.miss([1])
    announces(page, "Hint 1")
    assert page.evaluate("tones") > 0

    button(page, "Mute sound").click()
    page.reload()
    expect(button(page, "Mute sound")).to_have_attribute("aria-pressed", "true")
    answer_box(page).click()
    guess(page, party.pair["answer"])
    announces(page, "Ada solved it for 3 points")
    assert page.evaluate("tones") == 0


def test_a_solve_is_celebrated_with_motion_unless_motion_is_reduced(server, phones):
    party = Party(server, 3).start().choose()
    lively = phones.seat(party, 0, script=COUNT_ANIMATIONS, reduced_motion="no-preference")
    calm = phones.seat(party, 1, script=COUNT_ANIMATIONS, reduced_motion="reduce")
    party.solve([0, 1])
    shows(calm, "You got it!")
    eventually(lambda: "burst" in lively.evaluate("animations"))
    expect(lively.locator(".confetti")).to_have_count(0)
    expect(calm.locator(".confetti")).to_be_hidden()
    assert calm.evaluate("animations") == []


def test_the_theme_follows_the_system_until_it_is_toggled_and_is_then_remembered(server, phones):
    page = phones.open(server.url, color_scheme="dark")
    ink, paper = "rgb(29, 22, 51)", "rgb(255, 247, 232)"
    body = page.locator("body")
    expect(body).to_have_css("color", paper)
    page.emulate_media(color_scheme="light")
    expect(body).to_have_css("color", ink)

    button(page, "Dark theme").click()
    page.reload()
    expect(button(page, "Dark theme")).to_have_attribute("aria-pressed", "true")
    expect(body).to_have_css("color", paper)
