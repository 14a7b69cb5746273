from contextlib import ExitStack

import pytest

from parlour.queues.matchmaker import Matchmaker
from tests.hosted.local import LocalFunction, StoredClock
from tests.openapi.conformance import every_reply_conforms  # noqa: F401
from tests.support.local import Local, ManualClock
from tests.support.queues import EVERY_GAME, Hall


def pytest_generate_tests(metafunc):
    both = metafunc.definition.get_closest_marker("on_both_paths")
    if both and "deployment" in metafunc.fixturenames:
        hosted = pytest.param("hosted", marks=both.kwargs.get("hosted", ()))
        metafunc.parametrize("deployment", ["standing", hosted])


@pytest.fixture
def deployment():
    return "standing"


@pytest.fixture
def start_local(database_url, deployment):
    """Starts nodes that share this test's database and one clock: `start_local(**settings)`."""
    kind, clock = (
        (LocalFunction, StoredClock(database_url)) if deployment == "hosted" else (Local, ManualClock())
    )
    with ExitStack() as running:

        def start(**settings):
            local = kind(database_url, clock, **settings)
            running.callback(local.node.close)
            return local

        yield start


@pytest.fixture
def local(start_local):
    return start_local()


@pytest.fixture
def api(local):
    return local.api


@pytest.fixture
def hall(start_local, monkeypatch):
    """Nothing makes a pass here but the test, even on the hosted path."""
    monkeypatch.setattr(Matchmaker, "take_turn", lambda _: 0)
    return Hall(start_local(games=EVERY_GAME))
