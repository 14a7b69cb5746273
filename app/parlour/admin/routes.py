"""Signing in to the console, and administering players and the site."""

from typing import Annotated
from uuid import UUID

from flask import request
from msgspec import Meta

from parlour.admin import audit_log, measures, players, sessions, switches
from parlour.admin.api import SETS_STAFF_COOKIE, STAFF_SESSION, AdminApi, staff_if_any
from parlour.admin.audit_log import AuditEntry, AuditQuery
from parlour.admin.measures import Explained, RoleChange
from parlour.admin.players import UserQuery, UserSheet
from parlour.admin.staff import Admin, Moderator, Owner, Rank
from parlour.admin.switches import SwitchChange, Switches
from parlour.http.peers import STAFF_COOKIE
from parlour.identity.sessions import Caller
from parlour.node import Node
from parlour.wire import Page, Reply, Request


class StaffCard(Reply):
    name: str
    role: Rank


class ConsoleDoor(Reply):
    staff: StaffCard | None
    """Who is signed in to the console."""
    github: bool
    """Whether the owner signs in with GitHub. Otherwise it is by a link."""
    account: str | None
    """The username of the account that is playing in this browser, if it has a role."""


class OwnerLink(Request, kw_only=True):
    token: Annotated[str, Meta(max_length=64)]


def routes(node: Node) -> AdminApi:
    api = AdminApi("admin", node)
    db = node.db

    def door(staff_token: str | None = None, account: str | None = None) -> ConsoleDoor:
        staff = staff_if_any(node, staff_token)
        card = StaffCard(staff.name, staff.role) if staff else None
        return ConsoleDoor(card, node.settings.owner_github_id is not None, account)

    def enter(staff_token: str) -> ConsoleDoor:
        STAFF_SESSION.set(staff_token)
        return door(staff_token)

    @api.get("/session")
    def session(caller: Caller | None) -> ConsoleDoor:
        """Who is signed in to the console, and the ways in."""
        has_role = caller is not None and sessions.role_of(db, caller) != "user"
        return door(account=caller.profile.username if caller and has_role else None)

    @api.post("/session", headers=SETS_STAFF_COOKIE)
    def enter_as_account(caller: Caller) -> ConsoleDoor:
        """Sign in to the console with an account that has a role. Logging out ends this session too."""
        return enter(sessions.open_for_account(db, caller))

    @api.post("/link", refusals=["INVALID_CREDENTIALS"], headers=SETS_STAFF_COOKIE)
    def enter_by_link(body: OwnerLink) -> ConsoleDoor:
        """Sign in as the owner, with the token from `parlour admin link`."""
        return enter(sessions.redeem_link(db, node.settings, body.token))

    @api.delete("/session", headers=SETS_STAFF_COOKIE)
    def leave() -> None:
        """Sign out of the console."""
        if staff_token := request.cookies.get(STAFF_COOKIE):
            sessions.close(db, staff_token)
        STAFF_SESSION.set(None)

    @api.get("/users")
    def users(staff: Moderator, query: UserQuery) -> Page[UserSheet]:
        """Guests and accounts, the newest first."""
        return players.search(db, staff, query)

    @api.get("/users/<uuid:user_id>", refusals=["USER_NOT_FOUND"])
    def user(staff: Moderator, user_id: UUID) -> UserSheet:
        """One guest or account."""
        return players.sheet(db, staff, user_id)

    @api.post("/users/<uuid:user_id>/block", refusals=["USER_NOT_FOUND"])
    def block(staff: Moderator, user_id: UUID, body: Explained) -> UserSheet:
        """End a player's sessions, close their connections, take them out of the queues, and keep them out.

        It awards no win and hides no public record. Only an admin blocks a moderator, and nobody an admin.
        """
        measures.block(node, staff, user_id, body.reason)
        return players.sheet(db, staff, user_id)

    @api.post("/users/<uuid:user_id>/unblock", refusals=["USER_NOT_FOUND"])
    def unblock(staff: Moderator, user_id: UUID, body: Explained) -> UserSheet:
        """Let an account log in again. No session comes back."""
        measures.unblock(node, staff, user_id, body.reason)
        return players.sheet(db, staff, user_id)

    @api.post("/users/<uuid:user_id>/reset-alias", refusals=["USER_NOT_FOUND"])
    def reset_alias(staff: Moderator, user_id: UUID, body: Explained) -> UserSheet:
        """Give a guest a made-up alias, or take away an account's display name and picture."""
        measures.reset_alias(node, staff, user_id, body.reason)
        return players.sheet(db, staff, user_id)

    @api.post("/users/<uuid:user_id>/role", refusals=["USER_NOT_FOUND"])
    def set_role(staff: Admin, user_id: UUID, body: RoleChange) -> UserSheet:
        """Give an account a role, once the owner has turned roles on, or take one away."""
        measures.set_role(node, staff, user_id, body.role, body.reason)
        return players.sheet(db, staff, user_id)

    @api.get("/switches")
    def read_switches(staff: Moderator) -> Switches:
        """Which features are on."""
        return switches.read(db)

    @api.patch("/switches")
    def change_switches(staff: Owner, body: SwitchChange) -> Switches:
        """Turn features on or off, on every server at once."""
        return switches.change(db, staff, body)

    @api.get("/audit")
    def audit(staff: Admin, query: AuditQuery) -> Page[AuditEntry]:
        """The audit log, the newest first."""
        return audit_log.entries(db, query)

    return api
