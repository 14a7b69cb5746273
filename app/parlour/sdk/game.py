"""The interface between a game's rules and the platform."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from parlour.sdk.chance import Chance

Presence = Literal["here", "away", "left"]


class Data(Struct, rename="camel", forbid_unknown_fields=True):
    """Base of a game's state, views and options. Fields are camelCase in JSON."""


def snake_case(name: str) -> str:
    """A class's name as an id: `OfferDraw` is `offer_draw`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name.rpartition(".")[2]).lower()


class Action(Data, tag_field="type", tag=snake_case):
    """Base of a game's moves. The class `OfferDraw` is `{"type": "offer_draw"}` in JSON."""


class Illegal(Exception):
    """Refuses an action. Its sender is shown the message; clients translate by `reason`."""

    def __init__(self, message: str, *, reason: str = "illegal") -> None:
        super().__init__(message)
        self.reason = reason


class Result(Struct, frozen=True):
    ranks: list[int]
    """Per seat. 1 is best, and ties share a rank. With none at all, the match counts for nobody."""
    reason: str
    points: list[int] | None = None
    """Per seat, added to each player's lifetime total."""
    turns: int | None = None
    """How long the match was, in the game's own unit."""


class Tally(Struct, frozen=True):
    """How one seat fared with one piece of the game's content. The site keeps count of these."""

    seat: int
    turn: int
    """When it was played, in the game's own unit."""
    subject: str
    """What was played. Like the outcome, it is 1 to 64 printable characters."""
    outcome: str


class Lobby(Struct, frozen=True, kw_only=True):
    """The numbers that a game sets for its rooms. Times are milliseconds."""

    min_seats: int = 2
    max_seats: int = 2
    default_seats: int | None = None
    """The capacity of a room that names none; `max_seats` if unset."""
    prompt_after: int = 30_000
    warning: int = 5_000
    countdown: int = 10_000
    max_observers: int = 25
    observers_follow: bool = False
    """Whether an observer sees one seat's view, secrets included, in place of the public one."""
    bots: bool = True
    """Whether players may give seats to the game's `bot`."""
    holds_seats: bool = False
    """Whether staying away during a match never counts as leaving. The game's deadlines must then end it."""
    bots_take_over: bool = False
    """Whether the game's `bot` plays on for a player who leaves a match."""
    bot_pace: int | None = None
    """In place of `bot_delay`: bots take exactly this long, and begin again whenever the deadline moves."""
    private_moves: bool = False
    """Whether to hide even that an action was made, if it changes nothing that anyone else is shown."""
    rematch_by_consent: bool = False
    """Whether a rematch waits for every player and then starts. Otherwise one player reopens the lobby."""
    anonymous: bool = False
    """Whether public lists say nothing of a room's people. Then it has no name, and is not there to watch."""

    @property
    def default_capacity(self) -> int:
        return self.default_seats or self.max_seats


class Mode(Struct, frozen=True):
    """A way to play that has its own ratings and queues."""

    id: str
    options: Data | None = None
    """Those of the rooms that its queues make."""
    seats: int | None = None
    """How many players its queues bring together; the game's fewest, and at least 2, if unset."""
    rated: bool = True
    """False for a mode in which the players are all on one side."""


class Context(Struct, frozen=True, kw_only=True):
    """All that the rules may know of the world."""

    now: int
    """Milliseconds on the game clock, which stands still during an outage."""
    seats: int
    present: Sequence[int]
    """The seats whose players are neither away nor gone."""
    chance: Chance
    options: Any = None
    content: Sequence[Any] = ()
    """The game's records as they were when the match began."""
    previous: Any = None
    """During the `setup` of a rematch, the last state of the match before."""
    bots: Sequence[int] = ()
    """The seats that bots play."""
    lag: int = 0
    """In `apply`, the sender's round trip, up to 500 ms. For one who is `away`, how long they were silent."""
    rated: bool = False
    """If so, let nobody escape a loss by having the match count for nothing."""


StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")


@dataclass(kw_only=True)
class Turn(Generic[ActionT]):
    """All that a bot may know: what a person in its seat would. Only the parts that it reads cost time."""

    seat: int
    view: Any
    """What the game's `view` returned for the seat."""
    actions: Sequence[ActionT]
    now: int
    """On the game clock. Of a `time_left` in the view, what is left is its value less this."""
    chance: Chance
    """The bot's own, which tells it nothing of the game's."""
    options: Any = None
    content: Sequence[Any] = ()


