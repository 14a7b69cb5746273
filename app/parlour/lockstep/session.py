"""What a host and a joiner have in common: the loop that a game drives, chat, and notices."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, Literal, Self

from parlour.lockstep.chat import BURST_LINES, BURST_SECONDS, MAX_TEXT_BYTES, ChatGate, ChatLine
from parlour.lockstep.cycles import Runner
from parlour.lockstep.errors import LockstepError
from parlour.lockstep.events import ENDINGS, Chat, Ended, Event, Notice, Reason, Started
from parlour.lockstep.frames import Frame, Malformed
from parlour.lockstep.game import Game, S, Setup
from parlour.lockstep.lobby import HOST_SLOT, SLOTS, Lobby
from parlour.lockstep.text import printable
from parlour.lockstep.transport import Transport

LOBBY_REPEAT_SECONDS = 0.5
REPEAT_SECONDS = 0.1
SILENT_SECONDS = 2
LOST_SECONDS = 30
GOODBYE_SECONDS = 1
MAX_EVENTS = 1024
# The relay and the host time a burst by its arrival, and the network can squeeze it.
CHAT_MARGIN = 1.1

Clock = Callable[[], float]
Recipients = Literal["everyone", "team"] | Iterable[int]


class Session(ABC, Generic[S]):
    """One player's game, from joining to its end. Use it from one thread."""

    def __init__(self, game: Game[S], transport: Transport, clock: Clock) -> None:
        self.game = game
        self.transport = transport
        self.slot = HOST_SLOT
        self.lobby: Lobby | None = None
        self.setup: Setup | None = None
        self.ended: Ended | None = None
        self.present: frozenset[int] = frozenset()
        self.muted: set[int] = set()
        self.waiting_for: tuple[int, ...] = ()
        self._clock = clock
        self._runner: Runner[S] | None = None
        self._events: deque[Event] = deque(maxlen=MAX_EVENTS)
        self._gate = ChatGate()
        self._lines_said = 0
        self._online = True
        self._closed = False

    @property
    def phase(self) -> Literal["joining", "lobby", "match", "ended"]:
        return "ended" if self.ended else "match" if self._runner else "lobby" if self.lobby else "joining"

    @property
    def simulation(self) -> S | None:
        return self._runner.simulation if self._runner else None

    @property
    def cycle(self) -> int:
        """How many cycles have run."""
        return self._runner.cycle if self._runner else 0

    @property
    def next_cycle_at(self) -> float | None:
        """By the session's clock, or None while there is no batch to run."""
        return self._runner.due_at if self._runner and self._runner.can_run and not self.ended else None

    def poll(self) -> list[Event]:
        """Reads what has arrived, runs the cycles that are due, and sends. It never blocks."""
        if not self._closed:
            self._exchange()
        events = list(self._events)
        self._events.clear()
        return events

    def wait(self, longest: float = 0.05) -> None:
        """Sleeps until there is reason to poll, or for `longest` seconds."""
        due_at = self.next_cycle_at
        if not self._closed:
            self.transport.wait(
                max(0, min(longest, self._patience(), longest if due_at is None else due_at - self._clock()))
            )

    def command(self, command: bytes) -> None:
        """Every machine runs it in the same cycle, six after the next, unless the match has ended."""
        if not self._runner:
            raise LockstepError("The match has not started.")
        if not self.ended:
            self._runner.command(command)

    def say(self, text: str, to: Recipients = "everyone") -> None:
        if not self.lobby or self.ended:
            raise LockstepError("There is nobody to talk to.")
        text = printable(text)
        if not 0 < len(text.encode()) <= MAX_TEXT_BYTES:
            raise LockstepError(
                f"A line of chat holds 1 to {MAX_TEXT_BYTES} bytes, not {len(text.encode())}."
            )
        chosen = (
            self.present if to == "everyone" else self.lobby.allies(self.slot) if to == "team" else set(to)
        )
        if unknown := [slot for slot in chosen if slot not in range(SLOTS)]:
            raise LockstepError(
                f'Chat goes to "everyone", "team" or slots 0 to {SLOTS - 1}, not to {unknown}.'
            )
        mask = sum(1 << slot for slot in self.present if slot in chosen)
        line = ChatLine(self._lines_said + 1, self.slot, mask, text)
        now = self._clock()
        if not self._gate.admit(line.encode(), now / CHAT_MARGIN):
            raise LockstepError(
                f"You can send {BURST_LINES} lines in {BURST_SECONDS} seconds. Wait a moment."
            )
        self._lines_said += 1
        self._show(line)
        self._spread(line, now)

    def mute(self, slot: int, muted: bool = True) -> None:
        """Hides a player's later chat on this machine, and never the notices about them."""
        if not muted:
            self.muted.discard(slot)
        elif slot in self.present:
            self.muted.add(slot)

    def close(self) -> None:
        """Leaves, and waits up to a second for the others to hear of it."""
        if self._closed:
            return
        try:
            self.leave()
            # Counted as well as timed, since the clock may be one that stands still.
            until = self._clock() + GOODBYE_SECONDS
            for _ in range(100):
                self._exchange()
                if self._parted() or self.transport.failure or self._clock() >= until:
                    break
                self.transport.wait(GOODBYE_SECONDS / 100)
        finally:
            self._closed = True
            self.transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def set_colour(self, colour: int) -> None: ...

    @abstractmethod
    def leave(self) -> None:
        """Ends the game for this player without blocking. Later polls tell the others."""

    @abstractmethod
    def _take(self, frame: Frame, now: float) -> None: ...

    @abstractmethod
    def _advance(self, now: float) -> None: ...

    @abstractmethod
    def _spread(self, line: ChatLine, now: float) -> None: ...

    @abstractmethod
    def _parted(self) -> bool: ...

    @abstractmethod
    def _patience(self) -> float:
        """The longest that this session can go unpolled without being late to send."""

    def _exchange(self) -> None:
        now = self._clock()
        # Read first, so that the frames that came before a failure are taken before it.
        failure = self.transport.failure
        for frame in self.transport.receive():
            try:
                self._take(frame, now)
            except Malformed:
                continue
        if failure:
            self._end(failure.reason, text=failure.text)
        elif self._online != self.transport.up and not self.ended and not self.transport.failure:
            self._online = not self._online
            self._events.append(
                Notice("online", "Reconnected.")
                if self._online
                else Notice("offline", "Connection lost. Reconnecting…")
            )
        self._advance(now)

    def _name(self, slot: int) -> str:
        return self.lobby.slots[slot].name if self.lobby else "the host"

    def _show(self, line: ChatLine) -> None:
        if line.sender not in self.muted and (text := printable(line.text)):
            recipients = frozenset(slot for slot in range(SLOTS) if line.recipients >> slot & 1)
            self._events.append(Chat(line.sender, self._name(line.sender), text, recipients))

    def _adopt(self, lobby: Lobby) -> None:
        before = {(slot, self._name(slot)) for slot in self.present}
        after = {(slot, lobby.slots[slot].name) for slot in lobby.humans}
        if self.lobby:
            for slot, name in sorted(before - after):
                self.muted.discard(slot)
                self._depart(slot, f"{name} has left.")
            self._events.extend(
                Notice("joined", f"{name} has joined.", slot) for slot, name in sorted(after - before)
            )
        self.lobby, self.present = lobby, lobby.humans

    def _depart(self, slot: int, text: str) -> None:
        self.present -= {slot}
        self.waiting_for = tuple(other for other in self.waiting_for if other != slot)
        self._events.append(Notice("left", text, slot))

    def _wait_for(self, slots: Iterable[int]) -> None:
        before, after = set(self.waiting_for), self.present.intersection(slots) - {self.slot}
        if self._runner:
            after |= before & self._runner.leaving
        for slot in sorted(after - before):
            self._events.append(Notice("silent", f"Waiting for {self._name(slot)}…", slot))
        for slot in sorted(before - after):
            self._events.append(Notice("back", f"{self._name(slot)} is back.", slot))
        self.waiting_for = tuple(sorted(after))

    def _begin(self, lobby: Lobby, map: bytes, seed: int) -> Runner[S]:
        setup = Setup(lobby.slots, lobby.game_type, lobby.speed, map, seed)
        self._runner = Runner(self.game.start(setup), setup, self._clock())
        self.setup = setup
        self._events.append(Started(setup))
        return self._runner

    def _run(self, runner: Runner[S], now: float) -> None:
        for turn in runner.run(now):
            for slot in turn.removed:
                self._depart(slot, f"{self._name(slot)} has left the match at cycle {turn.cycle}.")

    def _end(
        self, reason: Reason, cycle: int | None = None, slots: tuple[int, ...] = (), text: str = ""
    ) -> None:
        if not self.ended:
            cycle = self.cycle if cycle is None else cycle
            text = text or ENDINGS[reason].format(cycle=cycle, names=", ".join(map(self._name, slots)))
            self.ended = Ended(reason, text, cycle, slots)
            self.waiting_for = ()
            self._events.append(self.ended)
