"""The eight slots and the host's choices, as every player sees them."""

from enum import IntEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.lockstep.maps import MapInfo
from parlour.lockstep.text import Name

SLOTS = 8
HOST_SLOT = 0

SlotNumber = Annotated[int, Meta(ge=0, lt=SLOTS)]
Colour = Annotated[int, Meta(ge=0, lt=SLOTS)]
Percent = Annotated[int, Meta(ge=0, le=100)]
GameType = Literal["ffa", "teams"]


class Speed(IntEnum):
    """Cycles a second."""

    SLOWEST = 10
    SLOWER = 15
    SLOW = 20
    NORMAL = 30
    FAST = 40
    FASTER = 50
    FASTEST = 60


class Slot(Struct, frozen=True, array_like=True):
    kind: Literal["open", "closed", "human", "computer"]
    name: Name
    colour: Colour
    team: Annotated[int, Meta(ge=1, le=SLOTS)]
    ready: bool = False
    map_percent: Percent = 0

    @property
    def occupied(self) -> bool:
        return self.kind in ("human", "computer")


class Roster(Struct, frozen=True, array_like=True):
    slots: Annotated[tuple[Slot, ...], Meta(min_length=SLOTS, max_length=SLOTS)]
    game_type: GameType
    speed: Speed

    @property
    def players(self) -> dict[int, Slot]:
        """Humans and computers, by slot."""
        return {number: slot for number, slot in enumerate(self.slots) if slot.occupied}

    @property
    def humans(self) -> frozenset[int]:
        return frozenset(number for number, slot in enumerate(self.slots) if slot.kind == "human")

    def allies(self, slot: int) -> frozenset[int]:
        """The slots that share this one's side and vision, itself included."""
        if self.game_type == "ffa":
            return frozenset([slot])
        team = self.slots[slot].team
        return frozenset(number for number, player in self.players.items() if player.team == team)


class Lobby(Roster, frozen=True):
    name: Name
    map: MapInfo

    @property
    def obstacle(self) -> str | None:
        """Why the match cannot start, or None if it can."""
        players = self.players.values()
        if len(players) < 2:
            return "A match needs two players. A computer counts."
        if self.game_type == "teams" and len({player.team for player in players}) < 2:
            return "A Teams match needs players on two teams."
        if unready := [player.name for player in players if not player.ready]:
            return f"Not ready: {', '.join(unready)}."
        return None
