"""CSV as spreadsheets and people save it: from bytes to numbered rows of named cells, and back."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from parlour.catalog.report import CatalogError, Report, quoted
from parlour.pacing import breathe, paced

REQUIRED_COLUMNS = ("category", "prompt", "answer", "accepted", "hint1", "hint2", "hint3")
COLUMNS = ("id", *REQUIRED_COLUMNS, "retired")
# A function takes, and gives, 4.5 MB at most.
MAX_BYTES = 4 * 1024 * 1024
MAX_ROWS = 12_000
MAX_CELL = 6_000
HEADER_WITHIN = 50

_DELIMITERS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_OTHER_NAMES = {"alternatives": "accepted", "acceptedanswers": "accepted"}
# With this many cells filled, a row is a record and not a title.
_RECORD_CELLS = 5

# A spreadsheet takes a leading apostrophe to mean text. Text that only looks guarded gets one more.
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')

_HOW_TO_SAVE = (
    'In Excel, save it as "CSV UTF-8"; in LibreOffice, as "Text CSV" with the character set UTF-8; '
    "in Google Sheets or Numbers, download or export it as CSV."
)
_BAD_QUOTES = (
    'a quotation mark is out of place or never closed. A cell that starts with " must end with one, '
    'and each " inside it is written twice.'
)


class Row(NamedTuple):
    number: int
    cells: dict[str, str]


@dataclass(frozen=True)
class _Header:
    number: int
    delimiter: str
    titles: list[str]
    names: list[str]

    @property
    def known(self) -> int:
        return len(set(self.names) & set(COLUMNS))

    @cached_property
    def is_plain(self) -> bool:
        """Whether all of its columns are a record's."""
        return set(self.names) <= set(COLUMNS)


def read_rows(data: bytes, report: Report) -> list[Row]:
    """The rows under the header, numbered as a spreadsheet shows them. Malformed ones go to `report`."""
    breathe()
    text = _decode(data)
    if not text.strip():
        raise CatalogError("The file is empty.")
    delimiters = _DELIMITERS
    # Spreadsheets obey this line and do not show it, so it has no row number.
    if declared := _SEPARATOR_LINE.match(text):
        text, delimiters = text[declared.end() :], declared[1].strip('"\r ') or _DELIMITERS
    header = _find_header(text, delimiters)
    places = _place_columns(header, report)
    breathe()
    blank = dict.fromkeys(("id", *REQUIRED_COLUMNS, *places), "")
    rows = []
    for number, cells in paced(_filled_rows(text, header)):
        if cells is None:
            report.problem(number, _BAD_QUOTES)
        elif number < header.number:
            if _filled(cells) >= _RECORD_CELLS:
                report.problem(
                    number, f"this looks like a record, but is above the header (row {header.number})."
                )
        elif _is_comment(cells) or _repeats(header, cells):
            continue
        elif fault := _shape_fault(header, cells):
            report.problem(number, fault)
        else:
            named = {name: _unguard(cells[place]) for name, place in places.items() if place < len(cells)}
            rows.append(Row(number, blank | named))
    return rows


