"""Guests and accounts, as staff see them."""

from typing import Annotated, Any, Literal, LiteralString, get_args
from uuid import UUID

from msgspec import Meta

from parlour.admin.staff import Measure, Role, Staff, objection
from parlour.db.paging import paged, read_page
from parlour.db.pool import Database
from parlour.errors import Refusal
from parlour.identity.profiles import Icon
from parlour.wire import Page, Paging, Reply


class UserQuery(Paging, kw_only=True):
    search: Annotated[str, Meta(max_length=254)] | None = None
    """Part of a name. For an admin, also a whole email."""
    kind: Literal["guest", "account", "staff"] | None = None
    blocked: bool | None = None


class Block(Reply):
    at: int
    reason: str | None


class UserSheet(Reply):
    id: UUID
    alias: str
    icon: Icon
    username: str | None
    picture: str | None
    role: Role
    joined_at: int
    matches: int
    email: str | None
    """Only an admin is told."""
    block: Block | None
    can: list[Measure]
    """What the caller may do to this player."""


_SHEET = """json_build_array(
    id, alias, icon, username, picture, role, parlour.unix_ms(created_at),
    (SELECT count(*) FROM parlour.seats WHERE profile = p.id),
    (SELECT email FROM parlour.accounts WHERE profile = p.id AND %(emails)s),
    parlour.unix_ms(blocked_at), block_reason, parlour.is_on('roles')
)"""
_KINDS = {"guest": "username IS NULL", "account": "username IS NOT NULL", "staff": "role <> 'user'"}
_NAMED = """(
    strpos(lower(alias), lower(%(search)s)) > 0 OR strpos(lower(username), lower(%(search)s)) > 0
    OR id = (SELECT profile FROM parlour.accounts WHERE email = lower(%(search)s) AND %(emails)s)
)"""


def name_of(profile_id: LiteralString) -> LiteralString:
    """SQL for what staff know a player by. It is null once they have been deleted."""
    return f"(SELECT coalesce(username, alias) FROM parlour.profiles WHERE profiles.id = {profile_id})"


def no_such_player() -> Refusal:
    return Refusal("USER_NOT_FOUND", "There is no such player.")


def search(db: Database, staff: Staff, query: UserQuery) -> Page[UserSheet]:
    """The newest first."""
    text = (query.search or "").strip()
    conditions = [
        _NAMED if text else "true",
        _KINDS[query.kind] if query.kind else "true",
        "true" if query.blocked is None else "(blocked_at IS NOT NULL) = %(blocked)s",
    ]
    return _read(db, staff, " AND ".join(conditions), {"search": text, "blocked": query.blocked}, query)


def sheet(db: Database, staff: Staff, profile_id: UUID) -> UserSheet:
    for found in _read(db, staff, "id = %(id)s", {"id": profile_id}, Paging()).items:
        return found
    raise no_such_player()


def _read(
    db: Database, staff: Staff, where: LiteralString, values: dict[str, Any], query: Paging
) -> Page[UserSheet]:
    values = values | {"emails": staff.is_at_least("admin")}
    source, order = f"parlour.profiles WHERE {where}", "created_at DESC, id DESC"
    rows, total = read_page(db, query, values, item=_SHEET, source=source, order=order)
    return paged([_sheet(staff, row) for row in rows], query, total)


def _sheet(staff: Staff, row: list[Any]) -> UserSheet:
    *shown, blocked_at, reason, roles_on = row
    block = None if blocked_at is None else Block(blocked_at, reason)
    found = UserSheet(*shown, block, [])  # type: ignore[call-arg]
    pointless: dict[Measure, bool] = {
        "block": block is not None,
        "unblock": block is None,
        "set_role": not found.username or (found.role == "user" and (block is not None or not roles_on)),
    }
    found.can = [
        measure
        for measure in get_args(Measure)
        if not pointless.get(measure) and not objection(staff, measure, str(found.id), found.role)
    ]
    return found
