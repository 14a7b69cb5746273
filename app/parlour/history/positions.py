"""What the public is shown of a moment in a finished match."""

from parlour.history.chapters import Moment
from parlour.history.documents import Cause, MatchPlayer, MatchRecord, PublicAction, ReplayPosition
from parlour.ratings.tiers import tiered
from parlour.rooms.rules.countdowns import at_time
from parlour.rooms.rules.documents import Outcome, PlayerCard, View, You
from parlour.rooms.rules.model import Member
from parlour.rooms.rules.referee import Referee
from parlour.rooms.rules.revisions import Revision


def public_action(moment: Moment) -> PublicAction | None:
    room, step, announced = moment
    if announced is None or step is None or step.seat is None:
        return None
    return PublicAction(room.running.revision, step.seat, room.at - room.running.started, announced)


def position(record: MatchRecord, moment: Moment, referee: Referee) -> ReplayPosition:
    """It is made up field by field, so that nothing of the room gets in, and no seat is ever followed."""
    room, match = moment.room, moment.room.running
    to_unix = record.finished_at - (record.duration_ms or 0) - match.started
    view = View(
        code="",
        game_id=record.game_id,
        version=match.revision,
        phase=room.phase,
        now=room.at + to_unix,
        deadline=None if match.deadline is None else match.deadline + to_unix,
        capacity=room.capacity,
        public=record.public,
        options=record.options,
        correspondence=referee.read_options(record.options).correspondence,
        name=None,
        mode=record.mode,
        rated=record.rated,
        matchmade=False,
        you=You("observer", None, None, None, []),
        players=list(map(_card, record.players, room.players)),
        observers=[],
        lobby=None,
        game=at_time(referee.public_view(room), room.at),
        actions=None,
        result=_outcome(record) if match.result else None,
        reactions=[],
    )
    assert record.final_revision is not None
    return ReplayPosition(
        match.revision,
        record.final_revision,
        room.at - match.started,
        _cause(moment.step),
        public_action(moment),
        view,
    )


def _cause(step: Revision | None) -> Cause:
    if step is None:
        return "setup"
    return "timeout" if step.event is None else "action" if isinstance(step.event, dict) else "presence"


def _card(player: MatchPlayer, member: Member) -> PlayerCard:
    return PlayerCard(
        seat=player.seat,
        alias=member.profile.alias,
        icon=member.profile.icon,
        ready=True,
        away=member.status != "here",
        left=member.status == "left",
        bot=player.bot,
        wants_rematch=False,
        username=player.username,
        picture=player.picture,
        rating=tiered(player.rating.before) if player.rating else None,
    )


def _outcome(record: MatchRecord) -> Outcome:
    players = record.players
    return Outcome(
        ranks=[player.rank for player in players],
        reason=record.reason,
        points=[player.points for player in players if player.points is not None] or None,
        match_id=record.id,
        ratings=[player.rating for player in players if player.rating] or None,
    )
