"""What there is to say about a file, gathered so that its author hears all of it at once."""

from dataclasses import dataclass, field
from typing import NamedTuple

from parlour.errors import Refusal
from parlour.printing import counted


class CatalogError(Refusal):
    """A file or a change that cannot be taken, with a message that says what to do."""

    def __init__(self, message: str, *, of_the_file: bool = True) -> None:
        super().__init__("INVALID_REQUEST", message)
        self.of_the_file = of_the_file
        """False if it only sums up a report's problems."""


class Remark(NamedTuple):
    row: int
    """0 for the whole file."""
    text: str

    def __str__(self) -> str:
        return f"Row {self.row}: {self.text}" if self.row else self.text


@dataclass
class Report:
    """Problems stop an import. Notes do not."""

    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def problem(self, row: int, text: str) -> None:
        self.problems.append(Remark(row, text))

    def note(self, row: int, text: str) -> None:
        self.notes.append(Remark(row, text))

    def raise_problems(self) -> None:
        if self.problems:
            rows = len({problem.row for problem in self.problems})
            lines = map(str, sorted(self.problems, key=lambda problem: problem.row))
            summary = f"{counted(rows, 'row')} must be put right first."
            raise CatalogError("\n".join([summary, *lines]), of_the_file=False)


def invalid(field: str, message: str) -> Refusal:
    return Refusal("INVALID_REQUEST", message, field=field)


def quoted(text: str) -> str:
    """A cell's text for a message: short, and with nothing in it that a terminal would obey."""
    return repr(text if len(text) <= 40 else text[:39] + "…")
