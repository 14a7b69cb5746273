"""What the directory takes and answers."""

from typing import Annotated

from msgspec import Meta, Struct

from parlour.lockstep.game import BUILD, GAME_ID
from parlour.lockstep.text import MAX_ROOM_NAME
from parlour.wire import Paging, Reply, Request

Game = Annotated[
    str,
    Meta(pattern=rf"^{GAME_ID}\Z", description="Any id that the game's author picks. It keeps games apart."),
]
Build = Annotated[
    str, Meta(pattern=rf"^{BUILD}\Z", description="Only players of exactly the same build meet.")
]

MAX_MAP = 64


class NewRelayRoom(Request, kw_only=True):
    game: Game
    build: Build
    name: Annotated[str, Meta(min_length=1, max_length=MAX_ROOM_NAME)]
    map: Annotated[str, Meta(max_length=MAX_MAP)] = ""
    """A name to show in the list."""
    capacity: Annotated[int, Meta(ge=2, le=8)]
    """With the host."""
    public: bool = False
    """A private room differs only in being unlisted."""


class RelayJoin(Request, kw_only=True):
    game: Game
    build: Build


class RelayQuery(Paging, kw_only=True):
    game: Game
    build: Build


class RelayListing(Reply):
    code: str
    name: str
    map: str
    players: int
    """Seats that are taken or reserved, the host's included."""
    capacity: int


class RelaySeat(Struct):
    code: str
    invite_url: str
    """A page that shows the code."""
    endpoint: int
    """0 for the host. Joiners count up from 1."""
    ticket: str
    """Good for this seat alone. Send it as `Authorization: Bearer TICKET`, and never in a URL."""
    relay_url: str
    """The WebSocket to open, with the ticket."""
