"""Chess alone, as it is played: free games, watching, Setup and saves."""

import io
import json
import re

import chess
import chess.pgn
from playwright.sync_api import expect

from tests.browser.support.chessboard import drawn_position, holds, in_dialog, my_turn, square, tap, tool
from tests.browser.support.phones import announces, button, heading, shows, until, words
from tests.browser.support.solo import (
    KEY,
    NO_RANDOM_MOVES,
    TOAST_MS,
    USUAL_ARMY,
    WATCHED_MOVE_MS,
    a_save,
    game,
    holding,
    import_file,
    move_and_wait,
    moves_of,
    open_solo,
    run_out,
    stored,
    storing,
)

BANK = {"q": 1, "r": 0, "b": 0, "n": 0}


def resign(page):
    tool(page, "Resign").click()
    in_dialog(page, "Resign").click()


def test_from_the_home_page_to_an_unrated_game_with_undo_and_export(server, phones):
    page = phones.open(server.url, script=storing() + NO_RANDOM_MOVES, service_workers="block")
    page.locator(".game-tile", has_text="Checkmate the king").click()
    page.get_by_role("link", name="Play alone").click()
    expect(page.get_by_label("Difficulty").get_by_role("option")).to_have_count(19)
    page.get_by_label("Difficulty").select_option("apprentice")
    page.get_by_role("radio", name="Black").check()
    button(page, "New game").click()
    shows(page, "Computer · Apprentice")

    move_and_wait(page, "free", "g8f6")
    announces(page, "Black: knight g8 to f6")
    tool(page, "Export").click()
    pgn = page.get_by_label("The game as PGN").input_value()
    exported = chess.pgn.read_game(io.StringIO(pgn))
    assert [move.uci() for move in exported.mainline_moves()] == moves_of(page, "free")
    assert exported.headers["White"] == "Computer (Apprentice)"
    expect(page.get_by_label("Position in FEN")).to_have_value(exported.end().board().fen())
    in_dialog(page, "Close").click()

    tool(page, "Undo").click()
    holds(page, "g8", "black knight")
    assert len(moves_of(page, "free")) == 1
    expect(tool(page, "Undo")).to_be_disabled()
    resign(page)
    expect(heading(page)).to_have_text("The computer wins")
    assert (stored(page)["rating"], stored(page)["losses"]) == (400, 0)


def test_a_loss_in_the_journey_is_final_and_says_what_it_cost(server, phones):
    page = open_solo(phones, server, "journey", a_save(game(elo=700), streak=4, bestStreak=4))
    resign(page)
    announces(page, "Rating 688 (-12) · Down a rank: Apprentice · Back an era: Stone Age")
    expect(tool(page, "Undo")).to_be_hidden()
    page.reload()
    button(page, "Menu").click()
    expect(page.get_by_role("definition")).to_have_text(["688", "0", "0"])
    expect(button(page, "Play as Black")).to_be_visible()


def test_the_computer_can_be_watched_and_paused(server, phones):
    page = open_solo(phones, server, save=a_save(rating=900), script=holding(WATCHED_MOVE_MS, 250))
    button(page, "Watch the computer").click()
    expect(page.get_by_role("region", name="White")).to_contain_text("Candidate Master")
    expect(page.get_by_role("region", name="Black")).to_contain_text("Amateur")
    run_out(page, WATCHED_MOVE_MS, meanwhile=page.get_by_role("radio", name="4×").check)
    run_out(page, 250)
    expect(page.locator(".chess-moves li.black").first).to_be_visible()
    button(page, "Pause").click()
    expect(button(page, "Resume")).to_be_visible()
    assert stored(page) == a_save(rating=900, settings=a_save()["settings"] | {"speed": 4})


