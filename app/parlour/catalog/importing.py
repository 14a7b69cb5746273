"""An uploaded file: its dry run, its import, and the report of either."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import msgspec

from parlour.admin.staff import Staff
from parlour.catalog.documents import CellChange, ImportReport, RowChange, RowRemark
from parlour.catalog.editing import Editor, revised
from parlour.catalog.merge import Change, Merge, merge
from parlour.catalog.records import differences, read_entries
from parlour.catalog.report import CatalogError, Remark, Report
from parlour.catalog.store import Catalogue, newest
from parlour.db.content import Editions
from parlour.db.pool import Database
from parlour.errors import Refusal
from parlour.pacing import paced

# A function's reply may have 4.5 MB.
_ROOM = {"problems": 2_000_000, "notes": 300_000, "changes": 1_700_000}


def rehearse(catalogue: Catalogue, data: bytes, report: Report) -> Merge:
    """What an import of the good rows would do. All that would stop it goes to `report`."""
    merged = Merge([])
    try:
        merged = merge(catalogue.pairs, read_entries(data, report, catalogue.names), report)
        revised(catalogue, [(change.before, change.after) for change in merged.changes])
    except CatalogError as error:
        if error.of_the_file:
            report.problem(0, str(error))
    return merged


def dry_run(catalogue: Catalogue, data: bytes) -> ImportReport:
    report = Report()
    merged = rehearse(catalogue, data, report)
    replacements_first = sorted(merged.changes, key=lambda change: change.before is None)
    return _described(catalogue.edition.number, merged, report, replacements_first)


def import_file(
    db: Database,
    editions: Editions,
    staff: Staff | None,
    data: bytes,
    report: Report,
    edition: int | None = None,
) -> tuple[Merge, int]:
    """Returns what it did, and the newest edition's number."""
    # Reading takes the longest, and needs neither the lock nor a connection. Categories are never removed.
    entries = read_entries(data, report, newest(db, editions).names)
    with db.transaction() as connection:
        editor = Editor(editions, connection, staff)
        overtaken = edition not in (None, editor.catalogue.edition.number)
        merged = editor.import_entries(entries, report)
        if overtaken and merged.changes:
            raise Refusal(
                "EDIT_CONFLICT", "The catalogue has changed since the dry run. Check the file again."
            )
        return merged, editor.catalogue.edition.number


def import_upload(
    db: Database, editions: Editions, staff: Staff, data: bytes, edition: int | None
) -> ImportReport:
    report = Report()
    try:
        merged, number = import_file(db, editions, staff, data, report, edition)
    except CatalogError as error:
        problems, _ = _within(_ROOM["problems"], _gathered(report.problems))
        summary = str(error).partition("\n")[0]
        raise Refusal("INVALID_REQUEST", f"Nothing was imported. {summary}", problems=problems) from None
    return _described(number, merged, report, [])


def _described(edition: int, merged: Merge, report: Report, changes: list[Change]) -> ImportReport:
    whole: dict[Any, Iterable[Any]] = {
        "problems": _gathered(report.problems),
        "notes": _gathered(report.notes),
        "changes": map(_row_change, changes),
    }
    lists = {name: _within(_ROOM[name], items) for name, items in whole.items()}
    return ImportReport(
        edition=edition,
        added=merged.added,
        replaced=merged.replaced,
        unchanged=merged.unchanged,
        retired=merged.retired,
        restored=merged.restored,
        cut_short=[name for name, (_, cut) in lists.items() if cut],
        **{name: items for name, (items, _) in lists.items()},
    )


def _gathered(remarks: list[Remark]) -> list[RowRemark]:
    """What is said of many rows is said once."""
    rows: dict[str, list[int]] = defaultdict(list)
    for row, text in paced(sorted(remarks, key=lambda remark: remark.row)):
        rows[text] += [row] if row else []
    return [RowRemark(numbers, text) for text, numbers in rows.items()]


def _row_change(change: Change) -> RowChange:
    row, before, after = change
    cells = (
        [CellChange(column, *values) for column, values in differences(before, after).items()]
        if before
        else []
    )
    return RowChange(row, after.category, after.prompt, after.answer, cells)


def _within(room: int, items: Iterable[Any]) -> tuple[list[Any], bool]:
    """As many as fit in that many bytes, and whether any did not."""
    kept: list[Any] = []
    for item in paced(items):
        if (room := room - len(msgspec.json.encode(item)) - 1) < 0:
            return kept, True
        kept.append(item)
    return kept, False
