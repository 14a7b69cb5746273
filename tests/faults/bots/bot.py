"""How a bot spends its time: finding a room, playing by its view, and now and then misbehaving."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field

from tests.faults.bots.client import Client, is_out
from tests.faults.bots.moves import FROM_OFFERS, WRONG, choose_move

POLL_SECONDS = 0.1
# Long enough to be marked as away, and to lose a seat that is not held.
ABSENCE_SECONDS = 12
EMOJI = ["👍", "🎉", "👀"]


@dataclass
class Party:
    """Bots that play together. Those who find no seat watch."""

    game: str
    capacity: int
    bots: int
    options: dict = field(default_factory=dict)
    strangers: bool = False
    """Whether they meet by quick match, in public rooms, rather than by sharing a code."""
    queue: str | None = None
    """The mode in whose queue they meet instead."""
    rated: bool = False
    accounts: str = ""
    """A letter for each of the first bots. Those with the same letter, in any party, are one person."""
    computers: int = 0
    """How many seats go to the server's own bots."""
    fickleness: float = 0.002
    """The chance that a bot walks out, each time that it looks at its room."""
    room: str | None = None
    hosting: asyncio.Lock = field(default_factory=asyncio.Lock)


class Bot:
    def __init__(self, crowd, party, chance, *, polls):
        self.client = Client(crowd, chance, polls=polls, wants_actions=party.game in FROM_OFFERS)
        self.room = None
        self.still = False
        """Whether it has stopped playing, because the crowd is held."""
        self._crowd = crowd
        self._party = party
        self._chance = chance

    async def live(self):
        while True:
            await asyncio.sleep(self._chance.uniform(0, 2 * self._crowd.think_seconds))
            self.client.news.clear()
            if self.room and is_out(self.client.views[self.room]):
                self.room = None
            if self.room and not self.client.polls and not self.client.watches(self.room):
                self.still = False
                await self.look()
                continue
            self.still = self._crowd.held
            if self.still:
                await asyncio.sleep(0.05)
            elif self.room:
                await self._take_turn(self.client.views[self.room])
            else:
                await self._find_room()

    async def look(self):
        if self.room and (await self.client.read(self.room)).refused:
            self.room = None

    async def _find_room(self):
        party, client = self._party, self.client
        settings = {"game": party.game, "capacity": party.capacity, "options": party.options}
        settings["rated"] = party.rated
        if party.strangers:
            attempt = await client.enter("quick-match", game=party.game)
            if attempt.refused:
                attempt = await client.enter("create", public=True, **settings)
        elif party.room is None:
            async with party.hosting:
                if party.room:
                    return
                attempt = await client.enter("create", **settings)
                party.room = attempt.seen and attempt.seen.room
        else:
            code = party.room
            attempt = await client.send(code, "join")
            if attempt.refused:
                attempt = await client.send(code, "observe", follow=self._chance.choice([None, 0, 1]))
            if attempt.status == 404:
                party.room = None
        self.room = attempt.seen and attempt.seen.room
        if attempt.refused and attempt.error["code"] == "ALREADY_QUEUED":
            await asyncio.sleep(POLL_SECONDS)

    async def _take_turn(self, view):
        send, room, whim = self.client.send, self.room, self._chance.random()
        if whim < self._party.fickleness or self._has_had_enough(view):
            await self._depart()
        elif whim > 0.999:
            self.client.hang_up()
            await self._rest(ABSENCE_SECONDS)
        elif whim < 0.012:
            # Long enough for a trick's deadline, or a lobby's warning, to pass.
            await self._rest(1)
        elif whim < 0.03:
            await send(room, "act", action=WRONG[view["gameId"]])
        elif whim < 0.05:
            await send(room, "react", emoji=self._chance.choice(EMOJI))
        elif command := self._choose(view):
            if (await send(room, **command)).status in (403, 404):
                await self.look()
        elif self.client.polls:
            await asyncio.sleep(POLL_SECONDS)
            await self.look()
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.client.news.wait(), 0.3)

    def _choose(self, view):
        you, players, chance = view["you"], view["players"], self._chance
        if "act" in you["can"]:
            move = choose_move(view, chance, self._crowd.answers)
            return move and {"type": "act", "action": move}
        if "add_bot" in you["can"] and sum(player["bot"] for player in players) < self._party.computers:
            return {"type": "add_bot"}
        if "ready" in you["can"] and not players[you["seat"]]["ready"]:
            wanted = len(players) == view["capacity"] or chance.random() < 0.2
            return {"type": "ready", "ready": chance.random() < 0.9} if wanted else None
        if "follow" in you["can"] and chance.random() < 0.1:
            return {"type": "observe", "follow": chance.randrange(len(players))}
        if you["seat"] is not None and players[you["seat"]]["wantsRematch"]:
            return None
        free = ["join"] * (len(players) < view["capacity"])
        return next(({"type": type} for type in (*free, "rematch") if type in you["can"]), None)

    def _has_had_enough(self, view):
        party = self._party
        if view["phase"] == "finished" and self._chance.random() < (0.7 if party.strangers else 0.1):
            party.room = None
            return True
        if (view["lobby"] or {}).get("ratingGap") and self._chance.random() < 0.1:
            party.room = None
        if party.strangers:
            return view["phase"] == "lobby" and self._chance.random() < 0.1
        # Fill would wait five minutes for an opponent who has gone.
        stranded = view["gameId"] == "fill" and any(player["away"] for player in view["players"])
        if stranded and party.room == self.room:
            party.room = None
        return party.room != self.room

    async def _depart(self):
        """Some just vanish, and leave their seat to lapse."""
        if self._chance.random() < 0.8:
            await self.client.send(self.room, "leave")
        else:
            self.client.hang_up()
        self.room = None

    async def _rest(self, seconds):
        until = time.monotonic() + seconds
        while time.monotonic() < until and not self._crowd.held:
            await asyncio.sleep(0.1)
