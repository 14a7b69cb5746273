"""What `parlour check` and `parlour simulate` share."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

import click
import msgspec

from parlour.errors import SetupError
from parlour.kit import Mistake
from parlour.kit.seating import json_names
from parlour.printing import printable
from parlour.registry import AnyGame

game_argument = click.argument("game")
game_options = click.option(
    "--option",
    "-o",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    help="One of the game's own options. May be repeated.",
)


def read_options(game: AnyGame, pairs: Sequence[str]) -> dict[str, Any]:
    """A value is JSON if that suits the option's type, and otherwise text."""
    for pair in pairs:
        if "=" not in pair:
            raise SetupError(f"Write an option as NAME=VALUE, not {pair!r}.")
    texts = json_names(
        game, {name.replace("-", "_"): text for name, _, text in (pair.partition("=") for pair in pairs)}
    )
    kinds = {field.encode_name: field.type for field in msgspec.structs.fields(game.options_type)}
    return {name: _value(text, kinds[name]) for name, text in texts.items()}


@contextmanager
def running_a_game() -> Iterator[None]:
    """What the game prints goes to standard error, where it cannot spoil a report."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except Mistake as mistake:
        raise click.ClickException(printable(str(mistake))) from mistake


def _value(text: str, kind: Any) -> Any:
    with suppress(msgspec.DecodeError):
        parsed = msgspec.json.decode({"True": "true", "False": "false", "None": "null"}.get(text, text))
        if not _fits(text, kind) or _fits(parsed, kind):
            return parsed
    return text


def _fits(value: Any, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return True
