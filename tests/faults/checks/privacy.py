"""A move that changes nothing for the others is kept private, and then nothing is sent to them.

That their views and versions do not show it is seen by the check of views.
"""

from itertools import pairwise

from parlour.rooms.rules.bots import seat_played_by
from parlour.rooms.rules.commands import Act
from tests.faults.history import grouped

# A node that was frozen or cut off learns this late that the clock has shifted.
NOTICE_MS = 30_000


def check(record, history):
    sightings = grouped(record.sightings, lambda seen: seen.room)
    for code, story in history.stories.items():
        if story.referee.lobby.private_moves:
            yield from _check_marks(code, story)
            yield from _check_pushes(code, sightings[code], history.shifts)


def _check_marks(code, story):
    for (before, after), entry in zip(pairwise(story.whole_states()), story.entries[1:], strict=False):
        if isinstance(entry.command, Act):
            seat, referee = seat_played_by(after, entry.actor), story.referee
            shown = (_shown_to_others(room, seat, referee) for room in (before, after))
            unseen = after.phase == "playing" and all(one == other for one, other in zip(*shown, strict=True))
            if unseen != entry.private:
                yield code, f"Entry {after.seq} is {'not ' * unseen}private: {entry}"


def _shown_to_others(room, mover, referee):
    game, state = referee.game, referee.state(room)
    yield room.running.deadline
    yield game.view(state, None)
    for seat in range(len(room.players)):
        if seat != mover:
            yield game.view(state, seat), list(game.actions(state, seat)), game.awaits(state, seat)


def _check_pushes(code, sightings, shifts):
    """Only a shift of the clock is a reason to send a version again."""
    for socket, stream in grouped(
        (seen for seen in sightings if seen.socket), lambda seen: seen.socket
    ).items():
        again = [now.version for last, now in pairwise(stream) if now.pushed and now.version == last.version]
        if len(again) > sum(stream[0].at - NOTICE_MS < shift.since <= stream[-1].at for shift in shifts):
            yield code, f"Socket {socket} on node {stream[0].node} was sent {again} again, for no reason."
