"""The base of every question that the game asks, and the answer that a timeout gives."""

from typing import Any, ClassVar, TypeVar

from msgspec import Struct

from parlour.games.three_kingdoms.core.clock import ask
from parlour.games.three_kingdoms.core.state import Effect, State, Table
from parlour.games.three_kingdoms.refusals import refusal
from parlour.games.three_kingdoms.wire.actions import (
    Answer,
    KingdomsAction,
    KingdomsArrange,
    KingdomsDistribute,
    KingdomsGuessSuit,
    KingdomsPass,
    KingdomsPickCard,
    KingdomsPickGeneral,
    KingdomsRespond,
    KingdomsUse,
)
from parlour.games.three_kingdoms.wire.choices import KingdomsChoice
from parlour.games.three_kingdoms.wire.words import CardName, DecisionKind
from parlour.sdk import Question

T = TypeVar("T")

_ANSWERS: dict[DecisionKind, type[Answer]] = {
    "pick_general": KingdomsPickGeneral,
    "main": KingdomsUse,
    "respond": KingdomsRespond,
    "negate": KingdomsRespond,
    "rescue": KingdomsRespond,
    "discard": KingdomsUse,
    "option": KingdomsUse,
    "pick_card": KingdomsPickCard,
    "harvest": KingdomsPickCard,
    "pay": KingdomsUse,
    "guess_suit": KingdomsGuessSuit,
    "arrange": KingdomsArrange,
    "distribute": KingdomsDistribute,
}


class Topic(Struct):
    """What everyone is told of a decision: see `KingdomsDecision`."""

    why: str | None = None
    source: int | None = None
    target: int | None = None
    card: CardName | None = None
    count: int | None = None


class Decision(Effect[T], Question[Table, T]):
    """Its `start` calls `clock.ask`, unless public facts leave only one answer."""

    kind: ClassVar[DecisionKind]
    can_pass: ClassVar[bool] = True

    def topic(self, state: State) -> Topic:
        return Topic()

    def choice(self, state: State, seat: int) -> KingdomsChoice:
        raise NotImplementedError

    def accept(self, table: Table, seat: int, action: Any) -> T | None:
        """Check an answer of the right type against `choice`, and only then carry it out."""
        raise NotImplementedError

    def decline(self, table: Table) -> T | None:
        """What a pass does, and so a timeout."""
        return None

    def answer(self, table: Table, seat: int, action: Answer) -> T | None:
        if isinstance(action, KingdomsPass):
            if not self.can_pass:
                raise refusal("must_answer")
            return self.decline(table)
        if not isinstance(action, _ANSWERS[self.kind]):
            raise refusal("wrong_answer")
        return self.accept(table, seat, action)

    def time_out(self, table: Table) -> T | None:
        return self.decline(table)


class Required(Decision[T]):
    """A decision of one player's that cannot be passed."""

    can_pass = False

    seat: int

    def time_out(self, table: Table) -> T | None:
        answer = default_answer(0, self.kind, self.choice(table.state, self.seat))
        return self.accept(table, self.seat, answer)

    def ask_if(self, table: Table, in_doubt: bool) -> T | None:
        """Ask, unless public facts leave only one answer."""
        if not in_doubt:
            return self.time_out(table)
        ask(table, [self.seat])
        return None


class CardsWanted(Decision[bool]):
    """Whether the player gives up so many hand cards. One who holds too few is not asked."""

    seat: int
    count: int
    why: str
    source: int

    def start(self, table: Table) -> bool:
        if table.state.players[self.seat].hand_size >= self.count:
            ask(table, [self.seat])
        return False

    def decline(self, table: Table) -> bool:
        return False


def default_answer(decision: int, kind: DecisionKind, choice: KingdomsChoice) -> KingdomsAction:
    if choice.can_pass:
        return KingdomsPass(decision)
    match kind:
        case "pick_general":
            return KingdomsPickGeneral(decision)
        case "discard":
            [option] = choice.options
            return KingdomsUse(decision, option.id, option.cards[: option.least])
        case "guess_suit":
            return KingdomsGuessSuit(decision, "S")
        case "arrange":
            return KingdomsArrange(decision, choice.cards, [])
        case "distribute":
            return KingdomsDistribute(decision, choice.seats[:1] * len(choice.cards))
        case _:
            return KingdomsPickCard(decision, choice.cards[0])
