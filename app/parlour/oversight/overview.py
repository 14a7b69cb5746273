"""The site's health: how things stand, what is alarming, and how it has been."""

from typing import Literal

from parlour.node import Node
from parlour.oversight.series import MINUTE_MS, Stretch, stretches
from parlour.wire import Reply, Request

Span = Literal["hour", "day", "week"]
Alarm = Literal[
    "rooms_set_aside", "database_nearly_full", "deadlines_stuck", "commands_failing", "commands_slow"
]

# How many points, and the minutes in each.
SPANS: dict[Span, tuple[int, int]] = {"hour": (60, 1), "day": (96, 15), "week": (84, 120)}
RECENT_MINUTES = 5

NEARLY_FULL = 0.8
STUCK_MS = 10_000
FAILING_SHARE = 0.01
SLOW_MS = 1_000
# With fewer, one cold start would be the 95th percentile.
ENOUGH_COMMANDS = 20

_PRESENT = """
    SELECT parlour.unix_ms(date_trunc('minute', now())), rooms, players, database_bytes,
           (SELECT count(*) FROM parlour.starts WHERE last_seq IS NULL),
           (SELECT count(*) FROM parlour.rooms WHERE set_aside AND phase <> 'closed'),
           (SELECT min(due_at) FROM parlour.rooms WHERE NOT set_aside AND game = ANY (%s))
    FROM parlour.read_levels()
"""


class OverviewQuery(Request, kw_only=True):
    span: Span = "hour"


class PresentFigures(Reply):
    rooms: int
    """Those with someone in them."""
    players: int
    database_bytes: int
    running_matches: int
    rooms_set_aside: int
    overdue_ms: int
    """The age of the oldest deadline that has not been fired."""


class Overview(Reply):
    present: PresentFigures
    recent: Stretch
    """The last five minutes, with the one under way."""
    quota_bytes: int | None
    """Null if the operator has set none, and the site is not hosted."""
    alarms: list[Alarm]
    step_minutes: int
    points: list[Stretch]
    """Evenly spaced, from the oldest up to the last whole minute."""


def overview(node: Node, span: Span) -> Overview:
    [(minute, *figures, first_due)] = node.db.rows(_PRESENT, [list(node.referees)])
    overdue = 0 if first_due is None else max(0, node.clock.now() - first_due)
    present = PresentFigures(*figures, overdue)  # type: ignore[call-arg]
    [recent] = stretches(node.db, minute + MINUTE_MS, 1, RECENT_MINUTES)
    megabytes = node.settings.database_megabytes or node.usual_database_megabytes
    quota = megabytes * 1_000_000 if megabytes else None
    count, step = SPANS[span]
    points = stretches(node.db, minute, count, step)
    return Overview(present, recent, quota, _alarms(present, recent, quota), step, points)


def _alarms(present: PresentFigures, recent: Stretch, quota: int | None) -> list[Alarm]:
    answered, slowest = (recent.latency.count, recent.latency.p95_ms) if recent.latency else (0, 0)
    raised: dict[Alarm, bool] = {
        "rooms_set_aside": present.rooms_set_aside > 0,
        "database_nearly_full": quota is not None and present.database_bytes >= NEARLY_FULL * quota,
        "deadlines_stuck": present.overdue_ms >= STUCK_MS,
        "commands_failing": recent.failed_commands > FAILING_SHARE * answered,
        "commands_slow": answered >= ENOUGH_COMMANDS and slowest >= SLOW_MS,
    }
    return [alarm for alarm, is_raised in raised.items() if is_raised]
