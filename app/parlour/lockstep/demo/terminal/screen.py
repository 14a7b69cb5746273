"""Keys in and text out. All text passes through `Screen.write`, which lets no control character by."""

import curses
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.cells import cell_len, set_cell_size

COLUMNS, ROWS = 80, 24
PLAIN, BOLD, DIM, REVERSE = curses.A_NORMAL, curses.A_BOLD, curses.A_DIM, curses.A_REVERSE
COLOURS = ("red", "blue", "green", "yellow", "purple", "cyan", "orange", "pink")
# For each colour, its number among 256 and among 8.
_PALETTE = ((203, 1), (39, 4), (77, 2), (226, 3), (171, 5), (51, 6), (208, 3), (218, 5))
_KEYS: dict[int | str, str] = {
    curses.KEY_UP: "up",
    curses.KEY_DOWN: "down",
    curses.KEY_LEFT: "left",
    curses.KEY_RIGHT: "right",
    curses.KEY_BACKSPACE: "backspace",
    curses.KEY_ENTER: "enter",
    "\t": "tab",
    "\n": "enter",
    "\r": "enter",
    "\b": "backspace",
    "\x7f": "backspace",
    "\x1b": "escape",
}

Span = str | tuple[str, int]


def inert(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def fitted(text: str, columns: int) -> str:
    return set_cell_size(inert(text), columns)


class Screen:
    def __init__(self, window: curses.window) -> None:
        self._window = window
        curses.set_escdelay(25)
        with suppress(curses.error):
            curses.curs_set(0)
        self._coloured = False
        with suppress(curses.error):
            curses.use_default_colors()
            for number, (rich, poor) in enumerate(_PALETTE, 1):
                curses.init_pair(number, rich if curses.COLORS >= 256 else poor, -1)
            self._coloured = True

    @property
    def rows(self) -> int:
        return self._window.getmaxyx()[0]

    @property
    def columns(self) -> int:
        return self._window.getmaxyx()[1]

    def colour(self, number: int) -> int:
        return curses.color_pair(1 + number % len(_PALETTE)) if self._coloured else PLAIN

    @contextmanager
    def page(self) -> Iterator[None]:
        self._window.erase()
        yield
        if self.rows < ROWS or self.columns < COLUMNS:
            self.write(
                0, 0, (fitted(f"Make this window at least {COLUMNS} by {ROWS}.", self.columns), REVERSE)
            )
        self._window.refresh()

    def write(self, row: int, column: int, *spans: Span) -> None:
        """A negative row counts from the bottom. What does not fit is cut off."""
        for span in spans:
            text, style = (span, PLAIN) if isinstance(span, str) else span
            text = inert(text)
            width = min(cell_len(text), self.columns - column)
            # curses reports an error for a row off the screen, and for the last cell although it writes it.
            with suppress(curses.error):
                self._window.addstr(
                    row + self.rows if row < 0 else row, column, set_cell_size(text, width), style
                )
            column += width

    def key(self, seconds: float) -> str:
        """A character or a key's name, or nothing if none is pressed in time."""
        self._window.timeout(round(seconds * 1000))
        try:
            key = self._window.get_wch()
        except curses.error:
            if not sys.stdin.isatty():
                raise EOFError from None
            return ""
        return _KEYS.get(key) or (key if isinstance(key, str) and key.isprintable() else "")

    def beep(self) -> None:
        curses.beep()
