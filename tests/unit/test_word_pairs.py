"""The rules of a match of Word Pairs."""

from collections import Counter
from unittest.mock import ANY

import msgspec
import pytest

from parlour.games.word_pairs.pairs import Pair
from parlour.sdk import Tally
from tests.support.table import WordPairsTable, made_up_pairs, refused


@pytest.fixture
def table():
    """Three players, at stage 0 of round 1."""
    return WordPairsTable("abc").start().choose()


def seeded_tables(count):
    return (WordPairsTable("abc", secret=b"%d" % seed).start() for seed in range(count))


def test_a_match_has_eight_rounds():
    table = WordPairsTable("ab").start()
    assert len(table.play_out()) == 8
    view = table.view()
    assert (view["phase"], view["game"]["step"], view["game"]["round"]) == ("finished", "over", 8)
    assert (view["deadline"], view["game"]["scores"]) == (None, [40, 40])


def test_the_anchor_is_drawn_uniformly_and_shown_as_the_first_chooser():
    games = [table.game() for table in seeded_tables(300)]
    assert all(game["anchor"] == game["chooser"] and game["step"] == "choosing" for game in games)
    anchors = Counter(game["anchor"] for game in games)
    assert all(75 < anchors[seat] < 125 for seat in range(3))


def test_only_the_chooser_chooses_and_only_what_is_on_offer():
    table = WordPairsTable("ab").start()
    chooser, other = "ab" if table.game()["chooser"] == 0 else "ba"
    assert (table.game(chooser)["canChoose"], table.game(other)["canChoose"]) == (True, False)
    with refused("ILLEGAL_ACTION", "not_chooser"):
        table.act(other, "choose", category="colors")
    with refused("ILLEGAL_ACTION", "unknown_category"):
        table.act(chooser, "choose", category="sport")
    with refused("ILLEGAL_ACTION", "late"):
        table.act(chooser, "choose", category="colors", round=2)
    assert table.act(chooser, "choose", category="opposites")["game"]["category"] == "opposites"
    with refused("ILLEGAL_ACTION", "late"):
        table.act(chooser, "choose", category="colors")


def test_a_chooser_has_20_seconds_and_then_the_category_is_drawn():
    table = WordPairsTable("ab").start()
    assert table.wait(19.999).game()["step"] == "choosing"
    game = table.wait(0.001).game()
    assert (game["step"], game["chooser"], game["category"]) == ("answering", None, table.pair.category)


def test_the_first_solver_in_order_of_acceptance_chooses_next(table):
    game = table.solve("cab").wait(6).game()
    assert (game["step"], game["round"], game["chooser"], game["prompt"]) == ("choosing", 2, 2, None)


def test_if_nobody_solves_the_next_category_is_drawn_uniformly():
    games = [table.choose().wait(80 + 6).game() for table in seeded_tables(180)]
    assert {(game["step"], game["round"], game["chooser"]) for game in games} == {("answering", 2, None)}
    drawn = Counter(game["category"] for game in games)
    assert len(drawn) == 6 and all(15 < count < 45 for count in drawn.values())


@pytest.mark.parametrize(("stage", "points"), [(0, 5), (1, 3), (2, 2), (3, 1)])
def test_each_20_second_stage_adds_a_hint_and_scores_less(table, stage, points):
    game = table.wait(20 * stage + 19.999).game()
    assert (game["stage"], game["hints"]) == (stage, list(table.pair.hints[:stage]))
    assert table.solve("a").game()["scores"] == [points, 0, 0]


def test_a_player_answers_once_per_stage(table):
    assert not table.guess("a", "wrong")["canGuess"]
    with refused("ILLEGAL_ACTION", "answered"):
        table.solve("a")
    assert table.wait(20).solve("a").game()["scores"] == [3, 0, 0]


def test_a_stage_closes_once_all_unsolved_players_have_answered(table):
    table.wait(3).solve("a").guess("b", "wrong")
    assert table.game()["stage"] == 0
    view = table.act("c", "pass", round=1, stage=0)
    assert (view["game"]["stage"], view["deadline"]) == (1, table.now + 20_000)


