"""Triggers and active skills. Each is a step whose class name is its id, and whose `run` is its effect."""

from typing import ClassVar

from parlour.games.three_kingdoms.core.aims import record
from parlour.games.three_kingdoms.core.choices import checked_use, choice_of
from parlour.games.three_kingdoms.core.clock import ask
from parlour.games.three_kingdoms.core.decision import Decision, Topic
from parlour.games.three_kingdoms.core.hooks import Moment, hooks_on
from parlour.games.three_kingdoms.core.state import Effect, State, Table
from parlour.games.three_kingdoms.core.zones import discard
from parlour.games.three_kingdoms.wire.actions import KingdomsUse
from parlour.games.three_kingdoms.wire.choices import KingdomsAim, KingdomsChoice, KingdomsOption
from parlour.games.three_kingdoms.wire.events import KingdomsEvent as Event
from parlour.games.three_kingdoms.wire.words import CardId, Intent, Reason
from parlour.sdk import snake_case


class Ability(Effect[None]):
    skill: ClassVar[str]
    lord: ClassVar[bool] = False
    """Whether it works only for the Lord."""
    takes: ClassVar[tuple[int, int]] = (0, 0)
    """The fewest and the most hand cards that its owner chooses."""
    discards: ClassVar[bool] = True
    """Whether those are discarded before it runs. Otherwise `run` must move them."""
    once: ClassVar[bool] = False
    """In each of its owner's turns."""
    intent: ClassVar[Intent | None] = None

    seat: int
    cards: list[CardId] = []
    targets: list[int] = []

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.skill = snake_case(cls.__name__)

    def aim(self, state: State) -> KingdomsAim | None:
        """Whom its owner chooses, if anyone."""
        return None

    def run(self, table: Table) -> None:
        raise NotImplementedError

    def weight(self) -> int:
        """What this use adds to the turn's `marks`."""
        return 1

    def option(self, state: State) -> KingdomsOption:
        least, most = self.takes
        cards, aim = state.hand(self.seat) if most else [], self.aim(state)
        reason: Reason | None = None
        if self.once and self.skill in state.marks:
            reason = "used_this_turn"
        elif len(cards) < least:
            reason = "no_cards"
        elif aim and not aim.seats:
            reason = "no_target"
        most = max(least, min(most, len(cards)))
        return KingdomsOption(self.skill, None, self.skill, cards, least, most, aim, self.intent, reason)

    def carry_out(self, table: Table) -> None:
        state = table.state
        table.log(Event("skill", self.seat, targets=self.targets.copy(), why=self.skill))
        record(state, self.seat, self.intent, self.targets)
        if self.seat == state.current:
            state.marks[self.skill] = state.marks.get(self.skill, 0) + self.weight()
        if self.discards:
            discard(table, self.seat, self.cards)
        table.do(then=self.run)


class Active(Ability):
    """A skill that is offered in its owner's Play phase."""

    sort: ClassVar[str] = "active"
    on: ClassVar[str] = "active"

    def start(self, table: Table) -> None:
        self.carry_out(table)


class Trigger(Ability, Decision[None]):
    """A reaction to a moment. `state.nearest` finds the step that raised it, to read or to change."""

    kind = "option"
    sort: ClassVar[str] = "trigger"
    on: ClassVar[Moment]
    may: ClassVar[bool] = False
    """Whether its owner is asked first."""
    anyone: ClassVar[bool] = False
    """Whether it also reacts to moments that concern other players."""

    def applies(self, state: State) -> bool:
        """Its condition. For one that asks, this must follow from public facts."""
        return True

    def concerns(self, state: State) -> int | None:
        """The other player whom it is about, for the prompt."""
        return None

    def start(self, table: Table) -> None:
        state = table.state
        if type(self) not in hooks_on(self.on, state, self.seat) or not self.applies(state):
            return
        if not self.may:
            self.carry_out(table)
        elif not self.option(state).reason:
            ask(table, [self.seat])

    def topic(self, state: State) -> Topic:
        return Topic(self.skill, target=self.concerns(state))

    def choice(self, state: State, seat: int) -> KingdomsChoice:
        return choice_of(state, seat, [self.option(state)], can_pass=True)

    def accept(self, table: Table, seat: int, action: KingdomsUse) -> None:
        checked_use(table.state, seat, self.choice(table.state, seat).options, action)
        self.cards, self.targets = list(action.cards), list(action.targets)
        self.carry_out(table)
