"""One command applied to one room. Folding this over a journal gives the stored room."""

from collections.abc import Iterable
from functools import partial
from typing import assert_never

from msgspec.structs import asdict, replace

from parlour.errors import Refusal, rate_limited, room_not_found
from parlour.rooms.rules import bots, lobby, rated, seating
from parlour.rooms.rules.commands import (
    Act,
    AddBot,
    Away,
    Back,
    Close,
    Create,
    Entry,
    Forget,
    Idle,
    Join,
    Leave,
    Observe,
    React,
    Ready,
    Rematch,
    RemoveBot,
    Rename,
    Tick,
)
from parlour.rooms.rules.model import ABANDONED, CANCELLED, Emoji, Member, Reaction, Room
from parlour.rooms.rules.referee import Referee
from parlour.rooms.rules.timers import next_timer

REACTION_GAP_MS = 2_000


def open_room(entry: Entry) -> Room:
    create = entry.command
    assert isinstance(create, Create) and entry.profile
    room = Room(**asdict(create.charter), at=entry.at, since=entry.at)
    for profile in (entry.profile, *create.others):
        seating.take_seat(room, profile).ready = room.matchmade
    if room.rated:
        rated.refresh(room, entry.ratings)
    if room.matchmade:
        room.enter("countdown")
    return room


def decide(before: Room, entry: Entry, referee: Referee) -> tuple[Room, Entry]:
    """The next room and the entry as the journal keeps it, or a refusal. `before` is left untouched."""
    if before.phase == "closed":
        raise room_not_found()
    if isinstance(entry.command, Close):
        return closed(before, entry.at), entry
    room = before.copy()
    room.at = max(before.at, entry.at)
    if _reads_ratings(before, entry):
        rated.refresh(room, entry.ratings)
    kept = _carry_out(room, entry, referee)
    if room.phase == "playing" and room.deserted and not bots.play_it_out(room, referee.lobby):
        room.finish(ABANDONED)
    if room.rated:
        kept = _attend_to_ratings(before, room, kept)
    if room.phase == "lobby":
        lobby.settle(before, room, referee, entry.edition)
    if room.observers or not room.deserted:
        room.empty_since = None
    elif room.empty_since is None or before.phase == "playing" != room.phase:
        room.empty_since = room.at

    if _shows(entry, before, room):
        room.version += 1
    room.seq += 1
    return room, kept


def closed(before: Room, at: int) -> Room:
    """The room after a `Close`, which needs no referee."""
    room = before.copy()
    room.at = max(before.at, at)
    if room.match and not room.match.result:
        room.finish(CANCELLED)
    room.enter("closed")
    room.version += 1
    room.seq += 1
    return room


def replay(journal: Iterable[Entry], referee: Referee) -> Room:
    entries = iter(journal)
    room = open_room(next(entries))
    for entry in entries:
        room, _ = decide(room, entry, referee)
    return room


def keep_private(room: Room, actor: str | None) -> None:
    """Not by seat: whoever has left one may be watching, and must not learn what its stand-in does."""
    assert actor
    room.private_moves = room.private_moves | {actor: room.private_moves.get(actor, 0) + 1}


def not_a_member() -> Refusal:
    return Refusal("FORBIDDEN", "You are not in this room.", reason="not_member")


