"""Players who speak raw frames, over a real socket or straight into a switchboard."""

from websockets import frames as wire
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from parlour.lockstep.chat import ChatLine
from parlour.lockstep.frames import CHAT, DATA, KEEPALIVE, Frame, read_frame
from tests.support.relay import bearing

PATIENCE = 30


def data(destination, payload=b"move", source=0):
    return Frame(DATA, source, destination, payload).encode()


def chat(destination, sequence, text="hello"):
    return Frame(CHAT, 0, destination, ChatLine(sequence, 0, 255, text).encode()).encode()


class Peer:
    def __init__(self, seat, url=None, **options):
        self.socket = connect(
            url or seat["relay_url"],
            additional_headers=bearing(seat),
            open_timeout=PATIENCE,
            close_timeout=0,
            ping_interval=None,
            proxy=None,
            **options,
        ).__enter__()
        self.send = self.socket.send

    def send_at_once(self, pieces):
        """Two fragments in one write, so that the node cannot close between them."""
        first, last = wire.Frame(wire.BINARY, pieces[0], fin=False), wire.Frame(wire.CONT, pieces[1])
        self.socket.socket.sendall(first.serialize(mask=True) + last.serialize(mask=True))

    def receive(self):
        return read_frame(self.socket.recv(PATIENCE))

    def so_far(self):
        """All that arrives before the echo of a keepalive, by when the node has read all that was sent."""
        self.send(Frame(KEEPALIVE, 0, 0).encode())
        frames = []
        while (frame := self.receive()).kind != KEEPALIVE:
            frames.append(frame)
        return frames

    def close_code(self):
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code


def handshake_status(seat, url=None):
    try:
        Peer(seat, url).socket.close()
    except InvalidStatus as refused:
        return refused.response.status_code
    return 101


class Plug:
    """An outlet that remembers."""

    def __init__(self, switchboard, code, endpoint):
        self.backed_up, self.closed, self._frames = False, None, []
        self.seat = switchboard.seat(code, endpoint)
        self.say = self.seat.receive
        switchboard.connect(self.seat, self)

    def send(self, message):
        self._frames.append(read_frame(message))

    def close(self, code):
        self.closed = code

    def hang_up(self):
        self.closed = "cut"

    def taken(self):
        frames, self._frames = self._frames, []
        return frames
