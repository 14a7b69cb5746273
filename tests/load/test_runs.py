"""The load suite, run as its users run it. No test here depends on how fast anything is."""

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import psutil
import pytest

from tests.load.control.targets import TARGETS
from tests.support import ROOT
from tests.support.database import sql
from tests.support.server import free_port

TOKEN = "a-token-for-the-load-tests"
ANY_SPEED = [f"--target={name}=1e9" for name in ("http-p95", "http-p99", "health-p95")]
ANY_SOCKET_SPEED = [
    *ANY_SPEED,
    *(f"--target={name}=1e9" for name in ("answer-p99", "message-p99", "connect-p95", "sign-in-p95")),
    "--target=connected=0",
]
# In a party of two, nobody is removed for being late when the clock jumps.
BRISK_PAIRS = ["--party-size=2", "--pace=50", "--ramp-seconds=0", "--visitors=1"]


class Run:
    def __init__(self, folder, *arguments, shell_first=":"):
        self.report = folder / "report.html"
        command = [sys.executable, "-m", "tests.load", "--report", self.report, *arguments]
        done = subprocess.run(
            ["sh", "-c", f'{shell_first} && exec "$@"', "sh", *command],
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=300,
        )
        self.status, self.output = done.returncode, done.stdout + done.stderr
        print(self.output)

    @property
    def summary(self):
        return json.loads(self.report.with_suffix(".json").read_text())

    @property
    def missed(self):
        return {target["name"] for target in self.summary["targets"] if target["missed"]}

    def measured(self, name):
        return [target["measured"] for target in self.summary["targets"] if target["name"] == name]

    def counts(self):
        phases = self.summary["phases"].values()
        return sum(
            (Counter({name: row["count"] for name, row in p["rows"].items()}) for p in phases), Counter()
        )


@contextmanager
def hurried(server):
    """Skips countdowns and summaries, in which players have nothing to do."""
    waiting = """
        SELECT bool_and(phase = 'countdown' OR coalesce(state::json#>>'{match,state,step}', '') = 'summary')
        FROM parlour.rooms WHERE due_at IS NOT NULL AND players > 0 AND phase <> 'finished'
    """
    done = Event()

    def hurry():
        while not done.wait(0.1):
            if sql(server.database_url, waiting) == [(True,)]:
                server.skip(10)
                # The server notices at its next heartbeat.
                done.wait(1)

    with ThreadPoolExecutor() as pool:
        hurrying = pool.submit(hurry)
        try:
            yield
        finally:
            done.set()
        hurrying.result()


def journal(server):
    """How many commands of each type the server has kept."""
    entries = sql(server.database_url, "SELECT entry FROM parlour.journal")
    commands = [entry["command"] for (entry,) in entries]
    return Counter(command.get("action", command)["type"] for command in commands)


@pytest.fixture
def open_server(start_server):
    return start_server("--no-rate-limits", PARLOUR_METRICS_TOKEN=TOKEN)


def test_two_generators_play_over_both_transports_and_report_as_one(open_server, tmp_path):
    options = ["--players=4", "--http-players=2", "--processes=2", "--seconds=1", "--min-answers=2"]
    options += ["--metrics-token", TOKEN, "--target=polled-answer-p99=1e9", *ANY_SOCKET_SPEED, *BRISK_PAIRS]
    with hurried(open_server):
        run = Run(tmp_path, open_server.url, *options)

    assert (run.status, run.missed) == (0, set())
    counts, kept = run.counts(), journal(open_server)
    assert counts["HTTP POST /api/guests"] == counts["HTTP join"] + counts["HTTP POST /api/rooms"] == 6
    assert counts["connect a socket"] == 4
    assert kept["ready"] == counts["socket ready"] + counts["HTTP ready"] == 6
    assert counts["answer to everyone's screen"] >= 2
    assert counts["answer to everyone's screen, by polling"] >= 2
    assert all(counts[row] for row in ("socket guess", "HTTP guess", "HTTP poll", "HTTP GET /api/lobbies"))
    assert kept["guess"] + kept["pass"] >= 4
    assert run.summary["phases"]["steady"]["server MB"] > 10
    assert "by polling" in run.report.read_text()
    assert open_server.errors == []


def test_chess_is_played_over_both_transports(open_server, tmp_path):
    options = ["--scenario=chess-stress", "--players=2", "--http-players=2", "--reads-per-second=5"]
    options += ["--seconds=1", "--min-answers=2", "--target=polled-answer-p99=1e9"]
    run = Run(tmp_path, open_server.url, *options, *ANY_SOCKET_SPEED, *BRISK_PAIRS)

    assert (run.status, run.missed) == (0, set())
    counts = run.counts()
    assert counts["socket move"] >= 2 and counts["HTTP move"] >= 2 and journal(open_server)["move"] >= 4
    assert open_server.errors == []


