"""An address that outlasts the nodes behind it, whose ports change when they are started again."""

import socket
from random import choice

from tests.support.balancer import Balancer


class Front(Balancer):
    def __init__(self, nodes=()):
        super().__init__()
        self.nodes = list(nodes)

    def dial(self):
        if ports := [port for node in self.nodes if (port := node.port)]:
            return socket.create_connection(("127.0.0.1", choice(ports)))
        raise ConnectionRefusedError
