"""History's part of an account's data download."""

from typing import Any
from uuid import UUID

from parlour.db.pool import Database
from parlour.history.documents import Statistics
from parlour.history.statistics import statistics_of
from parlour.rooms.records import Verdict
from parlour.wire import Reply

_PLAYED = """
    SELECT m.id, m.game, m.mode, m.rated, m.public, parlour.unix_ms(m.finished_at), m.duration_ms, m.turns,
           m.result, own.seat, own.outcome,
           ARRAY(SELECT alias FROM parlour.seats WHERE match = m.id ORDER BY seat)
    FROM parlour.seats own JOIN parlour.matches m ON m.id = own.match
    WHERE own.profile = %s ORDER BY own.finished_at DESC, own.match DESC LIMIT %s
"""


class PlayedMatch(Reply):
    id: UUID
    game_id: str
    mode: str
    rated: bool
    public: bool
    finished_at: int
    duration_ms: int
    turns: int | None
    result: dict[str, Any]
    """As the game gave it, with `ranks` and `reason`."""
    seat: int
    outcome: Verdict
    players: list[str | None]
    """Their names as they were then, by seat."""


class HistoryExport(Reply):
    statistics: Statistics
    matches: list[PlayedMatch]
    """The latest 10,000, oldest first. The statistics count them all."""


def of(db: Database, profile_id: str, most: int = 10_000) -> HistoryExport:
    played = [PlayedMatch(*row) for row in db.rows(_PLAYED, [profile_id, most])]
    return HistoryExport(statistics_of(db, profile_id), played[::-1])
