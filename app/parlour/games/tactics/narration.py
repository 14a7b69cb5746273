"""The public events and the outcome in English, for the simulator."""

from typing import Any

from msgspec.structs import asdict

from parlour.games.tactics.core.board import name_of
from parlour.games.tactics.core.state import State
from parlour.games.tactics.wire.events import TacticsEvent

_SENTENCES = {
    "drafted": "{seat} {banned} {hero}.",
    "mustered": "{seat} has sent an army.",
    "initiative": "Initiative: {dice}, won by {winner}.",
    "rule_chosen": "{seat} chooses the rule {rule}.",
    "placed": "{unit} stands on {cell}.",
    "round": "Round {round}.",
    "turn": "{unit} to act.",
    "rolled": "Roll for {cause}: {dice}.",
    "moved": "{unit} goes from {start} to {path}.",
    "used": "{unit} uses {ability}.",
    "searched": "{unit} searches.",
    "area": "The area of {cause} is {cells}.",
    "attacked": "{unit} attacks, rolling {dice}.",
    "defended": "{unit} defends with {defence}: {hit} ({why}).",
    "hit_passed": "{unit} passes the hit to {to}.",
    "hp": "{unit} has {hp} HP ({change:+}, {cause}).",
    "gauge": "{unit} has {value} {gauge}.",
    "status": "{unit} is now {status}.",
    "form": "{unit} is {gained} {form}.",
    "hid": "{unit} hides on {cell}.",
    "revealed": "{unit} is revealed on {cell}.",
    "left": "{unit} {died}.",
    "marker": "A {marker} is {change}.",
    "decree": "A {die} is rolled: {decree}.",
    "timed_out": "{seat} runs out of time.",
    "ended": "Won by {winner}: {reason}.",
}
_FLAGS = {
    "banned": ("picks", "bans"),
    "hit": ("no hit", "hit"),
    "gained": ("no longer", "now"),
    "died": ("sits the round out", "dies"),
}


def sentences(state: State, first: int) -> list[str]:
    return [_sentence(state, event) for event in state.log.public_from(first)]


def summary(state: State) -> str | None:
    if not (outcome := state.outcome):
        return None
    result = "A draw" if outcome.winner is None else f"{_player(outcome.winner)} wins"
    left = "; ".join(
        f"{_player(seat)} has {units} units and {hp} HP"
        for seat, (units, hp) in enumerate(zip(outcome.units, outcome.hp, strict=True))
    )
    return f"{result} by {outcome.reason.replace('_', ' ')} after {outcome.turns} turns. {left}."


def _sentence(state: State, event: TacticsEvent) -> str:
    words = {name: _word(state, name, value) for name, value in asdict(event).items()}
    return _SENTENCES[str(event.__struct_config__.tag)].format_map(words)


def _word(state: State, field: str, value: Any) -> object:
    if value is None or value == ():
        return "nobody" if field == "winner" else "none"
    match field:
        case "seat" | "winner":
            return _player(value)
        case "unit" | "to":
            return f"{_player(state.units[value].seat)}'s {state.units[value].kind}"
        case "cell" | "start":
            return name_of(value)
        case "path":
            return name_of(value[-1])
        case "cells":
            return " ".join(map(name_of, value))
    if field in _FLAGS:
        return _FLAGS[field][value]
    return value.replace("_", " ") if isinstance(value, str) else value


def _player(seat: int) -> str:
    return f"P{seat + 1}"
