"""Folds all that waits for one room into one write. Nothing in a plan is true until it commits."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from parlour.errors import Refusal, overloaded, room_not_found
from parlour.identity.profiles import Profile
from parlour.rooms.rules import bots
from parlour.rooms.rules.commands import (
    Act,
    Away,
    Back,
    ClientCommand,
    Command,
    Entry,
    Forget,
    Idle,
    Join,
    Rename,
    Sent,
    Tick,
)
from parlour.rooms.rules.decide import decide, keep_private, not_a_member
from parlour.rooms.rules.model import Room
from parlour.rooms.rules.rated import Ratings
from parlour.rooms.rules.referee import GameFault
from parlour.rooms.rules.views import Snapshot

CommandKey = tuple[str, int]
"""An actor, and their id for a command as a number, which is quicker to hash than a UUID."""


class Order(Struct, frozen=True):
    """Something asked of a room. With no command it is a read, which also lets due timers fire."""

    actor: str | None = None
    command: ClientCommand | Away | Back | Rename | Forget | None = None
    fingerprint: str | None = None
    """Tells a repeat of a client's command from another command under the same id."""
    profile: Profile | None = None
    lag: int = 0
    queued: bool = False
    """Whether the actor is waiting in a queue."""

    @property
    def key(self) -> CommandKey | None:
        return (self.actor, self.command.id.int) if self.actor and isinstance(self.command, Sent) else None


class Step(Struct):
    room: Room
    entry: Entry
    fingerprint: str | None


def command_id_reused() -> Refusal:
    return Refusal("COMMAND_ID_REUSED", "That `id` was already used for a different command.")


def already_queued() -> Refusal:
    return Refusal("ALREADY_QUEUED", "Leave the queue before you take a seat.")


class Plan:
    def __init__(
        self,
        base: Snapshot,
        orders: Sequence[Order],
        journalled: Mapping[CommandKey, str | None],
        now: int,
        edition: int | None,
        ratings: Ratings | None = None,
        most_overdue: int | None = None,
    ) -> None:
        """`journalled` has the fingerprint of each order that is known to be in the journal already.

        Without `ratings`, anything in a rated room but the middle of a match raises `RatingsNeeded`.
        If more than `most_overdue` timers are due, the rest wait for another plan, and commands are refused.
        """
        self.base = self.latest = base
        self.steps: list[Step] = []
        self.new_phases: list[Room] = []
        """The room after each step that changed its phase."""
        self.fired: list[int] = []
        """When each deadline that the plan fires was due."""
        self.faults: list[GameFault] = []
        self.timer_fault: GameFault | None = None
        self.assumed_new = [key for order in orders if (key := order.key) and key not in journalled]
        self._journalled = dict(journalled)
        self._now = now
        self._edition = edition
        self._most_overdue = most_overdue
        self._ratings = None if ratings is None else dict(ratings)

        self._fire_due_timers()
        self.refusals = [self._attempt(order) for order in orders]
        """Per order. None is success."""

    def _overdue(self) -> int | None:
        due = self.latest.due_at
        return due if due is not None and due <= self._now else None

    def _fire_due_timers(self) -> None:
        fired, most = 0, self._most_overdue
        try:
            while (due := self._overdue()) is not None and not self.timer_fault and fired != most:
                fired += 1
                if self.latest.bot_due is None:
                    self._step(Tick(), at=due)
                    self.fired.append(due)
                else:
                    self._move_bot(self.latest.bot_due, at=due)
        except GameFault as fault:
            self.timer_fault = fault

    def _move_bot(self, seat: int, at: int) -> None:
        """The journal keeps the move like anyone's, so a replay does not ask the bot again."""
        room, referee = self.latest.room, self.latest.referee
        player = room.players[seat]
        bot = Order(player.profile.id if player.bot else bots.actor_for(player))
        try:
            if (action := referee.bot_action(room, seat)) is not None:
                move = Act(id=UUID(int=room.seq), action=action)
                return self._take(self._entry(move, at, bot), None)
        except GameFault as fault:
            self.faults.append(fault)
        except Refusal as refusal:
            if refusal.code == "SERVICE_LIMIT":
                # The game's content could not be read just now, which is no fault of the bot's.
                raise
            self.faults.append(GameFault())
            self.faults[-1].__cause__ = ValueError(f"The bot's own action was refused: {refusal}")
        return self._step(Idle(), at, bot)

    def _attempt(self, order: Order) -> Refusal | None:
        try:
            self._carry_out(order)
        except Refusal as refusal:
            # Their frames would tie this plan, its rooms and its whole batch into a cycle.
            refusal.__context__ = None
            return refusal.with_traceback(None)
        return None

    def _carry_out(self, order: Order) -> None:
        command, key = order.command, order.key
        if key and key in self._journalled:
            if self._journalled[key] != order.fingerprint:
                raise command_id_reused()
            return
        if self.latest.room.phase == "closed":
            raise room_not_found()
        member = self.latest.room.member(order.actor)
        if command is None and order.actor and not member:
            raise not_a_member()
        if self.timer_fault or self._overdue() is not None:
            # Nothing may overtake a deadline, but the room can still be read.
            if command is None:
                return
            raise self.timer_fault or overloaded()

        if order.queued and isinstance(command, Join) and self.latest.room.seat_of(order.actor) is None:
            raise already_queued()

        here = member is not None and member.status == "here"
        if isinstance(command, Away):
            if here:
                self._command(order, command)
            return
        if member and not here and not isinstance(command, Rename | Forget):
            self._command(Order(order.actor), Back())
        if command and not isinstance(command, Back):
            self._command(order, command)
        if key:
            self._journalled[key] = order.fingerprint

    def _command(self, order: Order, command: Command) -> None:
        self._step(command, self._now, order)
        self._fire_due_timers()

    def _entry(self, command: Command, at: int, order: Order) -> Entry:
        edition = None if self.latest.room.phase == "playing" else self._edition
        return Entry(command, at, order.actor, order.profile, edition, lag=order.lag, ratings=self._ratings)

    def _step(self, command: Command, at: int, order: Order = Order()) -> None:  # noqa: B008
        entry = self._entry(command, at, order)
        try:
            self._take(entry, order.fingerprint)
        except GameFault as fault:
            self.faults.append(fault)
            # A faulty `on_presence` must not keep anyone in a room. Any other fault comes up again.
            try:
                self._take(replace(entry, unheard=True), order.fingerprint)
            except GameFault:
                raise fault from fault.__cause__

    def _take(self, entry: Entry, fingerprint: str | None) -> None:
        before, referee = self.latest.room, self.latest.referee
        room, kept = decide(before, entry, referee)
        snapshot = Snapshot(room, referee, self.latest)
        if referee.lobby.private_moves and isinstance(entry.command, Act):
            seat = bots.seat_played_by(room, entry.actor)
            if seat is not None and snapshot.differs_only_for(seat, self.latest):
                keep_private(room, entry.actor)
                kept = replace(kept, private=True)
        self.latest = snapshot
        self.steps.append(Step(room, kept, fingerprint))
        if room.phase != before.phase:
            self.new_phases.append(room)
            if room.phase == "finished" and (shifts := room.running.shifts):
                # A rematch may follow in this same plan.
                moved = zip(room.running.lineup, shifts, strict=True)
                self._ratings = (self._ratings or {}) | {face.id: shift.after for face, shift in moved}
