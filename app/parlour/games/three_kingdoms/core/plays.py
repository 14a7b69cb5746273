"""Using a card. Each kind of card is a step, whose class name is the card's name."""

from collections.abc import Sequence
from typing import ClassVar, Literal, cast

from parlour.games.three_kingdoms.core.aims import record
from parlour.games.three_kingdoms.core.hooks import GEAR, raised
from parlour.games.three_kingdoms.core.negation import Negation
from parlour.games.three_kingdoms.core.state import Effect, State, Table
from parlour.games.three_kingdoms.core.zones import clear, discard, lay, to_slot
from parlour.games.three_kingdoms.deck import NAMES
from parlour.games.three_kingdoms.wire.choices import KingdomsAim
from parlour.games.three_kingdoms.wire.events import KingdomsEvent as Event
from parlour.games.three_kingdoms.wire.view import KingdomsDelayed, KingdomsPlay
from parlour.games.three_kingdoms.wire.words import CardId, CardName, Intent, Reason
from parlour.sdk import snake_case

CARDS: dict[CardName, type["Card"]] = {}


class Card(Effect[None]):
    """It starts with its cards on the table."""

    name: ClassVar[CardName]
    sort: ClassVar[Literal["basic", "trick", "delayed", "equipment"]] = "basic"
    intent: ClassVar[Intent | None] = None
    """For the targets that its user names."""

    seat: int
    cards: list[CardId]
    targets: list[int]
    skill: str | None = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if (name := snake_case(cls.__name__)) in NAMES.values():
            cls.name = cast(CardName, name)
            CARDS[cls.name] = cls

    @classmethod
    def bar(cls, state: State, seat: int) -> Reason | None:
        """Why it cannot be used in the Play phase, whatever the targets."""
        return None

    @classmethod
    def aim(cls, state: State, seat: int) -> KingdomsAim | None:
        """Whom its user may name in the Play phase, if it names anyone."""
        return None

    def open(self, state: State) -> KingdomsPlay:
        cards, targets = self.cards.copy(), self.targets.copy()
        state.plays.append(
            KingdomsPlay(self.seat, self.name, cards, self.skill, targets, None, [], False, [])
        )
        return state.plays[-1]


def use(
    table: Table,
    seat: int,
    name: CardName,
    cards: Sequence[CardId],
    targets: Sequence[int],
    skill: str | None,
) -> None:
    """The cards are in the player's hand, or already on the table."""
    state, card = table.state, CARDS[name]
    table.log(Event("used", seat, name, list(cards), list(targets), skill))
    if cards:
        record(state, seat, card.intent, targets)
        lay(table, seat, [each for each in cards if each not in state.table])
    table.do(card(seat, list(cards), list(targets), skill))


class Instant(Card):
    """A card that resolves against one target at a time, and is then discarded."""

    def reaches(self, state: State) -> list[int]:
        """Whom it resolves against, in order."""
        return [seat for seat in state.living_from(self.seat) if seat in self.targets]

    def effect_on(self, state: State, target: int) -> Effect[None]:
        raise NotImplementedError

    def start(self, table: Table) -> None:
        reached = self.reaches(table.state)
        self.targets = self.targets or reached
        self.open(table.state)
        self.targets = reached
        self.begin(table)

    def begin(self, table: Table) -> None:
        self.next_target(table)

    def next_target(self, table: Table) -> None:
        state = table.state
        while self.targets:
            if state.players[target := self.targets.pop(0)].alive:
                state.plays[-1].target = target
                table.do(self.effect_on(state, target), then=self.next_target)
                return
        self.finish(table)

    def finish(self, table: Table) -> None:
        clear(table.state, table.state.plays.pop().shown + self.cards)


class Trick(Instant):
    """With no cards it is a skill's doing, which cannot be negated."""

    sort = "trick"

    def begin(self, table: Table) -> None:
        if self.cards:
            table.call(Negation(self.intent), then=self.after_negation)
        else:
            self.resolve(table)

    def after_negation(self, table: Table, cancelled: bool) -> None:
        if cancelled:
            self.finish(table)
        else:
            self.resolve(table)

    def resolve(self, table: Table) -> None:
        self.next_target(table)

    def finish(self, table: Table) -> None:
        super().finish(table)
        if self.cards:
            table.do(*raised("trick_done", table.state, self.seat))


class Delayed(Card):
    """Using it puts it in a judgement zone. That player's Judgement phase runs it again, from `fall_due`."""

    sort = "delayed"

    def start(self, table: Table) -> None:
        self.place(table.state, self.targets[0] if self.targets else self.seat)

    @classmethod
    def lies_with(cls, state: State, seat: int) -> Reason | None:
        return (
            "already_placed" if any(each.name == cls.name for each in state.players[seat].delayed) else None
        )

    def place(self, state: State, seat: int) -> None:
        [card] = self.cards
        state.table.remove(card)
        state.players[seat].delayed.append(KingdomsDelayed(self.name, card))

    def fall_due(self, table: Table) -> None:
        self.open(table.state).target = self.seat
        table.call(Negation("harm"), then=self.after_negation)

    def after_negation(self, table: Table, cancelled: bool) -> None:
        if cancelled:
            self.after_judgement(table, False)
        else:
            table.call(self.judgement(), then=self.after_judgement)

    def judgement(self) -> Effect[bool]:
        raise NotImplementedError

    def after_judgement(self, table: Table, works: bool) -> None:
        raise NotImplementedError

    def finish(self, table: Table) -> None:
        table.state.plays.pop()
        clear(table.state, self.cards)


class Equipment(Card):
    sort = "equipment"

    def start(self, table: Table) -> None:
        state, [card] = table.state, self.cards
        slot = GEAR[NAMES[card]].slot
        if worn := state.players[self.seat].equipment.get(slot):
            discard(table, self.seat, [worn])
        state.table.remove(card)
        to_slot(state, self.seat, slot, card)