def _carry_out(room: Room, entry: Entry, referee: Referee) -> Entry:
    match command := entry.command:
        case Act():
            seat = _seat(room, entry)
            if room.phase != "playing":
                raise Refusal("ILLEGAL_ACTION", "No match is being played.", reason="not_playing")
            room.players[seat].moves_at = None
            kept = referee.act(room, seat, command.action, entry.lag)
            if entry.private:
                keep_private(room, entry.actor)
            return replace(entry, command=replace(command, action=kept))
        case Tick():
            _fire_timer(room, entry, referee)
        case Join():
            assert entry.profile
            seating.join(room, entry.profile, command)
        case Observe():
            assert entry.profile
            seating.observe(room, entry.profile, command, referee.lobby)
        case Ready() | Rematch() if _needs_consent(room, entry, referee):
            given = isinstance(command, Rematch) or command.ready
            seating.consent_to_rematch(room, _member(room, entry), given)
        case Ready():
            lobby.set_ready(room, room.players[_seat(room, entry)], command.ready)
        case React():
            _react(room, room.players[_seat(room, entry)], command.emoji)
        case Leave():
            seating.depart(room, _member(room, entry), "left", _teller(entry, referee))
        case Rematch():
            if not seating.may_call_rematch(room, _member(room, entry)):
                raise _only_observing()
            seating.rematch(room)
        case AddBot():
            _seat(room, entry)
            bots.add(room, referee.lobby)
        case RemoveBot():
            _seat(room, entry)
            bots.remove(room, command.seat)
        case Idle():
            room.players[_seat(room, entry)].moves_at = None
        case Away():
            seating.go_away(room, _member(room, entry), _teller(entry, referee))
        case Back():
            seating.come_back(room, _member(room, entry), _teller(entry, referee))
        case Rename():
            assert entry.profile
            _member(room, entry).profile = entry.profile
        case Forget():
            assert entry.actor
            seating.forget(room, entry.actor, _teller(entry, referee))
        case Create() | Close():
            raise ValueError("A room is created only once, and `decide` itself closes one.")
        case _:
            assert_never(command)
    return entry


def _reads_ratings(before: Room, entry: Entry) -> bool:
    # A reaction earns no version, so it may change nothing else that is seen.
    return rated.is_watching_ratings(before) and not isinstance(entry.command, React)


def _attend_to_ratings(before: Room, room: Room, entry: Entry) -> Entry:
    if _reads_ratings(before, entry):
        # Someone may have taken a seat.
        rated.refresh(room, entry.ratings)
    elif before.phase == "playing" and room.phase == "finished":
        rated.settle_match(room, entry.ratings)
    else:
        return replace(entry, ratings=None)
    return entry


def _fire_timer(room: Room, entry: Entry, referee: Referee) -> None:
    timer = next_timer(room, referee.lobby)
    assert timer and timer.at <= room.at, "Nothing is due."
    match timer.kind:
        case "game":
            referee.time_out(room)
        case "countdown":
            lobby.end_countdown(room, referee, entry.edition)
        case "warning":
            lobby.end_warning(room, referee.lobby)
        case "prompt":
            lobby.prompt(room)
        case "absence":
            assert timer.member
            seating.depart(room, timer.member, "lapsed", _teller(entry, referee))
        case "empty" if room.phase == "playing":
            room.finish(ABANDONED)
        case "empty":
            room.enter("closed")


def _teller(entry: Entry, referee: Referee) -> seating.Tell:
    return (lambda *_: None) if entry.unheard else partial(referee.tell_presence, lag=entry.lag)


def _needs_consent(room: Room, entry: Entry, referee: Referee) -> bool:
    seated = room.seat_of(entry.actor) is not None
    return referee.lobby.rematch_by_consent and room.phase == "finished" and seated


def _react(room: Room, player: Member, emoji: Emoji) -> None:
    if player.reaction and (wait := player.reaction.at + REACTION_GAP_MS - room.at) > 0:
        raise rate_limited("One reaction every 2 seconds.", wait)
    player.reaction = Reaction(emoji, room.at)


def _shows(entry: Entry, before: Room, room: Room) -> bool:
    """Whether an entry earns a new version."""
    # A name may be erased from the journal later, and it must still fold to the same version.
    if isinstance(entry.command, (Act, Tick, Rename, Forget)):
        return True
    return not isinstance(entry.command, React) and replace(room, at=before.at) != before


def _member(room: Room, entry: Entry) -> Member:
    if member := room.member(entry.actor):
        return member
    raise not_a_member()


def _seat(room: Room, entry: Entry) -> int:
    seat = bots.seat_played_by(room, entry.actor)
    if seat is None:
        raise _only_observing() if room.member(entry.actor) else not_a_member()
    return seat


def _only_observing() -> Refusal:
    return Refusal("FORBIDDEN", "Observers can only watch.", reason="observer")
