"""What a player may know: their own rights and proposals, with nobody else's words or name."""

from typing import Any, LiteralString
from uuid import UUID

import msgspec

from parlour.catalog.store import GAME
from parlour.contributions.documents import (
    ContributionRights,
    ContributionsExport,
    Kind,
    NominationRights,
    OwnProposal,
    SuggestionRights,
    UnusedNomination,
)
from parlour.contributions.proposals import NOMINATIONS, NOMINATIONS_NEEDED, no_such_proposal
from parlour.db.contribution_retention import NOMINATION_DAYS
from parlour.db.paging import paged, read_page
from parlour.db.pool import Database
from parlour.wire import Page, Paging

SWITCHES: dict[Kind, str] = {"word": "nominations", "suggestion": "suggestions"}
MOST_EXPORTED = 2_000

_LAPSES_AT = f"earned_at + interval '{NOMINATION_DAYS} days'"
UNUSED = f"FROM parlour.nominations WHERE profile = %(profile)s AND proposal IS NULL AND {_LAPSES_AT} > now()"
WINS = "coalesce((SELECT wins FROM parlour.standings WHERE profile = %(profile)s AND game = %(game)s), 0)"
HAS_OPEN = (
    "EXISTS (SELECT FROM parlour.proposals WHERE author = %(profile)s AND status IN ('review', 'appealed'))"
)

_RIGHTS = f"""
    SELECT parlour.is_on('nominations'), count(*), parlour.unix_ms(min({_LAPSES_AT})),
           (array_agg(match ORDER BY earned_at DESC))[1],
           parlour.is_on('suggestions'), {WINS}, parlour.wins_to_suggest(), {HAS_OPEN}
    {UNUSED}
"""
# Those that have had a verdict are news, so the order is by the later of that and the proposing.
_OWN = """(
    SELECT *, greatest(proposed_at, (SELECT max(at) FROM parlour.verdicts WHERE proposal = id)) AS news FROM (
        SELECT proposal, spelling, nominated_at, 'nominations' FROM parlour.nominations
        WHERE profile = %(profile)s AND proposal IS NOT NULL
        UNION ALL
        SELECT id, title, created_at, 'suggestions' FROM parlour.proposals WHERE author = %(profile)s
    ) AS own (id, spelling, proposed_at, switch) JOIN parlour.proposals USING (id)
) AS own"""
_DESCRIBED = f"""json_build_object(
    'id', p.id, 'kind', kind, 'title', spelling, 'pairs', pairs, 'status', status,
    'nominations', {NOMINATIONS}, 'proposedAt', parlour.unix_ms(proposed_at),
    'verdicts', ARRAY(
        SELECT json_build_object(
            'approved', approved, 'onAppeal', on_appeal, 'reason', reason, 'at', parlour.unix_ms(at)
        ) FROM parlour.verdicts WHERE proposal = p.id ORDER BY number
    ),
    'canAppeal', status = 'rejected' AND appealed_at IS NULL,
    'yourAppeal', CASE WHEN appellant = %(profile)s THEN plea END
)"""


def rights(db: Database, profile_id: str) -> ContributionRights:
    [row] = db.rows(_RIGHTS, {"profile": profile_id, "game": GAME})
    nominating, left, lapse, match, suggesting, wins, needed, has_open = row
    return ContributionRights(
        NominationRights(left, lapse, match, NOMINATIONS_NEEDED) if nominating else None,
        SuggestionRights(wins, needed, has_open) if suggesting else None,
    )


def page(db: Database, profile_id: str, query: Paging) -> Page[OwnProposal]:
    return _read(db, "parlour.is_on(switch)", {"profile": profile_id}, query)


def proposal(db: Database, profile_id: str, proposal_id: UUID) -> OwnProposal:
    for found in _read(db, "id = %(id)s", {"profile": profile_id, "id": proposal_id}, Paging()).items:
        return found
    raise no_such_proposal()


def export(db: Database, profile_id: str) -> ContributionsExport:
    """The newest of each, whatever the switches say."""
    values = {"profile": profile_id, "limit": MOST_EXPORTED}
    query = f"SELECT match, round, parlour.unix_ms(earned_at) {UNUSED} ORDER BY 3 DESC, 2 LIMIT %(limit)s"
    unused = [UnusedNomination(*row) for row in db.rows(query, values)]
    return ContributionsExport(_read(db, "true", values, Paging(limit=MOST_EXPORTED)).items, unused)


def _read(db: Database, where: LiteralString, values: dict[str, Any], query: Paging) -> Page[OwnProposal]:
    source = f"{_OWN} WHERE {where}"
    rows, total = read_page(db, query, values, item=_DESCRIBED, source=source, order="news DESC, id")
    return paged(msgspec.convert(rows, list[OwnProposal]), query, total)
