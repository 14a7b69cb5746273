"""The host's changes to the lobby. Each gives a new lobby, or raises and changes nothing."""

from typing import Any, Literal

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import replace

from parlour.lockstep.errors import LockstepError
from parlour.lockstep.lobby import HOST_SLOT, SLOTS, Lobby, Slot, Speed
from parlour.lockstep.maps import MapInfo
from parlour.lockstep.messages import Wish
from parlour.lockstep.text import as_name

HostsKind = Literal["open", "closed", "computer"]


def new_lobby(name: str | None, player: str, map: MapInfo, capacity: int) -> Lobby:
    if not 2 <= capacity <= SLOTS:
        raise LockstepError(f"A game holds 2 to {SLOTS} players, not {capacity}.")
    slots = [
        Slot("open" if number < capacity else "closed", "", number, number + 1) for number in range(SLOTS)
    ]
    slots[HOST_SLOT] = replace(
        slots[HOST_SLOT], kind="human", name=_player(player, HOST_SLOT), ready=True, map_percent=100
    )
    return Lobby(
        tuple(slots),
        "ffa",
        Speed.NORMAL,
        as_name(name or "") or as_name(f"{slots[HOST_SLOT].name}'s game"),
        map,
    )


def checked(lobby: Lobby, **changes: Any) -> Lobby:
    """Holds the host's own choices to what the joiners will accept."""
    try:
        return convert(to_builtins(replace(lobby, **changes)), Lobby)
    except ValidationError as error:
        raise LockstepError(f"The lobby cannot take that: {str(error).partition(' - at ')[0]}.") from None


def with_slot(lobby: Lobby, number: int, **changes: Any) -> Lobby:
    slots = list(lobby.slots)
    slots[number] = replace(slots[number], **changes)
    return replace(lobby, slots=tuple(slots))


def with_kind(lobby: Lobby, number: int, kind: HostsKind | Literal["human"], name: str = "") -> Lobby:
    computer = kind == "computer"
    name = f"Computer {number + 1}" if computer else _player(name, number) if kind == "human" else ""
    return with_slot(lobby, number, kind=kind, name=name, ready=computer, map_percent=100 * computer)


def with_colour(lobby: Lobby, number: int, colour: int) -> Lobby:
    """Trades with the slot that has it, so that the eight colours stay distinct."""
    for other, slot in enumerate(lobby.slots):
        if slot.colour == colour:
            lobby = with_slot(lobby, other, colour=lobby.slots[number].colour)
    return with_slot(lobby, number, colour=colour)


def with_map(lobby: Lobby, map: MapInfo) -> Lobby:
    if map.sha256 != lobby.map.sha256:
        for number in lobby.humans - {HOST_SLOT}:
            lobby = with_slot(lobby, number, ready=False, map_percent=0)
    return replace(lobby, map=map)


def with_hosts_choice(
    lobby: Lobby, slot: int, kind: HostsKind | None, team: int | None, colour: int | None, name: str | None
) -> Lobby:
    if slot not in range(SLOTS):
        raise LockstepError(f"The slots are 0 to {SLOTS - 1}, not {slot}.")
    if kind is not None:
        if slot == HOST_SLOT or kind not in ("open", "closed", "computer"):
            raise LockstepError("A slot other than the host's can be made open, closed or computer.")
        lobby = with_kind(lobby, slot, kind)
    if name is not None:
        if lobby.slots[slot].kind != "computer" or not as_name(name):
            raise LockstepError("Only a computer can be named, and its name cannot be blank.")
        lobby = with_slot(lobby, slot, name=as_name(name))
    if team is not None:
        lobby = with_slot(lobby, slot, team=team)
    if colour is not None:
        lobby = with_colour(lobby, slot, colour)
    return checked(lobby)


def with_wish(lobby: Lobby, number: int, wish: Wish, earlier: Wish | None) -> Lobby:
    # Only a new choice of colour counts, or the host could never overrule one.
    if wish.colour and not (earlier and earlier.colour == wish.colour):
        colour, _ = wish.colour
        if all(player.colour != colour for player in lobby.players.values()):
            lobby = with_colour(lobby, number, colour)
    percent = wish.map_percent if wish.map == lobby.map.sha256 else 0
    return with_slot(lobby, number, ready=wish.ready and percent == 100, map_percent=percent)


def _player(name: str, number: int) -> str:
    return as_name(name) or f"Player {number + 1}"
