"""That the container's files agree with the code and with each other. No container engine is needed."""

import json
import re
import subprocess
import sys
import tomllib

import msgspec
import pytest

from parlour.relay.addresses import socket_url
from parlour.settings import Settings
from tests.packaging.checkouts import is_given_to_docker
from tests.support import ROOT
from tests.support.database import sql
from tooling.sbom.pypi import LOCKS, RECORDS

DEPLOY = ROOT / "deploy"
DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
COMPOSE = (ROOT / "compose.yaml").read_text()
EXAMPLE = (DEPLOY / "example.env").read_text()


def test_every_variable_of_parlours_that_is_named_is_a_setting():
    settings = {f"PARLOUR_{field.name.upper()}" for field in msgspec.structs.fields(Settings)}
    named = set(
        re.findall(r"PARLOUR_\w+", DOCKERFILE + COMPOSE + EXAMPLE + (DEPLOY / "Caddyfile").read_text())
    )
    assert named and named - {"PARLOUR_COMMIT"} <= settings  # which only the build reads


def test_the_example_asks_for_each_required_variable_and_fills_in_none():
    required = set(re.findall(r"\$\{(\w+):\?", COMPOSE))
    assert "POSTGRES_PASSWORD" in required
    assert required <= set(re.findall(r"^(\w+)=$", EXAMPLE, re.MULTILINE))


def test_every_mounted_file_exists():
    mounted = re.findall(r"- \./(\S+?):", COMPOSE)
    assert mounted and [path for path in mounted if not (ROOT / path).is_file()] == []


def test_the_proxy_and_prometheus_know_every_node():
    nodes = [f"{name}:8000" for name in re.findall(r"^  (\w+):\n    <<: \*node$", COMPOSE, re.MULTILINE)]
    assert len(nodes) == 2 and f"NODES: {' '.join(nodes)}\n" in COMPOSE
    assert f"targets: {json.dumps(nodes)}" in (DEPLOY / "prometheus.yml").read_text()


def test_the_proxy_leads_each_nodes_relay_address_to_that_node():
    pattern = re.search(r"path_regexp relay (\S+)", (DEPLOY / "Caddyfile").read_text())[1]
    paths = dict(re.findall(r"^  (node\d):\n.*?PARLOUR_RELAY_URL: \S+?}(\S+)", COMPOSE, re.M | re.S))
    assert len(paths) == 2
    for name, path in paths.items():
        assert re.match(pattern, socket_url(path, "7KM9QX")).groups() == (name, socket_url("", "7KM9QX"))


def test_the_build_context_holds_what_the_wheel_is_made_of():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = {
        *project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"],
        *project["project"]["license-files"],
        project["project"]["readme"],
        *re.findall(r"^COPY (\S+\.txt)", DOCKERFILE, re.MULTILINE),
        *LOCKS,
        RECORDS,
    }
    assert {name for name in needed if not is_given_to_docker(name)} == set()


@pytest.mark.full
def test_the_health_check_passes_only_while_the_server_is_ready(server):
    *_, script = json.loads(re.search(r"^HEALTHCHECK .* CMD (.+)", DOCKERFILE, re.MULTILINE)[1])
    check = [sys.executable, "-c", script.replace("8000", str(server.port))]
    assert subprocess.run(check).returncode == 0
    sql(server.database_url, "DELETE FROM parlour.migrations")
    assert subprocess.run(check).returncode == 1
