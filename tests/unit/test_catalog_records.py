"""What makes a record fair, how records replace each other, and the starter catalogue."""

from collections import Counter

import pytest

from parlour.catalog.merge import merge
from parlour.catalog.records import read_entries
from parlour.catalog.report import Report
from parlour.catalog.sheet import write_rows
from parlour.catalog.starter import STARTER
from parlour.catalog.text import contains_word
from parlour.games.word_pairs.pairs import CATEGORIES, MAX_GUESS, normalise

GOOD = {
    "id": "",
    "category": "opposites",
    "prompt": "Hot",
    "answer": "Cold",
    "accepted": "Chilly",
    "hint1": "Winter",
    "hint2": "Ice",
    "hint3": "Rhymes with bold",
}


def read(*changes):
    report = Report()
    return read_entries(write_rows((GOOD | change).values() for change in changes), report), report


def merged(catalogue, *changes):
    entries, report = read(*changes)
    result = merge(catalogue, entries, report)
    report.raise_problems()
    return result


def counts(result):
    return result.added, result.replaced, result.unchanged


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"category": "Fruit"}, "'Fruit' is not a category"),
        ({"category": ""}, "category is empty"),
        ({"prompt": "\u200d"}, "prompt is empty"),
        ({"answer": " "}, "answer is empty"),
        ({"hint2": ""}, "exactly three hints"),
        ({"hint2": "WINTER"}, "two hints are the same"),
        ({"hint3": "Not warm, but ＣＯＬＤ!"}, "hint3 contains the answer 'Cold'"),
        ({"id": "x" * 121}, "limit is 120"),
        ({"prompt": "x" * 121}, "limit is 120"),
        ({"hint1": "x" * 201}, "limit is 200"),
        ({"answer": "x" * 101}, "limit is 100"),
        ({"answer": "ﬃ" * 34}, "cannot be typed"),
        ({"accepted": "x" * 101}, "cannot be typed"),
        ({"accepted": "|".join(map(str, range(51)))}, "limit is 50"),
        ({"answer": "Cold|Cool"}, "put the alternatives under accepted"),
        ({"prompt": "H\x1bot"}, "U+001B"),
        ({"accepted": "Co\x1fol"}, "U+001F"),
        ({"hint1": "\u202eretniW"}, "U+202E"),
        ({"prompt": "Am\ufffdlie"}, "a letter that was lost"),
        ({"hint1": "#NAME?"}, "spreadsheet error"),
        *(
            ({"category": "year-event", "answer": year}, "reformatted")
            for year in ["1,969", "1969.0", "1.969,00", "1905-05-22"]
        ),
    ],
)
def test_a_bad_record_is_refused_with_the_reason(change, message):
    entries, report = read(change)
    [problem] = report.problems
    assert (entries, problem.row) == ([], 2)
    assert message in problem.text


def test_an_answer_as_long_as_a_guess_is_allowed():
    [entry], _ = read({"answer": "x" * MAX_GUESS})
    assert entry.pair.accepts("X" * MAX_GUESS)


@pytest.mark.parametrize(("id", "name"), CATEGORIES.items())
def test_a_category_may_be_given_by_id_or_by_name(id, name):
    entries, _ = read({"category": id}, {"category": name, "prompt": "Warm"})
    assert [entry.pair.category for entry in entries] == [id, id]


@pytest.mark.parametrize(
    ("hint", "answer", "contains"),
    [
        ("One hundred", "Red", False),
        ("A hundred red roses", "Red", True),
        ("The Joker’s laugh", "the  joker", True),
        ("The 1960s", "1960", False),
        ("Like C++11", "C++", True),
        ("彼は黒澤明です", "黒澤明", True),
        ("那是1969年", "1969", True),
        ("봉준호의 영화", "봉준호", True),
        ("น้ำเย็นมาก", "เย็น", True),
        ("कमी", "कम", False),
        ("Холодный", "холод", False),
    ],
)
def test_a_hint_contains_the_answer_only_as_a_word(hint, answer, contains):
    assert contains_word(normalise(hint), normalise(answer)) is contains


def test_a_hint_that_contains_an_alternative_gets_a_note():
    entries, report = read({"hint1": "A chilly season"})
    assert len(entries) == 1
    assert report.notes == [(2, "hint1 contains the alternative 'Chilly'.")]


def test_a_file_may_not_repeat_an_id_or_a_prompt():
    _, report = read({"id": "a"}, {"id": "a", "prompt": "Warm"}, {"prompt": "HOT"}, {"category": "colors"})
    assert report.problems == [
        (3, "the id 'a' is also in row 2."),
        (4, "the prompt 'HOT' is also in row 2, in the same category."),
    ]


@pytest.fixture
def catalogue():
    return merged((), {"id": "hot"}, {"id": "warm", "prompt": "Warm"}).pairs


def test_a_row_replaces_the_record_with_its_id(catalogue):
    result = merged(catalogue, {"id": "hot", "prompt": "Boiling"})
    assert counts(result) == (0, 1, 0)
    assert [pair.prompt for pair in result.pairs] == ["Boiling", "Warm"]


@pytest.mark.parametrize(("given", "kept"), [("", "hot"), ("new", "new")])
def test_a_row_replaces_the_record_with_its_category_and_prompt(catalogue, given, kept):
    result = merged(catalogue, {"id": given, "prompt": "HOT", "answer": "Frozen"})
    assert [(pair.id, pair.answer) for pair in result.pairs] == [(kept, "Frozen"), ("warm", "Cold")]


def test_a_row_may_not_replace_two_records(catalogue):
    entries, report = read({"id": "hot", "prompt": "Warm"})
    merge(catalogue, entries, report)
    assert [(row, "'warm'" in text) for row, text in report.problems] == [(2, True)]


def test_records_may_trade_prompts(catalogue):
    result = merged(catalogue, {"id": "hot", "prompt": "Warm"}, {"id": "warm"})
    assert [(pair.id, pair.prompt) for pair in result.pairs] == [("hot", "Warm"), ("warm", "Hot")]


def test_a_repeated_import_changes_nothing(catalogue):
    rows = [{}, {"id": "hot", "prompt": "Boiling"}, {"prompt": "暑い"}, {"prompt": "熱い"}]
    first = merged(catalogue, *rows)
    second = merged(first.pairs, *rows)
    assert (counts(first), counts(second)) == ((3, 1, 0), (0, 0, 4))
    assert second.pairs == first.pairs
    assert len({pair.id for pair in first.pairs}) == 5


def test_a_made_id_is_never_one_that_is_taken():
    [made] = merged((), {}).pairs
    renamed = merged([made], {"id": made.id, "prompt": "Boiling"}).pairs
    assert len({pair.id for pair in merged(renamed, {}).pairs}) == 2


def test_the_starter_catalogue_is_full_and_gives_nothing_away():
    report = Report()
    pairs = [entry.pair for entry in read_entries(STARTER.read_bytes(), report)]
    assert report == Report()
    sizes = Counter(pair.category for pair in pairs)
    assert [name for name in CATEGORIES if sizes[name] < (10 if name == "colors" else 40)] == []
    assert [pair for pair in pairs if not pair.id or pair.accepts(pair.prompt)] == []
    # A player with a plain English keyboard can always answer.
    assert [pair for pair in pairs if not any(map(str.isascii, (pair.answer, *pair.accepted)))] == []
