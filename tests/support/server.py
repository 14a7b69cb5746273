import os
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress

import requests

from tests.support import FILL
from tests.support.api import Api
from tests.support.database import current_pair, skip_time
from tests.support.waiting import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def over_http(url):
    """A transport for `Api`."""

    def send(method, path, data, headers):
        response = requests.request(method, url + path, data=data, headers=headers, timeout=30)
        return response.status_code, response.headers, response.content

    return send


class Server:
    """A real `parlour serve`, with Fill beside Word Pairs. With no URL it needs `--data`."""

    COMMAND = ("serve", "--game", FILL)

    def __init__(self, database_url, *arguments, **environment):
        self.database_url = database_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = Api(over_http(self.url))
        self._command = [sys.executable, "-m", "parlour", *self.COMMAND, "--port", str(self.port)]
        self._command += arguments
        self._env = os.environ | environment | ({"DATABASE_URL": database_url} if database_url else {})
        self._log = tempfile.NamedTemporaryFile("a")  # noqa: SIM115

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        print(self.log)
        self._log.close()

    @property
    def log(self):
        with open(self._log.name) as written:  # noqa: PTH123
            return written.read()

    @property
    def errors(self):
        """The lines of the log that tell of a fault in the server or in a game."""
        return [line for line in self.log.splitlines() if '"level":"error"' in line or "Traceback" in line]

    def start(self):
        self.process = subprocess.Popen(
            self._command, env=self._env, stdout=self._log, stderr=self._log, start_new_session=True
        )
        eventually(self._is_ready, seconds=60)

    def stop(self, how=signal.SIGINT):
        """Signal the whole process group, as Ctrl-C does, and return the exit status."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, how)
        return self.process.wait(30)

    def kill(self):
        self.stop(signal.SIGKILL)

    def skip(self, seconds, **options):
        skip_time(self.database_url, seconds, **options)

    def pair(self, code):
        return current_pair(self.database_url, code)

    def _is_ready(self):
        assert self.process.poll() is None, self.log
        with suppress(requests.RequestException):
            return requests.get(f"{self.url}/ready", timeout=5).ok
