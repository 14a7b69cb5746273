"""Moving a map in chunks, at a pace that the relay's limits and a slow line can bear."""

from collections.abc import Iterator
from itertools import islice
from math import inf

from parlour.lockstep.maps import CHUNK_BYTES, Map, MapInfo, sha256
from parlour.lockstep.messages import CHUNK_WINDOW, MapChunk, MapRequest
from parlour.lockstep.pace import Allowance, Every

# For all joiners together. It leaves room under the host's limit for the lobby and chat.
CHUNKS_PER_SECOND = 1700
REQUEST_SECONDS = 0.01
REORDER_SECONDS = 0.05
FIRST_PROBE_SECONDS = 0.25
LAST_PROBE_SECONDS = 2
PROBE_CHUNKS = 2


def chunk_count(size: int) -> int:
    return -(-size // CHUNK_BYTES)


class Download:
    """Asks again for a chunk once a later request is answered, so a slow line gets no duplicates."""

    def __init__(self, info: MapInfo) -> None:
        self._info = info
        self._count = chunk_count(info.size)
        self._requests = Every(REQUEST_SECONDS)
        self._begin()

    def _begin(self) -> None:
        self._chunks: dict[int, bytes] = {}
        self._unasked = iter(range(self._count))
        self._asked_at: dict[int, float] = {}
        self._latest_answered = -inf
        self._active_at = -inf
        self._probe_after = FIRST_PROBE_SECONDS

    @property
    def progress(self) -> float:
        return len(self._chunks) / max(1, self._count)

    def take(self, message: MapChunk, now: float) -> None:
        size = min(CHUNK_BYTES, self._info.size - message.chunk * CHUNK_BYTES)
        if message.map == self._info.sha256 and message.chunk in self._asked_at and len(message.data) == size:
            self._latest_answered = max(self._latest_answered, self._asked_at.pop(message.chunk))
            self._chunks[message.chunk] = message.data
            self._active_at, self._probe_after = now, FIRST_PROBE_SECONDS

    def result(self) -> bytes | None:
        """The map, once it is whole. If its hash is wrong, the download starts again."""
        if len(self._chunks) < self._count:
            return None
        data = b"".join(self._chunks[chunk] for chunk in range(self._count))
        if sha256(data) == self._info.sha256:
            return data
        self._begin()
        return None

    def request(self, now: float) -> MapRequest | None:
        if not self._requests.due(now):
            return None
        wanted = [
            chunk for chunk, at in self._asked_at.items() if at < self._latest_answered - REORDER_SECONDS
        ]
        wanted += islice(self._unasked, CHUNK_WINDOW - len(self._asked_at))
        if not wanted and now - self._active_at >= self._probe_after:
            # An answer to the newest shows that all before it were lost.
            wanted = list(self._asked_at)[-PROBE_CHUNKS:]
            self._probe_after = min(2 * self._probe_after, LAST_PROBE_SECONDS)
        if not wanted:
            return None
        for chunk in wanted:
            self._asked_at.pop(chunk, None)
            self._asked_at[chunk] = now
        self._active_at = now
        return MapRequest(self._info.sha256, tuple(wanted))


class Uploads:
    """Serves the joiners in turn, and each one's chunks in the order asked."""

    def __init__(self, map: Map) -> None:
        self.info = map.info()
        self.data = map.data
        self._wanted: dict[int, list[int]] = {}
        self._allowance = Allowance(CHUNKS_PER_SECOND, burst=CHUNK_WINDOW)

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def take(self, endpoint: int, request: MapRequest) -> None:
        chunks = [chunk for chunk in request.chunks if chunk < chunk_count(self.info.size)]
        if chunks and request.map == self.info.sha256:
            queue = dict.fromkeys(self._wanted.get(endpoint, []) + chunks)
            self._wanted[endpoint] = list(queue)[-CHUNK_WINDOW:]

    def forget(self, endpoint: int) -> None:
        self._wanted.pop(endpoint, None)

    def due(self, now: float) -> Iterator[tuple[int, MapChunk]]:
        while self._wanted and self._allowance.take(now):
            endpoint = next(iter(self._wanted))
            chunk, *rest = self._wanted.pop(endpoint)
            if rest:
                self._wanted[endpoint] = rest
            start = chunk * CHUNK_BYTES
            yield endpoint, MapChunk(self.info.sha256, chunk, self.data[start : start + CHUNK_BYTES])
