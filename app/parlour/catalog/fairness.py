"""What makes a record complete and fair, whether it comes from a file or a form."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from parlour.catalog.report import quoted
from parlour.catalog.text import contains_word, first_control, is_visible
from parlour.games.word_pairs.pairs import MAX_GUESS, Pair, normalise

MAX_ALTERNATIVES = 50
MAX_LENGTH = {"id": 120, "prompt": 120, "answer": MAX_GUESS, "hint1": 200, "hint2": 200, "hint3": 200}
HINTS = ("hint1", "hint2", "hint3")

_MAY_BE_EMPTY = ("id", "accepted", "retired")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|N/A|ERROR!|SPILL!|#{3,})|Err:\d{3}")
_REFORMATTED_YEAR = re.compile(r"\d{1,4}[.,]0+|\d[.,' ]\d{3}([.,]0+)?|\d[.,]\d+E\+\d+|\d+([-/.])\d+\2\d+.*")


class Fault(NamedTuple):
    column: str
    text: str


def faults_of(pair: Pair, cells: Mapping[str, str]) -> Iterator[Fault]:
    """Of a record, and the tidied cells that it was made from."""
    in_cells = [Fault(column, text) for column, cell in cells.items() if (text := _cell_fault(column, cell))]
    yield from in_cells
    if (count := len(pair.accepted)) > MAX_ALTERNATIVES:
        yield Fault("accepted", f"there are {count} alternatives, and the limit is {MAX_ALTERNATIVES}.")
    else:
        yield from _answer_faults(pair)
    if not in_cells:
        hints = [normalise(hint) for hint in pair.hints]
        yield from _giveaways(hints, [pair.answer], "the answer")
        if len(set(hints)) < len(hints):
            repeat = "hint2" if hints[0] == hints[1] else "hint3"
            yield Fault(repeat, "two hints are the same. Each should tell more than the last.")


def doubts_about(pair: Pair) -> Iterator[Fault]:
    """These do not stop a record, since a short alternative may well be an everyday word."""
    return _giveaways([normalise(hint) for hint in pair.hints], pair.accepted, "the alternative")


def _cell_fault(column: str, text: str) -> str | None:
    if not text.isprintable() and (control := first_control(text)):
        return f"{column} contains the control character {control}. Type the cell again."
    if "\ufffd" in text:
        return f"{column} contains \ufffd, which stands for a letter that was lost. Type the cell again."
    if _SPREADSHEET_ERROR.fullmatch(text):
        return f"{column} is the spreadsheet error {quoted(text)}. Format the cell as text and type it again."
    if column in MAX_LENGTH and len(text) > MAX_LENGTH[column]:
        return f"{column} has {len(text):,} characters, and the limit is {MAX_LENGTH[column]}."
    if column not in _MAY_BE_EMPTY and not is_visible(text):
        return f"{column} is empty." + (" A record has exactly three hints." if column in HINTS else "")
    return None


def _answer_faults(pair: Pair) -> Iterator[Fault]:
    if "|" in pair.answer:
        yield Fault("answer", "answer contains |. Give one answer, and put the alternatives under accepted.")
    if pair.category == "year-event" and _REFORMATTED_YEAR.fullmatch(pair.answer[:MAX_GUESS]):
        problem = f"the year {quoted(pair.answer)} has been reformatted. Write it plainly, as in 1969."
        yield Fault("answer", problem)
    # An answer that is too long as it stands is reported with the other cells.
    answers = [pair.answer] if len(pair.answer) <= MAX_GUESS else []
    for column, forms in (("answer", answers), ("accepted", pair.accepted)):
        for form in forms:
            if len(form) > MAX_GUESS or (not form.isascii() and len(normalise(form)) > MAX_GUESS):
                problem = f"{quoted(form)} cannot be typed within the {MAX_GUESS} characters of a guess."
                yield Fault(column, problem)


def _giveaways(hints: list[str], forms: Iterable[str], called: str) -> Iterator[Fault]:
    all_hints = "\n".join(hints)
    for form in forms:
        if (word := normalise(form)) in all_hints:
            for column, hint in zip(HINTS, hints, strict=True):
                if contains_word(hint, word):
                    yield Fault(column, f"{column} contains {called} {quoted(form)}.")
