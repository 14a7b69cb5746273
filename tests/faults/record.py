"""All that the bots sent and were told, and all that was done to the servers. Times are Unix milliseconds."""

import gzip
import time
from collections import defaultdict

import msgspec
from msgspec import Struct


def now():
    return time.time() * 1000


class Call(Struct, eq=False):
    """One thing that a bot wants, however many attempts it takes."""

    actor: str
    kind: str
    """`command`, `read`, `create`, `quick-match`, or for a queue `queue`, `cancel` or `look`."""
    room: str | None = None
    body: dict | None = None
    acknowledged: bool = False

    @property
    def key(self):
        """What the journal knows it by. The type tells it from another command under a reused id."""
        type = self.body.get("type") or {"quick-match": "join"}.get(self.kind, self.kind)
        return self.actor, self.body["id"], type


class Sighting(Struct, gc=False):
    """A view, in a reply or as an event."""

    actor: str
    node: str
    socket: int | None
    at: float
    room: str
    version: int
    pushed: bool
    """Whether it came unasked."""
    packed: bytes
    """A line of JSON, gzipped: a long run is sent gigabytes."""

    @property
    def view(self):
        return gzip.decompress(self.packed)


def pack(view):
    return gzip.compress(view + b"\n", compresslevel=1, mtime=0)


class Attempt(Struct, eq=False):
    call: Call
    node: str
    socket: int | None
    sent: float
    status: int | None = None
    """None for as long as no answer has come."""
    error: dict | None = None
    seen: Sighting | None = None
    standing: dict | None = None
    """What a queue answered."""
    answered: float | None = None

    @property
    def refused(self):
        return self.status is not None and 400 <= self.status < 500

    @property
    def settled(self):
        return self.refused or self.status in (200, 201)


class Reaction(Struct):
    socket: int
    room: str
    seat: int
    emoji: str


class LockstepPlayer(Struct):
    slot: int
    ending: str
    cycles: int
    sent: list[str]
    ran: list[tuple[int, int, str]]
    """Everyone's commands, each with its cycle and slot."""


class LockstepMatch(Struct):
    code: str
    players: list[LockstepPlayer]
    """The host is first."""
    moves: int
    """How often the room went to another node."""
    stall: float
    """The longest, in seconds."""


class Fault(Struct):
    kind: str
    at: float
    detail: str


class Outage(Struct):
    """A span in which no node can have reached the database."""

    start: float
    end: float


class Reading(Struct, gc=False):
    """A worker's resident size."""

    node: str
    pid: int
    at: float
    megabytes: float


class Violation(Struct):
    check: str
    room: str | None
    problem: str


class Record(Struct):
    attempts: list[Attempt] = []
    sightings: list[Sighting] = []
    reactions: list[Reaction] = []
    lockstep: list[LockstepMatch] = []
    faults: list[Fault] = []
    outages: list[Outage] = []
    readings: list[Reading] = []
    violations: list[Violation] = []
    waits: dict[str, list[float]] = msgspec.field(default_factory=lambda: defaultdict(list))
    """Seconds, by what was waited for. They are reported, and not judged."""
    errors: list[str] = []
    """The lines in which the nodes logged one."""
    acknowledged: int = 0
    """Commands, each counted once."""
