"""One loopback address in front of several nodes: round robin by connection, past any node that refuses."""

import socket
import socketserver
import threading
from contextlib import suppress
from itertools import count
from select import select

from tests.support.api import Api
from tests.support.server import over_http


class Balancer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 256

    def __init__(self, *ports):
        super().__init__(("127.0.0.1", 0), Relay)
        self.ports = list(ports)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = Api(over_http(self.url))
        self.down = False
        self._turns = count()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.down = True
        self.shutdown()
        self.server_close()

    def dial(self):
        turn = next(self._turns) % len(self.ports)
        for port in self.ports[turn:] + self.ports[:turn]:
            with suppress(ConnectionError):
                return socket.create_connection(("127.0.0.1", port))
        raise ConnectionRefusedError

    def inspect(self, relay, data):
        """What to pass on of a client's bytes. Nothing ends its connection."""
        return data


class Relay(socketserver.BaseRequestHandler):
    stranded = False
    """It carries nothing more, and neither end is told."""

    def handle(self):
        balancer, client = self.server, self.request
        with suppress(OSError), balancer.dial() as node:
            while not balancer.down:
                for source in select([] if self.stranded else [client, node], [], [], 0.05)[0]:
                    data = source.recv(65536)
                    if source is client:
                        data = balancer.inspect(self, data)
                    if not data or balancer.down:
                        return
                    if not self.stranded:
                        (client if source is node else node).sendall(data)
