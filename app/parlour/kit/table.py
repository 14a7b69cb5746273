"""A match that a test plays by hand."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Self

import msgspec

from parlour.kit.dice import Dice
from parlour.kit.faults import Mistake, Unmasked
from parlour.kit.room import MemoryRoom, begun
from parlour.kit.seating import (
    NEVER,
    GameSource,
    Options,
    game_from,
    player_id,
    read_content,
    seated_room,
    stored_content,
)
from parlour.kit.strict import StrictReferee
from parlour.rooms.rules.commands import Act, Away, Back
from parlour.rooms.rules.countdowns import at_time, encode_view
from parlour.rooms.rules.plan import CommandKey, Order, Plan
from parlour.sdk import Action, Result
from parlour.wire import MAX_BYTES, MAX_SANDBOX_BYTES, parse_object

MOST_EVENTS = 200_000


class Table:
    """A match under the server's own rules, begun as soon as it is made.

    A refused action raises `Illegal`. An exception in the game's code is raised as it is.
    """

    def __init__(
        self,
        game: GameSource,
        seats: int | None = None,
        *,
        options: Options = None,
        seed: int = 0,
        dice: Iterable[Any] = (),
        bots: Collection[int] = (),
        content: Sequence[Any] | None = None,
    ) -> None:
        self.game = game_from(game)
        self.seats = self.game.lobby.min_seats if seats is None else seats
        self.dice = Dice()
        self.fix(*dice)
        self.stored_content = stored_content(self.game, content)
        self.content = read_content(self.game, self.stored_content)
        self.referee = StrictReferee(self.game, self.content, self.dice)
        self.lobby = seated_room(self.game, self.seats, options, seed, bots)
        """The room just before the match."""
        with Unmasked():
            room = begun(self.lobby, self.referee)
            self.memory = MemoryRoom(room, self.referee)
        self.rooms = [room]
        """The room as it began, and after each entry of the journal."""
        self.sent: dict[CommandKey, Act] = {}
        """People's actions, before the journal redacted them."""
        self._carry_out()

    def fix(self, *outcomes: Any) -> Self:
        """Set what `ctx.chance` gives next: a number, the item chosen, or how a shuffled list begins."""
        self.dice.waiting.extend(outcomes)
        return self

    def act(self, seat: int, action: Action | Mapping[str, Any], *, lag: int = 0) -> Self:
        order = self._action_order(seat, action, lag)
        self._carry_out(order)
        assert isinstance(order.command, Act)
        self.sent[player_id(seat), order.command.id.int] = order.command
        return self

    def attempt(self, seat: int, action: Action | Mapping[str, Any]) -> Plan:
        """What `act` would do, and raise. The match stays as it is."""
        plan = self.memory.plan(self._action_order(seat, action, 0))
        self._conclude(plan)
        return plan

    def wait(self, *, seconds: float = 0, ms: int = 0) -> Self:
        """Move the clock. Deadlines and bots' moves happen on the way, each at its own time."""
        if (length := round(seconds * 1000 + ms)) < 0:
            raise ValueError("The clock cannot go back.")
        self.memory.now += length
        return self._carry_out()

    def skip(self) -> Self:
        """Move the clock to whatever is due next: the deadline, a bot's move or the end of an absence."""
        if (due := self.due) is None:
            raise Mistake("ending", "Nothing is due: there is no deadline, and no bot is thinking.")
        return self.wait(ms=due - self.now)

    def play_out(self) -> Result:
        """Leave the rest of the match to the bots and the clock."""
        for _ in range(MOST_EVENTS):
            if self.result:
                return self.result
            self.skip()
        raise Mistake("ending", f"The match has not ended after {MOST_EVENTS:,} more moves and timeouts.")

    def away(self, seat: int, *, lag: int = 0) -> Self:
        return self._carry_out(Order(self._player(seat), Away(), lag=lag))

    def back(self, seat: int) -> Self:
        return self._carry_out(Order(self._player(seat), Back()))

    def leave(self, seat: int) -> Self:
        return self._send(seat, type="leave")

    def rematch(self) -> Self:
        """The same players begin their next match."""
        players = self.memory.room.players
        people = [seat for seat, player in enumerate(players) if not player.bot]
        if not self.result or not people or any(player.status != "here" for player in players):
            raise ValueError("A rematch needs a finished match, a person, and everyone still here.")
        for seat in people if self.game.lobby.rematch_by_consent else people[:1]:
            self._send(seat, type="rematch")
        for seat in people:
            if self.memory.room.phase == "lobby":
                self._send(seat, type="ready", ready=True)
        return self.skip() if self.memory.room.phase == "countdown" else self

    def view(self, seat: int | None = None) -> Any:
        """The game's view as a client receives it: parsed JSON. With no seat, the public one."""
        if seat is not None:
            self._player(seat)
        return msgspec.json.decode(at_time(encode_view(self.game.view(self.state, seat)), self.now))

    def actions(self, seat: int) -> list[Any]:
        """What the game offers a seat."""
        self._player(seat)
        return [] if self.result else list(self.referee.game.actions(self.state, seat))

    @property
    def state(self) -> Any:
        """A copy of the state, as storage gives it back."""
        return self.referee.state(self.memory.room)

    @property
    def awaited(self) -> list[int]:
        """The seats that the game is waiting for."""
        state = self.state
        return [seat for seat in range(self.seats) if not self.result and self.game.awaits(state, seat)]

    @property
    def result(self) -> Result | None:
        return self.memory.room.running.result

    @property
    def now(self) -> int:
        return self.memory.now

    @property
    def deadline(self) -> int | None:
        return self.memory.room.running.deadline

    @property
    def due(self) -> int | None:
        """The time that `skip` goes to."""
        due = self.memory.snapshot.due_at
        return due if due is not None and due < NEVER else None

    def _player(self, seat: int) -> str:
        if seat not in range(self.seats):
            raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {self.seats - 1}.")
        return player_id(seat)

    def _action_order(self, seat: int, action: Action | Mapping[str, Any], lag: int) -> Order:
        with Unmasked():
            most_bytes = MAX_SANDBOX_BYTES if self.game.sandbox else MAX_BYTES
            sent = parse_object(msgspec.json.encode({"type": "act", "action": action}), most_bytes)
            return self.memory.order(self._player(seat), sent, lag)

    def _send(self, seat: int, **command: Any) -> Self:
        return self._carry_out(self.memory.order(self._player(seat), command))

    def _carry_out(self, *orders: Order) -> Self:
        plan = self.memory.plan(*orders)
        self.memory.keep(plan)
        self.rooms += [step.room for step in plan.steps]
        self._conclude(plan)
        return self

    def _conclude(self, plan: Plan) -> None:
        self.dice.put_back(self.memory.room.version)
        with Unmasked():
            for fault in filter(None, [*plan.faults, plan.timer_fault, *plan.refusals]):
                raise fault
