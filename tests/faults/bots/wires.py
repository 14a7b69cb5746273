"""HTTP and Socket.IO, bare enough that a request can be held up halfway or hung up on."""

import asyncio
import itertools
from contextlib import suppress

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

LOST = (OSError, EOFError, WebSocketException)
"""What a connection raises when it fails, ends early or times out."""

_parts = msgspec.json.Decoder(list[msgspec.Raw]).decode


class Exchange:
    """One HTTP request, on a connection of its own."""

    def __init__(self, port):
        self._port = port
        self._writer = None

    async def ask(self, path, body, token="", delay=0):
        """The reply's status and body. The last byte of the request is sent `delay` seconds late."""
        content = b"" if body is None else msgspec.json.encode(body)
        request = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n"
            f"Authorization: Bearer {token}\r\nContent-Length: {len(content)}\r\nConnection: close\r\n\r\n"
        ).encode() + content
        reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        try:
            if delay:
                self._writer.write(request[:-1])
                request = request[-1:]
                await asyncio.sleep(delay)
            self._writer.write(request)
            status, *headers = (await reader.readuntil(b"\r\n\r\n")).lower().splitlines()
            [length] = [line.split()[1] for line in headers if line.startswith(b"content-length:")]
            return int(status.split()[1]), await reader.readexactly(int(length))
        finally:
            self.hang_up()

    def hang_up(self):
        if self._writer:
            self._writer.transport.abort()


class Socket:
    """Passes on every event and acknowledgement in the order of its arrival."""

    _numbers = itertools.count(1)

    def __init__(self, node, actor):
        self.node = node
        self.actor = actor
        self.number = next(self._numbers)
        self.live = False
        self.watching = {}
        """The last view of each room that the server has undertaken to keep this socket told of."""
        self._answers = {}

    async def open(self, auth, seconds):
        address = f"ws://127.0.0.1:{self.node.port}/socket.io/?EIO=4&transport=websocket"
        async with asyncio.timeout(seconds):
            self._line = await connect(address, proxy=None, compression=None, ping_interval=None)
            try:
                await self._line.recv()
                await self._line.send(b"40" + msgspec.json.encode(auth), text=True)
                self.live = (await self._line.recv()).startswith("40")
            finally:
                if not self.live:
                    self.hang_up()

    async def listen(self, on_event):
        try:
            with suppress(*LOST):
                while (frame := await self._line.recv(decode=False))[:2] not in (b"1", b"41"):
                    if frame == b"2":
                        await self._line.send("3")
                    elif frame.startswith(b"42"):
                        name, payload = _parts(frame[2:])
                        on_event(self, msgspec.json.decode(name), bytes(payload))
                    elif frame.startswith(b"43"):
                        start = frame.index(b"[")
                        on_answer, done = self._answers.pop(int(frame[2:start]))
                        on_answer(bytes(_parts(frame[start:])[0]))
                        done.set()
        finally:
            self.hang_up()
            for _, done in self._answers.values():
                done.set()

    async def ask(self, event, payload, on_answer):
        """Returns once `on_answer` has been called, or the connection has ended."""
        number, done = next(self._numbers), asyncio.Event()
        self._answers[number] = on_answer, done
        await self._line.send(b"42%d%b" % (number, msgspec.json.encode([event, payload])), text=True)
        await done.wait()

    def hang_up(self):
        self.live = False
        self._line.transport.abort()
