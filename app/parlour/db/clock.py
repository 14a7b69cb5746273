"""The game clock: the database's time, less every outage."""

import math
import time
from contextlib import suppress
from typing import LiteralString, Protocol

from parlour.db.pool import Database
from parlour.errors import Refusal

# As in the function `parlour.beat`.
OUTAGE_MS = 5_000
# Half a beat past the next beat. A write decided as an outage begins is at most this far into it.
TRUSTED_SECONDS = 1.5


class Clock(Protocol):
    @property
    def to_unix(self) -> int:
        """Added to a game time, this gives the Unix time."""

    def now(self) -> int:
        """Game time in milliseconds, without asking the database."""

    def confirmed_now(self) -> int:
        """The same, but certain to have any outage left out. Commands are decided by this."""

    def stopwatch(self) -> float:
        """Milliseconds from any start, which go on passing during an outage."""

    def beat(self) -> None:
        """Record that the service is up."""


def unix_now(clock: Clock) -> int:
    return clock.confirmed_now() + clock.to_unix


class DatabaseClock:
    _ASK: LiteralString = "SELECT * FROM parlour.beat(0, true)"

    def __init__(self, db: Database) -> None:
        self._db = db
        self._latest = self.to_unix = 0
        self._reading = (0, -math.inf, time.monotonic())
        # A worker that starts during an outage must not take the server down.
        with suppress(Refusal):
            self.beat()

    def stopwatch(self) -> float:
        return time.monotonic() * 1000

    def beat(self) -> None:
        asked = time.monotonic()
        [(unix, skipped)] = self._db.rows(self._ASK)
        if asked < self._reading[1]:
            # Overtaken by a later one, which may know of an outage.
            return
        self._reading = (unix - skipped, asked, time.monotonic())
        if skipped > self.to_unix:
            # The estimate ran on into the outage, and players are not to pay for that.
            self._latest = 0
        self.to_unix = skipped

    def now(self) -> int:
        game_time, _, answered = self._reading
        elapsed = time.monotonic() - answered
        # Past the trusted span this may be an outage, so the estimate stops there.
        estimate = game_time + int((elapsed if elapsed < TRUSTED_SECONDS else TRUSTED_SECONDS) * 1000)
        if estimate > self._latest:
            self._latest = estimate
        return self._latest

    def confirmed_now(self) -> int:
        if self._age() > TRUSTED_SECONDS:
            self.beat()
        # An answer that was this long on its way may be from before an outage.
        while self._age() > OUTAGE_MS / 1000:
            self.beat()
        return self.now()

    def _age(self) -> float:
        return time.monotonic() - self._reading[1]


class OnlookersClock(DatabaseClock):
    """For a process that serves no games. Were it to stamp the heartbeat, it would hide their outages."""

    _ASK = "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint, skipped FROM parlour.clock"
