"""Frames spelt out byte by byte, without the client library, and a line that loses datagrams."""

import struct
import threading
from random import Random
from select import select

from tests.relay.players import udp_socket

KEEPALIVE, DATA, CHAT, PEER_CONNECTED, PEER_GONE = range(5)
STARTED, CLOSE = b"\x10", b"\x11"


def frame(kind, source, destination, payload=b""):
    return struct.pack(">BHH", kind, source, destination) + payload


def chat_line(sequence, text, sender=1, recipients=0b1):
    return struct.pack(">IBB", sequence, sender, recipients) + text.encode()


class LossyLine:
    """Stands between one joiner and a direct host, and drops one datagram of every ten in each direction."""

    def __init__(self, host_address, seed):
        self._near, self._far = udp_socket(), udp_socket()
        self._far.connect(("127.0.0.1", int(host_address.rpartition(":")[2])))
        self.address = f"127.0.0.1:{self._near.getsockname()[1]}"
        self._fates = {self._near: _fates(Random(seed)), self._far: _fates(Random(seed + 1))}
        self.lost = {"to host": 0, "to joiner": 0}
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._carry)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._thread.join()
        self._near.close()
        self._far.close()

    def _carry(self):
        joiner = None
        while not self._closed.is_set():
            for source in select(list(self._fates), [], [], 0.1)[0]:
                data, sender = source.recvfrom(2048)
                joiner = joiner or sender
                if not next(self._fates[source]):
                    self.lost["to host" if source is self._near else "to joiner"] += 1
                elif source is self._near:
                    self._far.send(data)
                else:
                    self._near.sendto(data, joiner)


def _fates(random):
    while True:
        yield from random.sample([False] + [True] * 9, 10)
