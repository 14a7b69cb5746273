"""A room, as it is stored. Times are milliseconds on the game clock.

What a move changes comes first, because Postgres leaves the unchanged end of a row out of its WAL.
"""

from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from parlour.identity.profiles import Profile
from parlour.rooms.rules.glicko import Rating
from parlour.sdk import Presence, Result

Phase = Literal["lobby", "countdown", "playing", "finished", "closed"]
Emoji = Literal["👍", "❤️", "😂", "🎉", "👀"]

ABANDONED = Result(ranks=[], reason="abandoned")
CANCELLED = Result(ranks=[], reason="cancelled")

Status = Literal["here", "away", "lapsed", "left"]
"""A lapsed player was away for too long during a match: they count as gone, but may come back."""


class Timings(Struct, frozen=True, omit_defaults=True):
    """The operator's timings, kept with each room so that its journal always replays the same."""

    seat_kept: int = 120_000
    empty_kept: int = 1_800_000
    correspondence: bool = False
    """Being away costs a player nothing in a match, and outside one only after a fortnight."""


class Reaction(Struct, frozen=True):
    emoji: Emoji
    at: int


class Member(Struct, omit_defaults=True):
    profile: Profile
    ticket: int
    """Numbers the room's members in order of arrival. Invitations and observers name a player by it."""
    arrived: int
    status: Status = "here"
    away_since: int = 0
    ready: bool = False
    reaction: Reaction | None = None
    follows: int | None = None
    wants_rematch: bool = False
    bot: bool = False
    moves_at: int | None = None
    """When a bot that is awaited has finished thinking."""
    rating: float | None = None
    """In a rated room, as it was last read."""

    @property
    def gone(self) -> bool:
        return self.status in ("lapsed", "left")

    @property
    def presence(self) -> Presence:
        return "left" if self.status == "lapsed" else self.status


class RatingShift(Struct, frozen=True):
    before: Rating
    after: Rating


class Match(Struct, omit_defaults=True, kw_only=True):
    state: Raw
    """The game's state as JSON. Each use decodes a private copy."""
    deadline: int | None = None
    revision: int = 0
    """How many actions, timeouts and changes of presence the game has taken."""
    number: int
    lineup: list[Profile]
    """The players as they appeared at the start."""
    started: int
    edition: int | None
    state_version: int
    result: Result | None = None
    after_seq: int = 0
    """Its entries in the journal come after this one."""
    shifts: list[RatingShift] | None = None
    """Per seat, once a rated match has a result."""


class Charter(Struct, omit_defaults=True, kw_only=True):
    """What is settled when a room is created. Being keyword-only puts it after the rest of a room."""

    code: str
    game: str
    capacity: int
    public: bool
    options: dict[str, Any]
    secret: bytes
    timings: Timings
    mode: str = "standard"
    name: str | None = None
    rated: bool = False
    matchmade: bool = False
    """A queue made it, and its seats are for those whom the queue chose."""
    sandbox: bool = False
    """It is its creator's alone, and nothing of its matches is recorded."""


class Room(Charter, omit_defaults=True):
    at: int
    """The time of the last command. It never goes back."""
    since: int
    """When the phase began or, in the lobby, when the players or their readiness last changed."""
    seq: int = 1
    """The number of journal entries."""
    version: int = 1
    """The number of entries that changed what anyone sees."""
    private_moves: dict[str, int] = {}
    """By actor, the actions that nobody else has been told of. Empty once the match is over."""
    match: Match | None = None
    """The match being played, or else the last one."""
    phase: Phase = "lobby"
    players: list[Member] = []
    observers: list[Member] = []
    tickets: int = 0
    prompted: bool = False
    warned: bool = False
    empty_since: int | None = None

    @property
    def members(self) -> list[Member]:
        return [each for each in self.players if each.status != "left"] + self.observers

    @property
    def people(self) -> list[Member]:
        return [each for each in self.members if not each.bot]

    @property
    def waiting(self) -> bool:
        return self.phase in ("lobby", "countdown")

    @property
    def running(self) -> Match:
        assert self.match, "The room has had no match."
        return self.match

    @property
    def deserted(self) -> bool:
        return all(player.gone or player.bot for player in self.players)

    @property
    def seats_anyone(self) -> bool:
        """Whether a free seat may go to a bot, or to an observer who did not ask for it."""
        return not (self.rated or self.matchmade)

    @property
    def holds_its_players(self) -> bool:
        """Whether a seat here keeps its player out of the queues."""
        return self.phase not in ("finished", "closed") and not (self.timings.correspondence or self.sandbox)

    def member(self, profile_id: str | None) -> Member | None:
        seat = self.seat_of(profile_id)
        if seat is not None:
            return self.players[seat]
        return next((each for each in self.observers if each.profile.id == profile_id), None)

    def seat_of(self, profile_id: str | None) -> int | None:
        for seat, player in enumerate(self.players):
            if player.profile.id == profile_id and player.status != "left":
                return seat
        return None

    def version_for(self, profile_id: str) -> int:
        """Others' private moves are left out, since a gap would give them away."""
        if not self.private_moves:
            return self.version
        return self.version - sum(self.private_moves.values()) + self.private_moves.get(profile_id, 0)

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.since = self.at

    def finish(self, result: Result) -> None:
        self.running.result = result
        self.running.deadline = None
        self.private_moves = {}
        for player in self.players:
            player.moves_at = None
        self.enter("finished")

    def copy(self) -> "Room":
        """All that a command may change is copied."""
        return replace(
            self,
            players=[replace(each) for each in self.players],
            observers=[replace(each) for each in self.observers],
            match=self.match and replace(self.match),
        )


decode_room = msgspec.json.Decoder(Room).decode
