"""Plays a match again from one checkpoint to the next. It reads and writes nothing."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import Raw

from parlour.errors import Refusal
from parlour.identity.profiles import Profile
from parlour.rooms.rules.model import Room
from parlour.rooms.rules.referee import Referee
from parlour.rooms.rules.revisions import Checkpoint, Revision, announce, reapply, restore

_decode_checkpoint = msgspec.json.Decoder(Checkpoint).decode
_decode_steps = msgspec.json.Decoder(list[Revision]).decode

_WHY = {
    "not_kept": "This match's replay is not kept.",
    "game_withdrawn": "This site no longer offers that game.",
    "corrupt": "This match's replay is damaged.",
    "rules_changed": "The game's rules no longer play this match as it went.",
}


class Chapter(NamedTuple):
    """A checkpoint, with the steps that led to it from the one before, as they are stored."""

    revision: int
    checkpoint: str
    steps: str


class Moment(NamedTuple):
    room: Room
    step: Revision | None
    """None for the set-up."""
    announced: Raw | None


def unavailable(reason: str) -> Refusal:
    return Refusal("REPLAY_UNAVAILABLE", _WHY[reason], reason=reason)


def moments(
    previous: Chapter | None, chapter: Chapter, referee: Referee, lineup: Sequence[Profile], wanted: range
) -> list[Moment]:
    """A chapter's wanted revisions, or a refusal unless its steps lead exactly to its checkpoint."""
    goal, steps = _read(chapter, referee, lineup)
    if previous is None:
        if chapter.revision or steps:
            raise unavailable("corrupt")
        return [Moment(goal, None, None)]
    room, _ = _read(previous, referee, lineup)
    if previous.revision + len(steps) != chapter.revision:
        raise unavailable("corrupt")

    played = []
    for revision, step in enumerate(steps, previous.revision + 1):
        if room.running.result:
            raise unavailable("rules_changed")
        room = room.copy()
        if revision in wanted:
            played.append(Moment(room, step, announce(room, step, referee)))
        reapply(room, step, referee)
    if _essence(room, referee) != _essence(goal, referee):
        raise unavailable("rules_changed")
    return played


def _read(chapter: Chapter, referee: Referee, lineup: Sequence[Profile]) -> tuple[Room, list[Revision]]:
    try:
        checkpoint, steps = _decode_checkpoint(chapter.checkpoint), _decode_steps(chapter.steps)
    except msgspec.DecodeError as error:
        raise unavailable("corrupt") from error
    if (checkpoint.match.revision, checkpoint.seats) != (chapter.revision, len(lineup)):
        raise unavailable("corrupt")
    return restore(checkpoint, referee.game.id, lineup), steps


def _essence(room: Room, referee: Referee) -> object:
    """States are compared as today's rules read them, so a migration or a new field spoils no replay."""
    match = room.running
    return match.revision, match.result and match.result.ranks, referee.state(room)
