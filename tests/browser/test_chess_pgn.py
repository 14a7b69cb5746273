"""Exported games, read back by another program."""

import io
import re

import chess.pgn
import pytest
from playwright.sync_api import expect

from tests.browser.support.chessboard import (
    BLACK,
    WHITE,
    ChessParty,
    drawn_position,
    in_dialog,
    random_moves,
    tool,
)

ALIASES = ['"] [Result "0-1', "Zoë \\ {<b>} \\"]
ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"]


def download(page):
    tool(page, "Export").tap()
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").tap()
    assert started.value.suggested_filename.endswith(".pgn")
    return started.value.path().read_text(encoding="utf-8")


def read_back(text, party):
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors
    assert game.end().board().board_fen() == party.game()["fen"].split()[0]
    assert [node.san() for node in game.mainline()] == party.game()["san"].split()
    assert re.findall(r"^\[(\w+)", text, re.MULTILINE)[:7] == ROSTER
    return game.headers


def test_a_finished_game_is_downloaded_and_copied_and_its_names_stay_text(server, phones):
    party = ChessParty(server, random_moves(1, 40), ALIASES, minutes=2.5, increment=1)
    party.act(BLACK, "resign")
    clipboard = ["clipboard-read", "clipboard-write"]
    page = party.phone(phones, WHITE, permissions=clipboard, service_workers="block")
    text = download(page)
    tags = read_back(text, party)
    assert (tags["White"], tags["Black"]) == (party.alias(WHITE), party.alias(BLACK))
    assert (tags["Result"], tags["TimeControl"], tags["Termination"]) == ("1-0", "150+1", "normal")
    assert re.fullmatch(r"2\d{3}\.\d\d\.\d\d", tags["Date"]) and "FEN" not in tags
    movetext = text.split("\n\n")[1].splitlines()
    assert len(movetext) > 1 and max(map(len, movetext)) < 80 and movetext[-1].endswith("1-0")

    in_dialog(page, "Copy").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Copied!")
    assert page.evaluate("navigator.clipboard.readText()") == text

    page.evaluate("""localStorage['parlour.chess.looks'] = '{"view": "2d"}'""")
    in_dialog(page, "Game review").tap()
    expect(page.locator(".review-heading")).to_contain_text("1-0")
    expect(page.locator(".chess-moves li button")).to_have_text(party.game()["san"].split())
    expect(page.locator(".chess-player strong")).to_have_text([party.alias(BLACK), party.alias(WHITE)])


def test_an_unfinished_game_from_a_position_with_black_to_move(server, phones):
    fen = "r3k3/8/8/8/8/8/4P3/4K2R b Kq - 3 21"
    party = ChessParty(server, "O-O-O O-O Kb8", fen=fen, days=2)
    text = download(party.spectator(phones))
    tags = read_back(text, party)
    assert (tags["SetUp"], tags["FEN"], tags["TimeControl"]) == ("1", fen, "1/172800")
    assert tags["Termination"] == "unterminated" and "\n21... O-O-O 22. O-O Kb8 *\n" in text


@pytest.mark.full
@pytest.mark.parametrize("seed", range(4))
def test_a_long_game_is_drawn_and_exported_as_it_was_played(server, phones, seed):
    party = ChessParty(server, random_moves(seed, 300), minutes=None)
    page = party.phone(phones, BLACK)
    assert drawn_position(page) == party.game()["fen"].split()[0]
    assert read_back(download(page), party)["TimeControl"] == "-"
