"""What each worker counts. No label ever holds an id, or anything else that a client chooses."""

import collections
from bisect import bisect_left

from prometheus_client import Counter, Gauge, Histogram

# The function `parlour.in_buckets` has the same bounds.
SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


def _timing(name: str, meaning: str, *labels: str) -> Histogram:
    return Histogram(f"parlour_{name}_seconds", meaning, labels, buckets=SECONDS)


def observe_all(timing: Histogram, samples: list[float]) -> None:
    """The library has no call for this, and each `observe` takes two locks and writes to a mapped file."""
    timing._sum.inc(sum(samples))
    for bucket, count in collections.Counter([bisect_left(SECONDS, each) for each in samples]).items():
        timing._buckets[bucket].inc(count)


def _count(name: str, meaning: str, *labels: str) -> Counter:
    return Counter(f"parlour_{name}_total", meaning, labels)


def _level(name: str, meaning: str) -> Gauge:
    return Gauge(f"parlour_{name}", meaning, multiprocess_mode="livesum")


_commands = _timing("command", "From queueing a client's command to its answer.", "outcome")
commands_accepted = _commands.labels("accepted")
commands_refused = _commands.labels("refused")
commands_failed = _commands.labels("failed")
requests = _timing("http_request", "Time in the HTTP handlers.", "route", "status")
database = _timing("database", "From asking for a connection to giving it back.", "pool")
replays = _timing("replay", "Rebuilding one revision of a finished match.")
queue_pass = _timing("queue_pass", "A pass over the queues.")
queue_wait = Histogram(
    "parlour_queue_wait_seconds",
    "From joining a queue to being matched.",
    ["game", "rated"],
    buckets=(1, 2.5, 5, 15, 30, 60, 90, 180, 600),
)
deadline_lag = _timing("deadline_lag", "From a deadline to the commit that fired it.")
outbox_lag = _timing("outbox_lag", "From another worker's commit to this one reading of it.")
loop_lag = _timing("loop_lag", "How late a worker's event loop runs a timer.")

rooms_created = _count("rooms_created", "Rooms created.", "game")
matches = _count("matches", "Matches started, finished and cancelled.", "game", "event")
game_faults = _count("game_faults", "Exceptions in games' rules.", "game")
errors_logged = _count("errors_logged", "Log lines at the level `error`, games' faults included.")
batches = _count("batches", "Statements that committed or confirmed a batch of rooms.")
conflicts = _count("conflicts", "Rooms that a batch passed over, to be decided again.")
database_errors = _count("database_errors", "Times that the database did not answer.")
shed = _count("shed", "Requests refused for overload.")
pruned = _count("pruned_rows", "Rows deleted by retention.", "table")
relay_rooms = _count("relay_rooms", "Relay rooms created, moved, started, closed and expired.", "event")
relay_frames = _count("relay_frames", "Frames that the relay passed on, or why it did not.", "outcome")
relay_closes = _count("relay_closes", "Sockets that the relay closed.", "code")
relay_lapses = _count("relay_lapses", "Times that a relay node lost its lease.")
cpu = _count("cpu_seconds", "Workers' processor time.")

workers = _level("workers", "Workers alive.")
memory = _level("memory_bytes", "Workers' resident memory.")
sockets = _level("sockets", "Open sockets.")
socket_limit = _level("sockets_limit", "How many sockets the workers would take.")
relay_sockets = _level("relay_sockets", "Open sockets of the relay.")
queued = _level("queued_commands", "Commands that wait for their commit.")
