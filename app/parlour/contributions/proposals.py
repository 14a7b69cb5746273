"""A proposal in the database. Whoever changes one holds it, and audits the change with it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple
from uuid import UUID

from parlour.admin import audit
from parlour.admin.staff import Staff
from parlour.contributions.documents import Kind, Status
from parlour.db.pool import Connection
from parlour.errors import Refusal

NOMINATIONS_NEEDED = 10

# These are about a proposal `p`.
NOMINATIONS = "(SELECT count(*) FROM parlour.nominations WHERE proposal = p.id)"
PROPOSED_BY = """(
    (p.author = ANY (%(profiles)s::uuid[])) IS TRUE
    OR EXISTS (SELECT FROM parlour.nominations WHERE proposal = p.id AND profile = ANY (%(profiles)s::uuid[]))
)"""


class Proposal(NamedTuple):
    id: UUID
    kind: Kind
    status: Status
    was_appealed: bool
    appellant: str | None
    plea: str | None
    category: str | None
    records: list[str | None]


def no_such_proposal() -> Refusal:
    return Refusal("NOT_FOUND", "There is no such proposal.")


def hold(connection: Connection, proposal_id: UUID) -> Proposal:
    row = connection.execute(
        """SELECT id, kind, status, appealed_at IS NOT NULL, appellant::text, plea, category, records
           FROM parlour.proposals WHERE id = %s FOR NO KEY UPDATE""",
        [proposal_id],
    ).fetchone()
    if row is None:
        raise no_such_proposal()
    return Proposal(*row)


def is_proposed_by(connection: Connection, proposal: Proposal, profiles: Collection[str]) -> bool:
    """A statement of its own, so that it sees whoever nominated while `hold` waited."""
    query = f"SELECT FROM parlour.proposals p WHERE id = %(id)s AND {PROPOSED_BY}"
    return connection.execute(query, {"id": proposal.id, "profiles": list(profiles)}).rowcount > 0


def move(connection: Connection, proposal: Proposal, status: Status) -> None:
    query = "UPDATE parlour.proposals SET status = %s, changed_at = now() WHERE id = %s"
    connection.execute(query, [status, proposal.id])


def note(
    connection: Connection,
    actor: Staff | None,
    event: audit.Event,
    proposal: Proposal,
    *,
    reason: str | None = None,
    details: Mapping[str, object] | None = None,
    match: UUID | None = None,
) -> None:
    """The log cannot be edited, so it is given none of a player's words. It looks the title up."""
    target = audit.Target(proposal.kind, str(proposal.id))
    audit.record(connection, actor, event, target=target, reason=reason, details=details, match=match)
