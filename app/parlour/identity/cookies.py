"""Handing tokens to clients: in cookies that no script can read, or in a header."""

from datetime import timedelta

from flask import Response, request

from parlour.http.cookies import Cookie
from parlour.http.exchange import bearer_token
from parlour.http.peers import SESSION_COOKIE, cookie_token
from parlour.identity import tokens
from parlour.identity.sessions import GUEST_DAYS, LOGIN_DAYS

SESSION = Cookie(SESSION_COOKIE, timedelta(days=GUEST_DAYS))
_LOGIN = Cookie(SESSION_COOKIE, timedelta(days=LOGIN_DAYS))
# While someone is logged in, the browser's guest waits here.
WAITING_GUEST = Cookie("parlour_guest", timedelta(days=GUEST_DAYS))
SUCCESSOR_HEADER = "Parlour-Token"
CLEARS_COOKIE = {"Set-Cookie": "Clears the browser's token."}
SETS_COOKIE = {"Set-Cookie": "The token, for a browser."}


def set_login_cookie(token: str) -> None:
    """A browser's guest is put aside, so that its seats and record are there again after logging out."""
    before = tokens.read_token(cookie_token(request.environ))
    if before and not before.suffix and not bearer_token():
        WAITING_GUEST.set(str(before))
    _LOGIN.set(token)


def forget_successor(_error: BaseException | None) -> None:
    """The next request on this thread is someone else's."""
    tokens.successor.set(None)


def hand_over_successor(response: Response) -> Response:
    if successor := tokens.successor.get():
        response.headers["Cache-Control"] = "no-store"
        if bearer_token():
            response.headers[SUCCESSOR_HEADER] = successor
        elif "Set-Cookie" not in response.headers:
            _LOGIN.put_on(response, successor)
    return response
