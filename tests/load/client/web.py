"""HTTP over kept connections. geventhttpclient parses; its client would cost as much as the server does."""

import math
import random
from http.client import HTTPException

import gevent
from geventhttpclient.response import HTTPSocketResponse
from msgspec import DecodeError

from tests.load.client.replies import Problem, Reply, decode, encode, failure, no_reply

TIMEOUT_SECONDS = 6
FIRST_PAUSE_SECONDS = 0.3
LONGEST_PAUSE_SECONDS = 3


def retrying(attempt):
    """Repeat a request, id and all, until its outcome is known. The pauses are the web app's."""
    pause = FIRST_PAUSE_SECONDS
    while True:
        reply = attempt()
        if not (reply.error and reply.error.passing):
            return reply
        gevent.sleep(max(pause * random.uniform(2 / 3, 1), reply.error.details.get("retryAfter", 0)))
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


class Web:
    """Opens another connection whenever all that it has are busy, so no request waits for an earlier one."""

    def __init__(self, address, meter):
        self.address = address
        self.meter = meter
        self.token = None
        self._idle = []

    def sign_in(self):
        reply = retrying(lambda: self.timed("/api/guests", {}))
        self.token = reply.token
        return reply

    def timed(self, path, body=None, *, name=None, due=math.inf):
        name = name or f"{'GET' if body is None else 'POST'} {path.partition('?')[0]}"
        watch = self.meter.start(f"HTTP {name}", due)
        reply, content = self.request(path, body, self.token)
        self.meter.stop(watch, failure(reply), size=len(content))
        return reply

    def request(self, path, body, token):
        """One attempt, as `(reply, content)`. It is a GET if there is no body."""
        try:
            status, content = self._exchange(self._message(path, body, token))
        except (OSError, HTTPException) as error:
            return no_reply(type(error).__name__), b""
        if status < 300 and not path.startswith("/api/"):
            return Reply(), content
        try:
            reply = decode(content)
        except DecodeError:
            reply = no_reply(f"status {status}, and not JSON")
        return reply if reply.error or status < 300 else Reply(Problem(f"STATUS_{status}")), content

    def hang_up(self):
        while self._idle:
            self._idle.pop().close()

    def _message(self, path, body, token):
        head = f" {path} HTTP/1.1\r\nHost: {self.address.authority}\r\n"
        if path.startswith("/assets/"):
            head += "Accept-Encoding: gzip\r\n"
        if token:
            head += f"Authorization: Bearer {token}\r\n"
        if body is None:
            return f"GET{head}\r\n".encode()
        data = encode(body)
        head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n"
        return f"POST{head}\r\n".encode() + data

    def _exchange(self, message):
        if self._idle:
            try:
                return self._exchange_on(self._idle.pop(), message)
            except (ConnectionError, HTTPException):
                pass  # The server has closed an idle connection. A browser, too, tries a new one.
        return self._exchange_on(self.address.dial(TIMEOUT_SECONDS), message)

    def _exchange_on(self, line, message):
        kept = False
        try:
            line.sendall(message)
            response = HTTPSocketResponse(line, block_size=16_384)
            content = response.read()
            kept = not response.should_close()
            return response.status_code, content
        finally:
            if kept:
                self._idle.append(line)
            else:
                line.close()
