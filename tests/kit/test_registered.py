"""Every game that comes with Parlour is checked, and keeps replaying a recorded match."""

from pathlib import Path

import msgspec
import pytest

from parlour.games import BUILT_IN
from parlour.kit import Mistake, check, record, replay
from parlour.registry import find_game
from tests.kit.games import Sound
from tests.support import ROOT

RECORDINGS = Path(__file__).with_name("recordings")
GAMES = {name: type(find_game(name)) for name in BUILT_IN} | {
    find_game(file).id: file for file in sorted((ROOT / "examples").glob("*.py"))
}
SANDBOXES = {name for name in BUILT_IN if find_game(name).sandbox}
WITH_SECRETS = {"word-pairs", "tactics", "three-kingdoms", "liars-dice"}
CHESS_OPTIONS = [
    {"minutes": 0.05, "increment": 1},
    {"minutes": None},
    {"days": 3},
    {"fen": "4k3/P6p/8/8/8/8/p6P/R3K2R b KQ - 96 80"},
]


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("games", [5, pytest.param(60, marks=pytest.mark.full)])
def test_a_game_passes_the_check(game_id, games):
    unproved = set(check(GAMES[game_id], games=games).unproved)
    if game_id in SANDBOXES:
        unproved -= {"ending", "results", "bots"}
    assert unproved <= (set() if game_id in WITH_SECRETS else {"secrets"})


@pytest.mark.full
@pytest.mark.parametrize("options", CHESS_OPTIONS, ids=str)
def test_chess_passes_at_length_with_each_kind_of_option(options):
    assert check("chess", options=options).endings.total() > 10


@pytest.mark.parametrize("options", CHESS_OPTIONS, ids=str)
def test_chess_passes_with_each_kind_of_option(options, monkeypatch):
    # The other processes are the slow part, and the test above has them.
    monkeypatch.setattr("parlour.kit.proofs.elsewhere.can_be_loaded_elsewhere", lambda game: False)
    assert check("chess", options=options, games=3, seed=1).counts["offered"] > 0


@pytest.mark.parametrize("game_id", sorted(GAMES.keys() - SANDBOXES))
def test_a_game_has_a_recorded_match_that_still_replays(game_id):
    file = RECORDINGS / f"{game_id}.json"
    assert file.exists(), f"Record a match: parlour check GAME --record {file.relative_to(ROOT)}"
    assert replay(GAMES[game_id], file).result


def test_no_recording_has_lost_its_game():
    assert {file.stem for file in RECORDINGS.iterdir()} <= set(GAMES)


class ScoresMore(Sound):
    def timeout(self, state, ctx):
        state.scores[0] += state.turns == 2
        return super().timeout(state, ctx)


class RefusesMore(Sound):
    def permit(self, state, seat, action):
        super().permit(state, seat + 1, action)


class EndsOtherwise(Sound):
    def result(self, state):
        return (result := super().result(state)) and msgspec.structs.replace(result, reason="done")


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        (ScoresMore, r"at step \d+, table\..*\nA view or the deadline is not what it was"),
        (RefusesMore, r"table.act\(.*\nIt is refused: Wait"),
        (EndsOtherwise, "was 'over', and is now 'done'"),
    ],
)
def test_a_change_to_the_rules_stops_a_recording_from_replaying(tmp_path, changed, message):
    file = tmp_path / "match.json"
    assert record(Sound, file, seats=3, options={"double_points": True}).state == replay(Sound, file).state
    with pytest.raises(Mistake, match=message):
        replay(changed, file)
