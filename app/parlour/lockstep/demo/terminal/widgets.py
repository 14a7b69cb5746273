"""Pieces that several screens share."""

import textwrap

from rich.cells import cell_len

from parlour.lockstep.demo.terminal.screen import BOLD, COLUMNS, DIM, PLAIN, REVERSE, Screen, fitted

IDLE_SECONDS = 0.25

RULES = """\
Take towers. Each one raises a soldier for you every few seconds. A side with no tower soon loses, \
and when time is up, the side with the most towers wins.

The arrows move the [cursor] from tower to tower, and w, a, s and d by one cell. \
Space sends all your soldiers there. \
1, 2 and 3 send only your Spears, Riders or Archers. They fight by themselves, take a tower by standing \
near it, and heal at your own.

Spears beat Riders, Riders beat Archers, and Archers beat Spears. Press r to choose which your towers raise. \
You see only the soldiers near you and your allies.

S1 R1 A1  player 1's soldiers, in small letters when hurt      ##  rock
T1  player 1's tower     T-  a free tower     !7  a tower about to fall
|>  your banner          |s |r |a  the banner of one troop"""


def title(screen: Screen, text: str, aside: str = "") -> None:
    screen.write(0, 0, (fitted(f" {text}", screen.columns - cell_len(aside) - 1) + f"{aside} ", REVERSE))


def paragraphs(screen: Screen, row: int, text: str, style: int = PLAIN) -> int:
    """Returns the row after the last."""
    for paragraph in text.split("\n"):
        for line in textwrap.wrap(paragraph, COLUMNS - 3) or [""]:
            screen.write(row, 1, (line, style))
            row += 1
    return row


def hints(screen: Screen, row: int, *pairs: tuple[str, str]) -> None:
    screen.write(row, 1, *(span for key, use in pairs for span in ((key, BOLD), (f" {use}  ", DIM))))


def moved(selected: int, key: str, count: int) -> int:
    return (selected + (key == "down") - (key == "up")) % max(1, count)


def edited(text: str, key: str, most_bytes: int) -> str:
    if key == "backspace":
        return text[:-1]
    return text + key if len(key) == 1 and len((text + key).encode()) <= most_bytes else text


def entry(screen: Screen, row: int, label: str, text: str) -> None:
    """The end of the text stays in sight."""
    while text and cell_len(label + text) > screen.columns - 3:
        text = text[1:]
    screen.write(row, 1, (label, BOLD), text, (" ", REVERSE))


def ask(
    screen: Screen, heading: str, note: str, label: str, text: str = "", most_bytes: int = 260
) -> str | None:
    """What was typed, or None for Escape."""
    while True:
        with screen.page():
            title(screen, heading)
            entry(screen, paragraphs(screen, 2, note) + 1, f"{label}: ", text)
            hints(screen, -1, ("Enter", "go on"), ("Esc", "back"))
        key = screen.key(IDLE_SECONDS)
        if key == "escape":
            return None
        if key == "enter" and text.strip():
            return text.strip()
        text = edited(text, key, most_bytes)


def tell(screen: Screen, heading: str, text: str, enter: str = "") -> bool:
    """True for Enter, and False for Escape."""
    while True:
        with screen.page():
            title(screen, heading)
            paragraphs(screen, 2, text)
            hints(screen, -1, *([("Enter", enter)] if enter else []), ("Esc", "back"))
        if (key := screen.key(IDLE_SECONDS)) in ("enter", "escape"):
            return key == "enter"


def busy(screen: Screen, text: str) -> None:
    with screen.page():
        title(screen, "Banners")
        paragraphs(screen, 2, text)
