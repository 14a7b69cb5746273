"""A WebSocket driver for python-engineio, which is left only to open and close sessions.

The stock driver passes each frame through two greenlets and a queue. Here, events and answers skip them.
"""

import re
import time
from collections.abc import Callable
from statistics import median_low
from wsgiref.types import StartResponse, WSGIEnvironment

from gevent.queue import SimpleQueue
from websockets.frames import TEXT

from parlour.realtime.line import Line, ignore
from parlour.realtime.packets import EVENT, PING, PONG
from parlour.wire import MAX_BYTES

ENVIRON_KEY = "parlour.websocket"

# A message a little past the limit still gets a proper refusal. Far past it, the socket is closed.
MAX_MESSAGE = 8 * MAX_BYTES
# What a client can gain by answering pings late.
MOST_LAG_MS = 500
# A Socket.IO packet. Anything else but a pong is a goodbye or nonsense, and ends the connection.
_CLIENT_PACKET = re.compile(rb"4\d")


class WebSocket:
    line: Line

    def __init__(self, handler: Callable[["WebSocket"], object], _server: object) -> None:
        self.on_event: Callable[[bytes], object] = ignore
        """Takes Socket.IO's events, in order, and must not wait."""
        self.lag_ms = 0
        """The median of the last five pings' round trips, up to `MOST_LAG_MS`."""
        self._pinged_at: float | None = None
        self._timing_since: float | None = None
        self._round_trips: tuple[int, ...] = ()
        self._handler = handler
        self._errands = SimpleQueue()

    def __call__(self, environ: WSGIEnvironment, _start_response: StartResponse) -> None:
        environ[ENVIRON_KEY] = self
        with Line(environ, TEXT, MAX_MESSAGE, burst=2) as self.line:
            self.line.on_message = self._sort
            self.line.ended.rawlink(lambda _, put=self._errands.put: put(None))
            try:
                # Even after a failed handshake, for this is where python-engineio ends the session.
                self._handler(self)
            finally:
                self.on_event = ignore

    def wait(self) -> str | None:
        """The next message that is for python-engineio, or None once the peer has closed."""
        self.line.resume()
        while callable(errand := self._errands.get()):
            errand()
        return errand.decode() if errand and _CLIENT_PACKET.match(errand) else None

    def run(self, errand: Callable[[], object]) -> None:
        """In the socket's own greenlet, where it may wait."""
        self._errands.put(errand)

    def send(self, message: str) -> None:
        self.line.send(message.encode())

    def close(self) -> None:
        self.line.close()

    def ping(self, now: float) -> float:
        """Returns for how long the peer has been silent since an earlier ping."""
        if self.line.heard or self._pinged_at is None:
            self._pinged_at = self._timing_since = now
            self.line.heard = False
            self.line.send(PING)
        return now - self._pinged_at

    def _sort(self, message: bytes) -> None:
        if message.startswith(EVENT):
            self.on_event(message)
        elif message == PONG:
            self._time_pong()
        else:
            self.line.pause()
            self._errands.put(message)

    def _time_pong(self) -> None:
        if self._timing_since is not None:
            round_trip = min(MOST_LAG_MS, int((time.monotonic() - self._timing_since) * 1000))
            self._round_trips, self._timing_since = (*self._round_trips[-4:], round_trip), None
            self.lag_ms = median_low(self._round_trips)
