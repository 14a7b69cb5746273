"""What a simulation found."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate
from typing import Any

from parlour import wilson
from parlour.kit.botplay import Ending
from parlour.rooms.rules.model import Room
from parlour.sdk import Result
from parlour.wire import Reply


class SeatFigures(Reply):
    seat: int
    win_rate: float
    """Its share of the games that had ranks. Seats that tie for first share the win."""
    low: float
    high: float
    """The 95% Wilson interval."""
    mean_rank: float


class Spread(Reply):
    least: float
    median: float
    mean: float
    most: float


class Story(Reply):
    """One game, for rules that have a `summary`."""

    seed: int
    result: Result
    summary: str
    events: list[str]


class Figures(Reply):
    game: str
    players: int
    options: dict[str, Any]
    seed: int
    games: int
    seats: list[SeatFigures]
    """Empty if no game had ranks."""
    ties: int
    unranked: int
    endings: dict[str, int]
    outcomes: dict[str, dict[str, int]]
    """The game's `tallies`: for each subject, how often it had each outcome."""
    decisions: Spread
    timeouts: Spread
    game_seconds: Spread
    """How long a match would last live."""
    jobs: int
    stored: bool
    """Whether the game needed its state stored after every move, which is slower."""
    seconds: float
    games_per_second: float
    decisions_per_second: float


@dataclass
class Tally:
    """Whole numbers only, so that the figures do not depend on how the games were divided up."""

    seats: int
    games: int = 0
    ranks: Counter[tuple[int, ...]] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    outcomes: Counter[tuple[str, str]] = field(default_factory=Counter)
    decisions: Counter[int] = field(default_factory=Counter)
    timeouts: Counter[int] = field(default_factory=Counter)
    game_seconds: Counter[int] = field(default_factory=Counter)

    def add(self, ending: Ending) -> None:
        assert ending.result
        self.games += 1
        self.ranks[tuple(ending.result.ranks)] += 1
        self.endings[ending.result.reason] += 1
        self.outcomes.update((each.subject, each.outcome) for each in ending.tallies)
        self.decisions[ending.decisions] += 1
        self.timeouts[ending.timeouts] += 1
        self.game_seconds[round(ending.ms / 1000)] += 1

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        for name, counter in vars(self).items():
            if isinstance(counter, Counter):
                counter.update(getattr(other, name))

    def figures(self, room: Room, seed: int, jobs: int, stored: bool, seconds: float) -> Figures:
        ranked = {ranks: times for ranks, times in self.ranks.items() if ranks}
        decisions = _spread(self.decisions)
        outcomes: dict[str, dict[str, int]] = {}
        for (subject, outcome), times in sorted(self.outcomes.items()):
            outcomes.setdefault(subject, {})[outcome] = times
        return Figures(
            game=room.game,
            players=self.seats,
            options=room.options,
            seed=seed,
            games=self.games,
            seats=[_seat(seat, ranked) for seat in range(self.seats) if ranked],
            ties=sum(times for ranks, times in ranked.items() if ranks.count(1) > 1),
            unranked=self.ranks[()],
            endings=dict(self.endings.most_common()),
            outcomes=outcomes,
            decisions=decisions,
            timeouts=_spread(self.timeouts),
            game_seconds=_spread(self.game_seconds),
            jobs=jobs,
            stored=stored,
            seconds=seconds,
            games_per_second=self.games / seconds,
            decisions_per_second=decisions.mean * self.games / seconds,
        )


def _seat(seat: int, ranked: dict[tuple[int, ...], int]) -> SeatFigures:
    games = sum(ranked.values())
    wins = sum(Fraction(times, ranks.count(1)) for ranks, times in ranked.items() if ranks[seat] == 1)
    mean_rank = sum(ranks[seat] * times for ranks, times in ranked.items()) / games
    return SeatFigures(seat, float(wins / games), *wilson.interval(float(wins), games), mean_rank)


def _spread(counts: Counter[int]) -> Spread:
    values, total = sorted(counts), counts.total()
    so_far = accumulate(counts[value] for value in values)
    median = next(value for value, seen in zip(values, so_far, strict=True) if 2 * seen >= total)
    return Spread(
        values[0], median, sum(value * times for value, times in counts.items()) / total, values[-1]
    )
