"""How often each pair is solved at each stage, and what may be concluded from so many tries."""

from collections.abc import Collection, Sequence

import msgspec

from parlour import wilson
from parlour.catalog.documents import Solves, Verdict
from parlour.catalog.store import GAME
from parlour.db.pool import Connection, Database
from parlour.games.word_pairs.state import OUTCOMES

# Those at one table hear each other, so this is more than one full room.
ENOUGH_TRIES = 12
HARD_IF_UNSOLVED = 0.5
EASY_IF_AT_ONCE = 0.8

Counts = Sequence[int]
"""In the order of OUTCOMES."""
UNPLAYED: Counts = (0,) * len(OUTCOMES)

_COUNTS = """
    SELECT coalesce(json_object_agg(subject, counts), '{}')::text FROM (
        SELECT subject, ARRAY(
            SELECT coalesce(counts[array_position(outcomes, wanted)], 0)
            FROM unnest(%(outcomes)s::text[]) AS wanted
        ) AS counts
        FROM (
            SELECT subject, array_agg(outcome) AS outcomes, array_agg(count) AS counts FROM parlour.tallies
            WHERE game = %(game)s AND (%(riddles)s::text[] IS NULL OR subject = ANY (%(riddles)s))
            GROUP BY subject
        ) AS gathered
    ) AS ordered
"""
# A row that a finishing match holds is left, so that an edit never stands in a match's way.
_FORGET = """
    DELETE FROM parlour.tallies WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM parlour.tallies WHERE game = %s AND subject = ANY (string_to_array(%s, ' '))
        FOR UPDATE SKIP LOCKED
    ))
"""


def counts_of(db: Database, riddles: list[str] | None = None) -> dict[str, Counts]:
    """Of those riddles that have been played. By default, all of them."""
    [(counts,)] = db.rows(_COUNTS, {"game": GAME, "riddles": riddles, "outcomes": list(OUTCOMES)})
    return msgspec.json.decode(counts, type=dict[str, Counts])


def forget(connection: Connection, riddles: Collection[str]) -> None:
    if riddles:
        connection.execute(_FORGET, [GAME, " ".join(riddles)])


def described(counts: Counts) -> Solves:
    return Solves(sum(counts), list(counts[:-1]), counts[-1], verdict(counts))


def verdict(counts: Counts) -> Verdict:
    if sum(counts) < ENOUGH_TRIES:
        return "too_few"
    if least_share(counts, "unsolved") > HARD_IF_UNSOLVED:
        return "hard"
    return "easy" if least_share(counts, "stage0") > EASY_IF_AT_ONCE else "fair"


def least_share(counts: Counts, outcome: str) -> float:
    tries = sum(counts)
    return wilson.interval(counts[OUTCOMES.index(outcome)], tries)[0] if tries else 0
