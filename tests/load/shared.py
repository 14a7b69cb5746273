"""What the director of a run and its generator processes tell each other."""

from typing import Literal

from msgspec import Struct

SETUP_VARIABLE = "LOAD_SETUP"
ORDER = "order"
STATUS = "status"
MOST_READS_IN_FLIGHT = 500
# Service is back once every command is served within this long.
PROMPT_SECONDS = 0.5

Transport = Literal["socket", "HTTP"]

# Rows of the statistics. Every other row starts with its transport.
ANSWER = "answer to everyone's screen"
POLLED_ANSWER = "answer to everyone's screen, by polling"
CONNECT = "connect a socket"
SIGN_IN = "HTTP POST /api/guests"
HEALTH = "HTTP GET /health"
FLOOD_SERVED = "flood: served"
FLOOD_REFUSED = "flood: refused with SERVICE_LIMIT"
FLOOD_FAILED = "flood: timed out or failed"


class Site(Struct, rename="camel"):
    """What `GET /api/site` says of how news travels."""

    feed: Literal["socket", "realtime", "polling"] = "socket"
    renew_ms: int = 5000
    realtime: str | None = None
    """The origin of its Realtime, once checked. Players connect to no other."""


class Setup(Struct):
    """What a generator is started with."""

    url: str
    site: Site
    game: str
    catalog: str
    pace: float
    flood_connections: int


class Arrival(Struct):
    kind: Literal["party", "visitor", "flooder"]
    after: float
    """Seconds from the order."""
    size: int = 1
    transport: Transport = "socket"


class Order(Struct):
    """Begins a phase. Those who have arrived stay, and each rate holds until the next order."""

    phase: str
    arrivals: list[Arrival] = []
    reads_per_second: float = 0
    flood_per_second: float = 0
    flood_transport: Transport = "socket"


class Status(Struct):
    """Goes with each batch of statistics."""

    phase: str
    unfinished: list[str]
    """The phases in which something began that is still being timed."""
    levels: dict[str, int]
    """`arrived` once and for all; `present` and `sockets` just now; `matches` finished."""
    lags: list[float]
    """How late the generator's own timers have fired since the last status, in milliseconds."""
    flood_trouble: float
    """Seconds from the start of this phase to the last flood command that was not served promptly."""
