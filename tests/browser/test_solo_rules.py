"""The rules of chess alone, run in Node: ranks, rating, aggression, armies, draws, saves and the searches."""

import json
import subprocess
from collections import Counter
from pathlib import Path

import chess
import pytest

from tests.browser.support.solo import PROMOTION_MATES, USUAL_ARMY, a_save, game

NO_BANK = dict.fromkeys("qrbn", 0)
WITH_A_QUEEN = USUAL_ARMY[:16] + "q......."


@pytest.fixture(scope="module")
def rules():
    """Evaluates JavaScript in which each `$` is one of the further arguments."""
    command = ["node", Path(__file__).parent / "support/solo_rules.mjs"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def evaluate(source, *values):
            print(source.replace("$", "%s") % tuple(map(json.dumps, values)), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield evaluate


def test_there_are_nineteen_ranks_with_their_depths_and_random_moves(rules):
    ranks = rules("RANKS")
    assert [rank["from"] for rank in ranks] == [*range(100, 2701, 200), *range(3000, 5001, 500)]
    assert [rank["depth"] for rank in ranks] == [2] * 2 + [3] * 4 + [4] * 5 + [5] * 3 + [6] * 5
    assert [rank["randomPercent"] for rank in ranks] == [40, 30, 20, 15, 10, 8, 5, 3, 2, 2, 1] + [0] * 8
    named = rules("[299, 300, 1800, 10000].map((elo) => rankAt(elo).id)")
    assert named == ["beginner", "novice", "candidate_master", "beyond"]


def test_think_time_and_era_follow_the_rating(rules):
    times = {999: 300, 1000: 500, 1499: 500, 1500: 1000, 1999: 1000, 2000: 1500, 2499: 1500, 2500: 2500}
    assert rules("$.map(thinkMs)", list(times)) == list(times.values())
    assert rules("[450, 451, 4999, 5000].map(eraAt)") == ["jurassic", "ice_age", "type_2_5", "type_3"]


@pytest.mark.parametrize(
    ("rating", "opponent", "score", "after"),
    [
        (1200, 1500, 1, 1227),
        (1200, 1500, 0.5, 1211),
        (1200, 1500, 0, 1195),
        (105, 199.5, 0, 100),
        (9990, 10_000, 1, 10_000),
    ],
)
def test_a_game_changes_the_rating_within_its_bounds(rules, rating, opponent, score, after):
    assert rules("ratingAfter($, $, $)", rating, opponent, score) == after


def test_the_computer_counts_as_the_middle_of_its_band(rules):
    assert rules("[400, 2700, 5000].map(opponentRating)") == [399.5, 2849.5, 7499.5]


@pytest.mark.parametrize(
    ("rating", "aggression", "bank_worth", "points"),
    [
        (3200, 10, 0, 12),
        (3049, 10, 0, 0),
        (400, 10, 9, 7),
        (3200, 1, 9, 0),
        (3200, 5, 0, 5),
        (2100, 15, 0, 9),
        (1050, 20, 3, 8),
        (9000, 10, 0, 54),
    ],
)
def test_the_computers_points(rules, rating, aggression, bank_worth, points):
    assert rules("bonusPoints($, $, $)", rating, aggression, bank_worth) == points


def armies(rules, points, aggression):
    return set(
        rules("[...Array(200).keys()].map((at) => computerArmy($, $, seeded(at)))", points, aggression)
    )


@pytest.mark.parametrize(
    ("points", "pawn_ranks"),
    [
        (2, {"pppppppp"}),
        (12, {"pppqnppp", "pppqbppp"}),
        (14, {"pppqrppp"}),
        (53, {"nqqqqqrp", "bqqqqqrp"}),
        (54, {"pqqqqqqp"}),
    ],
)
def test_points_buy_the_dearest_pieces_from_the_middle_outwards(rules, points, pawn_ranks):
    assert armies(rules, points, 10) == {f"rnbqkbnr{rank}........" for rank in pawn_ranks}


@pytest.mark.parametrize(
    ("aggression", "shuffled", "upgrades", "kinds"),
    [
        (10, "", 0, ""),
        (11, "bcfg", 0, ""),
        (13, "bcfg", 0, ""),
        (14, "abcdfgh", 1, "nb"),
        (15, "abcdfgh", 2, "nb"),
        (16, "abcdfgh", 3, "nb"),
        (17, "abcdfgh", 3, "nbrq"),
        (18, "abcdfgh", 4, "nbrq"),
        (20, "abcdfgh", 4, "nbrq"),
    ],
)
def test_high_aggression_shuffles_and_upgrades(rules, aggression, shuffled, upgrades, kinds):
    made = armies(rules, 0, aggression)
    assert {"abcdefgh"[at] for army in made for at in range(8) if army[at] != USUAL_ARMY[at]} == set(shuffled)
    assert all(Counter(army[:8]) == Counter(USUAL_ARMY[:8]) for army in made)
    assert {army.count("p") for army in made} == {8 - upgrades}
    assert {piece for army in made for piece in army[8:16]} == {"p", *kinds}


def test_upgrades_take_only_the_pawns_that_are_left(rules):
    assert {(army[9:15], army.count("p"), len(army)) for army in armies(rules, 54, 20)} == {("qqqqqq", 0, 24)}


@pytest.mark.parametrize(
    ("army", "queens", "fault"),
    [
        (USUAL_ARMY, 0, None),
        (USUAL_ARMY[:16] + "q" * 8, 8, None),
        (USUAL_ARMY[:16] + "q" * 9, 9, "size"),
        (WITH_A_QUEEN, 0, "bank"),
        (USUAL_ARMY[:23] + "k", 0, "king"),
        (USUAL_ARMY.replace("k", "."), 0, "king"),
        (USUAL_ARMY[:23] + "p", 0, "pieces"),
        (USUAL_ARMY.replace("q", "."), 0, "pieces"),
        ("pnbqkbnrrppppppp........", 0, "pawn"),
    ],
)
def test_the_limits_of_an_army(rules, army, queens, fault):
    assert rules("armyFault($, $)", army, NO_BANK | {"q": queens}) == fault


def test_an_altered_setup_has_no_castling_and_keeps_its_files_for_black(rules):
    assert rules("nextGame($)", a_save()) == game()
    after_white = a_save(game(resigned=True), army=WITH_A_QUEEN, bank=NO_BANK | {"q": 1})
    start = "rnbqkbnr/pppppppp/q7/8/8/8/PPPRPPPP/RNBQKBNR w - - 0 1"
    assert rules("nextGame($)", after_white) == game(start, side="black")


@pytest.mark.parametrize("side", ["white", "black"])
def test_no_king_may_start_in_check(rules, side):
    exposed, rook_on_d = "rnbq.bnrpppppppp...k....", "rnbqkbnrppprpppp........"
    assert rules("startsInCheck(faceOff($, $, $))", exposed, rook_on_d, side)
    assert not rules("startsInCheck(faceOff($, $, $))", exposed, USUAL_ARMY, side)


@pytest.mark.parametrize(
    ("played", "changes"),
    [
        (
            game(PROMOTION_MATES, "a6a7 e6e5 a7a8r"),
            {"rating": 416, "wins": 1, "streak": 3, "bestStreak": 3, "bank": NO_BANK | {"q": 1, "r": 1}},
        ),
        (game(PROMOTION_MATES, "a6a7 e6e5 a7a8n", resigned=True), {"rating": 384, "losses": 1, "streak": 0}),
        (game("8/P7/8/8/8/8/8/K6k w - - 0 1", "a7a8n"), {"draws": 1, "streak": 0}),
        (
            game("k7/2R5/1K6/8/8/8/7p/8 b - - 0 1", "h2h1n c7c8"),
            {"rating": 416, "wins": 1, "streak": 3, "bestStreak": 3},
        ),
    ],
    ids=["win", "loss", "draw", "the computer's promotion"],
)
def test_only_a_win_banks_the_players_promotions(rules, played, changes):
    before = a_save(played, streak=2, bestStreak=2, bank=NO_BANK | {"q": 1}, army=WITH_A_QUEEN)
    after = rules("settled($, $)", before, played)
    assert after["seed"] != before["seed"]
    assert after == before | changes | {"seed": after["seed"]}


@pytest.mark.parametrize(
    ("start", "moves", "reason"),
    [
        (chess.STARTING_FEN, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1", None),
        (chess.STARTING_FEN, "g1f3 g8f6 f3g1 f6g8 " * 2, "threefold_repetition"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a2", "fifty_moves"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8", "checkmate"),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "f1f7", "stalemate"),
    ],
)
def test_draws_are_automatic(rules, start, moves, reason):
    assert rules("playOut($, $).outcome?.reason", start, moves.split()) == reason


def test_castling_and_en_passant_move_a_second_piece(rules):
    start, moves = "r3k3/3p4/8/4P3/8/8/8/4K2R b Kq - 0 1", ["d7d5", "e5d6", "e8c8", "e1g1"]
    assert rules("playOut($, $).steps", start, moves) == ["d7d5", "e5d6:d5", "e8c8:a8d8", "e1g1:h1f1"]


@pytest.mark.parametrize(
    ("side", "moves", "left"),
    [
        ("white", "e2e4 e7e5", ""),
        ("white", "e2e4 e7e5 g1f3", "e2e4 e7e5"),
        ("black", "e2e4 e7e5 g1f3", "e2e4"),
    ],
)
def test_undo_takes_back_the_players_move_and_any_reply(rules, side, moves, left):
    assert rules("undone($).moves", game(moves=moves, side=side)) == left.split()


@pytest.mark.parametrize(
    ("fen", "fault"),
    [
        (chess.STARTING_FEN, None),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "syntax"),
        ("k7/8/8/8/8/8/8/4K3 w K - 0 1", "castling"),
        ("k7/8/8/3P4/8/8/8/4K3 w - e6 0 1", "en_passant"),
        ("k7/8/8/8/8/8/8/R3K3 w - - 0 1", "waiting_in_check"),
    ],
)
def test_a_position_that_cannot_be_played_from_is_named(rules, fen, fault):
    assert rules("positionFault($)", fen) == fault


def test_a_save_is_read_back_whole_and_without_strange_fields(rules):
    save = a_save(
        game(moves="e2e4"), game(PROMOTION_MATES), arrangements=[{"name": "<b>", "army": USUAL_ARMY}]
    )
    assert rules("readSave($).save", json.dumps(save | {"strange": 1})) == save
    assert rules("readSave(JSON.stringify(newSave(1))).save") == a_save()


BAD_SAVES = {
    "not_json": json.dumps(a_save())[:-9],
    "not_a_save": "null",
    "too_large": " " * 1_000_001,
    "newer": a_save(version=2),
    "field version": a_save(version="1"),
    "field rating": a_save(rating=10_001),
    "field wins": a_save(wins=-1),
    "field bank": a_save(bank=None),
    "field bank.q": a_save(bank=NO_BANK | {"q": 0.5}),
    "field army": a_save(army=WITH_A_QUEEN),
    "field arrangements": a_save(arrangements=[{"name": "a", "army": USUAL_ARMY}] * 31),
    "field arrangements[0].name": a_save(arrangements=[{"name": " ", "army": USUAL_ARMY}]),
    "field arrangements[1].name": a_save(arrangements=[{"name": "twice", "army": USUAL_ARMY}] * 2),
    "field arrangements[2].name": a_save(
        arrangements=[{"name": name, "army": USUAL_ARMY} for name in ("a", "b", "bell\a")]
    ),
    "field settings.aggression": a_save(aggression=21),
    "field games.journey": a_save(games={"free": None}),
    "field games.journey.start": a_save(game("k7/8/8/8/8/8/8/R3K3 w - - 0 1")),
    "field games.free.moves": a_save(free=game(moves="e2e4 e7e4")),
}


@pytest.mark.parametrize("reason", BAD_SAVES)
def test_a_bad_save_is_refused_with_its_reason(rules, reason):
    bad = BAD_SAVES[reason]
    assert rules("readSave($)", bad if isinstance(bad, str) else json.dumps(bad)) == f"threw {reason}"


SEARCHES = ["[...deepen($)].at(-1)", "builtIn($, new AbortController().signal)"]


@pytest.mark.parametrize("search", SEARCHES, ids=["library", "built in"])
@pytest.mark.parametrize(
    ("fen", "best"),
    [
        ("7k/P1R5/7p/8/8/8/8/1K6 w - - 0 1", {"a7a8q", "a7a8r"}),
        ("4k3/8/2p5/3p3r/8/8/8/3QK3 w - - 0 1", {"d1h5"}),
        ("6k1/5ppp/8/8/8/8/r4PPP/6K1 b - - 0 1", {"a2a1"}),
    ],
)
def test_both_searches_mate_and_take_what_is_free(rules, search, fen, best):
    assert rules(search, {"fen": fen, "depth": 2})["move"] in best


@pytest.mark.parametrize("search", SEARCHES, ids=["library", "built in"])
def test_both_searches_play_with_24_pieces_a_side(rules, search):
    fen = "rnbqkbnr/pqqqqqqp/qqrrbbnn/8/8/QQQQRRBN/PPPPPPPP/RNBQKBNR w - - 0 1"
    assert chess.Board(fen).is_legal(chess.Move.from_uci(rules(search, {"fen": fen, "depth": 2})["move"]))


def test_the_search_reports_each_depth_and_avoids_repeating_when_it_is_winning(rules):
    question = {"fen": "4k3/8/8/8/8/8/8/R3K3 w - - 0 9", "depth": 3}
    answers = rules("[...deepen($)]", question)
    assert [answer["depth"] for answer in answers] == [1, 2, 3]
    liked = answers[-1]["move"]
    assert rules(SEARCHES[0], question | {"repeating": [liked]})["move"] != liked


@pytest.mark.parametrize(("roll", "searches"), [(0.29, False), (0.3, True)])
def test_a_rank_plays_its_share_of_random_moves(rules, roll, searches):
    source = "chooseMove(playOut(USUAL_START, []), 400, () => $, async (question) => ({ move: question }))"
    chosen = rules(source, roll)
    if searches:
        assert chosen == {"fen": chess.STARTING_FEN, "depth": 2, "ms": 300, "repeating": []}
    else:
        assert chess.Board().is_legal(chess.Move.from_uci(chosen))
