"""The eight slots, and the keys that change them."""

from collections.abc import Sequence
from typing import TypeVar

from parlour.lockstep import Host, Joiner, Lobby, LockstepError, Map, Session, Slot, Speed
from parlour.lockstep.demo import maps
from parlour.lockstep.demo.simulation import Banners
from parlour.lockstep.demo.terminal import widgets
from parlour.lockstep.demo.terminal.screen import BOLD, COLOURS, DIM, PLAIN, REVERSE, Screen, fitted

T = TypeVar("T")
_TYPES = {"ffa": "Free for all", "teams": "Teams"}


class LobbyView:
    def __init__(self, screen: Screen, session: Session[Banners], own_map: Map, invitation: str) -> None:
        self._screen, self._session, self._invitation = screen, session, invitation
        self._maps = list(dict.fromkeys([own_map, *map(maps.load, maps.NAMES)]))
        self._map = own_map
        self._selected = 0

    @property
    def log_rows(self) -> int:
        return max(1, self._screen.rows - 19)

    @property
    def _lobby(self) -> Lobby:
        assert self._session.lobby
        return self._session.lobby

    def press(self, key: str) -> None:
        session, lobby = self._session, self._lobby
        if isinstance(session, Host):
            self._selected = widgets.moved(self._selected, key, len(lobby.slots))
            self._press_as_host(session, key, self._selected)
        elif isinstance(session, Joiner) and key in (" ", "r"):
            session.set_ready(not lobby.slots[session.slot].ready)
        elif key == "c":
            session.set_colour(self._next_colour(session.slot))

    def hints(self) -> list[tuple[str, str]]:
        if not isinstance(self._session, Host):
            ready = self._lobby.slots[self._session.slot].ready
            return [("Space", "not ready after all" if ready else "I am ready"), ("c", "colour")]
        slot = self._lobby.slots[self._selected]
        hints = [("s", "start"), ("Up/Down", "slot")]
        if slot.kind != "human":
            hints.append(
                ("Space", {"open": "add computer", "computer": "close", "closed": "open"}[slot.kind])
            )
        elif self._selected != self._session.slot:
            hints.append(("x", "remove"))
        if slot.occupied:
            hints += [("c", "colour"), *([("1-8", "team")] if self._lobby.game_type == "teams" else [])]
        return hints

    def draw(self) -> None:
        screen, lobby, hosting = self._screen, self._lobby, isinstance(self._session, Host)
        widgets.title(screen, lobby.name, "Lobby")
        screen.write(1, 1, (self._invitation, BOLD))
        screen.write(
            3, 1, (f"{'':<4}{'Player':<31}{'Colour':<9}{'Team' if lobby.game_type == 'teams' else ''}", DIM)
        )
        for number, slot in enumerate(lobby.slots):
            self._draw_slot(number, slot, selected=hosting and number == self._selected)
        settings = (
            ("g", "Game", _TYPES[lobby.game_type]),
            ("v", "Speed", lobby.speed.name.title()),
            ("m", "Map", lobby.map.name),
        )
        for column, (key, label, value) in zip((1, 27, 49), settings, strict=True):
            screen.write(13, column, (f"{key} " if hosting else "", BOLD), (f"{label}: ", DIM), value)
        screen.write(15, 1, (self._next_step(), BOLD))

    def _next_step(self) -> str:
        lobby = self._lobby
        if isinstance(self._session, Host):
            if len(lobby.players) < 2:
                return "Wait for a friend, or press Down and Space to add a computer."
            return lobby.obstacle or "Everyone is ready. Press s to start."
        if not lobby.slots[self._session.slot].ready:
            return "Press Space when you are ready."
        return lobby.obstacle or "Everyone is ready. Waiting for the host to start."

    def _draw_slot(self, number: int, slot: Slot, *, selected: bool) -> None:
        screen = self._screen
        role = " (you)" if number == self._session.slot else " (host)" if number == 0 else ""
        name = fitted(slot.name, 22).rstrip() + role if slot.occupied else f"- {slot.kind} -"
        label = f"{'>' if selected else ' '} {number + 1} {fitted(name, 30)}"
        screen.write(4 + number, 1, (label, REVERSE if selected else PLAIN if slot.occupied else DIM))
        if slot.occupied:
            state = "Ready" if slot.ready else "Not ready"
            if slot.map_percent < 100:
                state = f"Getting the map: {slot.map_percent}%"
            team = slot.team if self._lobby.game_type == "teams" else ""
            colour = (f"{COLOURS[slot.colour]:<9}", screen.colour(slot.colour))
            muted = ", muted" if number in self._session.muted else ""
            screen.write(4 + number, 36, colour, f"{team:<6}{state}{muted}")

    def _press_as_host(self, host: Host[Banners], key: str, number: int) -> None:
        lobby, slot = self._lobby, self._lobby.slots[number]
        if key == "s":
            host.start()
        elif key == "g":
            host.set_game_type("teams" if lobby.game_type == "ffa" else "ffa")
        elif key == "v":
            host.set_speed(_after(lobby.speed, list(Speed)))
        elif key == "m":
            self._map = _after(self._map, self._maps)
            host.set_map(self._map)
        elif key == " " and slot.kind != "human":
            host.set_slot(number, _after(slot.kind, ("open", "computer", "closed")))
        elif key == "x" and number != host.slot:
            host.set_slot(number, "open")
        elif key == "c" and slot.occupied:
            host.set_slot(number, colour=self._next_colour(number))
        elif key in set("12345678") and slot.occupied and lobby.game_type == "teams":
            host.set_slot(number, team=int(key))

    def _next_colour(self, number: int) -> int:
        own, taken = self._lobby.slots[number].colour, {slot.colour for slot in self._lobby.players.values()}
        if len(taken) == len(COLOURS):
            raise LockstepError("Every colour is taken.")
        return _after(own, [colour for colour in range(len(COLOURS)) if colour == own or colour not in taken])


def _after(current: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(current) + 1) % len(choices)]
