"""Obeys a script a line at a time, and keeps the game going while it waits for the next."""

import os
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from queue import Empty, Queue
from typing import BinaryIO

from parlour.lockstep import LockstepError, ServiceDown
from parlour.lockstep.demo.headless import report
from parlour.lockstep.demo.headless.actor import Actor
from parlour.lockstep.demo.player import Player


def run(player: Player, file: BinaryIO) -> bool:
    """Whether every line was obeyed. One that is not is reported, and the script goes on."""
    obeyed = True
    with closing(Actor(replace(player, game=replace(player.game, start=report.Reported)))) as actor:
        for line in _as_they_come(file, actor):
            try:
                actor.obey(line)
                actor.poll()
                report.emit("done", line=line)
            except LockstepError as error:
                obeyed = False
                advice = " Try a direct game on your LAN." if isinstance(error, ServiceDown) else ""
                report.emit(
                    "error", line=line, kind=type(error).__name__, text=f"{error}{advice}", **vars(error)
                )
    return obeyed


def _as_they_come(file: BinaryIO, actor: Actor) -> Iterator[str]:
    waiting: Queue[str | None] = Queue(maxsize=1)

    def read() -> None:
        # A copy, since Python aborts if it exits while a thread is reading `sys.stdin`.
        with os.fdopen(os.dup(file.fileno()), encoding="utf-8-sig", errors="replace") as lines:
            for line in lines:
                if line.strip() and not line.startswith("#"):
                    waiting.put(line.strip())
        waiting.put(None)

    threading.Thread(target=read, daemon=True).start()
    while True:
        try:
            line = waiting.get(block=not actor.session)
        except Empty:
            actor.pass_time()
            continue
        if line is None:
            return
        yield line
