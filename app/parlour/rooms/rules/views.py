"""What each viewer is sent of a room."""

from contextlib import suppress

from msgspec import Raw
from msgspec.structs import replace

from parlour.rooms.rules import bots, lobby, rated
from parlour.rooms.rules.codes import match_id
from parlour.rooms.rules.countdowns import at_time
from parlour.rooms.rules.documents import (
    LobbyNotes,
    Outcome,
    Placing,
    RatingGap,
    RatingMove,
    RecentReaction,
    View,
)
from parlour.rooms.rules.model import Room
from parlour.rooms.rules.referee import GameFault, Referee
from parlour.rooms.rules.roster import OUTSIDER, Roster
from parlour.rooms.rules.timers import earliest, shown_timer
from parlour.sdk import Result

REACTION_SHOWN_MS = 5_000


class Snapshot:
    """A room that will not change again, with all that its viewers have in common worked out once.

    Making one runs the game's `view` for every seat, so a view that fails refuses the command behind it.
    """

    def __init__(self, room: Room, referee: Referee, before: "Snapshot | None" = None) -> None:
        self.room = room
        self.referee = referee
        rules = referee.lobby
        match = room.match if room.phase in ("playing", "finished") else None
        shown = shown_timer(room, rules)
        due = earliest(shown, room, rules)

        self.due_at = due.at if due else None
        self.bot_due: int | None = None
        """The seat of the bot whose move is what comes due next."""
        if (thinking := bots.next_to_move(room)) and (due is None or thinking[0] < due.at):
            self.due_at, self.bot_due = thinking
        self._deadline = shown.at if shown else None
        self._game_views: dict[int | None, bytes] = referee.views(room, bool(room.observers)) if match else {}
        self._outcome = _outcome(room, match.result) if match and match.result else None
        self._notes = _lobby_notes(room, referee) if room.waiting else None
        self.roster: Roster = (
            before.roster if before and before.roster.holds_for(room) else Roster(room, rules)
        )

    def has_member(self, profile_id: str) -> bool:
        return self.roster.you(profile_id) is not OUTSIDER

    def view(self, viewer: str, now: int, to_unix: int, with_actions: bool = False) -> View:
        """The view for a profile id. `to_unix` is what turns game time into Unix time."""
        room, roster = self.room, self.roster
        you = roster.you(viewer)
        inside = you is not OUTSIDER
        game = self._game_views.get(you.follow if you.seat is None else you.seat) if inside else None
        # After a crash the clock resumes from its last heartbeat, which may be before the last command.
        at = now if now > room.at else room.at
        actions = None
        if with_actions:
            actions, awaited = self._offer(you.seat)
            you = replace(you, awaited=awaited)
        # By position, since Python passes this many keywords in a dictionary.
        return View(
            room.code,
            room.game,
            room.version_for(viewer),
            room.phase,
            now + to_unix,
            None if self._deadline is None else self._deadline + to_unix,
            room.capacity,
            room.public,
            room.options,
            room.timings.correspondence,
            room.name,
            room.mode,
            room.rated,
            room.matchmade,
            you,
            roster.players,
            roster.observers,
            lobby=self._notes if inside else None,
            game=None if game is None else at_time(game, at),
            actions=actions,
            result=self._outcome if inside else None,
            reactions=self._on_show(at, to_unix) if inside and roster.reactions else [],
        )

    def awaits(self, profile_id: str) -> bool:
        seat = self.roster.you(profile_id).seat
        return self.room.phase == "playing" and seat is not None and self.referee.awaits(self.room, seat)

    def differs_only_for(self, seat: int, before: "Snapshot") -> bool:
        """Whether the action that led here from `before` has left everyone else with what they had."""
        room, referee = self.room, self.referee
        others = [each for each in range(len(room.players)) if each != seat]
        return (
            room.phase == "playing"
            and not referee.lobby.observers_follow
            and self._deadline == before._deadline
            and all(self._game_views[each] == before._game_views[each] for each in others)
            and referee.shown_besides(room, others) == referee.shown_besides(before.room, others)
        )

    def _offer(self, seat: int | None) -> tuple[Raw, bool]:
        # The state has committed, so a game that cannot list its actions must not hide it.
        with suppress(GameFault):
            if seat is not None and self.room.phase == "playing":
                return self.referee.actions(self.room, seat), self.referee.awaits(self.room, seat)
        return Raw(b"[]"), False

    def _on_show(self, now: int, to_unix: int) -> list[RecentReaction]:
        return [
            RecentReaction(seat, reaction.emoji, reaction.at + to_unix)
            for seat, reaction in self.roster.reactions
            if now - reaction.at < REACTION_SHOWN_MS
        ]


def _outcome(room: Room, result: Result) -> Outcome:
    moves = [RatingMove(shift.before.rating, shift.after.rating) for shift in room.running.shifts or []]
    recorded_as = match_id(room) if result.ranks and not room.sandbox else None
    return Outcome(result.ranks, result.reason, result.points, recorded_as, moves or None)


def _lobby_notes(room: Room, referee: Referee) -> LobbyNotes:
    late, gap = lobby.straggler(room, referee.lobby), rated.gap_in_the_way(room)
    return LobbyNotes(
        min_seats=lobby.fewest_players(room, referee.lobby),
        prompted=room.prompted,
        warned=room.players.index(late) if late else None,
        removal=late is not None and lobby.can_start_without_one(room, referee.lobby),
        last_match=_last_standings(room),
        rating_gap=RatingGap(gap, rated.WIDEST_GAP) if gap else None,
    )


def _last_standings(room: Room) -> list[Placing]:
    if not room.match or not (result := room.match.result):
        return []
    placings = [
        Placing(
            face.alias, face.icon, rank, result.points[seat] if result.points else None, bots.is_bot(face)
        )
        for seat, (face, rank) in enumerate(zip(room.match.lineup, result.ranks, strict=False))
    ]
    return sorted(placings, key=lambda placing: placing.rank)
