"""Maps, which are known by their hash and never by a name that a peer supplies."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from parlour.lockstep.errors import LockstepError
from parlour.lockstep.text import Name, as_name

MAX_MAP_BYTES = 4 * 1024 * 1024
CHUNK_BYTES = 1024
MAPS_IN_MEMORY = 4
MAPS_ON_DISK = 64

Sha256 = Annotated[bytes, Meta(min_length=32, max_length=32)]


def sha256(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


class MapInfo(Struct, frozen=True, array_like=True):
    name: Name
    size: Annotated[int, Meta(ge=0, le=MAX_MAP_BYTES)]
    sha256: Sha256


class Map(NamedTuple):
    name: str
    data: bytes

    def info(self) -> MapInfo:
        if len(self.data) > MAX_MAP_BYTES:
            raise LockstepError(f"A map may be {MAX_MAP_BYTES:,} bytes at most, not {len(self.data):,}.")
        return MapInfo(as_name(self.name) or "Map", len(self.data), sha256(self.data))


class MapCache:
    """The latest maps, kept between runs if there is a folder. A folder that fails only costs a download."""

    def __init__(self, folder: Path | str | None = None) -> None:
        self._folder = None if folder is None else Path(folder)
        self._recent: dict[bytes, bytes] = {}

    def add(self, data: bytes) -> None:
        digest = sha256(data)
        self._remember(digest, data)
        if self._folder:
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                (self._folder / f"{digest.hex()}.map").write_bytes(data)
                files = self._folder.glob("[0-9a-f]" * 64 + ".map")
                for file in sorted(files, key=lambda file: file.stat().st_mtime_ns)[:-MAPS_ON_DISK]:
                    file.unlink()

    def get(self, digest: bytes) -> bytes | None:
        if digest not in self._recent and self._folder:
            with suppress(OSError), (self._folder / f"{digest.hex()}.map").open("rb") as file:
                if sha256(data := file.read(MAX_MAP_BYTES)) == digest:
                    self._remember(digest, data)
        return self._recent.get(digest)

    def _remember(self, digest: bytes, data: bytes) -> None:
        self._recent.pop(digest, None)
        self._recent[digest] = data
        if len(self._recent) > MAPS_IN_MEMORY:
            del self._recent[next(iter(self._recent))]
