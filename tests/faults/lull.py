"""The checks that need the servers left alone.

In play, the next command would hide a lost message or a lost timer. So the bots are held, and then every
deadline must fire and every socket catch up with no request to prompt it.
"""

import asyncio
import time

from parlour.rooms.rules.model import decode_room
from parlour.rooms.rules.timers import shown_timer
from tests.faults.record import Violation, now
from tests.faults.waiting import until

RETRIES_SECONDS = 60
# Past the deadline of any trick that was open when the bots stopped.
HORIZON_MS = 500

_ROOMS = """
    SELECT state, (SELECT skipped FROM parlour.clock) FROM parlour.rooms
    WHERE phase <> 'closed' OR code = ANY (%s)
"""


class Lull:
    def __init__(self, postgres, crowd, rules, patience):
        self._postgres = postgres
        self._crowd = crowd
        self._rules = rules
        self._patience = patience

    async def observe(self):
        crowd = self._crowd
        crowd.hold()
        if not await until(lambda: crowd.still, RETRIES_SECONDS):
            waiting = {attempt.call.room for attempt in crowd.in_flight}
            self._report("service", [(None, f"Service did not return. Still waiting: {waiting}")])
        self._report("deadlines", await self._overdue())
        self._report("fan-out", await self._behind())
        # Those who poll have to ask, and the check of freshness judges what they get.
        polls = [crowd.spawn(bot.look()) for bot in crowd.bots if bot.client.polls]
        await until(lambda: all(poll.done() for poll in polls), RETRIES_SECONDS)

    async def _overdue(self):
        _, shift = await self._rooms()
        horizon, give_up = now() - shift + HORIZON_MS, time.monotonic() + self._patience
        while True:
            rooms, _ = await self._rooms()
            late = {
                code: due
                for code, room in rooms.items()
                if (due := self._rules.due_at(room)) and due < horizon
            }
            if not late or time.monotonic() > give_up:
                return [(code, f"Overdue: {due} has not fired.") for code, due in late.items()]
            await asyncio.sleep(0.2)

    async def _behind(self):
        rooms, shift = await self._rooms()

        def lagging():
            return [
                (code, f"Socket {socket.number} on node {socket.node.name} {problem}.")
                for socket in self._crowd.sockets
                for code, view in socket.watching.items()
                if code in rooms and (problem := self._lag(socket.actor, view, rooms[code], shift))
            ]

        began = time.monotonic()
        await until(lambda: not lagging(), self._patience)
        self._crowd.record.waits["sockets to catch up in a lull"].append(time.monotonic() - began)
        return lagging()

    def _lag(self, viewer, view, room, shift):
        if view["version"] < (version := room.version_for(viewer)):
            return f"stays at version {view['version']} of {version}"
        timer = shown_timer(room, self._rules.referees[room.game].lobby)
        if view["version"] == version and timer and (view["deadline"] or 0) < timer.at + shift:
            return f"was not told that an outage moved its deadline to {timer.at + shift}"
        return None

    async def _rooms(self):
        watched = [code for socket in self._crowd.sockets for code in socket.watching]
        rows = await self._postgres.rows(_ROOMS, watched)
        rooms = [decode_room(state) for state, _ in rows]
        return {room.code: room for room in rooms}, rows[0][1] if rows else 0

    def _report(self, check, problems):
        self._crowd.record.violations += [Violation(check, *problem) for problem in problems]
