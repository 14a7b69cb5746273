"""Demands for Dodges and Strikes."""

from typing import ClassVar

from parlour.games.three_kingdoms.core.abilities import Trigger
from parlour.games.three_kingdoms.core.aims import record
from parlour.games.three_kingdoms.core.choices import checked_responses, choice_of, ways_to_give
from parlour.games.three_kingdoms.core.decision import CardsWanted, Topic
from parlour.games.three_kingdoms.core.hooks import faction_of, raised
from parlour.games.three_kingdoms.core.plays import use
from parlour.games.three_kingdoms.core.state import Effect, State, Table
from parlour.games.three_kingdoms.core.zones import clear, lay
from parlour.games.three_kingdoms.wire.actions import KingdomsRespond
from parlour.games.three_kingdoms.wire.choices import KingdomsChoice
from parlour.games.three_kingdoms.wire.events import KingdomsEvent as Event
from parlour.games.three_kingdoms.wire.words import CardName


class Demand(Effect[bool]):
    """Whether it is met. Triggers may supply each card; the player then gives all the rest, or none."""

    seat: int
    card: CardName
    source: int
    count: int = 1
    victim: int | None = None
    """If set, the card is to be used on this player."""
    ignores_armour: bool = False
    tried: int = 0
    supplied: int = 0
    just_supplied: bool = False

    def start(self, table: Table) -> bool | None:
        state = table.state
        self.just_supplied = False
        if self.tried < self.count and (triggers := raised("demanded", state, self.seat)):
            self.tried += 1
            table.do(*triggers, then=self.start)
        elif self.supplied < self.count:
            asking = Respond(self.seat, self.count - self.supplied, state.plays[-1].card, self.source)
            table.call(asking, then=self.answered)
        return True

    def lacks(self, card: CardName) -> bool:
        """For a trigger: whether there is such a card for it to supply."""
        return self.card == card and not self.just_supplied

    def supply(self) -> None:
        self.supplied += 1
        self.just_supplied = True

    def answered(self, table: Table, gave: bool) -> bool:
        if not gave:
            table.log(Event("passed", self.seat, self.card))
        return gave


class Respond(CardsWanted):
    """Whether the player gives cards for the nearest demand, which may be another's."""

    kind = "respond"

    def topic(self, state: State) -> Topic:
        demand = state.nearest(Demand)
        return Topic(self.why, self.source, demand.victim, demand.card, self.count)

    def choice(self, state: State, seat: int) -> KingdomsChoice:
        ways = ways_to_give(state, seat, state.nearest(Demand).card)
        return choice_of(state, seat, ways, True, self.count, self.count)

    def accept(self, table: Table, seat: int, action: KingdomsRespond) -> bool:
        state, demand = table.state, table.state.nearest(Demand)
        for_whom = [] if seat == demand.seat else [demand.seat]
        for skill, cards in checked_responses(state, seat, self.choice(state, seat), action):
            if for_whom or demand.victim is None:
                table.log(Event("responded", seat, demand.card, cards, for_whom.copy(), skill))
                record(state, seat, "help", for_whom)
                lay(table, seat, cards)
            if demand.victim is None:
                clear(state, cards)
            else:
                use(table, demand.seat, demand.card, cards, [demand.victim], None if for_whom else skill)
        return True


class CallOnAllies(Trigger):
    """A Lord's skill: the others of his faction are asked in turn for the card that it `needs`."""

    on = "demanded"
    may = True
    lord = True
    needs: ClassVar[CardName]

    def allies(self, state: State) -> list[int]:
        faction = faction_of(state, self.seat)
        return [
            other
            for other in state.others(self.seat)
            if faction_of(state, other) == faction and state.players[other].hand_size
        ]

    def applies(self, state: State) -> bool:
        return state.nearest(Demand).lacks(self.needs) and bool(self.allies(state))

    def run(self, table: Table) -> None:
        self.targets = self.allies(table.state)
        self.answered(table, False)

    def answered(self, table: Table, gave: bool) -> None:
        if gave:
            table.state.nearest(Demand).supply()
        elif self.targets:
            table.call(Respond(self.targets.pop(0), 1, self.skill, self.seat), then=self.answered)
