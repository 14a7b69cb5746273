"""Every screen of chess, held to the standard of the rest, and the form that makes a room."""

import re

import pytest
from playwright.sync_api import expect

from parlour.games.chess.game import Chess
from parlour.games.chess.options import ChessOptions
from tests.browser.support.arcade import open_game
from tests.browser.support.audit import SIZES, audit, each_look
from tests.browser.support.chessboard import BLACK, WHITE, ChessParty, in_dialog, square, tap, tool
from tests.browser.support.longest import LONGEST_ALIASES
from tests.browser.support.phones import button, room_code, shows
from tests.support.database import stored_room

OPENING = "e4 d5 exd5 c6 dxc6 Nf6 cxb7 Qxd2+"
ROOK_ENDING = "r3k3/8/8/8/8/8/8/4K2R w - - 0 1"
MORE_SIZES = [
    {"width": width, "height": height} for width, height in [(360, 640), (568, 320), (768, 1024), (1024, 768)]
]

_BOARD_FAULTS = """() => {
    const boxes = (kind) => [...document.querySelectorAll(kind)].map((it) => it.getBoundingClientRect());
    const [{ left, top, right, bottom, width, height }] = boxes(".chessboard");
    const room = Math.min(innerWidth, innerHeight);
    const scroller = document.querySelector(".scroller");
    return Object.entries({
        "not square": Math.abs(width - height) > 1,
        "cut off": left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1,
        "small": width < room * (room < 500 ? 0.9 : 0.7),
        "clock out of sight": boxes(".chess-clock").some((clock) => clock.bottom > innerHeight),
        "scrolls sideways": scroller.scrollWidth > scroller.clientWidth,
    }).flatMap(([fault, found]) => (found ? [fault] : []));
}"""


def test_a_busy_game_meets_the_standard_and_its_board_fills_every_screen(server, phones):
    party = ChessParty(server, OPENING, LONGEST_ALIASES[:2], minutes=180)
    party.act(BLACK, "offer_draw")
    page = party.phone(phones, WHITE)
    square(page, "b1").tap()
    expect(button(page, "Accept")).to_be_enabled()
    faults = {look: page.evaluate(_BOARD_FAULTS) for look in each_look(page, [*MORE_SIZES, *SIZES])}
    assert not any(faults.values()), faults
    audit(page, "chess-game")


@pytest.mark.full
def test_the_other_screens_meet_the_standard(server, phones):
    party = ChessParty(server, aliases=LONGEST_ALIASES[2:4], minutes=0.5)
    page = party.phone(phones, WHITE)
    audit(page, "chess-first-move")
    party.play(f"{OPENING} Nxd2 e6")
    shows(page, "e6")
    tap(page, "b7a8")
    audit(page, "chess-promotion")
    in_dialog(page, "queen").tap()
    tap(page, "a8b8")
    tool(page, "Type").tap()
    page.keyboard.type("Qz9\n")
    expect(page.get_by_role("alert")).to_be_visible()
    audit(page, "chess-premove")
    spectator = party.spectator(phones)
    button(spectator, "Previous move").tap()
    audit(spectator, "chess-spectator")
    party.act(BLACK, "resign")
    party.send(party.seat_of(BLACK), "rematch")
    shows(page, "wants a rematch")
    audit(page, "chess-result")
    tool(page, "Export").tap()
    audit(page, "chess-pgn")


def new_room_form(server, phones):
    page = phones.open(server.url)
    button(page, "Chess").tap()
    expect(page.get_by_role("radio", name="10+0")).to_be_checked()
    return page


def test_a_room_is_made_with_a_custom_clock_and_a_position_and_played_against_the_bot(server, phones):
    page = new_room_form(server, phones)
    page.get_by_role("radio", name="Custom").check()
    page.get_by_label("Minutes each").fill("2.5")
    page.get_by_label("Seconds added").fill("3")
    page.get_by_text("Start from a position").tap()
    page.get_by_label("Position in FEN").fill("8/8/8/8/8/8/8/R3K3 w - - 0 1")
    button(page, "Create room").tap()
    expect(page.get_by_role("alert")).to_contain_text("Black needs exactly one king")
    page.get_by_label("Position in FEN").fill(ROOK_ENDING)
    in_dialog(page, "bot").tap()
    expect(page.get_by_role("timer", name="clock")).to_have_text(["2:30", "2:30"])
    shows(page, "Bot")
    options = stored_room(server.database_url, room_code(page))["options"]
    assert options == {"minutes": 2.5, "increment": 3, "days": None, "fen": ROOK_ENDING}


@pytest.mark.full
@pytest.mark.parametrize(
    ("tile", "described"),
    [(None, "10+0 · Rapid"), ("3+2", "3+2 · Blitz"), ("Daily", "3 days a move"), ("Untimed", "Untimed")],
)
def test_the_lobby_says_what_was_chosen(server, phones, tile, described):
    page = new_room_form(server, phones)
    if tile:
        page.get_by_role("radio", name=tile).check()
    else:
        audit(page, "chess-new-room")
    button(page, "Create room").tap()
    room_code(page)
    shows(page, described)


def test_each_preset_names_the_mode_that_the_server_gives_it(server, phones):
    form = open_game(phones.open(server.url), "Chess")
    presets = re.findall(r"(\d+)\+(\d+)\s+([A-Z][a-z]+)", re.sub("[\u2068\u2069]", "", form.inner_text()))
    assert len(presets) == 8
    for minutes, increment, name in presets:
        assert Chess().mode(ChessOptions(minutes=int(minutes), increment=int(increment))) == name.lower()
