"""One player's side of a match: running batches at the agreed pace, and giving input six cycles ahead."""

import hashlib
from collections import deque
from collections.abc import Iterator
from typing import Generic

from parlour.lockstep.errors import LockstepError
from parlour.lockstep.game import S, Turn
from parlour.lockstep.lobby import Roster
from parlour.lockstep.messages import (
    CYCLE_BUDGET,
    HASH_BYTES,
    INPUT_DELAY,
    MAX_COMMAND_BYTES,
    Batch,
    Input,
    Inputs,
    cost,
)

MAX_QUEUED_COMMANDS = 256
# A longer stall is not made up for, since the game would visibly race.
CATCH_UP_SECONDS = 0.25


class Runner(Generic[S]):
    def __init__(self, simulation: S, roster: Roster, now: float) -> None:
        self.simulation = simulation
        self.cycle = 0
        self.due_at = now
        self.over = False
        self.lacking = INPUT_DELAY
        # This player's input for each cycle from `lacking` on.
        self.inputs: deque[Input] = deque()
        self._period = 1 / roster.speed
        self._playing = roster.humans
        self._batches = dict.fromkeys(range(INPUT_DELAY), Batch())
        self._commands: deque[bytes] = deque()

    @property
    def can_run(self) -> bool:
        return not self.over and self.cycle < self.lacking

    @property
    def leaving(self) -> set[int]:
        """Whose removal has been announced for a cycle that is yet to run."""
        return {slot for batch in self._batches.values() for slot in batch.removed}

    def command(self, command: bytes) -> None:
        if len(command) > MAX_COMMAND_BYTES:
            raise LockstepError(f"A command may be {MAX_COMMAND_BYTES} bytes at most, not {len(command)}.")
        if len(self._commands) >= MAX_QUEUED_COMMANDS:
            raise LockstepError(f"{MAX_QUEUED_COMMANDS} commands are already waiting to be sent.")
        self._commands.append(bytes(memoryview(command)))

    def take(self, cycle: int, batch: Batch) -> None:
        """There can be no batch for a cycle that this player has given no input for."""
        if self.lacking <= cycle < self.lacking + len(self.inputs):
            self._batches.setdefault(cycle, batch)
        while self.lacking in self._batches:
            self.lacking += 1
            self.inputs.popleft()

    def unacknowledged(self) -> Inputs:
        return Inputs(self.lacking, tuple(self.inputs))

    def run(self, now: float) -> Iterator[Turn]:
        """Runs each cycle that is due and has its batch."""
        self.due_at = max(self.due_at, now - CATCH_UP_SECONDS)
        while not self.over:
            if self.simulation.is_over():
                # One last input carries the last state's hash.
                self.over = True
                self.inputs.append(Input(self._hash(), ()))
            elif self.can_run and self.due_at <= now:
                self.inputs.append(Input(self._hash(), self._next_commands()))
                turn = self._turn(self._batches.pop(self.cycle))
                self.simulation.step(turn)
                self.cycle += 1
                self.due_at += self._period
                yield turn
            else:
                return

    def _turn(self, batch: Batch) -> Turn:
        """Whatever a host sends, the game hears only of humans who are still playing."""
        removed = self._playing.intersection(batch.removed)
        self._playing -= removed
        commands = [(slot, each) for slot, given in batch.commands if slot in self._playing for each in given]
        return Turn(self.cycle, tuple(commands), tuple(sorted(removed)))

    def _hash(self) -> bytes:
        return hashlib.sha256(bytes([self.over]) + self.simulation.state_hash()).digest()[:HASH_BYTES]

    def _next_commands(self) -> tuple[bytes, ...]:
        taken, budget = [], CYCLE_BUDGET
        while self._commands and (budget := budget - cost(self._commands[0])) >= 0:
            taken.append(self._commands.popleft())
        return tuple(taken)
