"""Bots in a room's seats. What they play is the game's business."""

from itertools import chain, count
from uuid import UUID

from parlour.errors import Refusal
from parlour.identity.profiles import ICONS, Profile
from parlour.rooms.rules.model import Member, Room
from parlour.sdk import Lobby

_NAMES = ("Bolt", "Pixel", "Cog", "Widget", "Gizmo", "Dynamo", "Rivet", "Tinker", "Sprocket", "Fuse")


def is_bot(profile: Profile) -> bool:
    """For a lineup, which outlives its members. A bot's id is its ticket, and no guest's is that small."""
    return profile.id.startswith("00000000-0000-0000")


def actor_for(player: Member) -> str:
    """Whom the journal names for a bot's move, also in the seat of a person who has left."""
    return _id_for(player.ticket)


def seat_played_by(room: Room, actor: str | None) -> int | None:
    """A player's seat, or the one that a bot has taken over."""
    if (seat := room.seat_of(actor)) is not None:
        return seat
    vacated = (seat for seat, player in enumerate(room.players) if player.status == "left")
    return next((seat for seat in vacated if actor_for(room.players[seat]) == actor), None)


def seats_of_bots(room: Room, rules: Lobby) -> list[int]:
    takes_over = rules.bots_take_over
    return [
        seat for seat, each in enumerate(room.players) if each.bot or (takes_over and each.status == "left")
    ]


def play_it_out(room: Room, rules: Lobby) -> bool:
    """Whether a match with nobody in it goes on: an author's table of bots, or one with a loss to escape."""
    if all(player.bot for player in room.players):
        return True
    return room.rated and len(seats_of_bots(room, rules)) == len(room.players)


def add(room: Room, rules: Lobby) -> None:
    if not rules.bots:
        raise Refusal("ILLEGAL_ACTION", "This game has no bots.", reason="no_bots")
    if not room.seats_anyone:
        raise Refusal("ILLEGAL_ACTION", "A bot cannot play in a rated or matchmade room.", reason="no_bots")
    _check_lobby(room)
    if len(room.players) >= room.capacity:
        raise Refusal("ROOM_FULL", "Every seat is taken.")
    room.tickets += 1
    taken = {player.profile.alias for player in room.players}
    alias = next(
        name for name in chain(_NAMES, (f"Bot {number}" for number in count(11))) if name not in taken
    )
    profile = Profile(_id_for(room.tickets), alias, ICONS[5 * room.tickets % len(ICONS)])
    room.players.append(Member(profile, room.tickets, room.at, ready=True, bot=True))


def remove(room: Room, seat: int) -> None:
    _check_lobby(room)
    if seat >= len(room.players) or not room.players[seat].bot:
        raise Refusal("ILLEGAL_ACTION", "No bot has that seat.", reason="not_bot")
    del room.players[seat]


def make_way(room: Room) -> None:
    """In a full lobby, the newest bot gives its seat to a person."""
    if len(room.players) >= room.capacity and (seated := [each for each in room.players if each.bot]):
        room.players.remove(seated[-1])


def send_home_if_alone(room: Room) -> None:
    if all(player.bot for player in room.players):
        room.players = []


def next_to_move(room: Room) -> tuple[int, int] | None:
    """When the next bot has finished thinking, and its seat."""
    thinking = [(each.moves_at, seat) for seat, each in enumerate(room.players) if each.moves_at is not None]
    return min(thinking) if thinking else None


def _id_for(ticket: int) -> str:
    return str(UUID(int=ticket))


def _check_lobby(room: Room) -> None:
    if room.phase != "lobby":
        raise Refusal("ROOM_STARTED", "The match has already started.")
