"""Routes that only staff may call."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any, get_args

from flask import request
from msgspec.structs import replace

from parlour.admin import sessions
from parlour.admin.staff import Rank, Staff, forbidden
from parlour.errors import Refusal
from parlour.http.api import Api
from parlour.http.cookies import Cookie
from parlour.http.exchange import token
from parlour.http.operation import Operation
from parlour.http.peers import STAFF_COOKIE, origin_allowed
from parlour.identity.cookies import WAITING_GUEST
from parlour.node import Node

PREFIX = "/api/admin"
STAFF_SESSION = Cookie(STAFF_COOKIE, timedelta(days=sessions.SESSION_DAYS), PREFIX, "Strict")
SETS_STAFF_COOKIE = {"Set-Cookie": "The console's token."}


class AdminApi(Api):
    """A handler may also take `staff`, annotated with the least role that may call it."""

    def __init__(self, name: str, node: Node) -> None:
        super().__init__(name, node, PREFIX)
        self.before_request(self._check_origin)

    def _check_origin(self) -> None:
        """Other origins that the operator has listed may play, but may not borrow the console's cookie."""
        if not origin_allowed(request.environ, replace(self._node.settings, origins=())):
            raise forbidden("The console takes requests only from its own pages.", "origin")

    def _readers(self, operation: Operation) -> dict[str, Callable[[], Any]]:
        readers = super()._readers(operation)
        if "staff" not in operation.types:
            return readers
        # First, so that nobody else learns even whether their request was well formed.
        return {"staff": partial(require_staff, self._node, get_args(operation.types["staff"])[1])} | readers


def staff_if_any(node: Node, sent: str | None = None) -> Staff | None:
    playing = [token(), request.cookies.get(WAITING_GUEST.name)]
    return sessions.find(node.db, node.settings, sent or request.cookies.get(STAFF_COOKIE), playing)


def require_staff(node: Node, least: Rank) -> Staff:
    if (staff := staff_if_any(node)) is None:
        raise Refusal("UNAUTHENTICATED", "This needs a session in the console.")
    node.limits.staff_request(staff.profile_id or "owner")
    if not staff.is_at_least(least):
        raise forbidden(f"This needs the role {least}.", "role")
    return staff
