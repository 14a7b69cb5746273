"""The catalogue as its editors see it: searched, sorted, and with its solve counts."""

import re
import unicodedata
from collections.abc import Sequence

from parlour.catalog import solves
from parlour.catalog.documents import CatalogCategory, CatalogPair, CatalogSummary, PairSearch
from parlour.catalog.editing import version_of
from parlour.catalog.fairness import doubts_about
from parlour.catalog.solves import ENOUGH_TRIES, UNPLAYED, Counts
from parlour.catalog.store import Catalogue
from parlour.db.paging import paged
from parlour.db.pool import Database
from parlour.games.word_pairs.pairs import MIN_PAIRS, Pair, normalise, playable_categories
from parlour.pacing import paced
from parlour.wire import Page

_ACCENTS = re.compile("[\u0300-\u036f]")


def summary(catalogue: Catalogue) -> CatalogSummary:
    playable = playable_categories(catalogue.edition.records)
    categories = [
        CatalogCategory(
            id=id,
            version=version_of(category),
            name=category.name,
            question=category.question,
            portrait=category.portrait,
            landscape=category.landscape,
            numeric=category.numeric,
            retired=category.retired,
            has_artwork=category.has_artwork,
            pairs=catalogue.sizes[id, False],
            retired_pairs=catalogue.sizes[id, True],
            pairs_needed=max(0, MIN_PAIRS - catalogue.sizes[id, False]),
            playable=category in playable,
        )
        for id, category in catalogue.categories.items()
    ]
    return CatalogSummary(catalogue.edition.number, categories)


def category_in(catalogue: Catalogue, id: str) -> CatalogCategory:
    return next(category for category in summary(catalogue).categories if category.id == id)


def search(db: Database, catalogue: Catalogue, query: PairSearch) -> Page[CatalogPair]:
    words = _plain(query.q).split()
    found = [
        pair
        for pair in paced(reversed(catalogue.pairs))
        if query.category in (None, pair.category)
        and (query.show == "all" or pair.retired == (query.show == "retired"))
        and (not words or _mentions(pair, words))
    ]
    if query.sort == "prompt":
        found.sort(key=lambda pair: _plain(pair.prompt))
    if query.show in ("hard", "easy") or query.sort not in ("newest", "prompt"):
        found = _by_solves(db, found, query)
    return paged(described(db, found[query.offset :][: query.limit]), query, len(found))


def described(db: Database, pairs: Sequence[Pair]) -> list[CatalogPair]:
    counts = solves.counts_of(db, [pair.riddle for pair in pairs])
    return [
        CatalogPair(
            id=pair.id,
            version=version_of(pair),
            category=pair.category,
            prompt=pair.prompt,
            answer=pair.answer,
            accepted=list(pair.accepted),
            hints=list(pair.hints),
            retired=pair.retired,
            notes=[doubt.text for doubt in doubts_about(pair)],
            solves=solves.described(counts.get(pair.riddle, UNPLAYED)),
        )
        for pair in pairs
    ]


def _by_solves(db: Database, pairs: list[Pair], query: PairSearch) -> list[Pair]:
    played = solves.counts_of(db)
    counted = ((pair, played.get(pair.riddle, UNPLAYED)) for pair in paced(pairs))
    ranked = [
        (_rank(counts, query.sort), pair)
        for pair, counts in counted
        if query.show not in ("hard", "easy") or solves.verdict(counts) == query.show
    ]
    return [pair for _, pair in sorted(ranked, key=lambda each: -each[0])]


def _rank(counts: Counts, sort: str) -> float:
    tries = sum(counts)
    if sort in ("newest", "prompt"):
        return 0
    if sort == "tries":
        return tries
    # A share is from 0 to 1, so this puts the little played below all others, and the unplayed last.
    return solves.least_share(counts, sort) + (tries >= ENOUGH_TRIES) + (tries > 0)


def _mentions(pair: Pair, words: list[str]) -> bool:
    text = _plain(" ".join((pair.id, pair.prompt, pair.answer, *pair.accepted, *pair.hints)))
    return all(word in text for word in words)


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFD", normalise(text)))
