"""A browser's trip to a provider and back. What the way back must match waits in a cookie."""

import hmac
import logging
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Literal

import msgspec
from flask import request
from msgspec import Struct

from parlour.http.cookies import Cookie
from parlour.identity.profiles import Language, Theme
from parlour.signin.providers import Challenge, Provider
from parlour.wire import Request

log = logging.getLogger(__name__)

TRIP_COOKIE = "parlour_trip"


class Luggage(Request, kw_only=True):
    next: str = "/"
    """The path on this site at which to arrive."""
    language: Language = "en"
    """For a new account, as is the theme."""
    theme: Theme = "light"


class Homecoming(Struct, kw_only=True):
    """A provider may add parameters of its own."""

    state: str = ""
    code: str = ""
    error: str = ""


class _Ticket(Struct):
    challenge: Challenge
    luggage: Luggage


class TripFailed(Exception):
    def __init__(self, why: Literal["denied", "failed"], luggage: Luggage) -> None:
        self.why, self.luggage = why, luggage


class Trip:
    def __init__(self, provider: Provider, callback_path: str) -> None:
        self._provider = provider
        self._cookie = Cookie(TRIP_COOKIE, timedelta(minutes=10), callback_path)

    def leave(self, luggage: Luggage) -> str:
        """The provider's address."""
        with _failing_with(luggage):
            address, challenge = self._provider.begin(self._callback())
        self._cookie.set(urlsafe_b64encode(msgspec.json.encode(_Ticket(challenge, luggage))).decode())
        return address

    def come_back(self, sent: Homecoming) -> tuple[str, Luggage]:
        """Whom the provider vouches for."""
        try:
            ticket = msgspec.json.decode(
                urlsafe_b64decode(request.cookies.get(TRIP_COOKIE, "")), type=_Ticket
            )
        except (ValueError, RecursionError):
            raise TripFailed("failed", Luggage()) from None
        if not sent.state or not hmac.compare_digest(sent.state.encode(), ticket.challenge.state.encode()):
            # The cookie stays, so that a stranger's link cannot spoil a trip that is under way.
            raise TripFailed("failed", ticket.luggage)
        self._cookie.set(None)
        if sent.error:
            raise TripFailed("denied" if sent.error == "access_denied" else "failed", ticket.luggage)
        with _failing_with(ticket.luggage):
            return self._provider.identify(self._callback(), sent.code, ticket.challenge), ticket.luggage

    def _callback(self) -> str:
        return request.host_url.rstrip("/") + self._cookie.path


@contextmanager
def _failing_with(luggage: Luggage) -> Iterator[None]:
    """A provider can be wrong in any way. Only the kind of fault is logged: its text may hold a token."""
    try:
        yield
    except Exception as error:
        log.warning("A sign-in failed: %s %.40s", type(error).__name__, getattr(error, "error", ""))
        raise TripFailed("failed", luggage) from None
