"""How often a session or an address may ask for things."""

import hashlib
from collections import OrderedDict
from collections.abc import Callable

from parlour.db.clock import Clock
from parlour.db.pool import Database
from parlour.errors import Refusal, rate_limited
from parlour.settings import Settings

BURST_SECONDS = 5
MAX_TRACKED = 100_000
WRONG_PASSWORDS_PER_MINUTE = 10
ADDRESS_WRONG_PASSWORDS_PER_MINUTE = 100
ADDRESS_HASHES_PER_MINUTE = 120
DOWNLOADS_PER_MINUTE = 3
SAVES_PER_MINUTE = 60
STAFF_REQUESTS_PER_MINUTE = 120


def too_many(what: str, wait_ms: int) -> Refusal:
    return rate_limited(f"Too many {what}. Try again in a minute.", wait_ms)


class Limits:
    """The pace of requests is counted in each process. What guards codes or fills tables is in Postgres."""

    def __init__(self, settings: Settings, db: Database, clock: Clock) -> None:
        self._settings = settings
        self._db = db
        self._clock = clock
        self._caught_up_at: OrderedDict[str, float] = OrderedDict()

    def request_by(self, sender: str) -> None:
        self._pace(sender, self._settings.requests_per_second)

    def request_from(self, address: str) -> None:
        self._pace(address, self._settings.address_requests_per_second)

    def new_guest(self, address: str) -> None:
        self._spend(f"guests {address}", self._settings.address_guests_per_minute, "new players")

    def sign_in(self, address: str) -> None:
        """Each step of a sign-in elsewhere may make this server call the provider."""
        self._spend(f"sign-ins {address}", self._settings.address_guests_per_minute, "sign-ins")

    def download(self, profile_id: str) -> None:
        self._spend(f"downloads {profile_id}", DOWNLOADS_PER_MINUTE, "downloads")

    def save(self, profile_id: str) -> None:
        self._spend(f"saves {profile_id}", SAVES_PER_MINUTE, "saves")

    def staff_request(self, who: str) -> None:
        self._spend(f"staff {who}", STAFF_REQUESTS_PER_MINUTE, "requests")

    def relay_call(self, calls: str, address: str, per_minute: int) -> None:
        self._spend(f"relay {calls} {address}", per_minute, calls)

    def password_hash(self, address: str) -> None:
        """Right or wrong, since each keeps everyone else's password waiting."""
        self._spend(f"hashes {address}", ADDRESS_HASHES_PER_MINUTE, "passwords")

    def password_guess(self, target: str, address: str) -> Callable[[], None]:
        """Counts as wrong from the start, so that guesses at once cannot overtake the limit.

        Returns what to call if it proves right. A target at its own limit spends no more of its address's.
        """
        keys = [f"passwords {hashlib.sha256(target.encode()).hexdigest()}", f"passwords from {address}"]
        self._spend(keys[0], WRONG_PASSWORDS_PER_MINUTE, "wrong passwords")
        self._spend(keys[1], ADDRESS_WRONG_PASSWORDS_PER_MINUTE, "wrong passwords")
        return lambda: self._refund(keys)

    def _spend(self, key: str, per_minute: int, what: str) -> None:
        if not self._settings.rate_limits:
            return
        values = [key, per_minute, self._clock.confirmed_now()]
        [(wait_ms,)] = self._db.rows("SELECT parlour.spend(%s, %s, %s, true)", values)
        if wait_ms is not None:
            raise too_many(what, wait_ms)

    def _refund(self, keys: list[str]) -> None:
        if self._settings.rate_limits:
            self._db.rows(
                "UPDATE parlour.allowances SET spent = spent - 1 WHERE key = ANY (%s) AND spent > 0", [keys]
            )

    def _pace(self, key: str, per_second: int) -> None:
        if not self._settings.rate_limits:
            return
        now = self._clock.stopwatch()
        caught_up_at = max(now, self._caught_up_at.pop(key, 0))
        wait = caught_up_at - now - BURST_SECONDS * 1000
        self._caught_up_at[key] = caught_up_at if wait >= 0 else caught_up_at + 1000 / per_second
        if len(self._caught_up_at) > MAX_TRACKED:
            self._caught_up_at.popitem(last=False)
        if wait >= 0:
            raise rate_limited("Too many requests. Wait a moment.", wait)
