"""Bids: a fast game with hidden hands, chance, simultaneous moves and deadlines of under a second."""

from parlour.sdk import Action, Context, Data, Game, Illegal, Lobby, Mode, Result, ranks_by

TRICKS = 8
HAND = 3
HIGHEST = 1000


class Bid(Action):
    trick: int
    card: int


class Swap(Action):
    """Always legal, so that only its id keeps it from happening twice. Nobody else may learn of it."""

    slot: int


class BidsOptions(Data):
    trick_ms: int = 400
    label: str = ""
    """Means nothing to the rules, but may name a mode."""


class Deal(Data):
    hands: list[list[int]]
    bids: list[int | None]
    won: list[int]
    due: int
    trick: int = 0


class Bids(Game[Deal, Bid | Swap]):
    """Everyone bids a card in secret, and the highest takes the trick. Whoever is late bids at random."""

    id = "bids"
    title = "Bids"
    lobby = Lobby(max_seats=4, countdown=200, warning=700, prompt_after=1500, private_moves=True)
    options_type = BidsOptions
    modes = (Mode("standard"), Mode("trio", BidsOptions(trick_ms=150, label="trio"), seats=3))

    def mode(self, options):
        return options.label if any(mode.id == options.label for mode in self.modes) else "standard"

    def setup(self, ctx: Context):
        hands = [[ctx.chance.below(HIGHEST) for _ in range(HAND)] for _ in range(ctx.seats)]
        return Deal(hands, [None] * ctx.seats, [0] * ctx.seats, ctx.now + ctx.options.trick_ms)

    def apply(self, state, seat, action, ctx):
        if isinstance(action, Swap):
            state.hands[seat][action.slot % HAND] = ctx.chance.below(HIGHEST)
            return state
        if action not in self.actions(state, seat):
            raise Illegal("That card cannot be bid now.")
        _bid(state, seat, action.card, ctx)
        return state if None in state.bids else _end_trick(state, ctx)

    def view(self, state, seat):
        public = {"trick": state.trick, "won": state.won, "bid": [bid is not None for bid in state.bids]}
        return public if seat is None else public | {"hand": state.hands[seat], "mine": state.bids[seat]}

    def deadline(self, state):
        return state.due

    def timeout(self, state, ctx):
        for seat, bid in enumerate(state.bids):
            if bid is None:
                _bid(state, seat, ctx.chance.choice(state.hands[seat]), ctx)
        return _end_trick(state, ctx)

    def result(self, state):
        if state.trick < TRICKS:
            return None
        return Result(ranks_by([-tricks for tricks in state.won]), "played", state.won)

    def actions(self, state, seat):
        return [Bid(state.trick, card) for card in state.hands[seat] if state.bids[seat] is None]


def _bid(state, seat, card, ctx):
    hand = state.hands[seat]
    state.bids[seat] = card
    hand[hand.index(card)] = ctx.chance.below(HIGHEST)


def _end_trick(state, ctx):
    state.won[state.bids.index(max(state.bids))] += 1
    state.bids = [None] * len(state.bids)
    state.trick += 1
    state.due = ctx.now + ctx.options.trick_ms
    return state
