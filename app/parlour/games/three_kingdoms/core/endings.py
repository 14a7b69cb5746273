"""Who has won."""

from parlour.games.three_kingdoms.core.state import State, Table
from parlour.games.three_kingdoms.wire.view import KingdomsEnding
from parlour.games.three_kingdoms.wire.words import Role

TURN_CAP = 400
ABANDONED_AFTER_MS = 30 * 60_000


def victory(state: State) -> KingdomsEnding | None:
    living = state.living_from(state.ring[0])
    if state.mode == "bare":
        return KingdomsEnding("last_alive", living) if len(living) == 1 else None
    roles = [state.secrets[seat].role for seat in living]
    if roles == ["traitor"]:
        return KingdomsEnding("traitor_wins", living)
    if "lord" not in roles:
        return KingdomsEnding("rebels_win", _team(state, "rebel"))
    if "rebel" not in roles and "traitor" not in roles:
        return KingdomsEnding("lord_wins", _team(state, "lord", "loyalist"))
    return None


def end(table: Table, ending: KingdomsEnding) -> None:
    state = table.state
    table.stop()
    state.ending, state.waiting, state.plays, state.judgements = ending, [], [], []
    for player, secrets in zip(state.players, state.secrets, strict=True):
        player.role = secrets.role


def abandon_if_deserted(table: Table) -> None:
    """Checked after each action and timeout. As a deadline, it would tell when someone passed in secret."""
    state, ctx = table.state, table.ctx
    if state.ending or ctx.rated or ctx.now - state.heard_at < ABANDONED_AFTER_MS:
        return
    # The dead cannot act, and may be watching their side win.
    if any(seat not in ctx.bots for seat in state.living_from(state.current)):
        abandon(table)


def abandon(table: Table) -> None:
    end(table, KingdomsEnding("abandoned", []))


def _team(state: State, *roles: Role) -> list[int]:
    return [seat for seat, secrets in enumerate(state.secrets) if secrets.role in roles]
