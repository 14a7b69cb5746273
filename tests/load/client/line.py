"""One Socket.IO connection, on the sans-IO protocol of `websockets`."""

import socket
from collections import deque
from contextlib import suppress

from gevent.event import AsyncResult
from gevent.lock import Semaphore
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from tests.load.client.replies import decode, decode_event, encode, no_reply

CONNECT_SECONDS = 8
ACK_SECONDS = 4
# The server pings every 5 s, and a client gives it 5 s more.
SILENCE_SECONDS = 10


class Line:
    """Connects and signs in, or raises `OSError`. Nothing is heard unless a greenlet runs `listen`."""

    def __init__(self, address, token):
        self._protocol = ClientProtocol(
            parse_uri(f"ws{address.url.removeprefix('http')}/socket.io/?EIO=4&transport=websocket")
        )
        self.ended = False
        self._messages = deque()
        self._fragments = b""
        self._waiting = {}
        self._sent = 0
        self._writing = Semaphore()
        self._socket = address.dial(CONNECT_SECONDS)
        try:
            self._greet(token)
        except BaseException:
            self._socket.close()
            raise
        self._socket.settimeout(SILENCE_SECONDS)

    def listen(self, on_view):
        """Returns when the connection has ended, with the reason."""
        try:
            while True:
                message = self._next()
                if message.startswith(b'42["view"'):
                    on_view(decode_event(message[2:])[1])
                elif message.startswith(b"43"):
                    number, _, rest = message.partition(b"[")
                    self._waiting.pop(int(number[2:]))(decode(rest[:-1]))
                elif message == b"2":
                    self._send(b"3")
                elif message.startswith(b'42["restarting"'):
                    return None
        except OSError as error:
            return str(error)
        finally:
            self.ended = True
            self._socket.close()
            while self._waiting:
                self._waiting.popitem()[1](no_reply("the socket closed"))

    def emit(self, event, payload, on_reply):
        self._sent += 1
        self._waiting[self._sent] = on_reply
        self._send(b"42%d%s" % (self._sent, encode((event, payload))))

    def ask(self, event, payload):
        result = AsyncResult()
        self.emit(event, payload, result.set)
        if reply := result.wait(ACK_SECONDS):
            return reply
        # As in the web app, silence is taken for a dead connection.
        self.cut()
        return no_reply("no acknowledgement")

    def cut(self):
        # Below TLS, if there is any, so that `listen` finds an ordinary end.
        with suppress(OSError, ValueError), socket.socket(fileno=socket.dup(self._socket.fileno())) as plain:
            plain.shutdown(socket.SHUT_RDWR)

    def _greet(self, token):
        self._protocol.send_request(self._protocol.connect())
        self._flush()
        self._next()
        self._send(b"40" + encode({"token": token}))
        while (greeting := self._next()) == b"2":
            self._send(b"3")
        if not greeting.startswith(b"40"):
            raise ConnectionError(f"turned away: {greeting[:100].decode(errors='replace')}")

    def _next(self):
        protocol = self._protocol
        while not self._messages:
            if not (data := self._socket.recv(16_384)):
                raise ConnectionError("the connection ended")
            protocol.receive_data(data)
            if protocol.handshake_exc:
                raise ConnectionError(str(protocol.handshake_exc))
            for frame in protocol.events_received():
                opcode = getattr(frame, "opcode", None)
                if opcode is Opcode.TEXT or opcode is Opcode.CONT:
                    self._fragments += frame.data
                    if frame.fin:
                        self._messages.append(self._fragments)
                        self._fragments = b""
                elif opcode is Opcode.PING:
                    self._flush()
                elif opcode is Opcode.CLOSE:
                    self.cut()
        return self._messages.popleft()

    def _send(self, message):
        # Once the server has said goodbye, `listen` is about to end and to answer for what is waiting.
        if not self._protocol.close_expected():
            self._protocol.send_text(message)
            self._flush()

    def _flush(self):
        try:
            with self._writing:
                self._socket.sendall(b"".join(self._protocol.data_to_send()))
        except OSError:
            self.cut()
