"""Changes by hand to a battle with no open prompt. They set off no effect, and end no battle."""

from parlour.games.tactics.core.battle import Battle
from parlour.games.tactics.core.board import square
from parlour.games.tactics.core.state import State, Unit
from parlour.games.tactics.core.turns import BeginTurn, activate
from parlour.games.tactics.positions import (
    MOST_UNITS,
    TacticsPiece,
    TacticsTerrain,
    add_piece,
    add_terrain,
    set_hidden,
    set_statuses,
)
from parlour.games.tactics.rounds import carry_on, order_of
from parlour.games.tactics.sandbox import wire
from parlour.games.tactics.sandbox.vetting import require
from parlour.games.tactics.wire.names import MarkerId, RuleId
from parlour.games.tactics.wire.refusals import refusal
from parlour.sdk import Illegal

MOST_LAID = 64
_WEATHER_TURNS = 6


def edit(play: Battle, tool: wire.Edit) -> None:
    state = play.state
    reopen(state)
    match tool:
        case wire.TacticsSpawn():
            require_room(state, 1)
            _require_free(state, tool.cell)
            state.waiting.append(add_piece(state, TacticsPiece(tool.kind, tool.seat, tool.cell)).id)
        case wire.TacticsRemove():
            forget(state, _unit(state, tool.unit).id)
        case wire.TacticsSetUnit():
            _set_unit(state, tool)
        case wire.TacticsLay():
            _lay(state, tool.kind, tool.cell)
        case wire.TacticsLift():
            require(tool.marker < len(state.markers), f"There is no marker {tool.marker}.")
            del state.markers[tool.marker]
        case wire.TacticsSetRule():
            set_rule(state, tool.rule, tool.lead)
    keep_a_turn(play)


def give_turn(play: Battle, tool: wire.TacticsActivate) -> None:
    state = play.state
    reopen(state)
    unit, order = _unit(state, tool.unit), order_of(state)
    require(unit.on_board, "Only a unit on the board can have the turn.")
    state.waiting, state.round = order[order.index(unit.id) + 1 :], max(state.round, 1)
    if tool.from_start:
        play.do(BeginTurn(unit.id))
        carry_on(play)
    else:
        activate(play, unit)


def keep_a_turn(play: Battle) -> None:
    """If the active unit is gone, the next on the board takes over."""
    state = play.state
    if state.turn and not state.turn.over and play.units[state.turn.unit].on_board:
        return
    state.turn = None
    if standing := [unit for unit in (*state.waiting, *order_of(state)) if play.units[unit].on_board]:
        give_turn(play, wire.TacticsActivate(standing[0]))


def reopen(state: State) -> None:
    if state.phase not in ("battle", "ended"):
        raise refusal("wrong_phase")
    state.phase, state.outcome, state.claims = "battle", None, {}


def set_rule(state: State, rule: RuleId, lead: int | None = None) -> None:
    state.rule, state.decrees = rule, []
    state.lead = lead if rule == "advantage" else None
    state.accuser = 0 if rule == "court" else None


def require_room(state: State, units: int) -> None:
    if len(state.units) + units > MOST_UNITS:
        raise Illegal(f"There is room for {MOST_UNITS} units. Remove one first.", reason="crowded")


def _set_unit(state: State, tool: wire.TacticsSetUnit) -> None:
    unit = _unit(state, tool.unit)
    if tool.cell is not None and not (unit.on_board and unit.cell == tool.cell):
        _require_free(state, tool.cell)
        unit.place, unit.cell, unit.hp = "board", tool.cell, unit.hp or unit.profile.max_hp
    require(unit.place != "dead", "That unit has fallen. Put it on a cell to bring it back.")
    unit.hp = tool.hp or unit.hp
    unit.gauges |= tool.gauges
    if tool.statuses is not None:
        set_statuses(unit, tool.statuses)
    if tool.hidden is not None:
        set_hidden(unit, tool.hidden)


def _lay(state: State, kind: MarkerId, cell: int) -> None:
    if len(state.markers) >= MOST_LAID:
        raise Illegal(f"There is room for {MOST_LAID} markers. Remove one first.", reason="littered")
    owner = state.turn.unit if state.turn else None
    if kind in ("storm", "haze"):
        state.markers = [marker for marker in state.markers if marker.kind != kind]
        add_terrain(state, TacticsTerrain(kind, (), owner, turns=_WEATHER_TURNS))
    elif kind in ("stake", "snare"):
        add_terrain(state, TacticsTerrain(kind, (cell,), owner, secret=owner is not None))
    else:
        add_terrain(state, TacticsTerrain(kind, square(cell, 2), owner))


def forget(state: State, gone: int) -> None:
    def kept(ids: list[int] | tuple[int, ...]) -> list[int]:
        return [each - (each > gone) for each in ids if each != gone]

    del state.units[gone]
    for unit in state.units:
        unit.id -= unit.id > gone
        unit.notes = {name: kept(ids) for name, ids in unit.notes.items()}
    state.queue, state.waiting = kept(state.queue), kept(state.waiting)
    state.markers = [marker for marker in state.markers if marker.unit != gone]
    for marker in state.markers:
        marker.unit = marker.unit and marker.unit - (marker.unit > gone)
        marker.caught = tuple(kept(marker.caught))
    if state.turn and state.turn.unit == gone:
        state.turn = None
    elif state.turn:
        state.turn.unit -= state.turn.unit > gone
    state.log = type(state.log)(state.log.keep)


def _unit(state: State, unit: int) -> Unit:
    require(unit < len(state.units), f"There is no unit {unit}.")
    return state.units[unit]


def _require_free(state: State, cell: int) -> None:
    if any(unit.on_board and unit.cell == cell for unit in state.units):
        raise Illegal("A unit is already on that cell.", reason="occupied")
