"""Decisions in which a player gives up cards, or chooses one of another's."""

from parlour.games.three_kingdoms.core.choices import checked_use, choice_of, discarding, picker
from parlour.games.three_kingdoms.core.decision import CardsWanted, Required, Topic
from parlour.games.three_kingdoms.core.state import State, Table
from parlour.games.three_kingdoms.core.zones import SLOTS, discard, random_card, take
from parlour.games.three_kingdoms.refusals import refusal
from parlour.games.three_kingdoms.wire.actions import KingdomsPickCard, KingdomsUse
from parlour.games.three_kingdoms.wire.choices import KingdomsChoice
from parlour.games.three_kingdoms.wire.words import Slot

HAND = "hand"


class Discard(Required[None]):
    kind = "discard"

    count: int
    why: str | None = None
    source: int | None = None

    def start(self, table: Table) -> None:
        self.ask_if(table, table.state.players[self.seat].hand_size > self.count)

    def topic(self, state: State) -> Topic:
        return Topic(self.why, self.source, count=self.count)

    def choice(self, state: State, seat: int) -> KingdomsChoice:
        return choice_of(state, seat, [discarding(state, seat, self.count)], can_pass=False)

    def accept(self, table: Table, seat: int, action: KingdomsUse) -> None:
        checked_use(table.state, seat, self.choice(table.state, seat).options, action)
        discard(table, seat, action.cards)


class Pay(CardsWanted):
    """Whether the player discards so many hand cards."""

    kind = "pay"

    def topic(self, state: State) -> Topic:
        return Topic(self.why, self.source, count=self.count)

    def choice(self, state: State, seat: int) -> KingdomsChoice:
        return choice_of(state, seat, [discarding(state, seat, self.count)], can_pass=True)

    def accept(self, table: Table, seat: int, action: KingdomsUse) -> bool:
        checked_use(table.state, seat, self.choice(table.state, seat).options, action)
        discard(table, seat, action.cards)
        return True


class Seize(Required[None]):
    """The player takes or discards one of the target's cards, if there is any."""

    kind = "pick_card"

    target: int
    why: str
    keeps: bool = False
    only: list[Slot] | None = None
    """If set, the hand and the other slots are out of reach."""

    def start(self, table: Table) -> None:
        if cards := self.choice(table.state, self.seat).cards:
            self.ask_if(table, len(cards) > 1)

    def topic(self, state: State) -> Topic:
        return Topic(self.why, target=self.target)

    def choice(self, state: State, seat: int) -> KingdomsChoice:
        target = state.players[self.target]
        pieces = [card for slot, card in target.equipment.items() if slot in (self.only or SLOTS)]
        return picker(cards=[HAND, *pieces] if target.hand_size and not self.only else pieces)

    def accept(self, table: Table, seat: int, action: KingdomsPickCard) -> None:
        if action.card not in self.choice(table.state, seat).cards:
            raise refusal("not_offered")
        card = random_card(table, self.target) if action.card == HAND else action.card
        if self.keeps:
            take(table, seat, self.target, card)
        else:
            discard(table, self.target, [card], by=seat)
