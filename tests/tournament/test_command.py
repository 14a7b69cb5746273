import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import chess
import pytest

from parlour.tournament.options import Options
from parlour.tournament.runner import run
from parlour.tournament.store import opened
from tests.tournament.support import contents, query

SMALL = ("--players", 9, "--rounds", 4)
TINY = ("--players", 2, "--rounds", 1, "--move-cap", 5)
COMMAND = [sys.executable, "-m", "parlour", "tournament", *map(str, SMALL)]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """The file of a small tournament that one worker played without a break."""
    folder = tmp_path_factory.mktemp("whole")
    subprocess.run([*COMMAND, "--workers", "1"], cwd=folder, check=True, capture_output=True)
    return folder / "tournament.sqlite"


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def assert_same_as(whole):
    assert contents("tournament.sqlite") == contents(whole)
    assert Path("tournament.html").read_bytes() == whole.with_suffix(".html").read_bytes()


def test_two_workers_give_the_same_result_as_one(tournament, whole):
    done = tournament(*SMALL, "--workers", 2)
    assert done.stdout.startswith("9 players, 4 rounds, 16 games, 24 nodes a move, seed 42\n")
    assert "Round 4 of 4 is played." in done.stderr
    assert_same_as(whole)


def test_a_report_that_windows_saved_again_may_be_written_over(tournament):
    tournament(*TINY)
    report = Path("tournament.html")
    written = report.read_bytes()
    report.write_text(written.decode(), encoding="utf-8-sig", newline="\r\n")
    assert tournament(*TINY).exit_code == 0
    assert report.read_bytes() == written


def test_another_seed_gives_other_games(tournament, whole):
    tournament("--players", 9, "--rounds", 1, "--seed", -1)
    assert not {*query("tournament.sqlite", "SELECT moves FROM games")} & {
        *query(whole, "SELECT moves FROM games")
    }


def test_the_games_are_legal_and_end_as_another_library_says(whole):
    games = query(whole, "SELECT moves, score, ending, plies, opening FROM games JOIN players ON id = white")
    for moves, score, ending, plies, opening in games:
        board = chess.Board()
        assert opening in ("random", board.san(chess.Move.from_uci(moves[:4])))
        for uci in moves.split():
            assert not board.is_game_over()
            board.push_uci(uci)
        outcome = board.outcome(claim_draw=True)
        assert (outcome.termination.name.lower(), board.ply()) == (ending, plies)
        assert score == {True: 1, False: 0, None: 0.5}[outcome.winner]
    assert len(games) == 16


def test_the_figures_add_up(whole):
    both = dict(query(whole, "SELECT measure, a + b FROM ab_results"))
    assert both["wins"] == both["losses"] == 16 - both["draws"] / 2
    assert query(whole, "SELECT sum(points), round(avg(elo), 6) FROM players") == [(16 + 4, 1_500)]
    [(wins, blunders)] = query(
        whole,
        """SELECT sum(score = (id = white)), avg(iif(id = white, white_blunders, black_blunders))
           FROM games JOIN players ON id IN (white, black) WHERE ab_group = 'B'""",
    )
    b = dict(query(whole, "SELECT measure, b FROM ab_results"))
    assert (b["wins"], b["blunders_per_game"]) == (wins, pytest.approx(blunders))
    assert blunders > 0


def test_the_move_cap_draws(tournament):
    assert "Too few players" in tournament(*TINY).stdout
    assert query("tournament.sqlite", "SELECT score, ending, plies FROM games") == [(0.5, "move_cap", 10)]


def test_a_run_that_is_stopped_after_every_game_gives_the_same_result(tournament, whole):
    def stop(_):
        raise KeyboardInterrupt

    for _ in range(16):
        with pytest.raises(KeyboardInterrupt), opened(Path("tournament.sqlite"), Options(9, 4)) as store:
            run(store, 1, stop)
    assert "Resuming: 16 of 16" in tournament(*SMALL).stderr
    assert_same_as(whole)


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_is_ended_by_a_signal_resumes_to_the_same_result(tournament, whole, sent):
    # The signal is sent from inside, so that it always arrives in the middle of the second round.
    script = f"""
import os, signal
from parlour.cli import main
from parlour.tournament.store import Store
signal.signal(signal.SIGINT, signal.default_int_handler)
add_games = Store.add_games
def ending(store, round_, boards, games):
    if (round_, boards.start) == (2, 2):
        os.kill(os.getpid(), {sent})
    add_games(store, round_, boards, games)
Store.add_games = ending
main()"""
    # This returns only when the workers too have closed their output.
    ended = subprocess.run(
        [sys.executable, "-c", script, *COMMAND[3:], "--workers", "2"],
        capture_output=True,
        text=True,
        timeout=120,
    )
    if sent == signal.SIGINT:
        assert (ended.returncode, ended.stderr.splitlines()[-1]) == (
            130,
            "Stopped. The same command resumes the tournament.",
        )
    assert "Resuming: 6 of 16" in tournament(*SMALL).stderr
    assert_same_as(whole)


def test_a_finished_tournament_is_reported_again_and_not_changed(tournament):
    first, before = tournament(*TINY), files()
    assert tournament(*TINY).stdout == first.stdout
    assert files() == before


def test_a_file_with_other_options_is_refused(tournament):
    tournament(*TINY)
    before, refused = files(), tournament(*TINY, "--seed", 7, "--bonus", "none")
    assert refused.exit_code == 1
    assert "--seed 42, not --seed 7; --bonus threat=10, not --bonus none" in refused.stderr
    assert files() == before


@pytest.mark.parametrize(
    ("spoiling", "words"),
    [
        ("PRAGMA application_id = 0; PRAGMA journal_mode = WAL", "is not a tournament's file"),
        ("PRAGMA user_version = 99", "another version"),
        ("UPDATE options SET json = '[]'", "are damaged"),
        ("DROP TABLE games", "Could not use"),
    ],
)
def test_a_database_that_is_not_as_we_left_it_is_refused(tournament, spoiling, words):
    tournament(*TINY)
    with closing(sqlite3.connect("tournament.sqlite")) as db:
        db.executescript(spoiling)
    before = files()
    assert words in tournament(*TINY).stderr
    assert files() == before


@pytest.mark.parametrize("name", ["tournament.sqlite", "tournament.html"])
def test_somebody_elses_file_is_not_written_over(tournament, name):
    Path(name).write_text("Notes")
    assert f"{name} is not a tournament's" in tournament(*TINY).stderr
    assert files() == {name: b"Notes"}


def test_a_tournament_cannot_be_run_twice_at_once(tournament):
    tournament(*TINY)
    with opened(Path("tournament.sqlite"), Options(2, 1, move_cap=5)):
        assert "is in use" in tournament(*TINY).stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--players 1", "not in the range"),
        ("--players 3 --rounds 4", "at most 3 rounds"),
        ("--bonus luck=5", "not one of threat"),
        ("--bonus pawn", "Write pawn=N"),
        ("--bonus pawn=2001", "Write pawn=N"),
        ("--bonus pawn=1 --bonus pawn=2", "given twice"),
        ("--engine-for B", "needs --engine"),
        ("--engine ./nothing", "could not be started"),
        ("--engine ./nothing --bonus pawn=1", "has no effect"),
        ("--output same.html", "different files"),
        ("--output missing/t.sqlite", "no folder missing"),
        ("--report missing/t.html", "no folder missing"),
    ],
)
def test_bad_options_are_refused_before_any_file_is_made(tournament, arguments, words):
    refused = tournament(*arguments.split())
    assert refused.exit_code and words in refused.stderr
    assert not files()
