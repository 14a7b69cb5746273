"""A TCP relay between a browser and the test's server, with the faults of real networks."""

from tests.support.balancer import Balancer


class Network(Balancer):
    def __init__(self, *ports):
        super().__init__(*ports)
        self.blocks_websockets = False
        self.websockets = []

    def strand_websockets(self):
        """Those now open carry nothing more, and neither end is told."""
        for relay in self.websockets:
            relay.stranded = True

    def inspect(self, relay, data):
        if data.startswith(b"GET /socket.io/"):
            if self.blocks_websockets:
                return None
            self.websockets.append(relay)
        return data
