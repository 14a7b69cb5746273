"""A match's latest events, of which some are for certain seats only."""

from collections.abc import Collection
from typing import Generic, TypeVar

import msgspec

from parlour.sdk.game import Data

EventT = TypeVar("EventT")
StateT = TypeVar("StateT", bound=Data)


class LogView(Data, Generic[EventT]):
    first: int
    """How many earlier events this viewer has been shown. It counts none that were kept from them."""
    events: list[EventT]


class _Secret(Data, Generic[EventT], array_like=True):
    seats: list[int]
    before: int
    """The number of the next public event."""
    replaces: bool
    event: EventT


class Log(Data, Generic[EventT]):
    """To keep in a state, as `Log[Event]`. A secret event changes nothing of what others are shown."""

    keep: int = 50
    """How many public events are kept, with the secret ones among them."""
    dropped: int = 0
    public: list[EventT] = []
    secrets: list[_Secret[EventT]] = []
    dropped_secrets: dict[int, int] = {}
    """Per seat, those that stood for no public event."""

    def add(self, event: EventT) -> None:
        self.public.append(event)
        if len(self.public) > self.keep:
            del self.public[0]
            self.dropped += 1
            while self.secrets and self.secrets[0].before < self.dropped:
                self._drop(self.secrets.pop(0))

    def whisper(self, seats: Collection[int], event: EventT, others: EventT | None = None) -> None:
        """Only these seats see the event. Everyone else sees `others` in its place, or nothing."""
        number = self.dropped + len(self.public)
        self.secrets.append(_Secret(sorted(set(seats)), number, others is not None, event))
        if others is not None:
            self.add(others)

    def view(self, seat: int | None) -> LogView[EventT]:
        events = self.public.copy()
        for secret in reversed(self.secrets):
            if seat in secret.seats:
                at = secret.before - self.dropped
                events[at : at + secret.replaces] = (secret.event,)
        return LogView(self.dropped + (0 if seat is None else self.dropped_secrets.get(seat, 0)), events)

    def public_from(self, first: int) -> list[EventT]:
        """For `narrate`: those that are still kept, from the one with this number."""
        return self.public[max(0, first - self.dropped) :]

    def forget_for(self, seat: int | None) -> None:
        """For `reshuffle`: lose all that this seat was not told."""
        self.secrets = [secret for secret in self.secrets if seat in secret.seats]
        self.dropped_secrets = {each: count for each, count in self.dropped_secrets.items() if each == seat}

    def _drop(self, secret: _Secret[EventT]) -> None:
        for seat in () if secret.replaces else secret.seats:
            self.dropped_secrets[seat] = self.dropped_secrets.get(seat, 0) + 1


def with_empty_log(state: StateT) -> StateT:
    """For `announce`: a deep copy whose field `log` will hold all that an action adds, and nothing else."""
    copy = msgspec.json.decode(msgspec.json.encode(state), type=type(state))
    return msgspec.structs.replace(copy, log=Log(keep=2**31))
