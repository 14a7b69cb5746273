"""Reading the audit log."""

from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta

from parlour.admin.audit import Event
from parlour.admin.players import name_of
from parlour.admin.staff import Rank
from parlour.db.paging import paged, read_page
from parlour.db.pool import Database
from parlour.wire import Page, Paging, Reply

Instant = Annotated[int, Meta(ge=0, le=253_402_300_799_999)]
Name = Annotated[str, Meta(max_length=200)]


class AuditQuery(Paging, kw_only=True):
    limit: Annotated[int, Meta(ge=1, le=200)] = 50
    event: Event | None = None
    actor: Name | None = None
    """`owner`, `system`, a player's id, or `@` and a username."""
    target: Name | None = None
    """A target's id, or `@` and a username."""
    match: UUID | None = None
    since: Instant | None = None
    until: Instant | None = None
    """The first instant that is left out."""


class AuditActor(Reply):
    id: UUID | None
    """Null for the owner and the system."""
    name: str | None
    """Null for them too, and once the player has been deleted."""
    role: Rank | None
    """As it was then. Null for the system."""


class AuditTarget(Reply):
    kind: str
    id: str
    name: str | None


class AuditEntry(Reply):
    id: int
    at: int
    event: str
    actor: AuditActor
    target: AuditTarget | None
    match_id: UUID | None
    reason: str | None
    details: dict[str, Any]


_CONDITIONS = {
    "event": "event = %(event)s",
    "actor": "actor = %(actor)s::uuid",
    "role": "actor_role = %(role)s",
    "target": "target_id = %(target)s",
    "match": "match = %(match)s",
    "since": "at >= to_timestamp(%(since)s / 1000.0)",
    "until": "at < to_timestamp(%(until)s / 1000.0)",
}
_TITLE = "SELECT title FROM parlour.proposals WHERE proposals.id = target_id::uuid"
_ENTRY = f"""json_build_array(
    id, parlour.unix_ms(at), event, match, reason, details,
    json_build_array(actor, {name_of("actor")}, nullif(actor_role, 'system')),
    json_build_array(target_kind, target_id, CASE
        WHEN target_kind = 'player' THEN {name_of("target_id::uuid")}
        WHEN target_kind IN ('word', 'suggestion') THEN ({_TITLE})
        ELSE target_label
    END)
)"""
_NOBODY = str(UUID(int=0))


def entries(db: Database, query: AuditQuery) -> Page[AuditEntry]:
    """The newest first."""
    values: dict[str, object] = {name: getattr(query, name) for name in ("event", "match", "since", "until")}
    values["target"] = query.target and _id_of(db, query.target)
    if query.actor in ("owner", "system"):
        values["role"] = query.actor
    elif query.actor:
        values["actor"] = _as_uuid(_id_of(db, query.actor))
    where = " AND ".join(_CONDITIONS[name] for name, value in values.items() if value is not None) or "true"
    source = f"parlour.audit WHERE {where}"
    rows, total = read_page(db, query, values, item=_ENTRY, source=source, order="id DESC")
    found = [
        AuditEntry(
            number, at, event, AuditActor(*who), AuditTarget(*what) if what[0] else None, match, why, details
        )
        for number, at, event, match, why, details, who, what in rows
    ]
    return paged(found, query, total)


def _id_of(db: Database, named: str) -> str:
    if not named.startswith("@"):
        return named
    rows = db.rows("SELECT id::text FROM parlour.profiles WHERE lower(username) = lower(%s)", [named[1:]])
    return rows[0][0] if rows else _NOBODY


def _as_uuid(text: str) -> str:
    try:
        return str(UUID(text))
    except ValueError:
        return _NOBODY
