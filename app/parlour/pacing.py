"""Long loops that let a standing server's games go on."""

import time
from collections.abc import Iterable, Iterator
from inspect import isbuiltin
from typing import TypeVar

T = TypeVar("T")

STRETCH_SECONDS = 0.002
# Any wait at all makes an event loop look at its sockets, which `sleep(0)` does only now and then.
BREATH_SECONDS = 0.000_01


def breathe() -> None:
    """Between steps that cannot be divided."""
    time.sleep(BREATH_SECONDS)


def paced(items: Iterable[T]) -> Iterable[T]:
    # Where gevent has not replaced `sleep`, requests have real threads, which take turns by themselves.
    return items if isbuiltin(time.sleep) else _with_breaths(items)


def _with_breaths(items: Iterable[T]) -> Iterator[T]:
    until = time.monotonic() + STRETCH_SECONDS
    for item in items:
        yield item
        if time.monotonic() > until:
            breathe()
            until = time.monotonic() + STRETCH_SECONDS
