"""Changes to the catalogue. Each is checked, published and audited within its caller's transaction."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from parlour.admin import audit
from parlour.admin.audit import Target
from parlour.admin.staff import Staff
from parlour.catalog import drafts, pictures, solves
from parlour.catalog.documents import CategoryChange, CategoryDraft, PairChange, PairDraft, Shape
from parlour.catalog.merge import Merge, merge
from parlour.catalog.records import Entry, differences, to_csv
from parlour.catalog.report import CatalogError, Report
from parlour.catalog.sheet import MAX_BYTES, MAX_ROWS
from parlour.catalog.store import GAME, Catalogue
from parlour.db.content import Editions, publish
from parlour.db.pool import Connection
from parlour.errors import Refusal
from parlour.games.word_pairs.pairs import MIN_PAIRS, Category, Pair, Record, playable_categories
from parlour.pacing import breathe, paced

RecordT = TypeVar("RecordT", Pair, Category)

_SHAPES: tuple[Shape, Shape] = ("portrait", "landscape")
# An entry's details have 2 KiB.
_AUDITED_BYTES = 1_500
# A pair as JSON is at least this much longer than as CSV, for the names of its fields.
_JSON_EXCESS = 50


def version_of(record: Record) -> str:
    return sha256(msgspec.json.encode(record)).hexdigest()[:16]


class Editor:
    """From its making until the transaction ends, other editors wait. Matches do not."""

    def __init__(self, editions: Editions, connection: Connection, staff: Staff | None) -> None:
        self._connection, self._staff = connection, staff
        self.catalogue = Catalogue(editions.hold(connection, GAME, Record))

    def add_pairs(self, wanted: Sequence[PairDraft]) -> list[Pair]:
        """One that is already there, word for word, is returned as it is."""
        pairs = drafts.new_pairs(self.catalogue, wanted)
        new = [pair for pair in pairs if not self.catalogue.pair(pair.id)]
        self._save([(None, pair) for pair in new])
        for pair in new:
            self._audit("pair_added", pair, {"category": pair.category, "answer": pair.answer})
        return pairs

    def change_pair(self, change: PairChange) -> Pair:
        if not (before := self.catalogue.pair(change.id)):
            raise Refusal("NOT_FOUND", "No pair has that id.")
        edited = drafts.edited_pair(self.catalogue, before, change.pair) if change.pair else before
        after = self._replace(before, edited, change)
        if edited != before:
            self._audit("pair_edited", after, _brief(differences(before, edited)))
        if after.retired != before.retired:
            self._audit("pair_retired" if after.retired else "pair_restored", after, {})
        return after

    def add_category(self, draft: CategoryDraft) -> Category:
        """One that is already there, just the same, is returned as it is."""
        category = drafts.new_category(self.catalogue, draft)
        if category.id not in self.catalogue.categories:
            self._save([(None, category)])
            self._audit("category_added", category, msgspec.to_builtins(draft))
        return category

    def change_category(self, id: str, change: CategoryChange) -> Category:
        if not (before := self.catalogue.categories.get(id)):
            raise Refusal("NOT_FOUND", "No category has that id.")
        edited = drafts.edited_category(self.catalogue, id, change.category) if change.category else before
        edited = replace(edited, retired=before.retired)
        after, old = self._replace(before, edited, change), asdict(before)
        if changed := {name: (old[name], new) for name, new in asdict(edited).items() if new != old[name]}:
            self._audit("category_edited", after, _brief(changed))
        if after.retired != before.retired:
            self._audit("category_retired" if after.retired else "category_restored", after, {})
        return after

    def import_entries(self, entries: Sequence[Entry], report: Report) -> Merge:
        """All of them. If `report` has or gains a problem, raise CatalogError and publish none."""
        merged = merge(self.catalogue.pairs, entries, report)
        report.raise_problems()
        if merged.changes:
            self._save([(change.before, change.after) for change in merged.changes])
            details = {"added": merged.added, "replaced": merged.replaced, "unchanged": merged.unchanged}
            details |= {"retired": merged.retired, "restored": merged.restored}
            target = Target("catalogue", GAME, "Word Pairs")
            audit.record(self._connection, self._staff, "catalogue_imported", target=target, details=details)
        return merged

    def _replace(self, before: RecordT, edited: RecordT, change: PairChange | CategoryChange) -> RecordT:
        after = edited if change.retired is None else replace(edited, retired=change.retired)
        # A request that is sent again finds its work done, and that is no conflict.
        if after != before:
            if change.version != version_of(before):
                raise Refusal("EDIT_CONFLICT", "Someone has changed this since you opened it.")
            self._save([(before, after)])
        return after

    def _save(self, changes: Sequence[tuple[Record | None, Record]]) -> None:
        connection, held = self._connection, self.catalogue.edition
        categories = [after for _, after in changes if isinstance(after, Category)]
        for category in categories:
            for shape in _SHAPES:
                if picture := getattr(category, shape):
                    pictures.claim(connection, picture, shape)
        self.catalogue = Catalogue(publish(connection, held, revised(self.catalogue, changes)))
        solves.forget(connection, _riddles_gone(changes))
        if categories:
            pictures.note_use(connection, self.catalogue.edition.number, self.catalogue.categories.values())

    def _audit(self, event: audit.Event, record: Record, details: dict[str, Any]) -> None:
        if isinstance(record, Pair):
            target = Target("pair", record.id, record.prompt)
        else:
            target = Target("category", record.id, record.name)
        audit.record(self._connection, self._staff, event, target=target, details=details)


def revised(catalogue: Catalogue, changes: Sequence[tuple[Record | None, Record]]) -> list[Record]:
    """The records after these replacements and additions, or CatalogError if they would not do."""
    waiting = {(type(after), (before or after).id): after for before, after in paced(changes)}
    records = [waiting.pop((type(record), record.id), record) for record in paced(catalogue.edition.records)]
    records += waiting.values()
    pairs = [record for record in records if type(record) is Pair]
    # The catalogue stays within a file's limits, so that its export can always be imported.
    if len(pairs) > MAX_ROWS or _too_long_for_a_file(pairs):
        raise CatalogError(
            f"The catalogue would pass its limit of {MAX_ROWS:,} records or {MAX_BYTES >> 20} MiB."
        )
    breathe()
    if not playable_categories(records):
        raise CatalogError(
            f"No category would be left to play. One needs {MIN_PAIRS} pairs and its pictures."
        )
    breathe()
    return records


def _too_long_for_a_file(pairs: list[Pair]) -> bool:
    # JSON is much the quicker to write, and nearly always settles it.
    at_most = len(msgspec.json.encode(pairs)) - _JSON_EXCESS * len(pairs)
    return at_most > MAX_BYTES and len(to_csv(pairs)) > MAX_BYTES


def _riddles_gone(changes: Sequence[tuple[Record | None, Record]]) -> set[str]:
    asked_anew = [
        (before, after)
        for before, after in changes
        if isinstance(before, Pair)
        and isinstance(after, Pair)
        and (before.category, before.prompt, before.answer) != (after.category, after.prompt, after.answer)
    ]
    return {old.riddle for old, _ in paced(asked_anew)} - {new.riddle for _, new in paced(asked_anew)}


def _brief(changed: dict[str, tuple[Any, Any]]) -> dict[str, Any]:
    """Each field's values before and after, for as many as there is room."""
    details: dict[str, Any] = {}
    for name, (before, after) in changed.items():
        details[name] = {"from": before, "to": after}
        if len(msgspec.json.encode(details)) > _AUDITED_BYTES:
            details[name] = "changed"
    return details
