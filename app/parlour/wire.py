"""JSON at the edge: what may come in, and the shapes that replies share."""

import re
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from parlour.errors import Refusal

MAX_BYTES = 16 * 1024
MAX_SANDBOX_BYTES = 64 * 1024
"""Of a command over HTTP to one's own sandbox, which may carry a whole state."""
MAX_DEPTH = 16
GAME_ID = r"^[a-z0-9-]{1,40}\Z"

T = TypeVar("T")


class Request(Struct, rename="camel", forbid_unknown_fields=True, kw_only=True):
    """Base of what clients send."""


class Reply(Struct, rename="camel"):
    """Base of what clients are sent."""


class Paging(Request, kw_only=True):
    """Base of every list's query. One with other limits declares `limit` again."""

    page: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    """Counted from 1. A page past the end is empty."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 20
    """How many items make a page."""

    @property
    def offset(self) -> int:
        return (self.page - 1) * self.limit


class PageQuery(Paging, kw_only=True):
    game: Annotated[str, Meta(pattern=GAME_ID)] | None = None
    """The id of one of the site's games."""


class Pagination(Reply):
    page: int
    limit: int
    total: int
    total_pages: int


class Page(Reply, Generic[T]):
    items: list[T]
    pagination: Pagination


def too_large(most_bytes: int = MAX_BYTES) -> Refusal:
    return Refusal("TOO_LARGE", f"A message may be at most {most_bytes // 1024} KiB.")


def parse_object(body: bytes, most_bytes: int = MAX_BYTES) -> dict[str, Any]:
    """Read a client's JSON object, within the size and depth limits."""
    if len(body) > most_bytes:
        raise too_large(most_bytes)
    try:
        value = msgspec.json.decode(body)
        too_deep = body.count(b"{") + body.count(b"[") > MAX_DEPTH and _deeper_than(value, MAX_DEPTH)
    except RecursionError:
        too_deep = True
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal("INVALID_REQUEST", f"The message is not valid JSON ({error}).") from None
    if too_deep:
        raise Refusal("INVALID_REQUEST", f"A message may be at most {MAX_DEPTH} levels deep.")
    if not isinstance(value, dict):
        raise Refusal("INVALID_REQUEST", "The message must be a JSON object.")
    return value


def typed(value: object, shape: Any, *, at: str = "$", strict: bool = True) -> Any:
    """Check parsed JSON against a type. The refusal names the field, below the path `at`."""
    return checker(shape, at, strict)(value)


@cache
def checker(shape: Any, at: str = "$", strict: bool = True) -> Callable[[object], Any]:
    """`typed`, for a type that is checked often."""
    # msgspec remembers how to check a struct, but works out a bare union anew each time.
    holder: Any = msgspec.defstruct("Holder", [("value", shape)], array_like=True)

    def check(value: object) -> Any:
        try:
            return msgspec.convert((value,), holder, strict=strict, str_keys=True).value
        except msgspec.ValidationError as error:
            problem, found, path = str(error).rpartition("`$[0]")
            message = f"{problem}`{at}{path}" if found else f"{path} - at `{at}`"
            raise Refusal("INVALID_REQUEST", message, **_field_in(message)) from None

    return check


def _field_in(message: str) -> dict[str, str]:
    """So that a form can mark it. The message says where, or which field is missing or unknown there."""
    problem, found, path = message.rpartition(" - at `$")
    named = re.fullmatch(r"Object [a-z ]+ field `(.*)`", problem, re.DOTALL)
    field = (path.removesuffix("`") + (f".{named[1]}" if named else "")).removeprefix(".")
    return {"field": field} if found and field else {}


def _deeper_than(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(child, levels - 1) for child in children)
