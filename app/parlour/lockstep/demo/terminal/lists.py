"""Games to choose from: the service's public rooms, and those announced on the LAN."""

import time
from collections.abc import Callable
from typing import NamedTuple

from parlour.lockstep.demo.player import Player
from parlour.lockstep.demo.terminal import widgets
from parlour.lockstep.demo.terminal.screen import BOLD, DIM, PLAIN, REVERSE, Screen, fitted

_BROWSE_SECONDS = 3


class Row(NamedTuple):
    way_in: str
    name: str
    detail: str
    players: str
    label: str
    refusal: str = ""


def choose_room(screen: Screen, player: Player) -> str | None:
    def rows() -> list[Row]:
        return [
            Row(room.code, room.name, room.map, f"{room.players}/{room.capacity}", "Join")
            if room.players < room.capacity
            else Row(room.code, room.name, room.map, f"{room.players}/{room.capacity}", "Full", "It is full.")
            for room in player.browse()
        ]

    widgets.busy(screen, f"Asking {player.service} for games...")
    return _choose(screen, "Public games", "Map", rows, _BROWSE_SECONDS)


def choose_lan_game(screen: Screen, player: Player) -> str | None:
    def rows() -> list[Row]:
        return [
            Row(game.address, game.name, game.address, str(game.players), game.label, game.refusal or "")
            for game in lan.games()
        ]

    with player.listen() as lan:
        return _choose(screen, "Games on the LAN", "Address", rows, 0)


def _choose(
    screen: Screen, heading: str, detail: str, fetch: Callable[[], list[Row]], every: float
) -> str | None:
    rows: list[Row] = []
    selected, fetch_at, refusal = 0, 0.0, ""
    while True:
        if time.monotonic() >= fetch_at:
            # The selection stays with its game as others come and go.
            chosen, rows = rows and rows[selected].way_in, fetch()
            selected = next((number for number, row in enumerate(rows) if row.way_in == chosen), 0)
            fetch_at = time.monotonic() + every
        with screen.page():
            widgets.title(screen, heading)
            _draw(screen, detail, rows, selected)
            widgets.paragraphs(screen, screen.rows - 4, refusal, BOLD)
            widgets.hints(screen, -1, ("Up/Down", "choose"), ("Enter", "join"), ("Esc", "back"))
        key = screen.key(widgets.IDLE_SECONDS)
        selected = widgets.moved(selected, key, len(rows))
        if key == "escape":
            return None
        if key == "enter" and rows and not (refusal := rows[selected].refusal):
            return rows[selected].way_in


def _draw(screen: Screen, detail: str, rows: list[Row], selected: int) -> None:
    if not rows:
        screen.write(2, 1, "No games yet. One will show here as soon as somebody hosts it.")
        return
    screen.write(2, 1, (f"  {'Game':<33}{detail:<24}Players", DIM))
    first = max(0, selected - (shown := screen.rows - 8) + 1)
    for number, row in list(enumerate(rows))[first : first + shown]:
        here = number == selected
        text = f"{fitted(row.name, 32)} {fitted(row.detail, 23)} {row.players:<10}{row.label:<7}"
        screen.write(3 + number - first, 1, (f"{'>' if here else ' '} {text}", REVERSE if here else PLAIN))
