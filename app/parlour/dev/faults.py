"""An author's mistakes, as the page and the terminal show them."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import FrameSummary, StackSummary, TracebackException

import click

from parlour.dev.documents import Fault
from parlour.dev.sources import PLATFORM, is_installed
from parlour.errors import Refusal, SetupError
from parlour.printing import printable
from parlour.rooms.rules.referee import GameFault


class Endless(Exception):
    """Raised inside code that has kept the processor for too long."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Turns an endless loop into a traceback. It counts processor time, so a busy machine does no harm."""

    def interrupt(*_: object) -> None:
        raise Endless(f"Stopped after {seconds:g} seconds. Is this an endless loop?")

    signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def describe(error: BaseException) -> Fault:
    cause = error.__cause__ if isinstance(error, GameFault | SetupError) else error
    if cause is None or isinstance(cause, Refusal):
        return Fault(str(error))
    traced = TracebackException.from_exception(cause)
    traced.stack = StackSummary.from_list(_from_the_game_on(traced.stack))
    own = [frame for frame in traced.stack if _is_the_authors(frame)]
    if isinstance(cause, SyntaxError) and cause.filename:
        message, spot = cause.msg, place(cause.filename, cause.lineno)
    elif own:
        message, spot = str(cause), place(own[-1].filename, own[-1].lineno)
    else:
        return Fault(str(error) if isinstance(error, SetupError) else f"{type(cause).__name__}: {cause}")
    return Fault(f"{type(cause).__name__}: {message}".removesuffix(": "), spot, "".join(traced.format()))


def place(file: str | Path, line: int | None) -> str:
    path, here = Path(file).absolute(), Path.cwd()
    shown = path.relative_to(here) if path.is_relative_to(here) else path
    return f"{shown}, line {line}" if line else str(shown)


def tell(headline: str, fault: Fault) -> None:
    """In the terminal. A message may quote what a player typed, which must not act on it."""
    text = fault.trace or ": ".join(filter(None, (fault.place, fault.message)))
    click.secho(headline, fg="red", bold=True, err=True)
    click.echo(printable(text).rstrip() + "\n", err=True)


def _from_the_game_on(stack: StackSummary) -> list[FrameSummary]:
    """Without the frames by which the platform called the game, imported it or stopped it."""
    first = next((index for index, frame in enumerate(stack) if _is_the_authors(frame)), len(stack))
    return [each for each in stack[first:] if each.filename != __file__ and "<frozen" not in each.filename]


def _is_the_authors(frame: FrameSummary) -> bool:
    file = Path(frame.filename).absolute()
    return file.is_relative_to(PLATFORM / "games") or (file.is_file() and not is_installed(file))
