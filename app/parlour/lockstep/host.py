"""The player who owns the lobby and merges the match."""

import secrets
import time
from collections import OrderedDict

from parlour.lockstep import seating
from parlour.lockstep.chat import ChatLine, read_chat
from parlour.lockstep.cycles import Runner
from parlour.lockstep.door import Door
from parlour.lockstep.errors import LockstepError
from parlour.lockstep.frames import CHAT, DATA, HOST, PEER_GONE, Frame
from parlour.lockstep.game import Game, S
from parlour.lockstep.lobby import HOST_SLOT, SLOTS, GameType, Lobby, Speed
from parlour.lockstep.maps import Map
from parlour.lockstep.merging import Merger
from parlour.lockstep.messages import (
    WIRE_VERSION,
    End,
    Heard,
    Inputs,
    Join,
    Leave,
    MapRequest,
    Message,
    Repeat,
    Start,
    State,
    Wish,
    encode,
    read_message,
)
from parlour.lockstep.pace import Every
from parlour.lockstep.peer import Guest
from parlour.lockstep.session import (
    LOBBY_REPEAT_SECONDS,
    LOST_SECONDS,
    REPEAT_SECONDS,
    SILENT_SECONDS,
    Clock,
    Session,
)
from parlour.lockstep.transfer import REQUEST_SECONDS, Uploads
from parlour.lockstep.transport import Occupancy, Transport

REMEMBERED_DEPARTURES = 64


