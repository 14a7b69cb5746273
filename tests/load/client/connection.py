"""A member's hold on one room, as the web app keeps it: by socket while one is live, else by polling."""

import random
from time import monotonic
from uuid import uuid4

import gevent
from gevent.pool import Group

from tests.load.client.line import Line
from tests.load.client.replies import failure
from tests.load.client.web import retrying
from tests.load.shared import CONNECT

POLL_SECONDS = 1
MOST_POLLS_IN_FLIGHT = 2
FIRST_REDIAL_SECONDS = 0.5
REDIAL_SECONDS = 5


def command(type, **fields):
    return {"id": str(uuid4()), "type": type, **fields}


class Connection:
    """`on_change` hears of each newer view, and `on_lost` of the refusal that ends the membership."""

    def __init__(self, web, first, transport, on_change, on_lost):
        self.view = first
        self.viewed_at = monotonic()
        self.line = None
        """The socket, while it is connected and watches the room."""
        self.path = f"/api/rooms/{first.code}"
        self.present = False
        """Whether it has had its own transport working, and not lost it since."""
        self._web = web
        self._meter = web.meter
        self._polls_only = transport == "HTTP"
        self._on_change = on_change
        self._on_lost = on_lost
        self._tasks = Group()
        self._polling = None
        self._polls = Group()
        self._leaving = False
        self._quiet_until = 0
        self._start_polling()
        if not self._polls_only:
            self._tasks.spawn(self._stay_connected)

    def send(self, body):
        """Deliver a command, however many attempts that takes."""
        reply = retrying(lambda: self.attempt(body))
        if reply.error:
            self.refresh()
        return reply

    def attempt(self, body):
        name = body.get("action", body)["type"]
        if self.line:
            reply = self._ask(self.line, "command", name, body)
        else:
            reply = self._web.timed(f"{self.path}/commands", body, name=name)
        if not reply.error:
            self._accept(reply)
        return reply

    def refresh(self):
        """Ask for the view in both ways, because something may have been missed."""
        if self.line:
            self._tasks.spawn(self._watch, self.line)
        self._poll_soon()

    def leave(self):
        # A poll that came after it would be refused.
        self._leaving = True
        self._polls.join()
        self.attempt(command("leave"))

    def close(self):
        self._on_change = self._on_lost = lambda *_: None
        self._tasks.kill()
        self._polls.kill()
        self._web.hang_up()
        self._set_present(False)

    def _accept(self, view):
        if view.version >= self.view.version:
            self.view, self.viewed_at = view, monotonic()
            self._on_change()

    def _set_present(self, present):
        self._meter.levels["present"] += present - self.present
        self.present = present

    def _ask(self, line, event, name, payload):
        watch = self._meter.start(f"socket {name}")
        reply = line.ask(event, {"room": self.view.code, **payload})
        self._meter.stop(watch, failure(reply))
        return reply

    def _stay_connected(self):
        pause = FIRST_REDIAL_SECONDS
        while True:
            watch = self._meter.start(CONNECT)
            try:
                line = Line(self._web.address, self._web.token)
            except OSError as error:
                self._meter.stop(watch, str(error))
                pause = min(2 * pause, REDIAL_SECONDS)
            else:
                self._meter.stop(watch)
                self._listen(line)
                pause = FIRST_REDIAL_SECONDS
                self._start_polling()
            gevent.sleep(pause * random.uniform(0.5, 1.5))

    def _listen(self, line):
        going_live = self._tasks.spawn(self._go_live, line)
        self._meter.levels["sockets"] += 1
        try:
            if reason := line.listen(self._accept):
                self._meter.fail("socket dropped", reason)
        finally:
            self._meter.levels["sockets"] -= 1
            self.line = None
            self._set_present(False)
            going_live.kill(block=False)

    def _go_live(self, line):
        while not self._watch(line):
            gevent.sleep(REDIAL_SECONDS)
        if line.ended:
            return
        self.line = line
        self._set_present(True)
        # A connected player then costs the server one connection, as behind a proxy that pools the others.
        self._web.hang_up()
        self._on_change()

    def _watch(self, line):
        reply = self._ask(line, "watch", "watch", {})
        if not reply.error:
            self._accept(reply)
        return not reply.error

    def _start_polling(self):
        self._polling = self._polling or self._tasks.spawn(self._poll_until_live)

    def _poll_until_live(self):
        gevent.sleep(POLL_SECONDS)
        while not self.line:
            self._poll_soon()
            gevent.sleep(POLL_SECONDS)

    def _poll_soon(self):
        if len(self._polls) < MOST_POLLS_IN_FLIGHT and monotonic() >= self._quiet_until and not self._leaving:
            self._polls.spawn(self._poll)

    def _poll(self):
        reply = self._web.timed(self.path, name="poll")
        if self.line:
            self._web.hang_up()
        if self._polls_only:
            self._set_present(not reply.error)
        if not reply.error:
            self._accept(reply)
        elif reply.error.passing:
            self._quiet_until = monotonic() + reply.error.details.get("retryAfter", 0)
        else:
            self._on_lost(str(reply.error))
