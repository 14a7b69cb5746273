"""Three Kingdoms, as the platform sees it."""

from parlour.games.three_kingdoms import narration
from parlour.games.three_kingdoms.bots import shrewd, simple
from parlour.games.three_kingdoms.core import clock
from parlour.games.three_kingdoms.core.endings import abandon, abandon_if_deserted
from parlour.games.three_kingdoms.core.negation import set_auto_pass
from parlour.games.three_kingdoms.core.opening import new_match
from parlour.games.three_kingdoms.core.state import State, Table
from parlour.games.three_kingdoms.options import KingdomsOptions
from parlour.games.three_kingdoms.reference import KingdomsReference, reference
from parlour.games.three_kingdoms.reshuffling import reshuffle
from parlour.games.three_kingdoms.samples import actions_for
from parlour.games.three_kingdoms.views import view_for
from parlour.games.three_kingdoms.wire.actions import (
    KingdomsAction,
    KingdomsAutoPass,
    KingdomsBack,
    KingdomsPass,
)
from parlour.games.three_kingdoms.wire.events import KingdomsEvent
from parlour.games.three_kingdoms.wire.view import KingdomsView
from parlour.sdk import Context, Game, Lobby, Mode, Presence, Result, Tally, Turn, with_empty_log


class ThreeKingdoms(Game[State, KingdomsAction]):
    """Find out who is on your side, before they find out about you.

    Everyone is a general with hit points, skills and a role. Only the Lord's role is shown. The Lord and the
    Loyalists win when every Rebel and Traitor is dead. The Rebels win when the Lord dies, unless a Traitor is
    the only one left, who then wins alone.

    On your turn, draw two cards, use as many as you like but only one Strike, and discard down to your hit
    points. A Strike hurts a player in your range unless they Dodge. A Peach heals, and can save the dying.
    Tricks do much else, and anyone may Negate one. Weapons, armour and horses stay in front of you.

    Whoever kills a Rebel draws three cards. A Lord who kills a Loyalist loses all of his.

    You have 30 seconds for each decision. You are asked even when you hold nothing suitable, so that being
    asked gives nothing away.
    """

    id = "three-kingdoms"
    title = "Three Kingdoms"
    lobby = Lobby(
        min_seats=3,
        max_seats=10,
        default_seats=8,
        holds_seats=True,
        bots_take_over=True,
        private_moves=True,
        bot_pace=1_000,
    )
    options_type = KingdomsOptions
    modes = (
        Mode("identity", KingdomsOptions(), seats=5),
        Mode("bare", KingdomsOptions(mode="bare"), seats=4, rated=False),
    )

    def setup(self, ctx: Context) -> State:
        return new_match(ctx, ctx.options.mode, ctx.options.generals)

    def apply(self, state: State, seat: int, action: KingdomsAction, ctx: Context) -> State:
        table = Table(state, ctx)
        state.secrets[seat].timeouts = 0
        if seat not in ctx.bots:
            state.heard_at = ctx.now
        if isinstance(action, KingdomsAutoPass):
            set_auto_pass(table, seat, action)
        elif isinstance(action, KingdomsBack):
            clock.come_back(table, seat)
        else:
            table.answer(seat, action.decision, action)
        abandon_if_deserted(table)
        return state

    def view(self, state: State, seat: int | None) -> KingdomsView:
        return view_for(state, seat)

    def actions(self, state: State, seat: int) -> list[KingdomsAction]:
        return actions_for(state, seat)

    def awaits(self, state: State, seat: int) -> bool:
        return seat in state.waiting

    def deadline(self, state: State) -> int | None:
        return state.flow.prompt.due if state.flow.prompt else None

    def timeout(self, state: State, ctx: Context) -> State:
        table = Table(state, ctx)
        clock.expire(table)
        abandon_if_deserted(table)
        return state

    def on_presence(self, state: State, seat: int, presence: Presence, ctx: Context) -> State:
        if len(ctx.bots) == ctx.seats and not ctx.rated:
            abandon(Table(state, ctx))
        return state

    def result(self, state: State) -> Result | None:
        if not (ending := state.ending):
            return None
        if ending.reason == "abandoned":
            return Result([], ending.reason)
        ranks = [1 if seat in ending.winners or not ending.winners else 2 for seat in range(len(state.ring))]
        return Result(ranks, ending.reason, turns=state.turn)

    def bot(self, turn: Turn[KingdomsAction]) -> KingdomsAction | None:
        return simple.act(turn.view) if turn.options.bot == "simple" else shrewd.act(turn.view, turn.chance)

    def reshuffle(self, state: State, seat: int | None, ctx: Context) -> State:
        reshuffle(state, seat, ctx.chance)
        return state

    def announce(self, state: State, seat: int, action: KingdomsAction, ctx: Context) -> KingdomsEvent | None:
        """The first thing that the action adds to the public log. Passes are not listed."""
        if isinstance(action, KingdomsPass | KingdomsAutoPass | KingdomsBack):
            return None
        return next(iter(self.apply(with_empty_log(state), seat, action, ctx).log.public), None)

    def tallies(self, state: State) -> list[Tally]:
        winners = state.ending.winners if state.ending else []
        return [
            Tally(seat, state.turn, subject, "won" if seat in winners else "lost" if winners else "drew")
            for seat, player in enumerate(state.players)
            for subject in (player.general, player.role)
            if subject
        ]

    def narrate(self, state: State, first: int) -> list[str]:
        return [narration.sentence(event) for event in state.log.public_from(first)]

    def summary(self, state: State) -> str | None:
        return narration.summary(state)

    def reference(self) -> KingdomsReference:
        return reference()

    def mode(self, options: KingdomsOptions) -> str:
        return "custom" if options.generals else options.mode
