"""The host's side of a match: everyone's input becomes one batch a cycle, once their hashes agree."""

from collections import Counter, deque
from collections.abc import Iterable

from parlour.lockstep.frames import MAX_PAYLOAD
from parlour.lockstep.lobby import HOST_SLOT
from parlour.lockstep.messages import INPUT_DELAY, Batch, Batches, End, Input, Inputs, encode

# No player can be further ahead of the host, or behind it, than this many cycles.
WINDOW = INPUT_DELAY + 1


class Merger:
    def __init__(self, humans: Iterable[int], now: float) -> None:
        self.cycle = INPUT_DELAY  # The next to merge.
        self.desync: End | None = None
        self._inputs: dict[int, dict[int, Input]] = {slot: {} for slot in sorted(humans)}
        self._lacking = dict.fromkeys(self._inputs, INPUT_DELAY)
        self._recent: deque[Batch] = deque(maxlen=WINDOW)
        self._removed: list[int] = []
        self._asked_at: float | None = now

    def take(self, slot: int, message: Inputs) -> None:
        if message.first > self.cycle:
            return
        self._lacking[slot] = max(self._lacking[slot], message.first)
        for cycle, given in enumerate(message.inputs, message.first):
            if cycle >= self.cycle:
                self._inputs[slot].setdefault(cycle, given)

    def remove(self, slot: int) -> None:
        """The next batch announces it."""
        del self._inputs[slot]
        self._removed.append(slot)

    def overdue(self, slot: int, now: float) -> float:
        """For how many seconds this player has kept the next batch waiting."""
        return 0 if self._asked_at is None or self.cycle in self._inputs[slot] else now - self._asked_at

    def merge(self, now: float) -> Batch | None:
        """The next batch, if everyone has given input for it and is in sync."""
        if self.desync or any(self.cycle not in inputs for inputs in self._inputs.values()):
            if self._asked_at is None and self.cycle in self._inputs[HOST_SLOT]:
                self._asked_at = now
            return None
        given = {slot: inputs.pop(self.cycle) for slot, inputs in self._inputs.items()}
        # Of hashes that are equally common, this picks the first: the host's.
        [(usual, _)] = Counter(each.hash for each in given.values()).most_common(1)
        if odd := tuple(slot for slot, each in given.items() if each.hash != usual):
            self.desync = End("desync", self.cycle - INPUT_DELAY, odd)
            return None
        commands = tuple((slot, each.commands) for slot, each in given.items() if each.commands)
        batch = Batch(commands, tuple(sorted(self._removed)))
        self._recent.append(batch)
        self._removed.clear()
        self._asked_at = None
        self.cycle += 1
        return batch

    def unacknowledged(self, slot: int, silent: tuple[int, ...]) -> list[Batches]:
        """In as few messages as hold them, the newest of which is the fullest. There is always one."""
        messages = [Batches(self.cycle, (), silent)]
        for cycle, batch in zip(
            range(self.cycle - 1, self._lacking[slot] - 1, -1), reversed(self._recent), strict=False
        ):
            longer = Batches(cycle, (batch, *messages[0].batches), silent)
            if len(encode(longer)) <= MAX_PAYLOAD:
                messages[0] = longer
            else:
                messages.insert(0, Batches(cycle, (batch,), silent))
        return messages
