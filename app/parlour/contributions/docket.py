"""The proposals, as staff read them."""

from typing import get_args
from uuid import UUID

import msgspec

from parlour.admin.players import name_of
from parlour.admin.staff import Staff
from parlour.catalog.store import Catalogue
from parlour.contributions import proposals, verdicts
from parlour.contributions.documents import ProposalCard, ProposalQuery, ProposalSheet, Status
from parlour.contributions.proposals import NOMINATIONS, PROPOSED_BY
from parlour.db.paging import paged, read_page
from parlour.db.pool import Database
from parlour.games.word_pairs.pairs import normalise
from parlour.wire import Page

_CARD = f"""
    'id', id, 'kind', kind, 'title', title, 'status', status, 'nominations', {NOMINATIONS},
    'changedAt', parlour.unix_ms(changed_at), 'own', {PROPOSED_BY}
"""
_SHEET = f"""
    SELECT json_build_object(
        {_CARD}, 'pairs', pairs, 'category', category, 'records', records,
        'proposers', ARRAY(
            SELECT json_build_object(
                'id', id, 'name', coalesce(username, alias), 'guest', username IS NULL,
                'blocked', blocked_at IS NOT NULL, 'joinedAt', parlour.unix_ms(created_at),
                'at', parlour.unix_ms(at)
            ) FROM (
                SELECT profile, nominated_at FROM parlour.nominations WHERE proposal = p.id
                UNION ALL SELECT p.author, p.created_at
            ) AS proposer (id, at) JOIN parlour.profiles USING (id) ORDER BY at, id LIMIT 50
        ),
        'verdicts', ARRAY(
            SELECT json_build_object(
                'approved', approved, 'onAppeal', on_appeal, 'reason', reason, 'at', parlour.unix_ms(at),
                'judge', CASE WHEN {PROPOSED_BY} THEN NULL WHEN judge IS NULL THEN 'The owner'
                              ELSE {name_of("judge")} END
            ) FROM parlour.verdicts WHERE proposal = p.id ORDER BY number
        ),
        'appeal', CASE WHEN appealed_at IS NOT NULL THEN json_build_object(
            'at', parlour.unix_ms(appealed_at), 'by', {name_of("appellant")}, 'reason', plea
        ) END
    ), word FROM parlour.proposals p WHERE id = %(id)s
"""


def page(db: Database, staff: Staff, query: ProposalQuery) -> Page[ProposalCard]:
    statuses = {
        "waiting": [status for status, least in verdicts.AWAITS.items() if staff.is_at_least(least)],
        "all": list(get_args(Status)),
    }.get(query.status, [query.status])
    rows, total = read_page(
        db,
        query,
        {"statuses": statuses, "kind": query.kind, "profiles": list(staff.own_profiles)},
        item=f"json_build_object({_CARD})",
        source="parlour.proposals WHERE status = ANY (%(statuses)s) AND kind = coalesce(%(kind)s, kind)",
        order="changed_at, id" if query.status == "waiting" else "changed_at DESC, id",
    )
    return paged(msgspec.convert(rows, list[ProposalCard]), query, total)


def sheet(db: Database, catalogue: Catalogue, staff: Staff, proposal_id: UUID) -> ProposalSheet:
    with db.transaction() as connection:
        bar = verdicts.bar(connection, staff, proposals.hold(connection, proposal_id))
        [(found, word)] = connection.execute(
            _SHEET, {"id": proposal_id, "profiles": list(staff.own_profiles)}
        )
    # Moderators play too, and must not be able to look up a word of their own.
    may_know = word and not found["own"] and found["status"] != "gathering"
    prompt_in = _categories_asking(catalogue, word) if may_know else []
    # A record's id spells its prompt, and the word may be its answer.
    if not staff.is_at_least("admin"):
        found["records"] = []
    return msgspec.convert(found | {"bar": bar, "promptIn": prompt_in}, ProposalSheet)


def _categories_asking(catalogue: Catalogue, word: str) -> list[str]:
    asking = {pair.category for pair in catalogue.pairs if normalise(pair.prompt) == word}
    return [name for id, name in catalogue.names.names.items() if id in asking]
