"""The checker. Each module holds the record to one of the promises, and yields `(room, problem)`."""

from tests.faults.checks import (
    commands,
    deadlines,
    freshness,
    outages,
    privacy,
    queues,
    ratings,
    relay,
    replay,
    results,
    service,
    views,
)
from tests.faults.record import Violation

CHECKS = {
    "commands": commands.check,
    "replay": replay.check,
    "views": views.check,
    "privacy": privacy.check,
    "freshness": freshness.check,
    "deadlines": deadlines.check,
    "results": results.check,
    "queues": queues.check,
    "ratings": ratings.check,
    "outages": outages.check,
    "relay": relay.check,
    "service": service.check,
}


def violations(record, history):
    return [Violation(name, *found) for name, check in CHECKS.items() for found in check(record, history)]
