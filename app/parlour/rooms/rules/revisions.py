"""A match as its game went through it, with nothing of the room or its people: what a replay is made from."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import replace

from parlour.identity.profiles import Profile
from parlour.rooms.rules.bots import seat_played_by
from parlour.rooms.rules.commands import Act, Entry
from parlour.rooms.rules.model import Match, Member, Room, Timings
from parlour.rooms.rules.referee import Referee
from parlour.sdk import Presence

CHECKPOINT_EVERY = 20


class Revision(Struct, array_like=True, omit_defaults=True):
    """One call that changed the game's state."""

    at: int
    version: int
    """The room's, before the call. The game's randomness is keyed by it."""
    seat: int | None = None
    event: dict[str, Any] | Presence | None = None
    """An action as the journal keeps it, a change of presence, or None for a timeout."""
    lag: int = 0
    absent: list[int] = []
    left: list[int] = []
    """Those of the absent who cannot come back."""


class Checkpoint(Struct, omit_defaults=True):
    """Private: it holds the game's secrets, and the source of its randomness."""

    at: int
    match: Match
    seats: int
    secret: bytes
    options: dict[str, Any]
    bots: list[int] = []
    rated: bool = False


def is_revised(before: Room, room: Room) -> bool:
    old, new = before.match, room.match
    return new is not None and (old is None or old.revision != new.revision or old.number != new.number)


def revision_between(before: Room, room: Room, entry: Entry) -> Revision | None:
    """For an entry that revised the match. The set-up is no call on a state, so it gives None."""
    if room.running.revision == 0:
        return None
    absent = [seat for seat, player in enumerate(room.players) if player.status != "here"]
    left = [seat for seat in absent if room.players[seat].status == "left"]
    if isinstance(entry.command, Act):
        actor = seat_played_by(room, entry.actor)
        return Revision(room.at, before.version, actor, entry.command.action, entry.lag, absent, left)
    for seat, (was, player) in enumerate(zip(before.players, room.players, strict=True)):
        if was.status != player.status:
            return Revision(room.at, before.version, seat, player.presence, entry.lag, absent, left)
    return Revision(room.at, before.version, absent=absent, left=left)


def checkpoint_of(room: Room) -> Checkpoint | None:
    """For a room whose match has just been revised, if one is due."""
    match = room.running
    if match.revision % CHECKPOINT_EVERY and not match.result:
        return None
    bots = [seat for seat, player in enumerate(room.players) if player.bot]
    nameless = replace(match, lineup=[], shifts=None)
    return Checkpoint(room.at, nameless, len(room.players), room.secret, room.options, bots, room.rated)


def restore(checkpoint: Checkpoint, game: str, lineup: Sequence[Profile]) -> Room:
    """A room in which to carry on from a checkpoint. It has no code, and is never stored."""
    return Room(
        code="",
        game=game,
        capacity=checkpoint.seats,
        public=False,
        options=checkpoint.options,
        secret=checkpoint.secret,
        timings=Timings(),
        rated=checkpoint.rated,
        at=checkpoint.at,
        since=checkpoint.at,
        phase="finished" if checkpoint.match.result else "playing",
        players=[
            Member(face, seat + 1, checkpoint.at, ready=True, bot=seat in checkpoint.bots)
            for seat, face in enumerate(lineup)
        ],
        match=replace(checkpoint.match, lineup=list(lineup)),
    )


def reapply(room: Room, revision: Revision, referee: Referee) -> None:
    """Move a restored room on by one revision, or raise a refusal if its game no longer takes that."""
    _set_scene(room, revision)
    if revision.seat is None or revision.event is None:
        referee.time_out(room)
    elif isinstance(revision.event, dict):
        referee.act(room, revision.seat, revision.event, revision.lag)
    else:
        referee.tell_presence(room, revision.seat, revision.event, revision.lag)


def announce(room: Room, revision: Revision, referee: Referee) -> Raw | None:
    """What the public may know of the revision that comes next, if that is an action."""
    if revision.seat is None or not isinstance(revision.event, dict):
        return None
    _set_scene(room, revision)
    return referee.announce(room, revision.seat, revision.event, revision.lag)


def _set_scene(room: Room, revision: Revision) -> None:
    room.at, room.version = revision.at, revision.version
    for seat, player in enumerate(room.players):
        player.status = "left" if seat in revision.left else "away" if seat in revision.absent else "here"
