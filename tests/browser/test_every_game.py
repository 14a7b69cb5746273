"""Every game, from the home page of the hosted site, on a phone, in each language and by keyboard alone."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from parlour.http.peers import SESSION_COOKIE
from tests.browser.support import battlefield, kingdoms, solo
from tests.browser.support.arcade import GAME_FILES
from tests.browser.support.battlefield import Armies, cell, offer
from tests.browser.support.chessboard import WHITE, ChessParty, my_turn, square
from tests.browser.support.languages import LETTERS
from tests.browser.support.party import Party, hold_clock
from tests.browser.support.phones import heading, room_code, until, upload
from tests.browser.support.typist import Typist
from tests.hosted.site import Hosted
from tests.support.api import Guest

LANGUAGES = [*LETTERS, "en"]
_usual_language = cycle(LANGUAGES)


def in_each_language(test):
    """The default run takes one language for each game, and another for the next."""
    usual = next(_usual_language)
    cases = [pytest.param(each, marks=() if each == usual else pytest.mark.full) for each in LANGUAGES]
    return pytest.mark.parametrize("language", cases)(test)


@pytest.fixture(scope="module")
def arcade(databases):
    games = [*GAME_FILES, battlefield.SERVE_TACTICS[-1], kingdoms.SERVE_KINGDOMS[-1]]
    variables = {"PARLOUR_RATE_LIMITS": "false", "PARLOUR_SANDBOXES": "true"}
    with Hosted(databases, games=games, processes=1, PYTHONPATH=kingdoms.IMPORT_PATH, **variables) as site:
        hold_clock(site.supabase.admin_url)
        yield site


@pytest.fixture
def me(arcade, phones, language):
    options = {"viewport": battlefield.SHORT_PHONE, "has_touch": False, "service_workers": "block"}
    script = solo.storing() + solo.NO_RANDOM_MOVES
    return Typist(phones.open(arcade.url, script=script, locale=language, **options), language)


def open_tile(me, game):
    me.press(me.page.locator(".game-tile").filter(has_text=me.says(f"games/{game}/title")))


def adopt(kind, site, me):
    """The room that the browser has made, as a party with that browser's guest in its first seat."""
    party = object.__new__(kind)
    party.server, party.code = site, room_code(me.page)
    token = next(each["value"] for each in me.page.context.cookies() if each["name"] == SESSION_COOKIE)
    party.guests = [Guest(site.api, token, {"id": None})]
    # The name that it was dealt might not fit where this one does.
    assert party.guests[0].patch("/api/me", {"alias": "Ada"}).ok
    return party


def host(kind, site, me, friends=1):
    """From a game's form to everyone being ready."""
    me.sees("create.submit")
    me.look("form")
    me.press("create.submit")
    party = adopt(kind, site, me)
    for seat in range(1, friends + 1):
        party.guests.append(site.api.guest(alias=f"Pal {seat}"))
        party.send(seat, "join")
        party.ready([seat])
    me.press("lobby.ready")
    until(me.page, lambda: party.view()["phase"] != "lobby")
    return party


@in_each_language
def test_word_pairs(arcade, me):
    me.sees("games.more")
    me.look("home")
    me.press("landing.create")
    party = host(Party, arcade, me).run_out()
    if party.game()["chooser"] == 0:
        me.press("games/word-pairs/category.opposites")
    else:
        party.choose()
    answer = me.page.get_by_role("textbox", name=me.says("games/word-pairs/answer.label"))
    expect(answer).to_be_focused()
    me.look("word-pairs-round")
    me.write(answer, party.pair["answer"])
    me.sees("games/word-pairs/round.solved")
    party.solve([1]).run_out()
    me.press("games/word-pairs/category.colors")
    me.press("games/word-pairs/answer.pass")
    me.sees("games/word-pairs/answer.waitForHint")
    me.look("word-pairs-passed")


def move(me, uci):
    my_turn(me.page)
    me.press(square(me.page, uci[:2]), square(me.page, uci[2:]))


@in_each_language
def test_chess(arcade, me):
    open_tile(me, "chess")
    party = host(ChessParty, arcade, me)
    white = party.seat_of(WHITE) == 0
    for ply, (san, uci) in enumerate({"f3": "f2f3", "e5": "e7e5", "g4": "g2g4", "Qh4": "d8h4"}.items()):
        if (ply % 2 == WHITE) == white:
            move(me, uci)
            until(me.page, lambda: party.game()["ply"] > ply)  # noqa: B023
        else:
            party.play(san)
            expect(square(me.page, uci[2:])).to_contain_class("last")
    me.sees("games/chess/won.checkmate")
    me.look("chess-mate")
    me.press("result.rematch")
    me.sees("rematch.withdraw")


