"""The battlefield as one player sees it, and that player's cursor."""

from collections.abc import Mapping
from itertools import groupby

from parlour.lockstep.demo.game import orders
from parlour.lockstep.demo.game.battle import Battle
from parlour.lockstep.demo.game.state import MIXED, TROOPS
from parlour.lockstep.demo.terminal.screen import BOLD, DIM, PLAIN, REVERSE, Screen

_HOPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_NUDGES = {"a": (-1, 0), "d": (1, 0), "w": (0, -1), "s": (0, 1)}
_TROOPS_BY_KEY = {"1": [0], "2": [1], "3": [2], " ": [0, 1, 2]}
_MARGIN = 5


class Field:
    def __init__(self, battle: Battle, slot: int, colours: Mapping[int, int]) -> None:
        self._terrain, self._state, self._slot, self._colours = battle.terrain, battle.state, slot, colours
        self._army = battle.state.armies[slot]
        self.cursor = self._army.banners[0].cell
        self._left = self._top = 0
        self.recruiting = self._army.recruiting
        """As last asked for, which the match obeys a few cycles later."""

    @property
    def on_rock(self) -> bool:
        return self._terrain.marks[self.cursor] == "#"

    def press(self, key: str) -> bytes:
        """The orders that a key gives, if any."""
        if key in _HOPS:
            self._hop(*_HOPS[key])
        elif key in _NUDGES:
            self._nudge(*_NUDGES[key])
        elif key == "r":
            self.recruiting = (self.recruiting + 1) % (MIXED + 1)
            return orders.recruit(self.recruiting)
        return b"".join(orders.march(troop, self.cursor) for troop in _TROOPS_BY_KEY.get(key, ()))

    def draw(self, screen: Screen, first_row: int, rows: int) -> None:
        """Two columns to a cell. A map too large for the screen scrolls with the cursor."""
        terrain = self._terrain
        columns, rows = min(terrain.width, (screen.columns - 2) // 2), min(terrain.height, rows)
        x, y = terrain.place(self.cursor)
        self._left = _scrolled(self._left, x, columns, terrain.width)
        self._top = _scrolled(self._top, y, rows, terrain.height)
        pieces = self._pieces(screen)
        for row in range(rows):
            first = (self._top + row) * terrain.width + self._left
            cells = (pieces.get(cell) or self._ground(cell) for cell in range(first, first + columns))
            runs = groupby(cells, key=lambda cell: cell[1])
            screen.write(
                first_row + row, 1, *(("".join(text for text, _ in run), style) for style, run in runs)
            )
        for hidden, row, column, label in (
            (self._top, 0, columns - 3, " ^ more "),
            (terrain.height - rows - self._top, rows - 1, columns - 3, " v more "),
            (self._left, rows // 2, 0, "< more "),
            (terrain.width - columns - self._left, rows // 2, 2 * columns - 5, " more >"),
        ):
            if hidden:
                screen.write(first_row + row, column, label)
        row, column = first_row + y - self._top, 2 * (x - self._left)
        if column:
            screen.write(row, column - 1, " ")
        screen.write(row, column, ("[", BOLD))
        screen.write(row, column + 3, ("] ", BOLD))

    def _hop(self, dx: int, dy: int) -> None:
        """To the nearest tower that way, preferring one that lies straight ahead."""
        x, y = self._terrain.place(self.cursor)
        costs = {}
        for tower in self._terrain.towers:
            to_x, to_y = self._terrain.place(tower)
            if (ahead := (to_x - x) * dx + (to_y - y) * dy) > 0:
                costs[tower] = ahead + abs((to_x - x) * dy + (to_y - y) * dx)
        self.cursor = min(costs, key=costs.__getitem__, default=self.cursor)

    def _nudge(self, dx: int, dy: int) -> None:
        (x, y), width = self._terrain.place(self.cursor), self._terrain.width
        self.cursor = _within(y + dy, self._terrain.height - 1) * width + _within(x + dx, width - 1)

    def _sees(self, cell: int) -> bool:
        return self._state.winners is not None or self._army.out or self._state.sees(self._slot, cell)

    def _ground(self, cell: int) -> tuple[str, int]:
        if self._terrain.marks[cell] == "#":
            return "##", PLAIN if self._sees(cell) else DIM
        return ". " if self._sees(cell) else "  ", DIM

    def _pieces(self, screen: Screen) -> dict[int, tuple[str, int]]:
        """Each bears its owner's number as well as colour, for terminals and eyes that have no colours."""
        colours = {slot: screen.colour(colour) for slot, colour in self._colours.items()}
        pieces = {
            banner.cell: (f"|{troop.name[0].lower()}", colours[self._slot])
            for troop, banner in zip(TROOPS, self._army.banners, strict=True)
        }
        if len(pieces) == 1:
            pieces = dict.fromkeys(pieces, ("|>", colours[self._slot]))
        for tower in self._state.towers:
            if tower.besieger is not None and (tower.owner == self._slot or self._sees(tower.cell)):
                pieces[tower.cell] = f"!{tower.siege}", colours[tower.besieger] | REVERSE
            elif tower.owner is not None:
                pieces[tower.cell] = f"T{tower.owner + 1}", colours[tower.owner] | REVERSE
            else:
                pieces[tower.cell] = "T-", REVERSE
        for soldier in self._state.soldiers:
            if self._sees(soldier.cell):
                troop = TROOPS[soldier.troop]
                letter = troop.name[0] if soldier.health * 2 > troop.health else troop.name[0].lower()
                pieces[soldier.cell] = f"{letter}{soldier.slot + 1}", colours[soldier.slot] | BOLD
        return pieces


def _within(number: int, most: int) -> int:
    return max(0, min(most, number))


def _scrolled(first: int, cursor: int, shown: int, whole: int) -> int:
    margin = min(_MARGIN, (shown - 1) // 2)
    return _within(min(max(first, cursor + margin + 1 - shown), cursor - margin), whole - shown)