def test_setup_keeps_to_its_limits_and_remembers_arrangements(server, phones):
    page = open_solo(phones, server, "setup", a_save(bank=BANK), holding(TOAST_MS))
    tap(page, "a2a1")
    expect(page.locator(".toast")).to_have_text("A pawn can’t stand on the back rank.")
    tap(page, "a2a4")
    expect(page.locator(".toast")).to_have_text("Keep to your three home ranks.")
    tap(page, "a1b1")
    holds(page, "a1", "white knight")

    add_queen = button(page, words("Add a queen"))
    add_queen.click()
    square(page, "h3").tap()
    expect(add_queen).to_be_disabled()
    shows(page, "The computer gets 7 points")
    holds(page, "d7", "black rook")
    page.get_by_label("Name this one").fill("<b>Wing</b>")
    button(page, "Save").click()

    tap(page, "e1d3")
    shows(page, "Your king would start in check.")
    expect(button(page, "Play as White")).to_be_disabled()
    square(page, "h3").tap()
    button(page, "Back to the bank").click()
    expect(button(page, "Play as White")).to_be_enabled()
    button(page, "Usual setup").click()
    assert stored(page)["army"] == USUAL_ARMY

    page.reload()
    page.get_by_text("<b>Wing</b>").click()
    button(page, "Delete").click()
    assert stored(page)["arrangements"] == []
    page.get_by_role("slider", name="Aggression").fill("20")
    shows(page, "The computer gets 14 points")
    shown = drawn_position(page)
    assert re.fullmatch(r"\w{8}/\w{8}/8/8/8/7Q/PPPPPPPP/NRBQKBNR", shown)
    button(page, "Play as White").click()
    my_turn(page)
    assert stored(page)["games"]["journey"]["start"] == f"{shown} w - - 0 1"


def test_a_save_moves_to_another_browser_with_its_looks(server, phones):
    save = a_save(game(moves="e2e4 e7e5", elo=1234), wins=7, bank=BANK)
    page = open_solo(phones, server, save=save)
    page.get_by_role("radio", name="Medium").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export save").click()
    text = download.value.path().read_text()

    other = open_solo(phones, server, save=a_save())
    refused = {
        text[:-20]: "The save is cut short, or is not JSON.",
        json.dumps(save | {"version": 2}): "The save comes from a newer version.",
        json.dumps(save | {"looks": {"graphics": "high", "board": "lava"}}): "“looks.board”",
    }
    before = other.evaluate("({ ...localStorage })")
    for content, reason in refused.items():
        import_file(other, content)
        expect(other.get_by_role("alert")).to_contain_text(words(reason))
    import_file(other, text)
    in_dialog(other, "Cancel").click()
    assert other.evaluate("({ ...localStorage })") == before

    import_file(other, text)
    in_dialog(other, "Replace").click()
    expect(other.get_by_role("radio", name="Medium")).to_be_checked()
    assert stored(other) == save


def test_a_damaged_save_stays_until_the_player_gives_it_up(server, phones):
    damaged = json.dumps(a_save(wins=50))[:-9]
    page = open_solo(phones, server, "journey", damaged)
    expect(heading(page)).to_have_text("Your save can’t be read")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download it").click()
    assert download.value.path().read_text() == damaged
    page.reload()
    button(page, "Start afresh").click()
    assert page.evaluate("(key) => localStorage[key]", KEY) == damaged
    in_dialog(page, "Start afresh").click()
    expect(button(page, "Play as White")).to_be_visible()
    assert stored(page)["rating"] == 400


def test_two_tabs_share_one_journey_even_if_one_has_not_heard(server, phones):
    first = open_solo(phones, server, "journey", a_save(game()))
    hearing, deaf = first.context.new_page(), first.context.new_page()
    deaf.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    hearing.goto(f"{server.url}/chess")
    deaf.goto(first.url)
    my_turn(deaf)

    resign(first)
    expect(hearing.get_by_role("definition").first).to_have_text("384")
    until(deaf, lambda: stored(deaf)["losses"] == 1)
    tap(deaf, "e2e4")
    expect(heading(deaf)).to_have_text("The computer wins")
    after = stored(deaf)
    assert (after["rating"], after["losses"], after["games"]["journey"]) == (384, 1, game(resigned=True))


def test_with_storage_full_the_game_goes_on_under_a_warning(server, phones):
    full = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); };"
    page = open_solo(phones, server, script=full)
    button(page, "Play as White").click()
    tap(page, "e2e4")
    expect(page.locator(".chess-moves li.black")).to_be_visible()
    expect(page.locator(".trouble")).to_contain_text("This browser isn’t saving.")