@in_each_language
def test_chess_alone(me):
    open_tile(me, "chess")
    me.press(me.page.get_by_role("link", name=me.says("games/chess/alone")))
    me.sees("games/chess/solo/journey.help")
    me.look("solo-start")
    me.press("games/chess/solo/setup.title", square(me.page, "b1"), square(me.page, "c3"))
    me.write(me.page.get_by_role("textbox"), "Knight\u202e out")
    me.sees("games/chess/solo/arrangements.saved")
    assert solo.stored(me.page)["arrangements"][0]["name"] == "Knight out"
    me.look("solo-setup")
    me.press("games/chess/solo/journey.white")
    move(me, "e2e4")
    until(me.page, lambda: len(solo.moves_of(me.page, "journey")) == 2)
    me.look("solo-game")
    me.press("games/chess/tool.resign", "games/chess/tool.resign")
    me.sees("games/chess/solo/result.computer")
    me.look("solo-lost")
    me.press("games/chess/review/start")
    expect(me.page).to_have_url(me.page.url.partition("#")[0] + "#review-journey")
    me.look("solo-review")


@in_each_language
def test_three_kingdoms(arcade, me):
    open_tile(me, "three-kingdoms")
    council = host(kingdoms.Council, arcade, me, friends=2)
    me.sees("games/three-kingdoms/role.reveal")
    me.press("games/three-kingdoms/role.reveal")
    me.look("kingdoms-role")
    answered = set()
    while not {"pick_general", "use", "pass"} <= answered:
        decision = council.decision
        seat, action = next((each, advice) for each in decision["seats"] if (advice := council.advice(each)))
        if seat == 0:
            kingdoms.give(me.page, action, me.press)
            until(me.page, lambda: council.advice(0) != action)  # noqa: B023
            answered.add(action["type"])
        elif decision["kind"] == "main":
            council.decline(seat)
        else:
            council.send(seat, "act", action=action)
    me.look("kingdoms-table")
    me.press("games/three-kingdoms/drawer.rules")
    me.look("kingdoms-rules")


@in_each_language
def test_tactics(arcade, me):
    open_tile(me, "tactics")
    party = host(Armies, arcade, me)
    party.act(1, "muster", army={})
    me.sees("games/tactics/muster.title")
    me.look("tactics-muster")
    me.press("games/tactics/army/confirm")
    me.sees("games/tactics/initiative.won")
    me.look("tactics-initiative")
    prompt = party.game(1)["prompt"]
    party.act(1, "answer", prompt=prompt["id"], option=prompt["choice"]["values"][0])
    me.sees("games/tactics/place.hint")
    me.press(cell(me.page, "E0"))
    me.sees("games/tactics/waiting.placing")
    me.look("tactics-placing")
    me.press("games/tactics/resign", "games/tactics/resign")
    me.sees("result.rematch")
    me.look("tactics-resigned")


@in_each_language
def test_the_tactics_lesson(arcade, me):
    def coached(tip):
        expect(me.page.locator(".tac-coach")).to_have_attribute("data-tip", tip)

    open_tile(me, "tactics")
    me.press("games/tactics/lesson/start")
    for tip, target in {"move": "E3", "attack": "E4"}.items():
        coached(tip)
        me.press(cell(me.page, target))
        me.look(f"lesson-{tip}")
        me.press("games/tactics/confirm")
    coached("dice")
    me.look("lesson-dice")
    me.press(me.page.locator(".tac-coach button"))
    coached("end")
    me.press("games/tactics/term.end_turn")
    # The enemy is a bot, and waits on the clock.
    until(me.page, lambda: me.page.locator("[data-tip=queue]").count() or arcade.skip(1))
    me.press(me.page.locator(".tac-coach button"), offer(me.page, "hide"), "games/tactics/confirm")
    coached("pass")


@in_each_language
def test_the_tactics_sandbox(me):
    me.press("games/tactics-sandbox/title", "games/tactics-sandbox/add.1")
    expect(cell(me.page, "E2")).to_be_focused()
    me.look("sandbox-armed")
    me.page.keyboard.press("Escape")
    expect(me.button("games/tactics-sandbox/cancel")).to_have_count(0)
    me.press("games/tactics-sandbox/add.1")
    me.press(cell(me.page, "E3"))
    expect(cell(me.page, "E3")).to_contain_class("occupied")
    me.press("games/tactics-sandbox/add.0", cell(me.page, "E3"))
    me.sees("games/tactics-sandbox/reason.occupied")
    me.press("games/tactics-sandbox/tab.files")
    files = {b'{"format": "parlour-chess"}': "not_exported", b'{"format": "tactics-1"}': "impossible"}
    for content, reason in files.items():
        file = {"name": "state.json", "mimeType": "application/json", "buffer": content}
        upload(me.button("games/tactics-sandbox/file.import"), file)
        me.sees(f"games/tactics-sandbox/reason.{reason}")
    me.look("sandbox-refused")


@in_each_language
def test_a_game_with_generated_screens(arcade, me):
    me.press(me.page.get_by_role("button", name="Liar"))
    party = host(Party, arcade, me).run_out()
    if party.game()["turn"] == 1:
        party.send(1, "act", action={"type": "bid", "count": 1, "face": 2})
    me.sees("generated/turn.yours")
    me.look("generated-turn")
    me.press(me.page.get_by_role("button", name="Bid"))
    expect(heading(me.page)).to_contain_text("Pal 1")
    party.send(1, "act", action={"type": "bid", "count": 5, "face": 6})
    me.press(me.page.get_by_role("button", name="Call liar"))
    until(me.page, lambda: party.journal("act")[-1]["action"] == {"type": "call_liar"})
    me.look("generated-called")