class Host(Session[S]):
    lobby: Lobby

    def __init__(
        self,
        game: Game[S],
        transport: Transport,
        *,
        player: str,
        map: Map,
        name: str | None = None,
        capacity: int = SLOTS,
        seed: int | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        super().__init__(game, transport, clock)
        self._uploads = Uploads(map)
        self._adopt(seating.new_lobby(name, player, self._uploads.info, capacity))
        self._seed = secrets.randbits(32) if seed is None else seed % 2**32
        self._door = Door(game)
        self._guests: dict[int, Guest] = {}
        self._departed: OrderedDict[int, None] = OrderedDict()
        self._merger: Merger | None = None
        self._verdict: End | None = None
        self._revision = 0
        self._published: Lobby | None = None
        self._lobby_repeat = Every(LOBBY_REPEAT_SECONDS)
        self._repeat = Every(REPEAT_SECONDS)

    def set_slot(
        self,
        slot: int,
        kind: seating.HostsKind | None = None,
        *,
        team: int | None = None,
        colour: int | None = None,
        name: str | None = None,
    ) -> None:
        """Giving a joiner's slot a kind removes the joiner. Only a computer can be named."""
        lobby = seating.with_hosts_choice(self._open_lobby(), slot, kind, team, colour, name)
        for guest in list(self._guests.values()):
            if guest.slot not in lobby.humans:
                self._drop(guest)
        self._adopt(lobby)

    def set_colour(self, colour: int) -> None:
        self.set_slot(HOST_SLOT, colour=colour)

    def set_speed(self, speed: Speed) -> None:
        self._adopt(seating.checked(self._open_lobby(), speed=speed))

    def set_game_type(self, game_type: GameType) -> None:
        self._adopt(seating.checked(self._open_lobby(), game_type=game_type))

    def set_map(self, map: Map) -> None:
        lobby = self._open_lobby()
        self._uploads = Uploads(map)
        self._adopt(seating.with_map(lobby, self._uploads.info))

    def start(self) -> None:
        if obstacle := self._open_lobby().obstacle:
            raise LockstepError(obstacle)
        self._begin(self.lobby, self._uploads.data, self._seed)
        self._merger = Merger(self.lobby.humans, self._clock())
        self._repeat.hurry()

    def leave(self) -> None:
        self._conclude(End("closed", self.cycle))

    def _open_lobby(self) -> Lobby:
        if self.phase != "lobby":
            raise LockstepError("The lobby has closed, and nothing in it can be changed.")
        return self.lobby

    def _take(self, frame: Frame, now: float) -> None:
        guest = self._guests.get(frame.source)
        if not guest:
            if frame.kind == DATA and frame.source != HOST:
                self._answer_stranger(frame.source, read_message(frame.payload), now)
        elif frame.kind == PEER_GONE:
            self._drop(guest)
        elif frame.kind == CHAT:
            self._take_chat(guest, frame.payload, now)
        elif frame.kind == DATA:
            self._take_message(guest, read_message(frame.payload), now)
            guest.heard_at = now

    def _answer_stranger(self, endpoint: int, message: Message, now: float) -> None:
        answer: Message | None = None
        if endpoint in self._departed:
            answer = End("removed")
        elif isinstance(message, Join):
            answer = self._door.objection(endpoint, message) or self._seat(endpoint, message.name, now)
        if answer:
            self.transport.send(Frame(DATA, HOST, endpoint, encode(answer)))

    def _seat(self, endpoint: int, name: str, now: float) -> End | None:
        if self.phase != "lobby":
            return End("closed" if self.ended else "started")
        for number, slot in enumerate(self.lobby.slots):
            if slot.kind == "open":
                for guest in self._guests.values():
                    guest.withdraw_lines_of(number)
                self._guests[endpoint] = Guest(self.transport, endpoint, number, self._revision + 1, now)
                self._adopt(seating.with_kind(self.lobby, number, "human", name))
                self._lobby_repeat.hurry()
                return None
        return End("full")

    def _take_message(self, guest: Guest, message: Message, now: float) -> None:
        match message:
            case Leave():
                self._drop(guest)
            case Heard():
                guest.heard(message.sequence)
            case Repeat():
                self._take_chat(guest, message.line, now, message.revision)
            case Inputs() if self._merger:
                guest.playing = True
                self._merger.take(guest.slot, message)
            case MapRequest():
                self._uploads.take(guest.endpoint, message)
            case Wish() if self.phase == "lobby" and (
                not guest.wish or message.revision > guest.wish.revision
            ):
                self._adopt(seating.with_wish(self.lobby, guest.slot, message, guest.wish))
                guest.wish = message

    def _take_chat(self, guest: Guest, payload: bytes, now: float, revision: int | None = None) -> None:
        if not self.ended and (line := guest.gate.admit(payload, now)):
            line = line._replace(
                sender=guest.slot, recipients=line.recipients & ~self._seated_after(revision)
            )
            if line.recipients >> HOST_SLOT & 1:
                self._show(line)
            self._spread(line, now)
        if (sequence := read_chat(payload).sequence) in guest.gate.seen:
            guest.send(Heard(sequence))

    def _seated_after(self, revision: int | None) -> int:
        """As a mask. A line said before these players came was meant for whoever had their slots."""
        if revision is None:
            return 0
        return sum(1 << guest.slot for guest in self._guests.values() if guest.first_revision > revision)

    def _spread(self, line: ChatLine, now: float) -> None:
        for guest in self._guests.values():
            if line.recipients >> guest.slot & 1 and guest.slot != line.sender:
                guest.tell(line, now)

    def _drop(self, guest: Guest) -> None:
        del self._guests[guest.endpoint]
        self._uploads.forget(guest.endpoint)
        self._departed[guest.endpoint] = None
        if len(self._departed) > REMEMBERED_DEPARTURES:
            self._departed.popitem(last=False)
        if self.ended:
            return
        guest.send(End("removed"))
        if self._merger:
            self._merger.remove(guest.slot)
        else:
            self._adopt(seating.with_kind(self.lobby, guest.slot, "open"))

    def _advance(self, now: float) -> None:
        if not self.ended:
            self._watch(now)
            if self._runner and self._merger:
                self._play(self._runner, self._merger, now)
            else:
                self._publish(now)
        if self._verdict and self._repeat.due(now):
            for guest in list(self._guests.values()):
                guest.send(self._verdict)
                if now - guest.heard_at >= LOST_SECONDS:
                    self._drop(guest)
        for guest in self._guests.values():
            guest.repeat_chat(now)
        self.transport.advertise(
            Occupancy(self.lobby.name, len(self.lobby.players), self._guests.keys(), self.phase != "lobby")
        )

    def _watch(self, now: float) -> None:
        """Keeping the match waiting counts as silence, or a player could pause it."""
        # One who has been dropped is not back, though the match has yet to announce it.
        silent = set(self.waiting_for) - {guest.slot for guest in self._guests.values()}
        for guest in list(self._guests.values()):
            seconds = max(now - guest.heard_at, self._merger.overdue(guest.slot, now) if self._merger else 0)
            if seconds >= SILENT_SECONDS:
                silent.add(guest.slot)
            if seconds >= LOST_SECONDS:
                self._drop(guest)
        self._wait_for(silent)

    def _publish(self, now: float) -> None:
        if self._lobby_repeat.due(now) or (self.lobby != self._published and self._repeat.due(now)):
            self._published = self.lobby
            self._revision += 1
            for guest in self._guests.values():
                guest.send(
                    State(
                        WIRE_VERSION,
                        self.game.build,
                        self._revision,
                        guest.slot,
                        self.lobby,
                        self.waiting_for,
                    )
                )
        for endpoint, chunk in self._uploads.due(now):
            self._guests[endpoint].send(chunk)

    def _play(self, runner: Runner[S], merger: Merger, now: float) -> None:
        sent = merger.cycle
        self._merge(runner, merger, now)
        self._run(runner, now)
        self._merge(runner, merger, now)
        if merger.desync:
            self._conclude(merger.desync)
        elif runner.over and not runner.inputs:
            self._conclude(End("finished", runner.cycle))
        else:
            self._distribute(merger, sent, now)

    def _distribute(self, merger: Merger, sent: int, now: float) -> None:
        """Sends the batches from cycle `sent` on, and every 100 ms, all that is unacknowledged."""
        repeat = self._repeat.due(now)
        for guest in self._guests.values():
            if not guest.playing:
                if repeat:
                    guest.send(Start(WIRE_VERSION, self.game.build, guest.slot, self.lobby, self._seed))
            elif repeat or merger.cycle > sent:
                for message in merger.unacknowledged(guest.slot, self.waiting_for):
                    if repeat or message.first + len(message.batches) > sent:
                        guest.send(message)

    def _merge(self, runner: Runner[S], merger: Merger, now: float) -> None:
        merger.take(HOST_SLOT, runner.unacknowledged())
        while batch := merger.merge(now):
            runner.take(merger.cycle - 1, batch)

    def _conclude(self, verdict: End) -> None:
        if not self.ended:
            self._verdict = verdict
            self._end(verdict.reason, verdict.cycle, verdict.slots)
            self._repeat.hurry()

    def _parted(self) -> bool:
        return not self._guests

    def _patience(self) -> float:
        return REQUEST_SECONDS if self._uploads.busy and self.phase == "lobby" else REPEAT_SECONDS