def test_silence_counts_as_a_miss(table):
    game = table.wait(80).game()
    assert (game["step"], game["scores"]) == ("summary", [0, 0, 0])


def test_an_answer_for_another_stage_is_refused_with_a_reason_and_costs_nothing(table):
    table.wait(20)
    for round, stage in [(1, 0), (1, 2), (2, 1)]:
        with refused("ILLEGAL_ACTION", "late"):
            table.act("a", "guess", round=round, stage=stage, text=table.pair.answer)
    assert table.solve("a").game()["scores"] == [3, 0, 0]


def test_a_blank_guess_is_refused_and_costs_nothing(table):
    with refused("ILLEGAL_ACTION", "blank"):
        table.guess("a", " \u3000")
    assert table.game()["canGuess"]


@pytest.mark.parametrize(
    "wrong", [{"text": "x" * 101}, {"text": 5}, {"round": 0}, {"round": 9}, {"stage": 4}, {"extra": 1}]
)
def test_a_malformed_guess_is_refused_by_field(table, wrong):
    with refused("INVALID_REQUEST") as caught:
        table.act("a", "guess", **{"round": 1, "stage": 0, "text": "x"} | wrong)
    assert next(iter(wrong)) in str(caught.value)


def test_a_right_answer_locks_points_and_time_on_everyones_scorecard(table):
    table.wait(23.456).solve("b").wait(30)
    for name in "abc":
        line = table.game(name)["scorecard"][1]
        assert (line["status"], line["points"], line["timeMs"]) == ("solved", 3, 23_456)


def test_a_solved_player_gets_no_further_hints_and_no_answer_box(table):
    game = table.wait(20).solve("a").wait(40).game("a")
    assert (game["stage"], game["hints"], game["canGuess"]) == (3, [table.pair.hints[0]], False)
    with refused("ILLEGAL_ACTION", "solved"):
        table.solve("a")


def test_the_answer_leaves_the_server_only_when_the_round_ends(table):
    table.solve("ab")
    assert all(table.pair.answer not in str(table.view(name)) for name in "abc")
    assert table.solve("c").game()["answer"] == table.pair.answer


def test_the_summary_shows_for_6_seconds_with_points_times_and_ranks(table):
    game = table.wait(1).solve("c").wait(21).solve("a").wait(58).game()
    lines = [(line["points"], line["timeMs"], line["rank"]) for line in game["scorecard"]]
    assert (game["step"], lines) == ("summary", [(3, 22_000, 2), (0, None, 3), (5, 1000, 1)])
    assert table.wait(5.999).game()["step"] == "summary"
    assert table.wait(0.001).game()["step"] == "choosing"


def test_guess_text_is_shown_to_nobody_and_a_wrong_one_is_stored_nowhere(table):
    table.send("x", "observe", follow=0)
    table.guess("a", "Xylophone")
    table.guess("b", table.pair.accepted[0].upper())
    views = str([table.view(name) for name in "abcx"])
    stored = msgspec.json.encode([table.room, table.journal]).decode()
    assert "xylophone" not in (views + stored).lower()
    assert table.pair.accepted[0].upper() not in views + stored


def test_final_ranks_go_by_points_then_least_time_and_an_exact_tie_shares_the_rank():
    table = WordPairsTable("abcd").start().choose()
    table.wait(1).solve("bd").wait(1).solve("a").wait(20).solve("c").wait(6).play_out()
    assert table.game()["scores"] == [40, 40, 38, 40]
    assert table.view()["result"] == {
        "ranks": [3, 1, 4, 1],
        "reason": "completed",
        "points": table.game()["scores"],
        "matchId": ANY,
    }


def test_an_unsolved_round_costs_80_seconds(table):
    for stage in range(4):
        for name in "abc":
            table.act(name, "pass", round=1, stage=stage)
    assert [line["totalMs"] for line in table.game()["scorecard"]] == [80_000] * 3


