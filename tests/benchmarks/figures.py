"""What a benchmark reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    detail: str = ""

    @property
    def missed(self):
        return self.at_most is not None and not self.value <= self.at_most

    def __str__(self):
        value = f"{self.value:,.{2 if self.value < 10 else 0}f}"
        target = "" if self.at_most is None else f"≤ {self.at_most:g}"
        verdict = "MISS" if self.missed else "ok" if target else ""
        return f"  {self.name:<52}{value:>9} {self.unit:<6}{target:<7}{verdict:<6}{self.detail}".rstrip()


def report(figures):
    """Print each as it comes, and return how many missed."""
    missed = 0
    for figure in figures:
        print(figure, flush=True)
        missed += figure.missed
    return missed
