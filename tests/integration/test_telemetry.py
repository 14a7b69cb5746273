"""Metrics, alert rules and logs, as an operator meets them."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support import games
from tests.support.database import sql, stored_room
from tests.support.server import Server
from tests.support.sockets import Socket
from tests.support.waiting import eventually

ALERTS = Path(__file__).parents[2] / "deploy" / "alerts.yml"
TOKEN = "A-token-of-Some-length"
SCRAPER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture(scope="module")
def server(databases):
    options = ("--workers", "2", "--no-rate-limits", "--game", games.__file__)
    with databases.fresh() as url, Server(url, *options, PARLOUR_METRICS_TOKEN=TOKEN) as running:
        eventually(lambda: scrape(running)("parlour_workers") == 2)
        yield running


def exposition(server):
    reply = server.api.get("/metrics", headers=SCRAPER)
    assert reply.status == 200
    return reply.content.decode()


def scrape(server):
    """A function that sums the samples of a name that have the given labels."""
    samples = [
        each for family in text_string_to_metric_families(exposition(server)) for each in family.samples
    ]
    return lambda name, **labels: sum(
        each.value for each in samples if each.name == name and labels.items() <= each.labels.items()
    )


def promtool(*arguments, **options):
    assert shutil.which("promtool"), (
        "This test needs promtool: apt install prometheus, or the same with brew."
    )
    run = subprocess.run(["promtool", *arguments], capture_output=True, text=True, **options)
    assert run.returncode == 0, run.stdout + run.stderr


def log_lines(server):
    return [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]


def test_metrics_need_the_token_and_do_not_exist_without_one(server, api):
    assert api.get("/metrics", headers=SCRAPER).status == 404
    for wrong in ({}, {"Authorization": f"Bearer {TOKEN.lower()}"}, {"Authorization": "Bearer é"}):
        assert server.api.get("/metrics", headers=wrong).refusal == (401, "UNAUTHENTICATED")
    assert server.api.guest().get("/metrics").status == 401


def test_counts_add_up_across_workers_and_outlive_one_of_them(server):
    before = scrape(server)
    code, guests = server.api.room(game="fill", ready=True)
    clients = [Socket(server, guests[number % 2]) for number in range(10)]
    workers = [psutil.Process(line["pid"]) for line in log_lines(server) if "has started" in line["message"]]
    for resting, cells in zip(workers, (range(4), range(4, 8)), strict=True):
        resting.suspend()
        try:
            assert all(guests[cell % 2].act(code, "claim", cell=cell).ok for cell in cells)
        finally:
            resting.resume()
    assert all(guests[cell % 2].act(code, "claim", cell=cell).ok for cell in range(8, 64))
    assert clients[0].send(code, "act", action={"type": "claim", "cell": 0})["error"]
    assert len({line["pid"] for line in log_lines(server) if "route" in line}) == 2
    eventually(lambda: scrape(server)("parlour_sockets") == 10)

    def gains():
        after = scrape(server)
        counted = [
            ("parlour_command_seconds_count", {"outcome": "accepted"}),
            ("parlour_command_seconds_count", {"outcome": "refused"}),
            ("parlour_http_request_seconds_count", {"route": "POST /api/rooms/<code>/commands"}),
            ("parlour_rooms_created_total", {"game": "fill"}),
            ("parlour_matches_total", {"game": "fill", "event": "started"}),
            ("parlour_matches_total", {"game": "fill", "event": "finished"}),
        ]
        return [after(name, **labels) - before(name, **labels) for name, labels in counted]

    assert gains() == [67, 1, 67, 1, 1, 1]
    now = scrape(server)
    assert now("parlour_memory_bytes") == pytest.approx(
        sum(each.memory_info().rss for each in workers), rel=0.1
    )
    assert now("parlour_rooms", game="fill", phase="finished") == 1 and now("parlour_loop_lag_seconds_count")

    for client in clients:
        client.close()
    os.kill(workers[0].pid, signal.SIGKILL)
    eventually(lambda: sum("has started" in line["message"] for line in log_lines(server)) == 3)
    eventually(lambda: (now := scrape(server))("parlour_workers") == 2 and now("parlour_sockets") == 0)
    assert gains() == [67, 1, 67, 1, 1, 1]


def test_the_alerts_use_metrics_that_exist_and_no_label_holds_an_id(server):
    code, (ann, _) = server.api.room(game="secrets", ready=True)
    assert ann.act(code, "do", what="crash").status == 409 and server.api.get(f"/{code}").status == 404
    text = exposition(server)
    promtool("check", "metrics", input=text)
    assert scrape(server)("parlour_errors_logged_total") >= 1 and 'game_faults_total{game="fill"} 0' in text
    assert code not in text and ann.id not in text
    offered = set(re.findall(r"^parlour_\w+", text, re.MULTILINE))
    assert set(re.findall(r"parlour_\w+", ALERTS.read_text())) <= offered


def test_each_alert_fires_on_its_trouble_and_none_on_a_healthy_server():
    promtool("test", "rules", Path(__file__).with_name("alert_cases.yml"))


def test_a_scrape_still_answers_while_the_database_is_away(databases, database_url, start_server):
    server = start_server(PARLOUR_METRICS_TOKEN=TOKEN)
    assert scrape(server)("parlour_database_up") == 1
    [(name,)] = sql(database_url, "SELECT current_database()")
    sql(databases.url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    sql(databases.url, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name])
    away = scrape(server)
    assert away("parlour_database_up") == 0 and away("parlour_database_errors_total") > 0
    assert away("parlour_workers") == 1


@pytest.mark.parametrize(
    ("offered", "kept"),
    [("Trace_7.a-b", True), ("x" * 64, True), ("x" * 65, False), ('a"b', False), ("", False)],
)
def test_a_response_carries_the_callers_request_id_if_it_is_acceptable(api, offered, kept):
    for path in ("/health", "/api/rooms/ZZZZZZZZ", "/nowhere"):
        given = api.get(path, headers={"X-Request-Id": offered}).headers["X-Request-Id"]
        assert given == offered if kept else re.fullmatch("[0-9a-f]{16}", given)


def test_the_log_ties_a_fault_to_its_request_and_holds_no_secret(server):
    code, (ann, bob) = server.api.room(game="secrets", ready=True)
    ann.headers["X-Request-Id"] = "by-http"
    assert ann.act(code, "do", what="crash").status == 409
    client = Socket(server, bob, header={"X-Request-Id": "by-socket"})
    assert client.send(code, "act", action={"type": "do", "what": "crash"})["error"]

    lines = [line for line in log_lines(server) if line.get("requestId", "").startswith("by-")]
    assert [(line["requestId"], line["level"], line.get("room"), line.get("code")) for line in lines] == [
        ("by-http", "error", code, None),
        ("by-http", "info", None, "ILLEGAL_ACTION"),
        ("by-socket", "error", code, None),
    ]
    assert lines[0]["error"]["type"] == "KeyError" and lines[0]["error"]["stack"][-1].endswith("in apply")
    with socket.create_connection(("127.0.0.1", server.port)) as careless:
        careless.sendall(f"GET /api/me HTTP/1.1\r\nAuthorization Bearer {ann.token}\r\n\r\n".encode())
        assert b" 400 " in careless.recv(100)
    room = stored_room(server.database_url, code)
    for secret in (*room["match"]["state"]["hands"], room["secret"], ann.token, bob.token, TOKEN):
        assert secret not in server.log
    banner = [line for line in server.log.splitlines() if line and not line.startswith("{")]
    assert len(banner) == 4 and banner[1].startswith("Parlour is running")
