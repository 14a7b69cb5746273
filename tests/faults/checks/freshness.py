"""A socket's versions never go back, and no answer is older than what had been seen before the asking."""

from bisect import bisect_left
from itertools import accumulate, pairwise

from tests.faults.history import grouped


def check(record, history):
    answered = grouped((each for each in record.attempts if each.seen), lambda each: each.seen.room)
    for code, sightings in grouped(record.sightings, lambda seen: seen.room).items():
        for socket, stream in grouped(sightings, lambda seen: seen.socket).items():
            for before, after in pairwise(stream if socket else []):
                if after.version < before.version:
                    yield (
                        code,
                        f"Socket {socket} on node {after.node}: {before.version}, then {after.version}.",
                    )

        if not (story := history.stories.get(code)):
            continue
        newest = [0, *accumulate((story.behind(seen.actor, seen.version) for seen in sightings), max)]
        for attempt in answered[code]:
            known = newest[bisect_left(sightings, attempt.sent, key=lambda seen: seen.at)]
            if known and attempt.seen.version < (known := story.as_shown(attempt.call.actor, known)):
                yield (
                    code,
                    f"Node {attempt.node} answered with {attempt.seen.version} after {known} was seen.",
                )
