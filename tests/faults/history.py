"""What the database says happened, read in one snapshot and replayed through the pure rules."""

from bisect import bisect_right
from collections import defaultdict
from functools import cache
from pathlib import Path

import msgspec
from psycopg.rows import namedtuple_row

from parlour.db.pool import connect
from parlour.registry import load_games
from parlour.rooms.rules.bots import next_to_move
from parlour.rooms.rules.referee import Referee
from parlour.rooms.rules.timers import next_timer
from tests.faults.story import Story
from tests.support import FILL
from tests.support.database import sql

BIDS = Path(__file__).with_name("bids.py")

_TABLES = {
    "rooms": """SELECT code, game, state, seq, phase, players, capacity, failed_ticks, set_aside,
                       CASE WHEN due_at IS NOT NULL THEN greatest(due_at, put_off_to) END AS due_at
                FROM parlour.rooms""",
    "journal": """SELECT room, seq, version, actor::text, command_id::text, entry::text, written
                  FROM parlour.journal ORDER BY room, seq""",
    "members": "SELECT room, profile::text, away, seated FROM parlour.members",
    "matches": """SELECT id, room, number, game, mode, rated, result, duration_ms, final_revision, seats.*,
                         extract(epoch FROM finished_at)::float8 * 1000 AS finished
                  FROM parlour.matches m, LATERAL (
                      SELECT array_agg(profile::text ORDER BY seat) AS players,
                             array_agg(outcome ORDER BY seat) AS outcomes,
                             array_agg(ARRAY[rating_before, rating_after] ORDER BY seat) AS ratings
                      FROM parlour.seats WHERE match = m.id
                  ) AS seats""",
    "ratings": """SELECT profile::text, game, mode, ARRAY[rating, deviation, volatility] AS standing,
                         ARRAY[games, wins, losses, draws] AS tally FROM parlour.ratings""",
    "rating_changes": """SELECT profile::text, match, number, outcome, before, after
                         FROM parlour.rating_changes""",
    "queue_changes": """SELECT profile::text, ticket::text, game, mode, rated, state, room, joined_at,
                               last_seen, written FROM public.queue_changes ORDER BY number""",
    "standings": "SELECT profile::text, game, matches, wins, points, first_win_at FROM parlour.standings",
    "shifts": "SELECT since, skipped FROM public.shifts ORDER BY since",
}


class Rules:
    """The games as their authors wrote them, whatever the servers may be running."""

    def __init__(self, url):
        @cache
        def content(game, number, record_type):
            query = "SELECT records::text FROM parlour.editions WHERE game = %s AND number = %s"
            return msgspec.json.decode(sql(url, query, [game, number])[0][0], type=list[record_type])

        self.referees = {game.id: Referee(game, content) for game in load_games([FILL, BIDS])}

    def due_at(self, room):
        return self.next_due(room)[0]

    def next_due(self, room):
        """When, and the seat if it is a bot's move. In a tie, a timer goes first."""
        timer, thinking = next_timer(room, self.referees[room.game].lobby), next_to_move(room)
        if thinking and (not timer or thinking[0] < timer.at):
            return thinking
        return timer and timer.at, None


class History:
    def __init__(self, url, rules, record):
        with connect(url) as connection, connection.transaction():
            connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            cursor = connection.cursor(row_factory=namedtuple_row)
            tables = {name: cursor.execute(query).fetchall() for name, query in _TABLES.items()}
        self.rules = rules
        self.journal = tables["journal"]
        self.members = tables["members"]
        self.matches = tables["matches"]
        self.standings = tables["standings"]
        self.ratings = tables["ratings"]
        self.rating_changes = tables["rating_changes"]
        self.queue_changes = tables["queue_changes"]
        self.shifts = tables["shifts"]
        journals = grouped(self.journal, lambda row: row.room)
        bodies = (attempt.call.body or {} for attempt in record.attempts)
        sent = {body["id"]: body["action"] for body in bodies if "action" in body}
        self.stories = {
            room.code: Story(room, journals[room.code], rules.referees[room.game], sent)
            for room in tables["rooms"]
        }

    def shift_at(self, unix_time):
        """The last change, by then, in how far the game clock is behind Unix time."""
        return self.shifts[bisect_right(self.shifts, unix_time, key=lambda shift: shift.since) - 1]


def is_bot(actor):
    """Whether the journal names one of the server's own bots, and not one of the suite's players."""
    return actor is not None and actor.startswith("00000000-0000-0000")


def grouped(items, key):
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
