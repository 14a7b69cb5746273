"""A map: rows of `.` ground, `#` rock, `T` towers, and the towers `1` to `8` at which players start.

A first line such as `cycles=1800` sets the length of a match.
"""

import re
from collections import deque
from functools import cache, lru_cache

from parlour.lockstep import LockstepError

MOST_COLUMNS, MOST_ROWS, MOST_TOWERS = 100, 50, 40
USUAL_CYCLES = 9_000
_STARTS = "12345678"
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class BadMap(LockstepError):
    pass


class Terrain:
    """Cells are numbered row by row. A set of cells is a number with one bit for each."""

    def __init__(self, data: bytes) -> None:
        rows = data.decode("utf-8-sig", "replace").split()
        self.last_cycle = USUAL_CYCLES
        if rows and (length := re.fullmatch(r"cycles=([1-9][0-9]{0,5})", rows[0])):
            self.last_cycle, rows = int(length[1]), rows[1:]
        _check(rows)
        self.width, self.height, self.marks = len(rows[0]), len(rows), "".join(rows)
        self.starts = [self.marks.index(digit) for digit in _STARTS]
        self.towers = [cell for cell, mark in enumerate(self.marks) if mark not in ".#"]
        self.exits = [self._exits(cell) for cell in range(len(self.marks))]
        self.walks_to = lru_cache(64)(self._walks_to)
        self.around = cache(self._around)
        walks = self.walks_to(self.starts[0])
        if any(not walks.keys() & self.exits[tower] for tower in self.towers):
            raise BadMap("Every tower of a map must be within walking distance of the others.")

    def place(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def apart(self, one: int, other: int) -> int:
        """Steps between two cells, were nothing in the way."""
        width = self.width
        return abs(one % width - other % width) + abs(one // width - other // width)

    def _exits(self, cell: int) -> list[int]:
        x, y = self.place(cell)
        inside = [
            (x + dx, y + dy) for dx, dy in _STEPS if 0 <= x + dx < self.width and 0 <= y + dy < self.height
        ]
        return [y * self.width + x for x, y in inside if self.marks[y * self.width + x] == "."]

    def _walks_to(self, goal: int) -> dict[int, int]:
        """Steps to `goal` from each cell that has a way there, nearest first."""
        steps, frontier = {goal: 0}, deque([goal])
        while frontier:
            cell = frontier.popleft()
            for beside in self.exits[cell]:
                if beside not in steps:
                    steps[beside] = steps[cell] + 1
                    frontier.append(beside)
        return steps

    def _around(self, cell: int, radius: int) -> int:
        x, y = self.place(cell)
        return sum(
            1 << (row * self.width + column)
            for row in range(max(0, y - radius), min(self.height, y + radius + 1))
            for column in range(max(0, x - radius), min(self.width, x + radius + 1))
            if (row - y) ** 2 + (column - x) ** 2 <= radius * (radius + 1)
        )


def _check(rows: list[str]) -> None:
    if not 0 < len(rows) <= MOST_ROWS or len(rows[0]) > MOST_COLUMNS:
        raise BadMap(f"A map has from 1 to {MOST_ROWS} rows, of at most {MOST_COLUMNS} cells.")
    if any(len(row) != len(rows[0]) for row in rows):
        raise BadMap("The rows of a map must be equally long.")
    marks = "".join(rows)
    if set(marks) - set(".#T" + _STARTS):
        raise BadMap("A map holds only . for ground, # for rock, T for towers and the starts 1 to 8.")
    if any(marks.count(digit) != 1 for digit in _STARTS):
        raise BadMap("A map must have each of the starts 1 to 8 once.")
    if marks.count("T") + len(_STARTS) > MOST_TOWERS:
        raise BadMap(f"A map has at most {MOST_TOWERS} towers, starts included.")
