"""`parlour simulate`."""

import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from datetime import timedelta
from functools import partial
from typing import TextIO

import click
import msgspec

from parlour import kit
from parlour.cli.authoring import game_argument, game_options, read_options, running_a_game
from parlour.cli.progress import progress_bar
from parlour.printing import counted, printable
from parlour.registry import find_game
from parlour.registry.vetting import overrides

_BAR = 30
_MOST_SUBJECTS = 60


@click.command()
@game_argument
@click.option("--players", type=int, help="Default: the game's usual number.")
@click.option("--games", type=click.IntRange(1, 10**7), help="Default: 1,000, or 1 of a game that has a log.")
@click.option("--seed", type=int, help="Of the first game. The next has one more. Default: random.")
@game_options
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes. Default: one for each core.")
@click.option("--quiet", is_flag=True, help="Leave out each game's log of events.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def simulate(
    game: str,
    players: int | None,
    games: int | None,
    seed: int | None,
    options: Sequence[str],
    jobs: int | None,
    quiet: bool,
    as_json: bool,
) -> None:
    """Let bots play GAME, an id or a file, and print how the seats fare."""
    bar = progress_bar()
    out = sys.stdout
    with running_a_game():
        rules = find_game(game)
        games = games or (1 if overrides(type(rules), "narrate") else 1_000)
        tells = not as_json and overrides(type(rules), "summary")
        given, task = read_options(rules, options), bar.add_task("Playing", total=games)
        # Each game's own lines would tear the bar, and show progress as well.
        with bar if bar.console.is_terminal and not (tells and out.isatty()) else nullcontext():
            figures = kit.simulate(
                rules,
                seats=players,
                options=given,
                games=games,
                seed=secrets.randbelow(1_000_000) if seed is None else seed,
                jobs=jobs,
                progress=lambda done: bar.update(task, advance=done, refresh=True),
                tell=partial(_tell, out) if tells else None,
                narrated=not quiet,
            )
    click.echo(
        msgspec.json.encode(figures) if as_json else printable("\n".join(_lines(rules.title, figures)))
    )


def _tell(out: TextIO, story: kit.Story) -> None:
    click.echo(printable("\n".join([*story.events, f"Seed {story.seed}: {story.summary}", ""])), out)


def _lines(title: str, figures: kit.Figures) -> Iterator[str]:
    games, players = counted(figures.games, "game"), counted(figures.players, "player")
    yield f"{title}: {games}, {players}, seed {figures.seed}"
    if figures.options:
        yield f"Options: {msgspec.json.encode(figures.options).decode()}"
    if figures.games > 1:
        yield from _seat_lines(figures)
        yield from _outcome_lines(figures.outcomes)
    yield from _length_lines(figures)


def _seat_lines(figures: kit.Figures) -> Iterator[str]:
    if figures.seats:
        yield "\nSeat    Wins     95% interval  Mean rank"
    for each in figures.seats:
        interval, bar = f"{each.low:.1%} to {each.high:.1%}", "█" * round(each.win_rate * _BAR)
        yield f"{each.seat:4} {each.win_rate:7.1%} {interval:>16} {each.mean_rank:10.2f}  {bar}".rstrip()
    if figures.ties:
        yield f"{counted(figures.ties, 'game')} had a tie for first, which shares the win."
    if figures.unranked:
        yield f"{counted(figures.unranked, 'game')} counted for nobody."


def _outcome_lines(outcomes: dict[str, dict[str, int]]) -> Iterator[str]:
    if len(outcomes) > _MOST_SUBJECTS:
        yield f"\n--json has the outcomes of {len(outcomes):,} subjects."
    elif outcomes:
        names = sorted({name for counts in outcomes.values() for name in counts}, reverse=True)
        width = max(len("Subject"), *map(len, outcomes))
        yield f"\n{'Subject':{width}} {'Times':>9}" + "".join(f" {name:>9}" for name in names)
        for subject, counts in outcomes.items():
            times = sum(counts.values())
            shares = "".join(f" {counts.get(name, 0) / times:{max(9, len(name))}.1%}" for name in names)
            yield f"{subject:{width}} {times:9,}{shares}"


def _length_lines(figures: kit.Figures) -> Iterator[str]:
    width = max(len("Decisions"), *map(len, figures.endings))
    yield f"\n{'Ending':{width}} {'Games':>9}"
    for reason, times in figures.endings.items():
        yield f"{reason:{width}} {times:9,} {times / figures.games:9.1%}"

    yield f"\n{'Length':{width}}" + "".join(f" {name:>9}" for name in ("Least", "Median", "Mean", "Most"))
    for name, spread in (("Decisions", figures.decisions), ("Timeouts", figures.timeouts)):
        yield f"{name:{width}} {spread.least:9,} {spread.median:9,} {spread.mean:9,.1f} {spread.most:9,}"
    times_taken = (timedelta(seconds=round(each)) for each in msgspec.structs.astuple(figures.game_seconds))
    yield f"{'Time':{width}}" + "".join(f" {each!s:>9}" for each in times_taken)

    speed = (
        f"{figures.games_per_second:,.1f} games and {figures.decisions_per_second:,.0f} decisions a second"
    )
    yield f"\n{speed}, on {counted(figures.jobs, 'core')}."
    if figures.stored:
        yield "It would be faster if no list were in the state twice, and the bot left its view unchanged."
