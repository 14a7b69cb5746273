"""`parlour tournament`."""

import re
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from parlour.cli.authoring import running_a_game
from parlour.cli.progress import progress_bar
from parlour.kit.workers import cores
from parlour.printing import printable
from parlour.tournament import report, summary
from parlour.tournament.evaluation import BONUSES
from parlour.tournament.options import Options
from parlour.tournament.results import conclude
from parlour.tournament.runner import run
from parlour.tournament.store import Store, opened
from parlour.tournament.uci import Engine

_USUAL = Options()
_LARGEST_BONUS = 2_000
_INTERRUPTED = 130
_FILE = click.Path(dir_okay=False, path_type=Path)


def _read_bonuses(_: click.Context, __: click.Parameter, texts: Sequence[str]) -> dict[str, int]:
    if not texts:
        return _USUAL.bonuses
    bonuses: dict[str, int] = {}
    for text in () if list(texts) == ["none"] else texts:
        name, _equals, size = text.partition("=")
        if name not in BONUSES:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(BONUSES)}.")
        if not re.fullmatch(r"[+-]?[0-9]{1,4}", size) or abs(int(size)) > _LARGEST_BONUS:
            raise click.BadParameter(f"Write {name}=N, with a whole number within ±{_LARGEST_BONUS}.")
        if name in bonuses:
            raise click.BadParameter(f"{name} is given twice.")
        bonuses[name] = int(size)
    return {name: bonuses[name] for name in BONUSES if bonuses.get(name)}


@click.command(context_settings={"show_default": True})
@click.option("--players", type=click.IntRange(2, 10**7), default=_USUAL.players)
@click.option("--rounds", type=click.IntRange(1, 100), default=_USUAL.rounds)
@click.option("--seed", type=int, default=_USUAL.seed)
@click.option("--nodes", type=click.IntRange(1, 10**8), default=_USUAL.nodes, help="The budget for a move.")
@click.option("--move-cap", type=click.IntRange(1, 2_000), default=_USUAL.move_cap, help="Then it is a draw.")
@click.option(
    "--bonus",
    "bonuses",
    multiple=True,
    metavar="NAME=N",
    callback=_read_bonuses,
    help=f"Hundredths of a pawn that group B adds for one of {', '.join(BONUSES)}. May be repeated. "
    f"`none` makes the groups equal. Default: {_USUAL.flag('bonuses')}.",
)
@click.option("--engine", metavar="COMMAND", help="A UCI engine to play in place of the built-in one.")
@click.option("--engine-for", type=click.Choice(["A", "B", "both"]), default="both", help="Who uses it.")
@click.option("--workers", type=click.IntRange(1, 256), help="Processes. Default: one for each core.")
@click.option("--output", type=_FILE, default="tournament.sqlite", help="Resumed, if it exists.")
@click.option("--report", "page", type=_FILE, help="Default: the output's name, ending in .html.")
def tournament(workers: int | None, output: Path, page: Path | None, **chosen: Any) -> None:
    """Play a Swiss tournament of chess engines, and compare group B with the control group A."""
    options, page = Options(**chosen), page or output.parent / f"{output.stem}.html"
    _check(options, output, page)
    try:
        with running_a_game(), opened(output, options) as store:
            _play(store, workers or cores())
            results = conclude(store)
    except KeyboardInterrupt:
        click.echo("\nStopped. The same command resumes the tournament.", err=True)
        sys.exit(_INTERRUPTED)
    click.echo(printable("\n".join(summary.lines(results))))
    report.write(page, results)
    click.echo(printable(f"The games are in {output}, and the report is {page}."))


def _check(options: Options, output: Path, page: Path) -> None:
    """Before any file is made."""
    if options.players % 2 and options.rounds > options.players:
        raise click.UsageError(
            f"Nobody has two byes, so {options.players} players can play at most {options.players} rounds."
        )
    if options.engine is None and options.engine_for != "both":
        raise click.UsageError("--engine-for needs --engine.")
    if options.uses_engine("B") and options.bonuses not in ({}, _USUAL.bonuses):
        raise click.UsageError("--bonus has no effect when group B plays with --engine.")
    if page.resolve() == output.resolve():
        raise click.UsageError("--output and --report must be different files.")
    if not output.parent.is_dir():
        raise click.UsageError(f"There is no folder {output.parent} for the output.")
    report.check_place(page)
    if options.engine is not None:
        Engine(options.engine, options.nodes).close()


def _play(store: Store, workers: int) -> None:
    options, bar = store.options, progress_bar()
    played, games = store.games_played(), options.rounds * options.boards
    if played:
        click.echo(f"Resuming: {played:,} of {games:,} games are already played.", err=True)
    task = bar.add_task("Playing", total=games, completed=played)

    def progress(more: int) -> None:
        nonlocal played
        played += more
        if bar.console.is_terminal:
            round_ = -(-played // options.boards)
            bar.update(task, advance=more, description=f"Round {round_} of {options.rounds}", refresh=True)
        elif played % options.boards == 0:
            click.echo(f"Round {played // options.boards} of {options.rounds} is played.", err=True)

    with bar if bar.console.is_terminal else nullcontext():
        run(store, workers, progress)
