"""The Socket.IO server: who may connect, and when a socket ends."""

import logging
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
import socketio
from msgspec.structs import replace

from parlour.errors import Refusal
from parlour.http.guards import turn_away
from parlour.http.peers import address_of, cookie_token, origin_allowed, require_upgrade
from parlour.realtime.audience import Audience
from parlour.realtime.conversation import Conversation
from parlour.realtime.doorman import Doorman
from parlour.realtime.line import hang_up
from parlour.realtime.packets import Packet
from parlour.realtime.pulse import PING_SECONDS, Pulse
from parlour.realtime.websocket import ENVIRON_KEY, MAX_MESSAGE, WebSocket
from parlour.rooms.queue import shed
from parlour.standing import StandingNode
from parlour.telemetry import metrics

# Its warnings are about clients' mistakes, one line for each, so a client could fill the log with them.
_library_log = logging.getLogger(__name__).getChild("socketio")
_library_log.setLevel(logging.ERROR)

# How long a socket may stay open without a session.
SIGN_IN_SECONDS = 10
_SIGN_IN_TIMER = "parlour.sign_in_timer"

# Sockets are sent on a few at a time, since another server has to take each one.
HAND_OVER_STEP_SECONDS = 0.05
HAND_OVER_STEPS = 100
LEAST_PER_STEP = 25


class _NoPrivateRooms(socketio.Manager):  # type: ignore[misc]
    """python-socketio gives each socket a room of its own, and searches every room when one disconnects."""

    def basic_enter_room(
        self, sid: str, namespace: str, room: str | None, eio_sid: str | None = None
    ) -> None:
        if room != sid:
            super().basic_enter_room(sid, namespace, room, eio_sid)


class Gateway:
    def __init__(self, node: StandingNode) -> None:
        self._node = node
        self._conversations: dict[str, Conversation] = {}
        self.audience = Audience(node.rooms.view)
        self.pulse = Pulse(node.settings.renew_seconds)
        self.doorman = Doorman(node.sessions, self._conversations)
        self._server = server = socketio.Server(
            client_manager=_NoPrivateRooms(),
            async_mode="gevent",
            transports=["websocket"],
            serializer=Packet,
            async_handlers=False,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            # The pulse does that.
            monitor_clients=False,
            max_http_buffer_size=MAX_MESSAGE,
            # Origins are checked in `handle_request`, by the same rule as for HTTP.
            cors_allowed_origins=[],
            logger=_library_log,
            engineio_logger=_library_log,
        )
        server.eio._async = {**server.eio._async, "websocket": WebSocket}
        server.on("connect", self._connect)
        server.on("disconnect", self._disconnect)
        metrics.socket_limit.set(node.settings.max_sockets)

    def handle_request(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            self._node.limits.request_from(address_of(environ))
            if not origin_allowed(environ, self._node.settings):
                raise Refusal("FORBIDDEN", "Sockets from that origin are not allowed.", reason="origin")
            require_upgrade(environ)
            if self.sockets >= self._node.settings.max_sockets:
                raise shed()
        except Refusal as refusal:
            return turn_away(self._node, refusal, environ, start_response)
        timer = gevent.spawn_later(SIGN_IN_SECONDS, hang_up, environ["gunicorn.socket"])
        environ[_SIGN_IN_TIMER] = timer
        try:
            response: Iterable[bytes] = self._server.handle_request(environ, start_response)
        finally:
            timer.kill(block=False)
        if ENVIRON_KEY in environ:
            # This is how gunicorn is told that the connection has been dealt with.
            raise StopIteration
        return response

    @property
    def sockets(self) -> int:
        return len(self._server.eio.sockets)

    def hand_over(self) -> None:
        """Send every client to another server, and return once all have gone."""
        per_step = max(LEAST_PER_STEP, len(self._conversations) // HAND_OVER_STEPS + 1)
        told: set[Conversation] = set()
        while self._conversations:
            for each in [each for each in self._conversations.values() if each not in told][:per_step]:
                told.add(each)
                each.hand_over()
            gevent.sleep(HAND_OVER_STEP_SECONDS)

    def _connect(self, sid: str, environ: WSGIEnvironment, auth: Any) -> None:
        auth = auth if isinstance(auth, dict) else {}
        sent = auth.get("token")
        token, address = sent if isinstance(sent, str) else cookie_token(environ), address_of(environ)
        try:
            self._node.limits.request_from(address)
            caller = self._node.sessions.require(token, address)
        except Refusal as refusal:
            raise socketio.exceptions.ConnectionRefusedError(refusal.code, refusal.reply()) from None
        caller = replace(caller, wants_actions=auth.get("actions") is True)
        environ[_SIGN_IN_TIMER].kill(block=False)
        self._conversations[sid] = Conversation(self._node, self.audience, caller, environ[ENVIRON_KEY])
        self.pulse.add(self._conversations[sid])

    def _disconnect(self, sid: str, _reason: str) -> None:
        if conversation := self._conversations.pop(sid, None):
            self.pulse.remove(conversation)
            conversation.end()
            # There is one namespace, so a socket that has left it is of no more use.
            conversation.line.hang_up()
