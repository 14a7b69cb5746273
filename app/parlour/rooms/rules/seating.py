"""Who is in a room: joining, observing, absence, leaving and the rematch."""

from collections.abc import Callable

from parlour.errors import Refusal, room_not_found
from parlour.identity.profiles import Profile, anonymous
from parlour.rooms.rules import bots, rated
from parlour.rooms.rules.codes import inviter
from parlour.rooms.rules.commands import Join, Observe
from parlour.rooms.rules.model import Member, Room, Status
from parlour.sdk import Lobby, Presence

Tell = Callable[[Room, int, Presence], None]
"""Lets the game hear that a seat's player has gone away, returned or left."""


def join(room: Room, profile: Profile, command: Join | None = None) -> None:
    if room.seat_of(profile.id) is not None:
        return
    _keep_out_of_sandbox(room)
    if command and command.invite is not None:
        inviter(room, command.invite)
    if room.matchmade:
        raise Refusal("ROOM_FULL", "Every seat is reserved. You may watch.", room=room.code)
    if room.rated:
        rated.require_account(profile, room=room.code)
    observer = room.member(profile.id)
    if room.phase == "finished" and room.deserted:
        rematch(room)
        if room.seat_of(profile.id) is not None:
            return
    if room.phase != "lobby":
        # Whoever came by the public list needs the code to watch.
        raise Refusal("ROOM_STARTED", "The match has already started. You may watch it.", room=room.code)
    bots.make_way(room)
    if len(room.players) >= room.capacity:
        raise Refusal("ROOM_FULL", "Every seat is taken. You may watch.", room=room.code)
    if observer:
        _seat_observer(room, observer)
    else:
        take_seat(room, profile)


def take_seat(room: Room, profile: Profile) -> Member:
    room.players.append(_newcomer(room, profile))
    return room.players[-1]


def observe(room: Room, profile: Profile, command: Observe, rules: Lobby) -> None:
    if room.seat_of(profile.id) is not None:
        raise Refusal("ILLEGAL_ACTION", "Leave your seat before you watch.", reason="seated")
    _keep_out_of_sandbox(room)
    follows = None if command.invite is None else inviter(room, command.invite)
    if follows is None and command.follow is not None:
        if command.follow >= len(room.players) or room.players[command.follow].gone:
            raise Refusal("ILLEGAL_ACTION", "Nobody is playing in that seat.", reason="empty_seat")
        follows = room.players[command.follow].ticket

    observer = room.member(profile.id)
    if observer is None:
        if len(room.observers) >= rules.max_observers:
            raise Refusal("ROOM_FULL", "The room has no space for another observer.", reason="observers_full")
        observer = _newcomer(room, profile)
        room.observers.append(observer)
    if rules.observers_follow and follows is not None:
        observer.follows = follows


def followed_seat(room: Room, observer: Member, rules: Lobby) -> int | None:
    """The seat whose view an observer gets: their player's, or else the first that is still played."""
    if not rules.observers_follow or room.rated or room.matchmade:
        return None
    seats = {player.ticket: seat for seat, player in enumerate(room.players) if not player.gone}
    return seats.get(observer.follows or 0, next(iter(seats.values()), None))


def go_away(room: Room, member: Member, tell: Tell) -> None:
    member.away_since = room.at
    _set_status(room, member, "away", tell)


def come_back(room: Room, member: Member, tell: Tell) -> None:
    member.away_since = 0
    _set_status(room, member, "here", tell)


def depart(room: Room, member: Member, status: Status, tell: Tell) -> None:
    """Leave for good (`left`), or by staying away for too long (`lapsed`)."""
    if member in room.observers:
        room.observers.remove(member)
    elif room.waiting:
        was_full = len(room.players) == room.capacity
        room.players.remove(member)
        bots.send_home_if_alone(room)
        if was_full and room.phase == "lobby":
            _fill_from_observers(room)
    else:
        _set_status(room, member, status, tell)
        _count_consent(room)


def forget(room: Room, profile_id: str, tell: Tell) -> None:
    if member := room.member(profile_id):
        depart(room, member, "left", tell)
    nobody = anonymous(profile_id)
    for player in room.players:
        if player.profile.id == profile_id:
            player.profile = nobody
    if room.match:
        room.match.lineup = [nobody if face.id == profile_id else face for face in room.match.lineup]


def may_call_rematch(room: Room, member: Member) -> bool:
    return member not in room.observers or (room.deserted and not room.matchmade)


def consent_to_rematch(room: Room, member: Member, given: bool) -> None:
    """In a finished room. The last to agree starts the rematch."""
    member.wants_rematch = given
    if _all_consent(room):
        rematch(room)


def rematch(room: Room) -> None:
    # Several players tap at once; all but the first find it done.
    if room.phase == "lobby" and room.match:
        return
    if room.phase != "finished":
        raise Refusal("ILLEGAL_ACTION", "A rematch needs a finished match.", reason="not_finished")
    room.players = [player for player in room.players if not player.gone]
    bots.send_home_if_alone(room)
    for player in room.players:
        player.ready, player.wants_rematch = player.bot or player.wants_rematch, False
    _fill_from_observers(room)
    room.enter("lobby")


def _keep_out_of_sandbox(room: Room) -> None:
    if room.sandbox:
        raise room_not_found()


def _all_consent(room: Room) -> bool:
    return all(player.wants_rematch or player.gone or player.bot for player in room.players)


def _count_consent(room: Room) -> None:
    """After the last who had not agreed to a rematch has gone. Two may play on; an offer to nobody lapses."""
    if any(player.wants_rematch for player in room.players) and _all_consent(room):
        if sum(not player.gone for player in room.players) > 1:
            rematch(room)
        for player in room.players:
            player.wants_rematch = False


def _set_status(room: Room, member: Member, status: Status, tell: Tell) -> None:
    member.status = status
    if room.phase == "playing" and member in room.players:
        tell(room, room.players.index(member), member.presence)


def _newcomer(room: Room, profile: Profile) -> Member:
    room.tickets += 1
    return Member(profile, ticket=room.tickets, arrived=room.at)


def _fill_from_observers(room: Room) -> None:
    if not room.seats_anyone:
        return
    queue = sorted(room.observers, key=lambda observer: (observer.arrived, observer.profile.id))
    for observer in queue[: room.capacity - len(room.players)]:
        _seat_observer(room, observer)


def _seat_observer(room: Room, observer: Member) -> None:
    room.observers.remove(observer)
    observer.follows = None
    room.players.append(observer)
