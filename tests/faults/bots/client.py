"""One guest's dealings with the servers: any node, either transport, and the same id on every retry."""

import asyncio
from contextlib import contextmanager, suppress
from functools import partial

import msgspec

from parlour.errors import STATUS
from tests.faults.bots.wires import LOST, Exchange, Socket
from tests.faults.record import Attempt, Call, Reaction, Sighting, now, pack
from tests.support.api import new_id

RETRY_AFTER_SECONDS = 1.5
# An attempt that was given up on is still listened to, because a late answer must be right as well.
LISTEN_SECONDS = 12
# More than a socket may watch.
ROOMS_REMEMBERED = 20

_PATHS = {
    "command": "/api/rooms/{}/commands",
    "read": "/api/rooms/{}",
    "create": "/api/rooms",
    "quick-match": "/api/quick-match",
    "queue": "/api/queue",
    "look": "/api/queue",
    "cancel": "/api/queue/cancel",
}


class Client:
    def __init__(self, crowd, chance, *, polls, wants_actions=False):
        self.polls = polls
        self.views = {}
        """The newest of each room that it has heard of lately."""
        self.news = asyncio.Event()
        self._wants_actions = wants_actions
        self._crowd = crowd
        self._record = crowd.record
        self._chance = chance
        self._node = chance.choice(crowd.nodes)
        self._socket = None

    async def sign_in(self):
        status, content = await Exchange(self._node.port).ask("/api/guests", {})
        assert status == 201, content
        guest = msgspec.json.decode(content)
        self.id, self._token = guest["profile"]["id"], guest["token"]

    def share_session(self, other):
        self.id, self._token = other.id, other._token

    async def look_at_queue(self):
        return await self.insist(Call(self.id, "look"))

    async def send(self, room, type, **fields):
        return await self.insist(Call(self.id, "command", room, {"id": new_id(), "type": type} | fields))

    async def enter(self, kind, **fields):
        return await self.insist(Call(self.id, kind, body={"id": new_id()} | fields))

    async def read(self, room):
        return await self.insist(Call(self.id, "read", room))

    def watches(self, room):
        return self._socket is not None and self._socket.live and room in self._socket.watching

    async def insist(self, call):
        """Try until an attempt succeeds or is refused, and return that one."""
        self._crowd.announce(self, call)
        if self._chance.random() < 0.01:
            self._move()
        while True:
            trying = self._crowd.spawn(self._try(call))
            await asyncio.wait([trying], timeout=RETRY_AFTER_SECONDS)
            if trying.done() and (attempt := trying.result()) and attempt.settled:
                return attempt
            self._move()
            await asyncio.sleep(self._chance.uniform(0.05, 0.3))

    async def over_http(self, call, node, delay=0):
        """One attempt, or None if that node is not running."""
        if node.port is None:
            return None
        exchange, path = Exchange(node.port), _PATHS[call.kind].format(call.room)
        if self._wants_actions and call.room:
            path += "?actions=true"
        with self._attempt(call, node, exchange) as attempt:
            async with asyncio.timeout(LISTEN_SECONDS):
                status, content = await exchange.ask(path, call.body, self._token, delay)
            self._answered(attempt, None, content, status)
        return attempt

    def hang_up(self, after=0):
        if self._socket:
            asyncio.get_running_loop().call_later(after, self._socket.hang_up)
            self._socket = None

    def _move(self):
        # The old socket may still be open when the new one is.
        self.hang_up(after=self._chance.choice([0, 0, 3]))
        self._node = self._chance.choice([node for node in self._crowd.nodes if node is not self._node])

    async def _try(self, call):
        by_socket = call.kind == "read" or (call.kind == "command" and self._chance.random() < 0.9)
        if self.polls or not by_socket:
            stray = self._chance.random() < 0.2
            return await self.over_http(call, self._chance.choice(self._crowd.nodes) if stray else self._node)
        socket = self._socket if self._socket and self._socket.live else await self._dial()
        if socket is None:
            return None
        with self._attempt(call, socket.node, socket, socket.number) as attempt:
            event, payload = "command" if call.body else "watch", {"room": call.room} | (call.body or {})
            await socket.ask(event, payload, partial(self._answered, attempt, socket))
        return attempt

    async def _dial(self):
        socket = Socket(self._node, self.id)
        with suppress(*LOST):
            if socket.node.port:
                auth = {"token": self._token, "actions": self._wants_actions}
                await socket.open(auth, RETRY_AFTER_SECONDS * 0.9)
        if not socket.live:
            return None
        self.hang_up()
        self._socket = socket
        self._crowd.spawn(self._crowd.keep(socket, self._heard))
        return socket

    @contextmanager
    def _attempt(self, call, node, line, socket=None):
        attempt = Attempt(call, node.name, socket, now())
        self._record.attempts.append(attempt)
        self._crowd.in_flight[attempt] = line
        try:
            with suppress(*LOST):
                yield attempt
        finally:
            del self._crowd.in_flight[attempt]

    def _answered(self, attempt, socket, content, status=None):
        reply, call = msgspec.json.decode(content), attempt.call
        attempt.answered = now()
        if "error" in reply:
            attempt.error = reply["error"]
            attempt.status = status or STATUS[attempt.error["code"]]
            return
        attempt.status = status or 200
        if "state" in reply:
            attempt.standing = reply
        else:
            attempt.seen = self._saw(attempt.node, socket, content, reply)
        self._record.acknowledged += call.body is not None and not call.acknowledged
        call.acknowledged = True

    def _heard(self, socket, event, content):
        payload = msgspec.json.decode(content)
        if event == "view":
            self._saw(socket.node.name, socket, content, payload, pushed=True)
        elif event == "reaction":
            self._record.reactions.append(Reaction(socket.number, **payload))

    def _saw(self, node, socket, content, view, *, pushed=False):
        room, version = view["code"], view["version"]
        sighting = Sighting(
            self.id, node, socket and socket.number, now(), room, version, pushed, pack(content)
        )
        self._record.sightings.append(sighting)
        if socket and is_out(view):
            socket.watching.pop(room, None)
        elif socket:
            socket.watching[room] = view
        if version >= self.views.get(room, view)["version"]:
            self.views.pop(room, None)
            self.views[room] = view
            if len(self.views) > ROOMS_REMEMBERED:
                del self.views[next(iter(self.views))]
            self.news.set()
        return sighting


def is_out(view):
    return view["you"]["role"] == "none" or view["phase"] == "closed"