def write_rows(rows: Iterable[Sequence[str]], columns: Sequence[str] = ("id", *REQUIRED_COLUMNS)) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(columns)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    # Without the byte order mark, Excel garbles every accent.
    return sheet.getvalue().encode("utf-8-sig")


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise CatalogError(f"The file is larger than the limit of {MAX_BYTES >> 20} MiB.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CatalogError(f"The file is not CSV in UTF-8 (see line {line}). {_HOW_TO_SAVE}") from None


def _split(text: str, delimiter: str) -> Iterator[list[str] | None]:
    """Each row's cells, or None for a row whose quoting is broken."""
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    while True:
        try:
            yield from reader
        except csv.Error:
            yield None
        else:
            return


def _filled_rows(text: str, header: _Header) -> list[tuple[int, list[str] | None]]:
    numbered = enumerate(paced(_split(text, header.delimiter)), start=1)
    filled = ((number, cells) for number, cells in numbered if cells is None or "".join(cells).strip())
    rows = list(islice(filled, header.number + MAX_ROWS + 1))
    if sum(number > header.number for number, _ in rows) > MAX_ROWS:
        raise CatalogError(f"The file has more than the limit of {MAX_ROWS:,} rows under its header.")
    return rows


def _find_header(text: str, delimiters: str) -> _Header:
    """The first row that names the most columns, under whichever delimiter shows them."""
    candidates = (
        _Header(number, delimiter, cells, [_column_name(cell) for cell in cells])
        for delimiter in delimiters
        for number, cells in enumerate(islice(_split(text[:100_000], delimiter), HEADER_WITHIN), start=1)
        if cells
    )
    header = max(candidates, key=lambda candidate: candidate.known, default=None)
    if header is None or header.known < 2:
        raise CatalogError(
            f"No header was found in the first {HEADER_WITHIN} rows. One row must name the columns, each "
            f"in a cell of its own: {', '.join(COLUMNS)}. The file must be CSV in UTF-8. {_HOW_TO_SAVE}"
        )
    return header


def _column_name(title: str) -> str:
    name = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", title[:100]).casefold())
    return _OTHER_NAMES.get(name, name)


def _place_columns(header: _Header, report: Report) -> dict[str, int]:
    places: dict[str, int] = {}
    for place, (title, name) in enumerate(zip(header.titles, header.names, strict=True)):
        if name in places:
            report.problem(header.number, f"two columns are named {name}. Remove one.")
        elif name in COLUMNS:
            places[name] = place
        elif name and not _is_further_hint(name):
            report.note(
                header.number, f"the column {quoted(title)} is not part of a record, and is left out."
            )
    if missing := [name for name in REQUIRED_COLUMNS if name not in places]:
        found = ", ".join(quoted(title) for title in header.titles[:20] if title.strip())
        report.problem(header.number, f"the header lacks {', '.join(missing)}. It has {found}.")
    report.raise_problems()
    return places


def _shape_fault(header: _Header, cells: list[str]) -> str | None:
    """Why these cells may not be under the titles that their author meant."""
    if _filled(cells) == 1:
        return (
            f"only one cell is filled: {quoted(''.join(cells).strip())}. Remove the row, start it with # to "
            f"make it a comment, or separate its cells with {header.delimiter!r} as in the header."
        )
    if not "".join(cells).isprintable() and any(_swallowed_a_row(cell, header.delimiter) for cell in cells):
        return _BAD_QUOTES
    if max(map(len, cells)) > MAX_CELL:
        return f"a cell is longer than the limit of {MAX_CELL:,} characters."
    if len(cells) <= len(header.names) and header.is_plain:
        return None
    advice = f"Put quotation marks around any cell that contains {header.delimiter!r}."
    past_first_title = False
    for place, cell in enumerate(cells):
        name = header.names[place] if place < len(header.names) else ""
        if name and _is_further_hint(name) and cell.strip():
            return f"a record has exactly three hints, but {name} is filled."
        # Untitled columns on the left hold row numbers or marks. On the right they hold what spilled over.
        if not name and past_first_title and cell.strip():
            return f"{quoted(cell)} is in a column that has no title. {advice}"
        past_first_title = past_first_title or bool(name)
    # Text that spilled into a column which is left out shows only as one cell too many.
    if len(cells) > len(header.names) and header.names[-1] not in (*COLUMNS, ""):
        return f"there are {len(cells)} cells, and the header has {len(header.names)}. {advice}"
    return None


def _swallowed_a_row(cell: str, delimiter: str) -> bool:
    _, *later_lines = re.split(r"[\r\n]", cell)
    return any(line.count(delimiter) >= _RECORD_CELLS for line in later_lines)


def _is_further_hint(name: str) -> bool:
    return name not in COLUMNS and re.fullmatch(r"hint\d+", name) is not None


def _is_comment(cells: list[str]) -> bool:
    # A record may have an id such as #12, and must not vanish for being incomplete.
    return cells[0].startswith(("#", "```")) and (_filled(cells) == 1 or len(cells) < _RECORD_CELLS)


def _repeats(header: _Header, cells: list[str]) -> bool:
    return all(_column_name(cell) == name for cell, name in zip(cells, header.names, strict=False)) and (
        _filled(cells) >= header.known
    )


def _filled(cells: list[str]) -> int:
    return len([cell for cell in cells if cell.strip()])


def _unguard(cell: str) -> str:
    cell = cell.strip()
    if not cell.startswith(("'", "=")):
        return cell
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    formula = _TEXT_FORMULA.fullmatch(cell)
    return formula[1] if formula else cell
