"""Pings each socket in turn, ends those that stay silent, and keeps the others' owners present."""

import time
from collections import OrderedDict
from typing import Any

import engineio.socket

from parlour.realtime.conversation import Conversation

# A phone that vanishes is noticed after at most twice this long.
PING_SECONDS = 5


class _UnpingedSession(engineio.socket.Socket):  # type: ignore[misc]
    def schedule_ping(self) -> None:
        pass

    def poll(self) -> list[Any]:
        """As it was, but without giving up when no ping has come through the queue."""
        packet = self.queue.get()
        self.queue.task_done()
        return [packet] if packet else []


class Pulse:
    def __init__(self, renew_seconds: float) -> None:
        # Its own pings take a new greenlet and three timers each: a fifth of a core at 5,000 sockets.
        engineio.socket.Socket = _UnpingedSession
        self._period = min(PING_SECONDS, renew_seconds)
        self._visited_at: OrderedDict[Conversation, float] = OrderedDict()

    def add(self, conversation: Conversation) -> None:
        self._visited_at[conversation] = time.monotonic()

    def remove(self, conversation: Conversation) -> None:
        del self._visited_at[conversation]

    def visit_those_due(self) -> None:
        now, visited_at = time.monotonic(), self._visited_at
        while visited_at and now - visited_at[first := next(iter(visited_at))] >= self._period:
            visited_at[first] = now
            visited_at.move_to_end(first)
            if first.socket.ping(now) >= PING_SECONDS:
                first.line.hang_up()
            else:
                first.renew_leases()
