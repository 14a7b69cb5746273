"""A node of the relay at work: its sockets, and the loops that keep its lease and its timers."""

import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn
from wsgiref.types import WSGIEnvironment

import gevent
from websockets.frames import BINARY

from parlour.background import Loop
from parlour.errors import Refusal
from parlour.http.peers import address_of, bearer_in, require_upgrade
from parlour.lockstep.frames import CLOSE_MALFORMED, CLOSE_RESTART, MAX_FRAME, SEND_QUEUE_FRAMES
from parlour.node import Node
from parlour.realtime.line import Line
from parlour.relay.addresses import Address
from parlour.relay.keeper import Keeper
from parlour.relay.seats import Seat
from parlour.rooms.queue import shed
from parlour.telemetry import metrics

TURN_SECONDS = 1
WATCH_SECONDS = 0.25
RELEASE_SECONDS = 3
# The kernel would otherwise keep megabytes for a slow reader, where no stale frame can be dropped.
KERNEL_BACKLOG_BYTES = 16 * 1024


class Station:
    def __init__(self, node: Node, address: Address) -> None:
        self._node = node
        self._keeper = keeper = Keeper(node, address)
        self._switchboard = keeper.switchboard
        self._sockets = 0
        with suppress(Refusal):
            self._renew()
        self._renewals = Loop(self._renew, period=WATCH_SECONDS)
        storing = Loop(keeper.store_changes, period=TURN_SECONDS, rest=0.005)
        self._switchboard.on_change = storing.wake
        Loop(keeper.catch_up, period=TURN_SECONDS)
        Loop(keeper.lease.check, period=WATCH_SECONDS)
        Loop(self._keep_time, period=TURN_SECONDS)

    def admit(self, typed_code: str, environ: WSGIEnvironment) -> Callable[[], NoReturn]:
        """Refuses the handshake, or returns what carries the socket until it ends."""
        self._node.limits.request_from(address_of(environ))
        require_upgrade(environ)
        if self._sockets >= self._node.settings.max_sockets:
            raise shed()
        code, endpoint = self._keeper.admit(typed_code, bearer_in(environ))
        return partial(self._carry, code, endpoint, environ)

    def stop(self) -> None:
        """The lease goes first, so that the players' next call moves their rooms."""
        self._renewals.stop()
        with suppress(Refusal), gevent.Timeout(RELEASE_SECONDS, False):
            self._renewals.greenlet.join()
            self._keeper.store_changes()
            self._keeper.lease.release()
        self._keeper.drop_all()

    def _carry(self, code: str, endpoint: int, environ: WSGIEnvironment) -> NoReturn:
        with suppress(AttributeError, OSError):
            environ["gunicorn.socket"].setsockopt(
                socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, KERNEL_BACKLOG_BYTES
            )
        with Line(environ, BINARY, MAX_FRAME, SEND_QUEUE_FRAMES, wrong_opcode=CLOSE_MALFORMED) as line:
            # The handshake may have failed, or have let other things happen.
            seat = self._switchboard.seat(code, endpoint)
            if line.ended.is_set() or seat is None:
                line.close(CLOSE_RESTART)
            else:
                self._serve(seat, line)
        # This is how gunicorn is told that the connection has been dealt with.
        raise StopIteration

    def _serve(self, seat: Seat, line: Line) -> None:
        self._sockets += 1
        try:
            self._switchboard.connect(seat, line)
            line.on_message, line.on_drained = seat.receive, seat.send_backlog
            line.resume()
            line.ended.wait()
        finally:
            self._sockets -= 1
            self._switchboard.disconnect(seat, line)

    def _renew(self) -> None:
        self._keeper.lease.renew_if_due(self._sockets)

    def _keep_time(self) -> None:
        self._keeper.keep_time()
        desk = self._switchboard.desk
        for counter, counts in ((metrics.relay_frames, desk.frames), (metrics.relay_closes, desk.closes)):
            while counts:
                label, count = counts.popitem()
                counter.labels(label).inc(count)
        metrics.relay_sockets.set(self._sockets)
