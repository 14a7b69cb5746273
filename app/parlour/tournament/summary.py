"""The results in words, for the terminal and the report alike."""

from collections.abc import Iterator

from parlour.printing import counted
from parlour.tournament.interval import FEWEST_PAIRS
from parlour.tournament.options import GROUPS, Group, Options
from parlour.tournament.personas import OPENINGS
from parlour.tournament.results import Results

HEADINGS = ("Measure", "A", "B", "B − A")
_LABELS_AND_FORMATS = {
    "players": ("Players", ",.0f"),
    "elo_mean": ("Elo, mean", ".1f"),
    "elo_deviation": ("Elo, deviation", ".1f"),
    "points_mean": ("Points, mean", ".2f"),
    "wins": ("Wins", ",.0f"),
    "draws": ("Draws", ",.0f"),
    "losses": ("Losses", ",.0f"),
    "plies_per_game": ("Plies a game", ".1f"),
    "blunders_per_game": ("Blunders a game", ".2f"),
    **{f"win_rate_{name}": (f"Wins as White, {name}", ".1%") for name in OPENINGS},
}


def title(options: Options) -> str:
    counts = {"player": options.players, "round": options.rounds, "game": options.rounds * options.boards}
    size = ", ".join(counted(number, noun) for noun, number in counts.items())
    return f"{size}, {counted(options.nodes, 'node')} a move, seed {options.seed}"


def plays_with(options: Options, group: Group) -> str:
    if options.uses_engine(group):
        return f"the engine {options.engine}"
    if group == "A" or not options.bonuses:
        return "the plain evaluation"
    return "a bonus for " + ", ".join(f"{name} ({size:+})" for name, size in options.bonuses.items())


def verdict(results: Results) -> str:
    elo = results.measures["elo_mean"]
    if elo.low is None or elo.high is None:
        return "Too few players to compare the groups"
    if elo.low <= 0 <= elo.high:
        return "No difference between the groups was found"
    return f"Group {'B' if elo.low > 0 else 'A'} is stronger"


def evidence(results: Results) -> str:
    elo = results.measures["elo_mean"]
    if elo.low is None:
        return f"B − A is {elo.difference:+.1f} Elo. An interval needs {2 * FEWEST_PAIRS} players."
    return f"B − A is {elo.difference:+.1f} Elo, with a 95% interval of {elo.low:+.1f} to {elo.high:+.1f}."


def rows(results: Results) -> Iterator[tuple[str, ...]]:
    for name, (label, shape) in _LABELS_AND_FORMATS.items():
        each = results.measures[name]
        cells = ((each.a, shape), (each.b, shape), (each.difference, f"+z{shape}"))
        yield label, *("–" if value is None else format(value, spec) for value, spec in cells)


def lines(results: Results) -> Iterator[str]:
    yield title(results.options)
    for group in GROUPS:
        yield f"Group {group} plays with {plays_with(results.options, group)}."
    yield ""
    for label, *cells in (HEADINGS, *rows(results)):
        yield f"{label:22}" + "".join(f"{cell:>11}" for cell in cells)
    yield f"\n{verdict(results)}. {evidence(results)}"
