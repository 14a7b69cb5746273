"""`parlour check`."""

from collections.abc import Sequence
from pathlib import Path

import click

from parlour import kit
from parlour.cli.authoring import game_argument, game_options, read_options, running_a_game
from parlour.printing import printable
from parlour.registry import find_game

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@game_argument
@click.option("--players", type=int, help="Default: every number that the game allows.")
@click.option("--games", type=click.IntRange(min=1), help="Default: as many as take a few seconds.")
@click.option("--seed", type=int, default=0, show_default=True)
@game_options
@click.option("--untimed", is_flag=True, help="Allow the game to wait for a player with no deadline.")
@click.option("--record", type=_FILE, help="Instead, write a match to this file.")
@click.option("--replay", type=_FILE, help="Instead, make sure that a recorded match still plays the same.")
def check(
    game: str,
    players: int | None,
    games: int | None,
    seed: int,
    options: Sequence[str],
    untimed: bool,
    record: Path | None,
    replay: Path | None,
) -> None:
    """Play seeded matches of GAME, an id or a file, and look for mistakes."""
    if record and replay:
        raise click.UsageError("Give --record or --replay, not both.")
    passed = True
    with running_a_game():
        given = read_options(find_game(game), options) if options else {}
        if record:
            table = kit.record(game, record, seats=players, options=given, seed=seed)
            outcome = f"Recorded a match of {table.game.title} in {record}."
        elif replay:
            outcome = f"{replay} still replays, to the same end of {kit.replay(game, replay).game.title}."
        else:
            try:
                outcome = str(
                    kit.check(game, seats=players, options=given, games=games, seed=seed, untimed=untimed)
                )
            except kit.CheckFailed as failure:
                outcome, passed = str(failure), False
    text = printable(outcome)
    for mark, colour in (("✓", "green"), ("✗", "red"), ("NOT PROVED", "yellow")):
        text = text.replace(mark, click.style(mark, fg=colour))
    click.echo(text)
    if not passed:
        raise SystemExit(1)
