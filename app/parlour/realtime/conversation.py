"""One signed-in socket: its requests, taken one at a time, and their answers."""

import logging
from contextvars import copy_context
from functools import partial

import gevent

from parlour.errors import ErrorReply, Refusal, internal_error, overloaded
from parlour.identity.sessions import Caller
from parlour.realtime.audience import Audience, Client, Watch
from parlour.realtime.line import Line
from parlour.realtime.packets import acknowledgement, event, read_event
from parlour.realtime.websocket import WebSocket
from parlour.rooms.jobs import PATIENCE_SECONDS, Outcome
from parlour.rooms.queue import shed
from parlour.rooms.rules.commands import ClientCommand
from parlour.rooms.rules.documents import View
from parlour.rooms.service import ENTRANCES, order_from
from parlour.standing import StandingNode
from parlour.wire import Request, checker, parse_object, typed

log = logging.getLogger(__name__)

_read_command = checker(ClientCommand)


class RoomName(Request, kw_only=True):
    room: str


class Conversation(Client):
    """The event loop queues a move, and whoever commits it answers, so no greenlet is woken for either."""

    line: Line

    def __init__(self, node: StandingNode, audience: Audience, caller: Caller, socket: WebSocket) -> None:
        super().__init__(caller, socket.line)
        self.socket = socket
        self._node = node
        self._audience = audience
        self._busy = self._holding = self._parting = self._ended = False
        # So that the logs still name the handshake's request.
        context = copy_context()
        socket.on_event = lambda message: context.run(self._take, message)
        self.line.on_drained = lambda: audience.resume(self)

    def renew_leases(self) -> None:
        for code in self.watches:
            self._node.leases.saw(code, self.caller.id)

    def hand_over(self) -> None:
        """Send the client to another server, as soon as it has had its answer."""
        self._parting = True
        if not self._busy:
            self.line.send(event("restarting", {}))
            self.line.close()

    def turn_out(self) -> None:
        """Its session has ended. Not even a request that it has sent already is begun."""
        self._ended = True
        self.line.close()

    def end(self) -> None:
        self._ended = True
        self.renew_leases()
        self._audience.dismiss(self)

    def _take(self, message: bytes) -> None:
        if self._busy:
            self._holding = True
            return self.line.pause(message)
        request = read_event(message)
        if request is None or self._parting or self._ended:
            return self.line.close()
        number, name, payload = request
        self._busy = True
        node = self._node
        try:
            node.limits.request_by(self.caller.id)
            if node.queue.is_behind(node.settings.max_wait_ms / 1000):
                raise shed()
            room, command = _parse(name, payload)
            if room in self.watches and not isinstance(command, ENTRANCES):
                self._submit(number, self.caller, room, command)
            else:
                self.socket.run(partial(self._admit, number, room, command))
        except Exception as error:
            self._refuse(number, error)
        return None

    def _admit(self, number: bytes, room: str, command: ClientCommand | None) -> None:
        """For a request that must wait for the database before it is queued."""
        node, caller = self._node, self.caller
        try:
            with gevent.Timeout(PATIENCE_SECONDS, overloaded()):
                code = room if room in self.watches else node.rooms.admit(caller, room)
                if isinstance(command, ENTRANCES):
                    # The session was looked up long ago.
                    caller = node.sessions.refreshed(caller)
            self._submit(number, caller, code, command)
        except Exception as error:
            self._refuse(number, error)

    def _submit(self, number: bytes, caller: Caller, code: str, command: ClientCommand | None) -> None:
        order = order_from(caller, command, lag=self.socket.lag_ms)
        watch = self._audience.expect_answer(self, code)
        self._node.rooms.submit(code, order, partial(self._answer, number, watch))

    def _refuse(self, number: bytes, error: Exception) -> None:
        if not isinstance(error, Refusal):
            log.error("A socket's request failed.", exc_info=error)
        self._reply(number, (error if isinstance(error, Refusal) else internal_error()).reply())

    def _answer(self, number: bytes, watch: Watch, outcome: Outcome) -> None:
        self._reply(number, self._audience.answer(watch, outcome))

    def _reply(self, number: bytes, reply: View | ErrorReply) -> None:
        self._busy = False
        if self._holding:
            self._holding = False
            self.line.resume()
        if number:
            self.line.send(acknowledgement(number, reply))
        elif isinstance(reply, View):
            self.line.send(event("view", reply))
        if self._ended:
            # It disconnected meanwhile, perhaps before this request's watch began.
            self._audience.dismiss(self)
        elif self._parting:
            self.hand_over()


def _parse(name: bytes | None, payload: bytes) -> tuple[str, ClientCommand | None]:
    if name is None:
        raise Refusal("INVALID_REQUEST", "Send `watch` or `command`, with one object.")
    fields = parse_object(payload)
    if name == b"watch":
        return typed(fields, RoomName).room, None
    room = fields.pop("room", None)
    return room if isinstance(room, str) else typed(room, str, at="$.room"), _read_command(fields)
