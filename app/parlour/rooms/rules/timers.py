"""A room's timers. They are derived from its state, so one set for an earlier state cannot fire."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from parlour.rooms.rules.lobby import straggler
from parlour.rooms.rules.model import Member, Room
from parlour.sdk import Lobby

FORTNIGHT_MS = 14 * 86_400_000
PLAYED_OUT_MS = 6 * 3_600_000
"""How long stand-ins have to finish a match that everyone has left."""


class Timer(Struct, frozen=True):
    at: int
    kind: Literal["game", "countdown", "warning", "prompt", "absence", "empty"]
    member: Member | None = None


def next_timer(room: Room, rules: Lobby) -> Timer | None:
    return earliest(shown_timer(room, rules), room, rules)


def earliest(shown: Timer | None, room: Room, rules: Lobby) -> Timer | None:
    """Of the timer on show and the hidden ones. In a tie, the one on show goes first."""
    first = shown
    for timer in _hidden_timers(room, rules):
        if first is None or timer.at < first.at:
            first = timer
    return first


def shown_timer(room: Room, rules: Lobby) -> Timer | None:
    """The one that players see counting down."""
    if room.phase == "playing" and room.running.deadline is not None:
        return Timer(room.running.deadline, "game")
    if room.phase == "countdown":
        return Timer(room.since + rules.countdown, "countdown")
    if room.phase == "lobby" and straggler(room, rules):
        return Timer(room.since + rules.warning, "warning")
    return None


def _hidden_timers(room: Room, rules: Lobby) -> Iterator[Timer]:
    if room.phase == "closed":
        return
    if room.phase == "lobby" and room.players and not room.prompted:
        yield Timer(room.since + rules.prompt_after, "prompt")
    for member in room.players + room.observers:
        if member.status == "away" and (kept := _place_kept(room, member, rules)) is not None:
            yield Timer(member.away_since + kept, "absence", member)
    if room.empty_since is not None:
        kept = max(room.timings.empty_kept, PLAYED_OUT_MS if room.phase == "playing" else 0)
        yield Timer(room.empty_since + kept, "empty")


def _place_kept(room: Room, member: Member, rules: Lobby) -> int | None:
    timings = room.timings
    held = timings.correspondence or (rules.holds_seats and not room.waiting)
    # A stranger who took a seat and never got ready must not keep it from others.
    loitering = room.waiting and not member.ready and member not in room.players[:1]
    if not held or member in room.observers or loitering:
        return timings.seat_kept
    if room.phase == "playing":
        return None
    kept = FORTNIGHT_MS if timings.correspondence else timings.seat_kept
    # From the end of a match, however long ago its loser last looked.
    return kept + max(0, room.since - member.away_since) * (room.phase == "finished")
