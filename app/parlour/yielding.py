"""Lets other greenlets run while psycopg waits. Its own way, gevent's stand-in for `poll`, is far slower."""

from typing import Any

import gevent
import psycopg.waiting
from gevent.socket import wait

_poll = psycopg.waiting.wait


def yield_to_gevent() -> None:
    if getattr(_poll, "__name__", "") == "wait_c":
        raise RuntimeError("psycopg was imported before gevent patched the process, so it would block.")
    psycopg.waiting.wait = _wait  # type: ignore[assignment]


def _wait(steps: Any, descriptor: int, interval: float = 0, timeout: float | None = None) -> Any:
    if timeout is not None:
        return _poll(steps, descriptor, interval, timeout)
    try:
        events = next(steps)
        while True:
            # Both libraries write 1 for readable and 2 for writable.
            with gevent.get_hub().loop.io(descriptor, events) as watcher:
                wait(watcher)
            events = steps.send(events)
    except StopIteration as end:
        return end.value
