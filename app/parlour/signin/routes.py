"""The addresses that a browser visits to sign in elsewhere. Each answers with where to go next."""

import re
from urllib.parse import urlencode

from flask import request
from msgspec.structs import replace
from werkzeug.exceptions import NotFound

from parlour.admin import sessions
from parlour.admin.api import STAFF_SESSION
from parlour.errors import Refusal
from parlour.http.api import Api
from parlour.http.exchange import set_header
from parlour.http.operation import Declared
from parlour.http.peers import address_of, cookie_token
from parlour.identity.cookies import set_login_cookie
from parlour.node import Node
from parlour.signin import accounts
from parlour.signin.providers import GitHub, OpenId
from parlour.signin.trips import Homecoming, Luggage, Trip, TripFailed

_REDIRECT: Declared = {"status": 303, "refusals": ["NOT_FOUND"], "headers": {"Location": "Where to go."}}
# A browser reads a backslash as a slash, and two slashes as another site.
_OWN_PAGE = re.compile(r"/(?!/|(api|login|register|reset)\b)[!-\[\]-~]{0,500}")


def routes(node: Node) -> Api:
    api = Api("signin", node)
    settings = node.settings
    to_github = Trip(GitHub(settings), "/api/admin/github/callback")
    to_provider = Trip(OpenId(settings), "/api/oidc/callback")

    def admit(configured: object) -> None:
        if not configured:
            raise NotFound
        node.limits.sign_in(address_of(request.environ))

    @api.get("/admin/github", **_REDIRECT)
    def leave_for_github() -> None:
        """Begin the owner's sign-in, where a GitHub app is configured."""
        admit(settings.owner_github_id)
        try:
            _go_to(to_github.leave(Luggage()))
        except TripFailed as failure:
            _go_to(f"/admin?error={failure.why}")

    @api.get("/admin/github/callback", **_REDIRECT)
    def return_from_github(query: Homecoming) -> None:
        """Where GitHub sends the browser back. It goes on to `/admin`, with an `error` if it is refused."""
        admit(settings.owner_github_id)
        try:
            github_id, _ = to_github.come_back(query)
        except TripFailed as failure:
            return _go_to(f"/admin?error={failure.why}")
        if int(github_id) != settings.owner_github_id:
            return _go_to("/admin?error=not_owner")
        with node.db.transaction() as connection:
            token = sessions.open_for_owner(connection, settings.owner_github_id)
        STAFF_SESSION.set(token)
        return _go_to("/admin")

    @api.get("/oidc", **_REDIRECT)
    def leave_for_provider(query: Luggage) -> None:
        """Begin a player's sign-in, where an OpenID Connect provider is configured."""
        admit(settings.sign_in_with)
        try:
            _go_to(to_provider.leave(replace(query, next=_own_page(query))))
        except TripFailed as failure:
            _back_to_login(failure.why, failure.luggage)

    @api.get("/oidc/callback", **_REDIRECT)
    def return_from_provider(query: Homecoming) -> None:
        """Where the provider sends the browser back. It goes on to `next`, or to `/login` with an `error`."""
        admit(settings.sign_in_with)
        try:
            subject, luggage = to_provider.come_back(query)
        except TripFailed as failure:
            return _back_to_login(failure.why, failure.luggage)
        presented = node.sessions.read(cookie_token(request.environ))
        try:
            token, is_new = accounts.log_in(node.db, settings.oidc_issuer or "", subject, luggage, presented)
        except Refusal as refusal:
            why = {"ACCOUNT_BLOCKED": "blocked", "FORBIDDEN": "closed"}.get(refusal.code, "failed")
            return _back_to_login(why, luggage)
        set_login_cookie(token)
        # A newcomer who was on the way to nowhere in particular is shown the name that they were given.
        return _go_to("/profile" if is_new and _own_page(luggage) == "/" else _own_page(luggage))

    return api


def _own_page(luggage: Luggage) -> str:
    return luggage.next if _OWN_PAGE.fullmatch(luggage.next) and "/." not in luggage.next else "/"


def _back_to_login(why: str, luggage: Luggage) -> None:
    _go_to(f"/login?{urlencode({'error': why, 'next': _own_page(luggage)})}")


def _go_to(address: str) -> None:
    set_header("Location", address)
