"""The report: one HTML file."""

from pathlib import Path

from parlour.errors import SetupError
from parlour.tournament.report.page import OPENING_LINES, page
from parlour.tournament.results import Results

_ELSEWHERE = "Name another file with --report."


def check_place(path: Path) -> None:
    """Only an earlier report may be written over."""
    try:
        if not path.parent.is_dir():
            raise SetupError(f"There is no folder {path.parent} for the report.")
        if path.exists() and not (path.is_file() and _is_report(path)):
            raise SetupError(f"{path} is not a tournament's report, and was left as it is. {_ELSEWHERE}")
    except OSError as error:
        raise SetupError(f"Could not read {path}: {error.strerror}. {_ELSEWHERE}") from error


def write(path: Path, results: Results) -> None:
    try:
        path.write_bytes(page(results).encode())
    except OSError as error:
        raise SetupError(f"Could not write {path}: {error.strerror}. {_ELSEWHERE}") from error


def _is_report(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(len(OPENING_LINES)) in ("", OPENING_LINES)
