from tests.integration.conftest import api, deployment, local, pytest_generate_tests, start_local
from tests.openapi.conformance import every_reply_conforms

__all__ = ["api", "deployment", "every_reply_conforms", "local", "pytest_generate_tests", "start_local"]
