"""Who is in a room, as its views show them. Most moves change none of it, so it is handed on."""

from parlour.identity.profiles import Profile
from parlour.ratings.tiers import tiered
from parlour.rooms.rules import seating
from parlour.rooms.rules.codes import invitation
from parlour.rooms.rules.commands import Ability
from parlour.rooms.rules.documents import ObserverCard, PlayerCard, You
from parlour.rooms.rules.model import Member, Room
from parlour.sdk import Lobby

OUTSIDER = You("none", None, None, None, [])


class Roster:
    def __init__(self, room: Room, rules: Lobby) -> None:
        self._room = room
        self._rules = rules
        self._yous: dict[str, You] = {}
        players = room.players
        faces = room.running.lineup if room.phase in ("playing", "finished") else [p.profile for p in players]
        self.players = [_card(seat, player, faces[seat]) for seat, player in enumerate(players)]
        self.reactions = [(seat, player.reaction) for seat, player in enumerate(players) if player.reaction]
        self.observers = [
            ObserverCard(each.profile.alias, each.profile.icon, seating.followed_seat(room, each, rules))
            for each in room.observers
        ]

    def holds_for(self, room: Room) -> bool:
        """Whether this later state of the same room has the same roster."""
        was = self._room
        return (
            room.phase == was.phase == "playing"
            and room.players == was.players
            and room.observers == was.observers
            and room.running.lineup == was.running.lineup
        )

    def you(self, viewer: str) -> You:
        if known := self._yous.get(viewer):
            return known
        room = self._room
        if (seat := room.seat_of(viewer)) is not None:
            can = (
                _lobby_abilities(room, self._rules)
                if room.phase == "lobby"
                else _PLAYER_ABILITIES[room.phase]
            )
            you = You("player", seat, None, invitation(room.secret, room.players[seat].ticket), can)
        elif observer := room.member(viewer):
            follow = seating.followed_seat(room, observer, self._rules)
            you = You("observer", None, follow, None, _observer_abilities(room, observer, follow))
        else:
            return OUTSIDER
        self._yous[viewer] = you
        return you


def _card(seat: int, player: Member, face: Profile) -> PlayerCard:
    return PlayerCard(
        seat,
        face.alias,
        face.icon,
        player.ready,
        player.status != "here",
        player.gone,
        player.bot,
        player.wants_rematch,
        face.username,
        face.picture,
        None if player.rating is None else tiered(player.rating),
    )


_PLAYER_ABILITIES: dict[str, list[Ability]] = {
    "countdown": ["react"],
    "playing": ["act", "react"],
    "finished": ["rematch", "react"],
    "closed": [],
}


def _lobby_abilities(room: Room, rules: Lobby) -> list[Ability]:
    allowed: dict[Ability, bool] = {
        "ready": True,
        "react": True,
        "add_bot": rules.bots and room.seats_anyone and len(room.players) < room.capacity,
        "remove_bot": any(player.bot for player in room.players),
    }
    return [ability for ability, may in allowed.items() if may]


def _observer_abilities(room: Room, observer: Member, follow: int | None) -> list[Ability]:
    welcome = not room.matchmade and (observer.profile.username is not None or not room.rated)
    has_space = sum(not player.bot for player in room.players) < room.capacity
    allowed: dict[Ability, bool] = {
        "follow": follow is not None and room.phase != "closed",
        "join": room.phase == "lobby" and has_space and welcome,
        "rematch": room.phase == "finished" and seating.may_call_rematch(room, observer),
    }
    return [ability for ability, may in allowed.items() if may]
