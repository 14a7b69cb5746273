"""What a route declares of itself. The OpenAPI document and the client's types are made of these."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypedDict

from flask import Flask
from werkzeug.routing import Rule

from parlour.errors import ErrorCode

Auth = Literal["session", "optional", "metrics", "cron", "staff", "ticket"]


class Upload(NamedTuple):
    media: str
    most_bytes: int

    @property
    def limit(self) -> str:
        return f"{self.most_bytes / 2**20:g} MiB"


class Declared(TypedDict, total=False):
    """What a handler's signature cannot say."""

    status: int
    """Of success. By default 200, or 204 with no reply."""
    other_statuses: Mapping[int, str]
    """Statuses that the handler may put on the same reply, with what each means."""
    refusals: Sequence[ErrorCode]
    """Beyond those that any route may give, and UNAUTHENTICATED where that follows from `auth`."""
    auth: Auth
    """For a handler that checks the token itself, and so takes no `caller`."""
    media: str
    """The type of a reply that is not JSON. The handler returns its bytes."""
    upload: Upload
    """For a body that is a file, which the handler takes as `upload: bytes`."""
    download: str
    """The name under which a browser is to save the reply."""
    headers: Mapping[str, str]
    """Those that the handler may add, with what each means."""


@dataclass(frozen=True)
class Operation:
    handler: Callable[..., Any]
    declared: Declared
    types: dict[str, Any] = field(init=False)
    """The handler's annotations."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "types", inspect.get_annotations(self.handler, eval_str=True))
        if "return" not in self.types:
            raise TypeError(f"Annotate what {self.handler.__qualname__} returns: that is its reply.")

    @property
    def reply(self) -> Any:
        return self.types["return"]

    @property
    def status(self) -> int:
        return self.declared.get("status", 204 if self.reply is None else 200)

    @property
    def auth(self) -> Auth | None:
        if "staff" in self.types:
            return "staff"
        if "caller" not in self.types:
            return self.declared.get("auth")
        return "optional" if isinstance(None, self.types["caller"]) else "session"


def operations(app: Flask) -> Iterator[tuple[Rule, Operation]]:
    """In the order of their declaration."""
    for endpoint, view in app.view_functions.items():
        if operation := getattr(view, "operation", None):
            yield from ((rule, operation) for rule in app.url_map.iter_rules(endpoint))
