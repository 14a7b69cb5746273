"""A state as a file.

A file never holds steps, since the flow would call whatever they name. It holds the last state that had none,
with the actions and dice since, and the rules make the steps again.
"""

from typing import Any, TypeVar

import msgspec

from parlour.games.tactics.core.state import State, new_state
from parlour.games.tactics.sandbox.vetting import impossible, require, vet
from parlour.games.tactics.sandbox.wire import MOST_SAVED_BYTES, Saved
from parlour.sdk import Illegal

_NOT_SAVED = ("flow", "log", "prompts", "timeouts", "due")
_LONGEST_MESSAGE = 300
_T = TypeVar("_T")


def save(state: State) -> Saved:
    """Of a state with no open prompt."""
    return Saved("tactics-1", {key: part for key, part in _as_json(state).items() if key not in _NOT_SAVED})


def read(file: dict[str, Any]) -> Saved:
    size = len(msgspec.json.encode(file))
    require(size <= MOST_SAVED_BYTES, f"A state may be {MOST_SAVED_BYTES:,} bytes of JSON, not {size:,}.")
    if file.get("format") != "tactics-1":
        why = "This is not a state that the sandbox exported: its `format` must be `tactics-1`."
        raise Illegal(why, reason="not_exported")
    return _convert(file, Saved, "$")


def restore(saved: Saved) -> State:
    """As it was before `then`."""
    for key in _NOT_SAVED:
        require(key not in saved.state, f"A saved state has no `{key}`. The rules make that themselves.")
    blank = _as_json(new_state("standard", "battle"))
    state = _convert({key: blank[key] for key in _NOT_SAVED if key in blank} | saved.state, State, "$.state")
    vet(state)
    return state


def _as_json(state: State) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(state), type=dict[str, Any])


def _convert(parsed: dict[str, Any], shape: type[_T], at: str) -> _T:
    try:
        return msgspec.json.decode(msgspec.json.encode(parsed), type=shape)
    except msgspec.ValidationError as error:
        raise impossible(str(error).replace("`$", f"`{at}")[:_LONGEST_MESSAGE]) from None
