"""A player in someone else's game."""

import time
from functools import partial

from parlour.lockstep.chat import ChatLine, Sequences, read_chat
from parlour.lockstep.errors import LockstepError
from parlour.lockstep.frames import CHAT, DATA, HOST, Frame
from parlour.lockstep.game import Game, S
from parlour.lockstep.lobby import HOST_SLOT, SLOTS, Lobby
from parlour.lockstep.maps import MapCache
from parlour.lockstep.messages import (
    WIRE_VERSION,
    Batches,
    Challenge,
    End,
    Heard,
    Join,
    Leave,
    MapChunk,
    Message,
    Repeat,
    Start,
    State,
    Update,
    Wish,
    read_message,
)
from parlour.lockstep.pace import Every
from parlour.lockstep.peer import Peer
from parlour.lockstep.session import (
    LOBBY_REPEAT_SECONDS,
    LOST_SECONDS,
    REPEAT_SECONDS,
    SILENT_SECONDS,
    Clock,
    Session,
)
from parlour.lockstep.text import as_name, update_prompt
from parlour.lockstep.transfer import REQUEST_SECONDS, Download
from parlour.lockstep.transport import Transport


class Joiner(Session[S]):
    def __init__(
        self,
        game: Game[S],
        transport: Transport,
        *,
        player: str,
        maps: MapCache | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        super().__init__(game, transport, clock)
        self.map: bytes | None = None
        self._player = as_name(player)
        self._maps = maps or MapCache()
        self._host = Peer(transport, HOST, clock())
        self._token = b""
        self._state_revision = -1
        self._wish_revision = 0
        self._ready = False
        self._colour: tuple[int, int] | None = None
        self._download: Download | None = None
        self._silent: tuple[int, ...] = ()
        self._lines_seen = Sequences()
        self._leaving = False
        self._lobby_repeat = Every(LOBBY_REPEAT_SECONDS)
        self._repeat = Every(REPEAT_SECONDS)

    @property
    def map_progress(self) -> float:
        return self._download.progress if self._download else float(self.map is not None)

    def set_ready(self, ready: bool = True) -> None:
        """It takes effect once the map is here. A change of map undoes it."""
        if self._ready != ready:
            self._ready = bool(ready)
            self._lobby_repeat.hurry()

    def set_colour(self, colour: int) -> None:
        """The host grants it if no other player has it."""
        if colour not in range(SLOTS):
            raise LockstepError(f"The colours are 0 to {SLOTS - 1}, not {colour}.")
        self._colour = colour, self._colour[1] + 1 if self._colour else 1
        if not self.lobby or self.lobby.slots[self.slot].colour != colour:
            self._lobby_repeat.hurry()

    def leave(self) -> None:
        if not self.ended:
            self._end("left")
            self._leaving = True
            self._repeat.hurry()

    def _take(self, frame: Frame, now: float) -> None:
        if frame.source != HOST:
            return
        if frame.kind == CHAT:
            self._take_chat(read_chat(frame.payload))
        elif frame.kind == DATA:
            message = read_message(frame.payload)
            self._host.heard_at = now
            if isinstance(message, End):
                self._take_end(message)
            elif not self.ended:
                self._take_message(message, now)

    def _take_end(self, end: End) -> None:
        self._end(end.reason, end.cycle if end.reason == "desync" else None, end.slots)
        self._leaving = False
        # The host answers a Leave with "removed", so answering that would never stop.
        if end.reason != "removed":
            self._host.send(Leave())

    def _take_message(self, message: Message, now: float) -> None:
        match message:
            case Heard():
                self._host.heard(message.sequence)
            case Batches() if self._runner:
                if message.first + len(message.batches) >= self._runner.lacking:
                    self._silent = message.silent
                for cycle, batch in enumerate(message.batches, message.first):
                    self._runner.take(cycle, batch)
            case _ if self._runner:
                pass
            case Challenge() if not self.lobby and message.token != self._token:
                self._token = message.token
                self._lobby_repeat.hurry()
            case Update():
                self._end("wrong_build", text=update_prompt(message.required_build, self.game.build))
            case State() | Start() if (message.wire, message.build) != (WIRE_VERSION, self.game.build):
                self._end("wrong_build", text=update_prompt(message.build, self.game.build))
                self._leaving = True
            case State() if message.revision > self._state_revision:
                self._state_revision, self._silent = message.revision, message.silent
                self._enter(message.you, message.lobby)
            case MapChunk() if self._download:
                self._download.take(message, now)
            case Start():
                self._enter(message.you, message.lobby)
                if self.map is None:
                    self._end("no_map")
                    self._leaving = True
                else:
                    self._begin(message.lobby, self.map, message.seed)

    def _enter(self, slot: int, lobby: Lobby) -> None:
        if not self.lobby or self.lobby.map.sha256 != lobby.map.sha256:
            self._ready = self._ready and not self.lobby
            self.map = self._maps.get(lobby.map.sha256)
            self._download = Download(lobby.map) if self.map is None else None
            self._lobby_repeat.hurry()
        self.slot = slot
        self._adopt(lobby)

    def _take_chat(self, line: ChatLine) -> None:
        # A line can overtake the news of its sender. Unacknowledged, it comes again.
        if not self.lobby or line.sender not in self.lobby.humans:
            return
        if line.sequence not in self._lines_seen:
            self._lines_seen.add(line.sequence)
            self._show(line)
        self._host.send(Heard(line.sequence))

    def _spread(self, line: ChatLine, now: float) -> None:
        self._host.tell(line, now, partial(Repeat, None if self._runner else self._state_revision))

    def _advance(self, now: float) -> None:
        silence = now - self._host.heard_at
        if silence >= LOST_SECONDS:
            self._end("host_lost" if self.lobby else "no_answer")
            self._leaving = False
        self._host.repeat_chat(now)
        if self.ended:
            if self._leaving and self._repeat.due(now):
                self._host.send(Leave())
            return
        self._wait_for([HOST_SLOT, *self._silent] if silence >= SILENT_SECONDS else self._silent)
        if self._runner:
            before = self._runner.cycle, self._runner.over
            self._run(self._runner, now)
            if self._repeat.due(now) or before != (self._runner.cycle, self._runner.over):
                self._host.send(self._runner.unacknowledged())
        elif self.lobby:
            self._fetch_map(now)
            self._wish(self.lobby, now)
        elif self._lobby_repeat.due(now):
            self._host.send(Join(WIRE_VERSION, self.game.build, self.game.id, self._player, self._token))

    def _fetch_map(self, now: float) -> None:
        if not self._download:
            return
        self.map = self._download.result()
        if self.map is not None:
            self._maps.add(self.map)
            self._download = None
            self._lobby_repeat.hurry()
        elif request := self._download.request(now):
            self._host.send(request)

    def _wish(self, lobby: Lobby, now: float) -> None:
        if self._lobby_repeat.due(now):
            self._wish_revision += 1
            percent = 100 if self.map is not None else min(99, int(self.map_progress * 100))
            self._host.send(Wish(self._wish_revision, self._colour, self._ready, lobby.map.sha256, percent))

    def _parted(self) -> bool:
        return not self._leaving

    def _patience(self) -> float:
        return REQUEST_SECONDS if self._download and not self.ended else REPEAT_SECONDS