def test_an_impossible_target_fails_and_the_scratch_server_is_gone(tmp_path):
    options = ["--players=0", "--visitors=2", "--seconds=1", "--ramp-seconds=0", "--reads-per-second=20"]
    impossible = ["--target=http-p95=0", "--target=answer-p99=1e9"]
    run = Run(tmp_path, *options, *ANY_SPEED[1:], *impossible, shell_first=f"export LOAD_TEST={tmp_path}")

    # No answer was timed, and a target with nothing to show for it is missed too.
    assert (run.status, run.missed) == (1, {"http-p95", "answer-p99"})
    assert "MISSED" in run.output
    assert run.report.exists()
    environments = [process.info["environ"] or {} for process in psutil.process_iter(["environ"])]
    assert not [each for each in environments if each.get("LOAD_TEST") == str(tmp_path)]


@pytest.mark.full
def test_a_server_with_rate_limits_is_not_loaded(start_server, tmp_path):
    server = start_server(PARLOUR_REQUESTS_PER_SECOND="1")
    run = Run(tmp_path, server.url, "--players=2")
    assert run.status == 2
    assert "--no-rate-limits" in run.output
    assert not journal(server)


@pytest.mark.full
@pytest.mark.parametrize(
    ("arguments", "shell_first", "message"),
    [
        (["http://127.0.0.1:{free}", "--players=2"], ":", "No server answers"),
        (["127.0.0.1:{free}", "--players=2"], ":", "not a base URL"),
        (["--players=5000"], "ulimit -n 256", "open files"),
        (["--hosted", "http://127.0.0.1:{free}"], ":", "give no URL"),
        (["--players=1"], ":", "Nobody can play alone"),
        (["--game=chess", "--players=3"], ":", "played in pairs"),
        (["--target=speed=1"], ":", "answer-p99"),
        (["--catalog=README.md"], ":", "not a catalogue"),
    ],
)
def test_a_run_that_cannot_be_made_says_why(tmp_path, arguments, shell_first, message):
    run = Run(tmp_path, *(each.format(free=free_port()) for each in arguments), shell_first=shell_first)
    assert run.status == 2
    assert message in run.output
    assert "Traceback" not in run.output


@pytest.mark.full
def test_parties_play_whole_matches_and_come_back_for_more(open_server, tmp_path):
    # Two players cannot make more than 64 guesses in one match.
    options = ["--players=2", "--seconds=1", "--min-answers=130", *ANY_SOCKET_SPEED, *BRISK_PAIRS]
    with hurried(open_server):
        run = Run(tmp_path, open_server.url, *options)

    assert run.status == 0
    assert run.summary["phases"]["steady"]["matches"] >= 2
    kept = journal(open_server)
    assert all(kept[type] for type in ("choose", "guess", "pass", "react"))
    assert kept["rematch"] + kept["leave"] >= 2


@pytest.mark.full
def test_a_ramp_reports_the_last_step_that_held(start_server, tmp_path):
    server = start_server("--no-rate-limits", PARLOUR_MAX_SOCKETS="10")
    options = ["--scenario=ramp", "--players=20", "--step=4", "--seconds=2", "--min-answers=1"]
    options += ["--entry-seconds=25", "--reads-per-second=10"]
    run = Run(tmp_path, server.url, *options, *ANY_SOCKET_SPEED, *BRISK_PAIRS)

    assert run.status == 0
    assert run.measured("held") == [8]
    assert "It broke at 12 players, on arrived." in run.output


@pytest.mark.full
def test_a_run_fails_if_the_players_do_not_all_get_in(start_server, tmp_path):
    server = start_server("--no-rate-limits", PARLOUR_MAX_SOCKETS="3")
    run = Run(tmp_path, server.url, "--players=4", "--entry-seconds=12", *BRISK_PAIRS)
    assert (run.status, run.missed) == (1, {"arrived"})


@pytest.mark.full
def test_floods_count_what_is_served_and_what_is_refused(start_server, tmp_path):
    server = start_server("--no-rate-limits", PARLOUR_MAX_QUEUED_COMMANDS="2")
    options = ["--scenario=overload", "--players=0", "--flooders=50", "--ramp-seconds=3", "--seconds=3"]
    run = Run(tmp_path, server.url, *options, "--calm-seconds=4", "--flood-http=800", "--flood-sockets=2000")

    assert len(run.measured("refused")) == 2
    assert all(run.measured("refused"))
    counts = run.counts()
    unknown = counts["flood: timed out or failed"] + counts["flood: refused with SERVICE_LIMIT"]
    assert 0 < counts["flood: served"] <= journal(server)["ready"]
    assert journal(server)["ready"] <= counts["flood: served"] + unknown


def test_the_docs_name_every_target():
    page = (ROOT / "docs" / "load-testing.md").read_text()
    assert [name for name in TARGETS if f"`{name}`" not in page] == []
