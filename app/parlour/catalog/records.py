"""From a file's rows to records, and back. Nothing here needs a database."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from parlour.catalog.categories import CategoryNames
from parlour.catalog.fairness import HINTS, Fault, doubts_about, faults_of
from parlour.catalog.report import CatalogError, Report, quoted
from parlour.catalog.sheet import COLUMNS, REQUIRED_COLUMNS, read_rows, write_rows
from parlour.catalog.text import tidy
from parlour.games.word_pairs.pairs import Pair, normalise
from parlour.pacing import paced

_STARTER_NAMES = CategoryNames()
_RETIRED = dict.fromkeys(("yes", "y", "true", "1", "x", "retired"), True)
_RETIRED |= dict.fromkeys(("no", "n", "false", "0", ""), False)


class Entry(NamedTuple):
    """A record and the row that it came from. Its id is empty if the row gave none."""

    row: int
    pair: Pair
    says_if_retired: bool = False
    """A file without that column leaves a record as retired, or not, as it was."""


def subject(pair: Pair) -> tuple[str, str]:
    """What a record asks. No two in the catalogue ask the same."""
    return pair.category, normalise(pair.prompt)


def read_entries(data: bytes, report: Report, categories: CategoryNames = _STARTER_NAMES) -> list[Entry]:
    """The good records of a CSV file. What is wrong with the others goes to `report`."""
    entries = []
    row_of_id: dict[str, int] = {}
    row_of_subject: dict[tuple[str, str], int] = {}
    for row in paced(read_rows(data, report)):
        pair, found = read_pair(row.cells, categories)
        faults = [fault.text for fault in found]
        if pair.id and (first := row_of_id.setdefault(pair.id, row.number)) != row.number:
            faults.append(f"the id {quoted(pair.id)} is also in row {first}.")
        if pair.prompt and (first := row_of_subject.setdefault(subject(pair), row.number)) != row.number:
            faults.append(f"the prompt {quoted(pair.prompt)} is also in row {first}, in the same category.")
        for fault in faults:
            report.problem(row.number, fault)
        if not faults:
            entries.append(Entry(row.number, pair, "retired" in row.cells))
            for doubt in doubts_about(pair):
                report.note(row.number, doubt.text)
    if not entries and not report.problems:
        raise CatalogError("The file has a header and no records.")
    return entries


def read_pair(typed: Mapping[str, str], categories: CategoryNames) -> tuple[Pair, list[Fault]]:
    """A record from its cells, with all that is wrong with it."""
    cells = {column: tidy(cell) for column, cell in typed.items()}
    category, retired = categories.id_of(cells["category"]), _RETIRED.get(cells.get("retired", "").lower())
    alternatives = [form.strip(" ") for form in cells["accepted"].split("|")]
    pair = Pair(
        id=cells["id"],
        category=category or cells["category"],
        prompt=cells["prompt"],
        answer=cells["answer"],
        accepted=tuple(dict.fromkeys(filter(None, alternatives))),
        hints=(cells["hint1"], cells["hint2"], cells["hint3"]),
        retired=bool(retired),
    )
    faults = list(faults_of(pair, cells))
    if pair.category and not category:
        advice = f"Use one of: {', '.join(categories.names.values())}. The console can add another."
        faults.append(Fault("category", f"{quoted(pair.category)} is not a category. {advice}"))
    if not typed["accepted"].isprintable() and _has_line_break(typed["accepted"]):
        faults.append(Fault("accepted", "accepted has a line break. Put | between alternatives."))
    if retired is None:
        faults.append(Fault("retired", f"retired is {quoted(cells['retired'])}. Write yes or no."))
    return pair, faults


def cells_of(pair: Pair) -> dict[str, str]:
    return {
        "id": pair.id,
        "category": pair.category,
        "prompt": pair.prompt,
        "answer": pair.answer,
        "accepted": "|".join(pair.accepted),
        **dict(zip(HINTS, pair.hints, strict=True)),
        "retired": "yes" if pair.retired else "no",
    }


def differences(before: Pair, after: Pair) -> dict[str, tuple[str, str]]:
    """By column."""
    old = cells_of(before)
    return {column: (old[column], new) for column, new in cells_of(after).items() if new != old[column]}


def to_csv(pairs: Sequence[Pair]) -> bytes:
    """The column `retired` is there only if some record is."""
    columns = COLUMNS if any(pair.retired for pair in pairs) else ("id", *REQUIRED_COLUMNS)
    return write_rows(([*cells_of(pair).values()][: len(columns)] for pair in paced(pairs)), columns)


def _has_line_break(accepted: str) -> bool:
    return any(len(form.strip().splitlines()) > 1 for form in accepted.split("|"))
