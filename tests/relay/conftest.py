from contextlib import ExitStack

import pytest

from tests.relay.players import PATIENT
from tests.support.server import Server


@pytest.fixture(scope="package")
def service(databases):
    """One `parlour serve` for the tests that neither stop it nor set it up differently."""
    with databases.fresh() as url, Server(url, "--no-rate-limits", **PATIENT) as server:
        yield server
        assert not server.errors


@pytest.fixture
def running():
    with ExitStack() as stack:
        yield stack.enter_context
