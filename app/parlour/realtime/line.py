"""One WebSocket, on the sans-IO protocol of `websockets`, driven by the event loop's own callbacks.

No greenlet is woken for a message, and sending never waits.
"""

import logging
import os
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent
from gevent.event import Event
from websockets.datastructures import Headers
from websockets.exceptions import WebSocketException
from websockets.frames import CONT, DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN, Protocol, Side
from websockets.server import ServerProtocol
from werkzeug.datastructures import EnvironHeaders

from parlour.realtime.framing import framed, least_size, whole_messages

log = logging.getLogger(__name__)

# Whoever sends heeds `backed_up`, so only a peer that asks without reading gets this far behind.
MAX_UNSENT = 1024 * 1024
READ_BYTES = 4096
FLOOD_REST_SECONDS = 0.001
_READABLE, _WRITABLE = 1, 2


def ignore(*_: object) -> None:
    pass


class Line:
    """Use it in a `with` block, in the greenlet of the request that asked for it."""

    def __init__(
        self,
        environ: WSGIEnvironment,
        opcode: Opcode,
        max_bytes: int,
        burst: int,
        wrong_opcode: int = CloseCode.UNSUPPORTED_DATA,
    ) -> None:
        """A peer that sends more than `burst` frames at once is not read for a while."""
        self.on_message: Callable[[bytes], object] = ignore
        """Called by the event loop itself, so it must not wait for anything."""
        self.on_drained: Callable[[], object] = ignore
        """Likewise, when the line is no longer backed up."""
        self.backed_up = False
        """Whether the peer has yet to take something that was sent."""
        self.heard = False
        """Set whenever anything arrives."""
        self.ended = Event()
        self._environ, self._socket = environ, environ["gunicorn.socket"]
        self._opcode, self._burst, self._wrong_opcode = opcode, burst, wrong_opcode
        self._protocol = Protocol(Side.SERVER, max_size=max_bytes)
        self._open, self._paused = True, True
        self._inbox: deque[bytes] = deque()
        self._fragments = bytearray()
        self._max_bytes = max_bytes
        # The parser may be passed by only when it is in the middle of neither a frame nor a message.
        self._unparsed, self._fragmented = 0, False
        self._unsent = b""
        self._descriptor: int = self._socket.fileno()
        self._loop = gevent.get_hub().loop
        self._readable = self._loop.io(self._descriptor, _READABLE)
        self._writable = self._loop.io(self._descriptor, _WRITABLE)
        self._rest: Any = None

    def __enter__(self) -> "Line":
        """Shakes hands. If that fails, the line has ended. Nothing is read until `resume`."""
        with suppress(OSError, WebSocketException):
            headers = Headers(list(EnvironHeaders(self._environ).items()))
            answer = ServerProtocol().accept(Request("/", headers))
            self._socket.sendall(answer.serialize())
            if answer.status_code == 101:
                return self
        self.hang_up()
        return self

    def __exit__(self, *_: object) -> None:
        self.hang_up()
        self._readable.close()
        self._writable.close()
        # Without cycles, all that this socket held is freed at once.
        self.on_message = self.on_drained = ignore
        self._environ = {}
        self._protocol.parser.close()

    def resume(self) -> None:
        if self._paused:
            self._paused = False
            self._loop.run_callback(self._carry_on)

    def pause(self, unread: bytes | None = None) -> None:
        """What the peer sends meanwhile waits in its own TCP buffer. `unread` is given again first."""
        self._paused = True
        if self._open:
            self._readable.stop()
        if unread is not None:
            self._inbox.appendleft(unread)

    def send(self, message: bytes) -> None:
        self._transmit(framed(message, self._opcode))

    def close(self, code: int = CloseCode.NORMAL_CLOSURE) -> None:
        if self._protocol.state is OPEN:
            self._protocol.send_close(code)
        self._flush()

    def hang_up(self) -> None:
        """Nothing is read or written after this, since the descriptor may soon be another connection's."""
        if self._open:
            self._open = False
            self._unsent = b""
            self._inbox.clear()
            self._readable.stop()
            self._writable.stop()
            hang_up(self._socket)
            self.ended.set()

    def _carry_on(self) -> None:
        self._hand_on()
        if self._open and not (self._paused or self._rest):
            self._readable.start(self._read)

    def _read(self) -> None:
        try:
            data = os.read(self._descriptor, READ_BYTES)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            self.hang_up()
            return
        self.heard = True
        in_step = not (self._unparsed or self._fragmented)
        if in_step and (messages := whole_messages(data, self._opcode, self._max_bytes)):
            self._inbox.extend(messages)
            frames = len(messages)
        else:
            frames = self._parse(data)
        self._hand_on()
        # Each read takes its turn with the other sockets', but one may hold hundreds of frames.
        if frames > self._burst and self._open:
            self._readable.stop()
            self._rest = gevent.spawn_later(FLOOD_REST_SECONDS * (frames - self._burst), self._end_rest)

    def _parse(self, data: bytes) -> int:
        self._protocol.receive_data(data)
        frames: list[Any] = self._protocol.events_received()
        self._unparsed += len(data) - sum(map(least_size, frames))
        for frame in frames:
            if not self._take(frame):
                break
        return len(frames)

    def _end_rest(self) -> None:
        self._rest = None
        self._carry_on()

    def _take(self, frame: Frame) -> bool:
        if frame.opcode in (self._opcode, CONT):
            self._fragments += frame.data
            self._fragmented = not frame.fin
            if frame.fin:
                self._inbox.append(bytes(self._fragments))
                self._fragments.clear()
        elif frame.opcode in DATA_OPCODES:
            self._protocol.fail(self._wrong_opcode)
            return False
        return True

    def _hand_on(self) -> None:
        try:
            while self._inbox and not self._paused:
                self.on_message(self._inbox.popleft())
        except Exception:
            log.exception("A socket's message could not be dealt with.")
            self.close(CloseCode.INTERNAL_ERROR)
        # A close is not answered before all that came ahead of it has been handed on.
        if self._protocol.writes and not self._inbox:
            self._flush()

    def _flush(self) -> None:
        self._transmit(b"".join(self._protocol.data_to_send()))
        if self._protocol.state is not OPEN:
            self.hang_up()

    def _transmit(self, frames: bytes) -> None:
        if not self._open:
            return
        if self.backed_up:
            self._unsent += frames
            if len(self._unsent) > MAX_UNSENT:
                self.hang_up()
        elif unsent := self._write(frames):
            self._unsent, self.backed_up = unsent, True
            self._writable.start(self._drain)

    def _drain(self) -> None:
        self._unsent = self._write(self._unsent)
        if self._open and not self._unsent:
            self._writable.stop()
            self.backed_up = False
            self.on_drained()

    def _write(self, frames: bytes) -> bytes:
        """Returns what is left."""
        try:
            return frames[os.write(self._descriptor, frames) :]
        except BlockingIOError:
            return frames
        except OSError:
            self.hang_up()
            return b""


def hang_up(connection: socket.socket) -> None:
    """End a connection without a goodbye, so that its client reconnects by itself."""
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
