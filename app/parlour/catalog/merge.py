"""Laying a file's records over the catalogue."""

import hashlib
import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from parlour.catalog.records import Entry, subject
from parlour.catalog.report import Report, quoted
from parlour.games.word_pairs.pairs import Pair
from parlour.pacing import paced


class Change(NamedTuple):
    row: int
    before: Pair | None
    after: Pair


@dataclass
class Merge:
    pairs: list[Pair]
    changes: list[Change] = field(default_factory=list)
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    retired: int = 0
    restored: int = 0


def merge(catalogue: Sequence[Pair], entries: Sequence[Entry], report: Report) -> Merge:
    """Each entry replaces the record with its id, or else with its category and prompt, or else is added."""
    given_ids = {entry.pair.id for entry in paced(entries)}
    place_of_id = {pair.id: place for place, pair in enumerate(paced(catalogue))}
    # A record that some row names by id gives up its prompt, so rows may trade prompts in any order.
    place_of_subject = {
        subject(pair): place for place, pair in enumerate(paced(catalogue)) if pair.id not in given_ids
    }
    taken_ids = given_ids | place_of_id.keys()
    result = Merge(list(catalogue))
    for row, pair, says_if_retired in paced(entries):
        same_id, same_subject = place_of_id.get(pair.id), place_of_subject.get(subject(pair))
        if same_id is not None and same_subject is not None:
            report.problem(
                row,
                f"its id names one record, and the prompt {quoted(pair.prompt)} belongs to another, "
                f"{catalogue[same_subject].id!r}. Change the id or the prompt.",
            )
            continue
        place = same_subject if same_id is None else same_id
        if not pair.id:
            pair = replace(pair, id=new_id(pair, taken_ids) if place is None else catalogue[place].id)
            taken_ids.add(pair.id)
        if place is None:
            result.pairs.append(pair)
            result.changes.append(Change(row, None, pair))
            result.added += 1
            continue
        before = catalogue[place]
        if before.retired and not says_if_retired:
            pair = replace(pair, retired=True)
            report.note(row, "this record is retired, and stays so. A column named retired can say no.")
        if pair == before:
            result.unchanged += 1
        else:
            result.pairs[place] = pair
            result.changes.append(Change(row, before, pair))
            result.replaced += 1
            result.retired += pair.retired > before.retired
            result.restored += pair.retired < before.retired
    return result


def new_id(pair: Pair, taken: Container[str]) -> str:
    category, prompt = subject(pair)
    words = f"{category}-{slug(prompt)}"[:60].rstrip("-")
    # The digest tells apart prompts that differ only in other scripts, in punctuation or near their ends.
    digests = (hashlib.sha256(f"{attempt} {prompt}".encode()).hexdigest()[:6] for attempt in count())
    return next(id for digest in digests if (id := f"{words}-{digest}") not in taken)


def slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower()))
