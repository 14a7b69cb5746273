"""What a game gives the library, and what it is given."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from parlour.lockstep.lobby import Roster

GAME_ID = "[a-z0-9-]{1,40}"
BUILD = "[ -~]{1,64}"


class Setup(Roster, frozen=True):
    """All that a match starts from. It is the same on every machine."""

    map: bytes
    seed: int


class Turn(NamedTuple):
    cycle: int
    commands: tuple[tuple[int, bytes], ...]  # Slot and command, in slot order.
    removed: tuple[int, ...]  # The slots whose players are gone from this cycle on.


class Simulation(Protocol):
    """The same setup and turns must give the same states on every machine."""

    def step(self, turn: Turn, /) -> None:
        """Runs one cycle. A command may be any bytes, and one that makes no sense must be ignored."""

    def state_hash(self) -> bytes:
        """Bytes of any length that depend on all of the state."""

    def is_over(self) -> bool: ...


S = TypeVar("S", bound=Simulation, covariant=True)


@dataclass(frozen=True)
class Game(Generic[S]):
    id: str
    build: str
    start: Callable[[Setup], S]

    def __post_init__(self) -> None:
        if not re.fullmatch(GAME_ID, self.id):
            raise ValueError(f"A game's id is 1 to 40 of a-z, 0-9 and hyphens, and {self.id!r} is not.")
        if not re.fullmatch(BUILD, self.build):
            raise ValueError(f"A build is 1 to 64 printable ASCII characters, and {self.build!r} is not.")
