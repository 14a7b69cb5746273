"""The maps that come with the demo, and a player's own."""

from importlib.resources import files
from pathlib import Path

from parlour.lockstep import Map
from parlour.lockstep.demo.game.terrain import BadMap, Terrain

NAMES = ("meadow", "passes", "highlands")
_MOST_BYTES = 16_384


def load(name_or_path: str) -> Map:
    if name_or_path in NAMES:
        return Map(name_or_path, (files(__name__) / f"{name_or_path}.txt").read_bytes())
    path = Path(name_or_path)
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except (OSError, ValueError):
        raise BadMap(f"{name_or_path!r} is not {', '.join(NAMES)} or a file that can be read.") from None
    if len(data) > _MOST_BYTES:
        raise BadMap(f"A map's file holds at most {_MOST_BYTES:,} bytes.")
    Terrain(data)
    return Map(path.stem, data)
