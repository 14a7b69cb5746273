"""What a move of chess costs through a real server, beside a move of Fill."""

import asyncio
import random
from itertools import count, islice
from statistics import median

from parlour.games.chess.adapter import START, Position
from parlour.games.chess.endings import automatic_ending
from parlour.games.chess.player import choose_move
from parlour.sdk import Chance
from tests.benchmarks.figures import Figure
from tests.benchmarks.serving import serving
from tests.benchmarks.volleys import Cost, Script, cost_of, seated

PLIES = 60
LONG_PLIES = 600
LEAST_SHARE_OF_FILL = 0.7
FILL = Script("fill", "moves", [{"type": "claim", "cell": cell} for cell in range(PLIES)])


def by_the_bot(position, chance):
    return choose_move(position, (), "", Chance(chance.randbytes(8), 0))


def drawn_out(position, chance):
    """It seldom captures or moves a pawn, so the board stays full and the repetition keys pile up."""
    moves = position.legal_moves()
    chance.shuffle(moves)
    quiet = chance.random() > 0.02
    return next((uci for uci in moves if bool(position.after(uci).quiet_plies) == quiet), moves[0])


def games(choose, plies, first_seed=0):
    """Different games, without end, that are all still going after that many plies."""
    for seed in count(first_seed):
        chance, position, keys, actions = random.Random(seed), Position.of(START), [], []
        for ply in range(plies):
            actions.append({"type": "move", "ply": ply, "uci": (uci := choose(position, chance))})
            keys.append((position := position.after(uci)).key())
            if automatic_ending(position, keys.count(keys[-1]) + 1):
                break
        else:
            yield Script("chess", "ply", actions)


def play(server, scripts, *stretches):
    """The cost of each stretch of moves."""

    async def run():
        async with seated(server, scripts) as rooms:
            return [await cost_of(server, rooms, stretch) for stretch in stretches]

    return asyncio.run(run())


def figures(name, cost):
    detail = f"CPU a move: server {cost.server_ms:.3f} ms, Postgres {cost.database_ms:.3f} ms"
    return Figure(name, cost.per_second, "/s", detail=detail)


def rate(databases, size):
    """Rooms play 60 moves each at full speed: Fill and games of the chess bot's, by turns. Medians."""
    fresh, pairs = games(by_the_bot, PLIES), []
    with databases.fresh() as url, serving(url) as server:
        for tables in [min(20, size.tables), *[size.tables] * size.repeats]:
            scripts = [FILL] * tables, list(islice(fresh, tables))
            pairs.append([play(server, each, range(PLIES))[0] for each in scripts])
    # The first pair warmed the server up.
    fills, chesses = zip(*pairs[1:], strict=True)
    for name, costs in (("Fill", fills), ("chess", chesses)):
        yield figures(f"moves of {name}", Cost(*map(median, zip(*costs, strict=True))))
    shares = [chess.per_second / fill.per_second for fill, chess in pairs[1:]]
    detail = f"{median(shares):.0%} of Fill's rate; {min(shares):.0%} to {max(shares):.0%}"
    yield Figure(
        "chess's time over Fill's", 1 / median(shares), "×", round(1 / LEAST_SHARE_OF_FILL, 2), detail
    )


def length(databases, size):
    """Rooms play games of 300 moves a side, whose every view holds the whole game."""
    scripts = list(islice(games(drawn_out, LONG_PLIES), size.tables))
    edges = [0, 10, 10 + PLIES, LONG_PLIES - PLIES, LONG_PLIES]
    with databases.fresh() as url, serving(url) as server:
        _, early, _, late = play(server, scripts, *map(range, edges, edges[1:]))
    yield figures(f"plies {edges[1]} to {edges[2]}", early)
    yield figures(f"plies {edges[3]} to {edges[4]}", late)
    yield Figure("a late move's time over an early one's", early.per_second / late.per_second, "×", 2)
