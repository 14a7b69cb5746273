"""Everything that a match depends on, but for its map."""

import msgspec

SPEARS, RIDERS, ARCHERS = range(3)
MIXED = 3


class Troop(msgspec.Struct, frozen=True):
    name: str
    health: int
    reach: int
    cycles_a_step: int
    beats: int


TROOPS = (
    Troop("Spears", health=14, reach=1, cycles_a_step=13, beats=RIDERS),
    Troop("Riders", health=12, reach=1, cycles_a_step=8, beats=ARCHERS),
    Troop("Archers", health=8, reach=3, cycles_a_step=14, beats=SPEARS),
)


class Soldier(msgspec.Struct, array_like=True, eq=False):
    slot: int
    troop: int
    cell: int
    health: int
    acts_at: int


class Banner(msgspec.Struct, array_like=True):
    """Where one troop of an army is to go."""

    cell: int
    fresh_until: int = 0


class Army(msgspec.Struct, array_like=True):
    side: int
    """Armies of one side are allies, and share what they see."""
    computer: bool
    banners: list[Banner]
    recruiting: int = MIXED
    recruited: int = 0
    landless: int = 0
    """For how many cycles it has had no tower."""
    out: bool = False


class Tower(msgspec.Struct, array_like=True):
    cell: int
    owner: int | None = None
    besieger: int | None = None
    siege: int = 0


class State(msgspec.Struct, array_like=True):
    luck: int
    armies: dict[int, Army]
    """By slot."""
    towers: list[Tower]
    soldiers: list[Soldier]
    vision: dict[int, int]
    """The cells that each side sees."""
    cycle: int = 0
    winners: list[int] | None = None
    """The sides that share first place, once it is over."""

    def roll(self, sides: int) -> int:
        self.luck = (self.luck * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.luck >> 33) % sides

    def allied(self, slot: int, other: int | None) -> bool:
        return other is not None and self.armies[slot].side == self.armies[other].side

    def sees(self, slot: int, cell: int) -> bool:
        return bool(self.vision[self.armies[slot].side] >> cell & 1)

    def towers_of(self, slot: int) -> list[Tower]:
        return [tower for tower in self.towers if tower.owner == slot]

    def soldiers_of(self, slot: int) -> list[Soldier]:
        return [soldier for soldier in self.soldiers if soldier.slot == slot]