def test_a_pair_never_comes_up_twice_in_a_match_even_when_the_room_has_seen_them_all():
    table = WordPairsTable("ab", pairs=made_up_pairs(10))
    for _ in range(30):
        assert len(set(table.start().play_out())) == 8
        table.send("a", "rematch")


def test_a_rematch_prefers_pairs_that_the_room_has_not_seen():
    table = WordPairsTable("ab")
    drawn = []
    for _ in range(3):
        drawn += table.start().play_out()
        table.send("a", "rematch")
    assert len(set(drawn[:20])) == 20


def test_a_category_needs_10_records_to_be_playable():
    pairs = made_up_pairs(10, ["colors"]) + made_up_pairs(9, ["opposites"])
    assert WordPairsTable("ab", pairs=pairs).start().game()["categories"] == ["colors"]


def test_the_match_does_not_wait_for_players_who_are_away_or_have_left(table):
    table.send("b", "leave")
    table.guess("a", "wrong")
    table.away("c")
    assert table.game()["stage"] == 1
    assert table.solve("a").game()["step"] == "summary"


def test_a_category_is_drawn_at_once_for_a_chooser_who_is_away(table):
    table.solve("bac").away("b")
    assert table.wait(6).game()["step"] == "answering"


def test_with_everyone_away_the_stages_run_their_full_time(table):
    table.away("ab")
    table.away("c")
    assert (table.wait(19).game()["round"], table.game()["stage"]) == (1, 0)


def test_the_points_of_a_player_who_left_stay_in_the_standings(table):
    table.solve("b").send("b", "leave")
    view = table.wait(8 * 106).view()
    assert (view["game"]["scores"], view["result"]["ranks"]) == ([0, 5, 0], [2, 1, 2])


def test_a_match_counts_though_everyone_leaves_during_its_last_summary():
    table = WordPairsTable("ab").start()
    for _ in range(8):
        table.wait(6).choose().solve("ab")
    table.send("a", "leave")
    table.send("b", "leave")
    assert table.room.match.result.points == [40, 40]


def test_the_offered_actions_are_accepted_and_give_nothing_away(table):
    game, state = table.referee.game, table.referee._state(table.room.match)
    [action] = game.actions(state, 0)
    assert table.pair.answer not in repr(action)
    assert (
        table.send("a", "act", action=msgspec.to_builtins(action))["game"]["scorecard"][0]["status"]
        == "missed"
    )


PAIR = Pair("id", "colors", "prompt", 'D\'Artagnan "Straße" Jean-Luc', ("Beyoncé", "1969"), ("1", "2", "3"))


@pytest.mark.parametrize(
    "guess",
    [
        '  d\'artagnan \t "STRASSE"\u00a0jean-luc ',
        "D’Artagnan “Straße” Jean–Luc",
        'D‘Artagnan "Straße" Jean—Luc',
        'DʼArtagnan "Straße" Jean-Luc',
        "BEYONCE\u0301",
        "１９６９",
    ],
)
def test_answers_match_after_nfkc_trimming_case_folding_and_keyboard_marks(guess):
    assert PAIR.accepts(guess)


@pytest.mark.parametrize(
    "guess", ["Beyonce", "Beyoncé!", "Beyoncéé", "19 69", 'DArtagnan "Straße" Jean-Luc', ""]
)
def test_punctuation_counts_and_there_is_no_fuzzy_matching(guess):
    assert not PAIR.accepts(guess)


def test_a_retired_pair_is_never_drawn():
    pairs = [
        msgspec.structs.replace(pair, retired=place % 2 == 0) for place, pair in enumerate(made_up_pairs())
    ]
    assert not any(pair.retired for pair in WordPairsTable("ab", pairs=pairs).start().play_out())


def test_a_player_who_was_away_did_not_fail_to_solve():
    table = WordPairsTable("ab").start().choose()
    table.away("b")
    riddle = table.solve("a").pair.riddle
    assert table.referee.tallies(table.room) == [Tally(0, 1, riddle, "stage0")]
