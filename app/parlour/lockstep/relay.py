"""Frames through the relay. A thread keeps the socket, so the game's loop never waits on the network."""

import asyncio
import logging
import random
import ssl
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from parlour.lockstep import frames
from parlour.lockstep.directory import Directory, Seat, tls_context
from parlour.lockstep.errors import LockstepError, Refused, ServiceDown
from parlour.lockstep.events import Ended
from parlour.lockstep.frames import HOST, KEEPALIVE, Frame, Malformed, read_frame
from parlour.lockstep.transport import Occupancy, Transport

FIRST_BACKOFF_SECONDS = 0.25
LAST_BACKOFF_SECONDS = 5
CONNECT_SECONDS = 5
CLOSE_SECONDS = 1
INBOX_FRAMES = 1024

_ROOM_GONE = Ended("closed", "The room has closed.")
_REJECTED = Ended("disconnected", "The relay refused a frame, and closed the connection.")
_GAVE_UP = Ended("disconnected", "The relay could not be reached again.")
_UNTRUSTED = Ended("disconnected", "No secure connection could be made to the relay.")
_AFTER_CLOSE_CODE = {
    frames.CLOSE_ROOM_GONE: _ROOM_GONE,
    frames.CLOSE_REPLACED: Ended("disconnected", "Another connection has taken your seat."),
    frames.CLOSE_MALFORMED: _REJECTED,
    frames.CLOSE_OVERSIZE: _REJECTED,
}
_AFTER_STATUS = {
    404: _ROOM_GONE,
    401: Ended("disconnected", "You were away too long, and have lost your seat."),
}

# At its debug level, websockets would log the ticket.
_LOGGER = logging.Logger(__name__, logging.CRITICAL)


def backoff(uniform: Callable[[float, float], float] = random.uniform) -> Iterator[float]:
    shortest = FIRST_BACKOFF_SECONDS
    while True:
        yield uniform(shortest, shortest * 2)
        shortest = min(shortest * 2, LAST_BACKOFF_SECONDS / 2)


class _Outbox:
    """What one socket has yet to send. It goes with its socket, so nothing stale follows a reconnection."""

    def __init__(self) -> None:
        self.messages: deque[bytes] = deque(maxlen=frames.SEND_QUEUE_FRAMES)
        self.stirred = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    def stir(self) -> None:
        with suppress(RuntimeError):  # The socket has just gone, and its loop with it.
            self._loop.call_soon_threadsafe(self.stirred.set)


