"""What a run leaves: a summary on the terminal, the same as JSON, and locust's HTML report."""

import math
from collections import Counter

import msgspec
from locust.html import get_html_report

from tests.load.control.phase import percentile
from tests.load.shared import ANSWER, FLOOD_FAILED, FLOOD_REFUSED, FLOOD_SERVED, POLLED_ANSWER

HEADLINES = (ANSWER, POLLED_ANSWER, FLOOD_SERVED, FLOOD_REFUSED, FLOOD_FAILED)
PERCENTILES = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "max": 1}
ERRORS_SHOWN = 8
BUSY_PER_CENT = 90
LATE_MS = 25


def write_files(path, environment, director, judge):
    path.write_text(get_html_report(environment, show_download_link=False), encoding="utf-8")
    summary = {
        "targets": [
            {"name": each.name, "phase": each.phase, "measured": each.measured, "limit": each.target.limit}
            | {"judged": each.judged, "missed": each.missed}
            for each in judge.verdicts
        ],
        "notes": _notes(director, judge),
        "phases": {
            phase.name: _resources(phase)
            | {"rows": {row.name: _timing(phase, row.name) for row in phase.rows()}, "errors": phase.errors()}
            for phase in director.phases
        },
    }
    path.with_suffix(".json").write_bytes(msgspec.json.format(msgspec.json.encode(summary)))


def summary(director, judge):
    phases = director.phases
    resources = [{"phase": phase.name} | _resources(phase) for phase in phases]
    timings = [
        {"phase": phase.name, "milliseconds": name} | _timing(phase, name)
        for phase in phases
        for name in HEADLINES
        if phase.count(name)
    ]
    errors = Counter({(phase.name, what): n for phase in phases for what, n in phase.errors().items()})
    commonest = [
        {"phase": phase, "commonest errors": what[:110], "count": count}
        for (phase, what), count in errors.most_common(ERRORS_SHOWN)
    ]
    verdicts = [_verdict(each) for each in judge.verdicts]
    tables = [_table(rows) for rows in (resources, timings, commonest, verdicts) if rows]
    return "\n\n".join([*tables, *_notes(director, judge)])


def _resources(phase):
    return {
        "seconds": phase.seconds,
        "connected": round(phase.mean_level("present")),
        "matches": phase.rise("matches"),
        "server MB": phase.peak_memory() / 1e6,
        "server CPU %": phase.cpu_share(lambda sample: sample.server.cpu_seconds),
        "Postgres %": phase.cpu_share(lambda sample: sample.server.database_cpu_seconds),
        "generator %": sum(phase.generator_shares()),
        "its lag p99": phase.generator_lag(),
    }


def _timing(phase, name):
    count, times = phase.count(name), phase.times(name)
    figures = {"count": count, "a second": count / phase.seconds if phase.seconds else math.nan}
    return figures | {title: percentile(times, share) for title, share in PERCENTILES.items()}


def _verdict(verdict):
    target = verdict.target
    known = not math.isnan(verdict.measured)
    return {
        "phase": verdict.phase,
        "target": target.title,
        "measured": f"{_cell(verdict.measured)} {target.unit}" if known else "nothing",
        "limit": f"{'at least' if target.at_least else 'at most'} {target.limit:,g} {target.unit}",
        "result": "MISSED" if verdict.missed else "met" if verdict.judged else "not judged",
    }


def _notes(director, judge):
    notes = list(judge.notes)
    busy = [phase.name for phase in director.phases if max(phase.generator_shares()) > BUSY_PER_CENT]
    late = [each.name for each in director.phases if each.generator_lag() > LATE_MS and each.name not in busy]
    if busy:
        notes.append(
            f"The generator was the bottleneck in: {'; '.join(busy)}. One of its processes used over "
            f"{BUSY_PER_CENT}% of a core, so those times are too high. Add --processes."
        )
    if late:
        notes.append(
            f"The generator ran over {LATE_MS} ms late at p99 in: {'; '.join(late)}. Those times include "
            "its delay, so it may have been the bottleneck. Give it cores of its own."
        )
    if not director.knows_memory:
        notes.append("The server's memory and processor time need --metrics-token.")
    return notes


def _cell(value):
    if isinstance(value, str):
        return value
    if math.isnan(value):
        return "-"
    return f"{value:,.1f}" if isinstance(value, float) and value < 1000 else f"{value:,.0f}"


def _table(rows):
    columns = []
    for title, first in rows[0].items():
        cells = [title, *(_cell(row[title]) for row in rows)]
        align = str.ljust if isinstance(first, str) else str.rjust
        columns.append([align(cell, max(map(len, cells))) for cell in cells])
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))
