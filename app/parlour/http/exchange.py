"""What every route needs: the caller, the typed request and the JSON reply."""

import gzip
import hmac
from contextlib import suppress
from typing import Any

import msgspec
from flask import Response, after_this_request, g, request
from msgspec.structs import astuple, replace
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from parlour.errors import STATUS, Refusal
from parlour.http.operation import Upload
from parlour.http.peers import ONLY_THIS_MACHINE, address_of, bearer_in, cookie_token
from parlour.identity.sessions import Caller
from parlour.node import Node
from parlour.rooms.directory import Pick
from parlour.rooms.rules.commands import ClientCommand
from parlour.rooms.rules.views import Snapshot
from parlour.wire import MAX_BYTES, parse_object, too_large, typed

MAX_HOST = 260


def bearer_token() -> str | None:
    return bearer_in(request.environ)


def require_secret(secret: str | None, name: str) -> None:
    """For a route that exists only once its secret is set."""
    if secret is None:
        raise NotFound
    if not hmac.compare_digest((bearer_token() or "").encode(), secret.encode()):
        raise Refusal("UNAUTHENTICATED", f"Send the {name} as `Authorization: Bearer TOKEN`.")


def token() -> str | None:
    return bearer_token() or cookie_token(request.environ)


def caller(node: Node) -> Caller:
    return node.caller(token(), address_of(request.environ))


def caller_if_any(node: Node) -> Caller | None:
    try:
        return caller(node) if token() else None
    except Refusal as refusal:
        if refusal.code != "UNAUTHENTICATED":
            raise
        return None


def visit(
    node: Node, room: str | Pick, command: ClientCommand | None = None, *, actions: bool = False
) -> tuple[Snapshot, Caller]:
    snapshot, known = node.visit(token(), address_of(request.environ), room, command)
    return snapshot, replace(known, wants_actions=True) if actions else known


def body(shape: Any) -> Any:
    return typed(parse_object(_sent() or b"{}", g.get("most_bytes", MAX_BYTES)), shape)


def allow_body_of(most_bytes: int) -> None:
    """For this request alone, whose length is declared."""
    if (request.content_length or 0) > most_bytes:
        raise too_large(most_bytes)
    g.most_bytes = request.max_content_length = most_bytes


def upload(terms: Upload) -> bytes:
    # One byte more, so that a chunked body which is cut off here is still seen to be too long.
    request.max_content_length = terms.most_bytes + 1
    with suppress(RequestEntityTooLarge):
        if len(sent := _sent()) <= terms.most_bytes:
            return sent
    raise Refusal("TOO_LARGE", f"This file may be at most {terms.limit}.")


def _sent() -> bytes:
    try:
        return request.get_data()
    except (Refusal, HTTPException):
        raise
    except Exception:
        # Each WSGI server has errors of its own for this.
        raise Refusal("INVALID_REQUEST", "The body is cut short or badly framed.") from None


def query(shape: Any) -> Any:
    """A parameter with no value counts as left out, which is how a form sends an empty field."""
    if not request.query_string:
        return typed({}, shape)
    given = {}
    for name, (value, *more) in request.args.lists():
        if more or "\0" in value:
            raise _bad_parameter(name, "Given more than once" if more else "Holds a NUL character")
        if value or name not in shape.__struct_encode_fields__:
            given[name] = value
    parsed = typed(given, shape, strict=False)
    for name, value in zip(shape.__struct_encode_fields__, astuple(parsed), strict=True):
        # msgspec would also read `null`, `1e2` and `TRUE`.
        if name in given and (
            value is None or (isinstance(value, int) and str(value).lower() != given[name])
        ):
            raise _bad_parameter(name, "Invalid value")
    return parsed


def _bad_parameter(name: str, problem: str) -> Refusal:
    return Refusal("INVALID_REQUEST", f"{problem} - at `$.{name}`", field=name)


def compress_reply() -> None:
    """For a route whose replies are large. A refusal is left as it is."""

    @after_this_request
    def compress(response: Response) -> Response:
        if response.status_code == 200 and request.accept_encodings["gzip"]:
            response.set_data(gzip.compress(response.get_data(), compresslevel=1))
            response.content_encoding = "gzip"
        return response


def invite_origin(node: Node) -> str:
    """Where other phones reach this server. The host's own browser may well be on localhost."""
    host = request.host[:MAX_HOST]
    lan_url = node.settings.lan_url if ONLY_THIS_MACHINE.fullmatch(host) else None
    return node.settings.public_url or lan_url or f"{request.scheme}://{host}"


def reply(document: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(document), status, mimetype="application/json")


def set_header(name: str, value: str) -> None:
    """On the reply to this request."""

    @after_this_request
    def with_header(response: Response) -> Response:
        response.headers[name] = value
        return response


def revalidated(content: bytes, mimetype: str) -> Response:
    """A file whose name does not change with it."""
    response = Response(content, mimetype=mimetype)
    # By content, since a build may give each release's file the same date and size.
    response.add_etag()
    response.headers["Cache-Control"] = "public, max-age=0, must-revalidate"
    response.make_conditional(request)
    return response


def refuse(refusal: Refusal) -> Response:
    response = reply(refusal.reply(), STATUS[refusal.code])
    response.headers.update(retry_after(refusal))
    return response


def retry_after(refusal: Refusal) -> dict[str, str]:
    passing = refusal.code in ("RATE_LIMITED", "SERVICE_LIMIT")
    return {"Retry-After": str(refusal.details.get("retryAfter", 1))} if passing else {}
