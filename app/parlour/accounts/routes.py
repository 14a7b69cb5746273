"""Accounts over HTTP."""

from flask import request

from parlour.accounts import editing, erasure, export
from parlour.accounts.forms import (
    AccountChange,
    AccountDeletion,
    Credentials,
    PasswordChange,
    PasswordReset,
    Registration,
)
from parlour.accounts.logins import Logins
from parlour.accounts.names import PublicProfile, public_profile_of
from parlour.documents import Guest, Me
from parlour.errors import Refusal
from parlour.http.api import Api
from parlour.http.exchange import compress_reply, token
from parlour.http.peers import address_of
from parlour.identity.cookies import CLEARS_COOKIE, SESSION, SETS_COOKIE, set_login_cookie
from parlour.identity.sessions import Caller
from parlour.node import Node


def routes(node: Node) -> Api:
    api = Api("accounts", node)
    logins = Logins(node)

    @api.before_request
    def check_offered() -> None:
        if not node.settings.accounts:
            raise Refusal("NOT_FOUND", "This site has no accounts.", reason="accounts_off")

    @api.post(
        "/accounts", status=201, refusals=["NOT_FOUND", "EMAIL_TAKEN", "USERNAME_TAKEN"], headers=SETS_COOKIE
    )
    def register(body: Registration) -> Guest:
        """Create an account, and log in to it. Of a guest, only the saved data is copied."""
        return _logged_in(logins.register(body, address_of(request.environ), node.sessions.read(token())))

    @api.post("/login", refusals=["NOT_FOUND", "INVALID_CREDENTIALS", "ACCOUNT_BLOCKED"], headers=SETS_COOKIE)
    def log_in(body: Credentials) -> Guest:
        """Open a session that lasts 30 days.

        Once a token has been in use for 15 minutes, replies carry its successor in the `Parlour-Token`
        header, or to a browser in the cookie. A client may ignore it. Once the successor is used, the old
        token is good for one more minute, and after that it ends the session.
        """
        return _logged_in(logins.log_in(body, address_of(request.environ)))

    @api.patch("/account", refusals=["NOT_FOUND", "ACCOUNT_REQUIRED", "USERNAME_TAKEN"])
    def change_account(caller: Caller, body: AccountChange) -> Me:
        """Change your username, display name, avatar, language or theme."""
        return editing.change(node, _account(caller), body)

    @api.delete(
        "/account", refusals=["NOT_FOUND", "ACCOUNT_REQUIRED", "INVALID_CREDENTIALS"], headers=CLEARS_COOKIE
    )
    def delete_account(caller: Caller, body: AccountDeletion) -> None:
        """Delete your account for good. You leave every room, and others' history keeps an anonymous seat."""
        erasure.delete_account(node, logins, _account(caller), body.password)
        SESSION.set(None)

    @api.get("/account/export", refusals=["NOT_FOUND", "ACCOUNT_REQUIRED"], download="parlour.json")
    def download_data(caller: Caller) -> export.PersonalData:
        """All that this site holds about you, but for the hashes of your password and tokens."""
        data = export.personal_data(node, _account(caller))
        # A function's reply may be only a few megabytes.
        compress_reply()
        return data

    @api.post("/account/password", refusals=["NOT_FOUND", "ACCOUNT_REQUIRED", "INVALID_CREDENTIALS"])
    def change_password(caller: Caller, body: PasswordChange) -> None:
        """Change your password, which ends your other sessions."""
        logins.change_password(_account(caller), body)

    @api.post("/account/reset", refusals=["NOT_FOUND", "ACCOUNT_BLOCKED"], headers=SETS_COOKIE)
    def reset_password(body: PasswordReset) -> Guest:
        """Set a password with a link from the operator. This ends every session, and opens a new one."""
        return _logged_in(logins.reset_password(body))

    @api.get("/users/<username>", refusals=["NOT_FOUND", "USER_NOT_FOUND"])
    def public_profile(username: str) -> PublicProfile:
        """What anyone may see of an account. The username may be in any case."""
        return public_profile_of(node, username)

    return api


def _account(caller: Caller) -> Caller:
    if not caller.profile.username:
        raise Refusal("ACCOUNT_REQUIRED", "This needs an account. POST /api/login opens a session of one.")
    return caller


def _logged_in(session: Guest) -> Guest:
    set_login_cookie(session.token)
    return session
