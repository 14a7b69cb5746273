"""Nobody is charged for a long outage: afterwards, game time goes on from no later than where it stopped."""

from parlour.db.clock import OUTAGE_MS, TRUSTED_SECONDS
from tests.faults.checks.deadlines import SLACK_MS


def check(record, history):
    for outage in record.outages:
        if outage.end - outage.start > OUTAGE_MS:
            yield from _check_after(outage, history)


def _check_after(outage, history):
    stopped_at = outage.start - history.shift_at(outage.start).skipped
    for code, story in history.stories.items():
        charges = [
            (entry.at - stopped_at - (row.written - outage.end), row.seq)
            for entry, row in zip(story.entries, story.rows, strict=True)
            # What was decided just as it began may have a time a little way into it.
            if row.written > outage.end and entry.at > stopped_at + TRUSTED_SECONDS * 1000
        ]
        charged, seq = max(charges, default=(0, 0))
        if charged > SLACK_MS:
            yield code, f"Entry {seq} was charged {charged:.0f} ms of the outage at {outage.start:.0f}."