class Game(ABC, Generic[StateT, ActionT]):
    """A game's rules, as `Game[State, Move]`. No method may do I/O or read a clock.

    Methods that return a state are given a private copy, which they may change and return. A subclass's
    docstring is shown to players: its first line as a tagline, and the rest as the rules.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    lobby: ClassVar[Lobby] = Lobby()
    options_type: ClassVar[type[Data]] = Data
    modes: ClassVar[Sequence[Mode]] = (Mode("standard"),)
    content_type: ClassVar[Any] = None
    """The type of the game's stored records: a struct, or a union of tagged ones."""
    saved_type: ClassVar[type[Data] | None] = None
    """What each player may keep between matches, for the game's screens. The rules never see it."""
    state_version: ClassVar[int] = 1
    ties_win: ClassVar[bool] = False
    """Whether everyone wins when all share the first rank. Otherwise that is a draw."""
    sandbox: ClassVar[bool] = False
    """Whether this is a workshop for trying rules out: served only when asked for, and never recorded."""
    ui: ClassVar[str | None] = None
    """An ES module that draws the game, by its path from the file that defines the class."""

    @abstractmethod
    def setup(self, ctx: Context) -> StateT:
        """The first state."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: ActionT, ctx: Context) -> StateT:
        """The state after an action, or raise `Illegal`."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> object:
        """What a seat sees, or the public for `None`. Nothing else of the state leaves the server."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """The outcome, once the match is over."""

    @abstractmethod
    def actions(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """A seat's legal actions, or a sample of them."""

    def deadline(self, state: StateT) -> int | None:
        """When `timeout` is due, on the clock of `ctx.now`."""
        return None

    def timeout(self, state: StateT, ctx: Context) -> StateT:
        """The state once the deadline has come. It must end the match, or move or clear the deadline."""
        raise NotImplementedError(f"{type(self).__name__} has a deadline, so it needs a timeout method.")

    def on_presence(self, state: StateT, seat: int, presence: Presence, ctx: Context) -> StateT:
        """The state after a player has gone away, returned or left."""
        return state

    def redact(self, state: StateT, seat: int, action: ActionT) -> ActionT:
        """What the journal keeps of an action: one of the same effect on `state`, without private text."""
        return action

    def announce(self, state: StateT, seat: int, action: ActionT, ctx: Context) -> object:
        """What a finished match's page says of an action on `state`. With None, not even who made it."""
        return None

    def tallies(self, state: StateT) -> Sequence[Tally]:
        """What a finished match has shown about the game's content. Those of bots are not counted."""
        return ()

    def narrate(self, state: StateT, first: int) -> Sequence[str]:
        """For `parlour simulate`: a sentence for each public event, from the one numbered `first`."""
        return ()

    def summary(self, state: StateT) -> str | None:
        """For `parlour simulate`: how a finished match ended, in a line or a few."""
        return None

    def awaits(self, state: StateT, seat: int) -> bool:
        """Whether the game is waiting for this seat. Override it if a seat can act out of turn."""
        return bool(self.actions(state, seat))

    def bot(self, turn: Turn[ActionT]) -> ActionT | None:
        """What a bot plays when it is awaited. With None it waits until the state changes."""
        return turn.chance.choice(turn.actions) if turn.actions else None

    def bot_delay(self, turn: Turn[ActionT]) -> int:
        """For how many milliseconds a bot seems to think."""
        return turn.chance.between(700, 1_800)

    def reshuffle(self, state: StateT, seat: int | None, ctx: Context) -> StateT:
        """For `parlour check`: the state with all that this seat may not know drawn anew."""
        return state

    def by_correspondence(self, options: Any) -> bool:
        """Whether a room with these options keeps its players' places while they stay away for days."""
        return False

    def mode(self, options: Any) -> str:
        """The mode of a room with these options. One that is not among `modes` is always casual."""
        return self.modes[0].id if self.modes else "standard"

    def reference(self) -> object:
        """Tables that never change, as JSON, for the game's own screens. Anyone may read them."""
        return None

    def migrate(self, stored: Any, version: int) -> Any:
        """Turn the parsed JSON of a state stored under an older `state_version` into today's form."""
        raise NotImplementedError(f"{type(self).__name__} cannot read a state of version {version}.")


def ranks_by(keys: Sequence[Any]) -> list[int]:
    """Rank seats by their keys, lowest first. Equal keys share a rank: 1, 1, 3."""
    in_order = sorted(keys)
    return [1 + bisect_left(in_order, key) for key in keys]
