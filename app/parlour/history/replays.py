"""Replays and lists of actions, made from a match's chapters whenever they are asked for."""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from uuid import UUID

from parlour.db.paging import paged
from parlour.db.pool import Database
from parlour.errors import Refusal
from parlour.history.chapters import Chapter, Moment, moments, unavailable
from parlour.history.documents import MatchRecord, PublicAction, ReplayPosition
from parlour.history.positions import position, public_action
from parlour.identity.profiles import ICONS, Profile
from parlour.registry.vetting import overrides
from parlour.rooms.rules.referee import Referee
from parlour.telemetry import metrics
from parlour.wire import Page, Paging

log = logging.getLogger(__name__)

REMEMBERED_ACTION_LISTS = 64

# Those that hold the revisions wanted, and the one before them to start from.
_CHAPTERS = """
    SELECT revision, checkpoint, steps FROM parlour.chapters
    WHERE match = %(id)s AND revision BETWEEN (
        SELECT coalesce(max(revision), 0) FROM parlour.chapters WHERE match = %(id)s AND revision < %(first)s
    ) AND (
        SELECT min(revision) FROM parlour.chapters WHERE match = %(id)s AND revision >= %(last)s
    )
    ORDER BY revision
"""


class Replays:
    def __init__(self, db: Database, referees: Mapping[str, Referee]) -> None:
        self._db = db
        self._referees = referees
        # To count a match's public actions takes all of its steps, so its further pages come from here.
        self._announced = lru_cache(REMEMBERED_ACTION_LISTS)(self._announce_all)

    def position(self, record: MatchRecord, revision: int) -> ReplayPosition:
        if (final := record.final_revision) is not None and revision > final:
            problem = f"Expected `int` <= {final} - at `$.revision`"
            raise Refusal("INVALID_REQUEST", problem, finalRevision=final)
        with self._replaying(record) as (referee, _):
            [moment] = self._moments(record.id, referee, _lineup(record), range(revision, revision + 1))
            return position(record, moment, referee)

    def positions(self, record: MatchRecord, query: Paging) -> Page[ReplayPosition]:
        with self._replaying(record) as (referee, final):
            wanted = range(final + 1)[query.offset :][: query.limit]
            found = self._moments(record.id, referee, _lineup(record), wanted)
            return paged([position(record, moment, referee) for moment in found], query, final + 1)

    def actions(self, record: MatchRecord, query: Paging) -> Page[PublicAction]:
        with self._replaying(record) as (referee, final):
            speaks = overrides(type(referee.game), "announce")
            actions = self._announced(record.id, referee, _lineup(record), final) if speaks else []
            return paged(actions[query.offset : query.offset + query.limit], query, len(actions))

    @contextmanager
    def _replaying(self, record: MatchRecord) -> Iterator[tuple[Referee, int]]:
        """The game's referee and the final revision."""
        if not (referee := self._referees.get(record.game_id)):
            raise unavailable("game_withdrawn")
        if not record.replayable or record.final_revision is None:
            raise unavailable("not_kept")
        try:
            with metrics.replays.time():
                yield referee, record.final_revision
        except Refusal as refusal:
            if refusal.code == "SERVICE_LIMIT":
                raise
            # What the rules say in refusing a step may tell one of the game's secrets.
            told = refusal if refusal.code == "REPLAY_UNAVAILABLE" else unavailable("rules_changed")
            log.warning("The match %s of %s cannot be replayed. %s", record.id, record.game_id, told)
            raise told from None

    def _announce_all(
        self, match_id: UUID, referee: Referee, lineup: tuple[Profile, ...], final: int
    ) -> list[PublicAction]:
        every = self._moments(match_id, referee, lineup, range(final + 1))
        return [action for moment in every if (action := public_action(moment))]

    def _moments(
        self, match_id: UUID, referee: Referee, lineup: tuple[Profile, ...], wanted: range
    ) -> Iterator[Moment]:
        if not wanted:
            return
        rows = self._db.rows(_CHAPTERS, {"id": match_id, "first": wanted[0], "last": wanted[-1]})
        if not rows:
            raise unavailable("corrupt")
        previous = None
        for chapter in map(Chapter._make, rows):
            if chapter.revision >= wanted[0]:
                yield from moments(previous, chapter, referee, lineup, wanted)
                # On a standing server this lets other rooms' moves in, however long the match was.
                time.sleep(0)
            previous = chapter


def _lineup(record: MatchRecord) -> tuple[Profile, ...]:
    """Someone who has deleted their account has an empty name."""
    return tuple(Profile(str(each.seat), each.alias or "", each.icon or ICONS[0]) for each in record.players)
