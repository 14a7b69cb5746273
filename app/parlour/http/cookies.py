"""Cookies that no script can read."""

from datetime import timedelta
from typing import Literal, NamedTuple

from flask import Response, after_this_request, request


class Cookie(NamedTuple):
    name: str
    lasts: timedelta
    path: str = "/"
    same_site: Literal["Lax", "Strict"] = "Lax"

    def set(self, value: str | None) -> None:
        """With the reply to this request. None clears it."""
        after_this_request(lambda response: self.put_on(response, value))

    def put_on(self, response: Response, value: str | None) -> Response:
        response.set_cookie(
            self.name,
            value or "",
            max_age=self.lasts if value else 0,
            path=self.path,
            httponly=True,
            samesite=self.same_site,
            secure=request.is_secure,
        )
        return response