class RelayTransport(Transport):
    def __init__(self, directory: Directory, seat: Seat, keepalive: float = frames.KEEPALIVE_SECONDS) -> None:
        """Blocks until the socket first opens, or the seat's reservation has run out."""
        self.seat = seat
        self.endpoint = seat.endpoint
        self.up = False
        self._directory = directory
        self._keepalive = keepalive
        self._inbox: deque[Frame] = deque(maxlen=INBOX_FRAMES)
        self._outbox: _Outbox | None = None
        self._started = False
        self._answered = False
        self._resume_after = 0.0
        self._news = threading.Event()
        self._opened = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_connected, name="relay", daemon=True)
        self._thread.start()
        if not self._opened.wait(frames.RESERVATION_SECONDS):
            self.close()
            raise ServiceDown("The service gave a seat, but its relay is not answering.")
        if self.failure:
            raise (ServiceDown if self.failure is _UNTRUSTED else LockstepError)(self.failure.text)

    def send(self, frame: Frame) -> None:
        if outbox := self._outbox:
            outbox.messages.append(frame.encode())
            if len(outbox.messages) == 1:
                outbox.stir()

    def receive(self) -> list[Frame]:
        self._news.clear()
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def wait(self, seconds: float) -> None:
        self._news.wait(seconds)

    def advertise(self, occupancy: Occupancy) -> None:
        if occupancy.started and not self._started:
            self._started = True
            self._stir()

    def close(self) -> None:
        """A host's room closes with it."""
        self._closing.set()
        self._stir()
        self._thread.join(2 * CLOSE_SECONDS)

    def _stir(self) -> None:
        if outbox := self._outbox:
            outbox.stir()

    def _keep_connected(self) -> None:
        try:
            delays, lost_at = backoff(), time.monotonic()
            while not self.failure and not self._closing.is_set():
                self._answered = False
                try:
                    asyncio.run(self._connect())
                except ssl.SSLCertVerificationError:
                    # Later on it may pass, as when a hotel's network asks for a login.
                    self.failure = None if self._opened.is_set() else _UNTRUSTED
                except (OSError, ValueError, EOFError, WebSocketException):
                    pass  # The directory knows where to try next, or that it is no use.
                if self._answered:
                    delays, lost_at = backoff(), time.monotonic()
                if self.failure or time.monotonic() - lost_at >= frames.SILENT_HOST_SECONDS:
                    break
                if not self._closing.wait(next(delays)):
                    self._resume()
        finally:
            self.failure = self.failure or _GAVE_UP
            self._opened.set()
            self._news.set()

    def _resume(self) -> None:
        """Where the directory is down or limiting, the last node may still have the room."""
        if time.monotonic() < self._resume_after:
            return
        try:
            self.seat = self._directory.resume(self.seat)
        except Refused as refusal:
            self.failure = _AFTER_STATUS.get(refusal.status)
            self._resume_after = time.monotonic() + refusal.retry_after
        except ServiceDown:
            pass

    async def _connect(self) -> None:
        socket = await connect(
            self.seat.relay_url,
            additional_headers={"Authorization": f"Bearer {self.seat.ticket}"},
            ssl=tls_context() if self.seat.relay_url.startswith("wss:") else None,
            compression=None,
            ping_interval=None,
            open_timeout=CONNECT_SECONDS,
            close_timeout=CLOSE_SECONDS,
            max_size=frames.MAX_FRAME,
            logger=_LOGGER,
        )
        outbox = self._outbox = _Outbox()
        self.up = True
        self._opened.set()
        helpers = [asyncio.create_task(self._write(socket, outbox)), asyncio.create_task(self._beat(outbox))]
        try:
            await self._read(socket)
        except ConnectionClosed as closed:
            self.failure = _AFTER_CLOSE_CODE.get(closed.rcvd.code) if closed.rcvd else None
        finally:
            self._outbox, self.up = None, False
            self._news.set()
            # An orderly close would tell the relay that the player has left.
            socket.transport.abort()
            for helper in helpers:
                helper.cancel()

    async def _read(self, socket: ClientConnection) -> None:
        while True:
            # The relay echoes keepalives, so this much silence is a dead line.
            async with asyncio.timeout(2 * self._keepalive):
                message = await socket.recv(decode=False)
            self._answered = True
            with suppress(Malformed):
                if (frame := read_frame(message)).kind != KEEPALIVE:
                    self._inbox.append(frame)
                    self._news.set()

    async def _beat(self, outbox: _Outbox) -> None:
        while True:
            outbox.messages.append(Frame(KEEPALIVE, self.endpoint, HOST).encode())
            outbox.stirred.set()
            await asyncio.sleep(self._keepalive)

    async def _write(self, socket: ClientConnection, outbox: _Outbox) -> None:
        # Said again on each socket, since the one before may have died with it unsent.
        said_started = False
        with suppress(ConnectionClosed):
            while True:
                outbox.stirred.clear()
                closing = self._closing.is_set()
                if self._started and not said_started:
                    said_started = True
                    await socket.send(frames.STARTED)
                while outbox.messages:
                    await socket.send(outbox.messages.popleft())
                if closing:
                    break
                await outbox.stirred.wait()
            if self.endpoint == HOST:
                await socket.send(frames.CLOSE)
            await socket.close()
