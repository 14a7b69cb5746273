"""The answers that players know."""

from pathlib import Path

from parlour.catalog.records import read_entries
from parlour.catalog.report import Report


def read_answers(path):
    """`{(category, prompt): answer}` from a catalogue file. Raises `CatalogError`."""
    report = Report()
    entries = read_entries(Path(path).read_bytes(), report)
    report.raise_problems()
    return {(pair.category, pair.prompt): pair.answer for _, pair in entries}
