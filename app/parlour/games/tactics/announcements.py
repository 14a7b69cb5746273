"""Actions as a finished match's record lists them."""

from parlour.games.tactics.core.battle import Battle
from parlour.games.tactics.core.state import State
from parlour.games.tactics.deciding import carry_out
from parlour.games.tactics.wire.actions import TacticsAction
from parlour.games.tactics.wire.events import TacticsAnnouncement, TacticsHpChanged
from parlour.games.tactics.wire.translation import type_of
from parlour.sdk import Context, with_empty_log


def announcement(state: State, seat: int, action: TacticsAction, ctx: Context) -> TacticsAnnouncement | None:
    """It is played on a copy with the same dice, since what it asked for may say more than what happened."""
    copy = with_empty_log(state)
    carry_out(Battle(copy, ctx), seat, action)
    if not (events := copy.log.public):
        return None
    unit = state.active
    if unit and unit.hidden and unit.seat == seat:
        return TacticsAnnouncement("secret", events)
    hurt_first = isinstance(events[0], TacticsHpChanged) and not state.flow.prompt
    died_trying = hurt_first and unit and not copy.units[unit.id].on_board
    return TacticsAnnouncement("end_turn" if died_trying else type_of(action), events)
