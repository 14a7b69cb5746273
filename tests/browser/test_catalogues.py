"""Every folder of messages, in every language."""

import re
from typing import get_args

import pytest

from parlour.errors import ErrorCode
from tests.browser.support.languages import LETTERS, PLACEHOLDER, WEB, catalogues, forms, has_words

FOLDERS = sorted(path.relative_to(WEB / "src").as_posix() for path in (WEB / "src").rglob("text/"))
CLIENT_BUGS = {"INVALID_REQUEST", "NOT_FOUND", "METHOD_NOT_ALLOWED", "COMMAND_ID_REUSED", "TOO_LARGE"}
"""A player can do nothing about these, so the general message serves."""
ONLY_IN_THE_RELAY = {"WRONG_NODE", "WRONG_BUILD"}
ONLY_IN_THE_CONSOLE = {"EDIT_CONFLICT"}


def message_faults(english, message, language):
    if isinstance(english, str) != isinstance(message, str):
        yield "is a plural in only one language"
    elif isinstance(message, dict) and set(message) != set(catalogues()["plurals"][language]):
        yield "has the wrong plural forms"
    model = forms(english)["other"]
    for text in forms(message).values():
        if set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(model)):
            yield "has the wrong parameters"
        if not text.strip() or (has_words(model) and not re.search(LETTERS[language], text)):
            yield "is not translated"
        if any(re.search(letters, text) for other, letters in LETTERS.items() if other != language):
            yield "is in another language"


def faults(english, translation, language):
    found = {f"{key} is missing" for key in english.keys() - translation.keys()}
    found |= {f"{key} is extra" for key in translation.keys() - english.keys()}
    for key in english.keys() & translation.keys():
        found |= {f"{key} {fault}" for fault in message_faults(english[key], translation[key], language)}
    return sorted(found)


@pytest.mark.parametrize("language", LETTERS)
@pytest.mark.parametrize("folder", FOLDERS)
def test_every_message_is_translated(folder, language):
    messages = catalogues()["folders"][folder]
    assert faults(messages["en"], messages.get(language, {}), language) == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_names_itself_to_the_translator_and_has_both_english_plurals(folder):
    """Under another name its translations would not be found."""
    assert f'translator("{folder}", en)' in (WEB / "src" / folder / "index.ts").read_text()
    plurals = [each for each in catalogues()["folders"][folder]["en"].values() if isinstance(each, dict)]
    assert [each for each in plurals if set(each) != {"one", "other"}] == []


def test_the_languages_checked_are_those_on_offer():
    offered = re.search(r"LOCALES = \[(.+)\]", (WEB / "src/text/locale.ts").read_text())[1]
    packs = {path.stem for path in (WEB / "src/text/packs").iterdir()}
    assert set(re.findall(r"\w+", offered)) - {"en"} == packs == set(LETTERS)
    assert {"text", "games/chess/text"} < set(FOLDERS)


def test_every_error_that_a_player_can_meet_has_a_message():
    english = catalogues()["folders"]["text"]["en"]
    met = set(get_args(ErrorCode)) - CLIENT_BUGS - ONLY_IN_THE_CONSOLE - ONLY_IN_THE_RELAY
    assert [code for code in met if f"error.{code}" not in english] == []


ENGLISH = {"hello": "Hello, {name}", "wins": {"one": "{count} win", "other": "{count} wins"}}
WINS = dict.fromkeys(("one", "few", "many", "other"), "Перемог: {count}")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"hello": None}, "hello is missing"),
        ({"bye": "Бувайте"}, "bye is extra"),
        ({"hello": "Hello, {name}"}, "hello is not translated"),
        ({"hello": "Вітаємо, {name} สวัสดี"}, "hello is in another language"),
        ({"hello": "Вітаємо, {alias}"}, "hello has the wrong parameters"),
        ({"wins": WINS | {"one": "Одна перемога"}}, "wins has the wrong parameters"),
        ({"wins": {"one": WINS["one"], "other": WINS["other"]}}, "wins has the wrong plural forms"),
        ({"wins": "Перемог: {count}"}, "wins is a plural in only one language"),
    ],
)
def test_each_kind_of_fault_is_noticed(change, fault):
    changed = {"hello": "Вітаємо, {name}", "wins": WINS} | change
    assert faults(ENGLISH, {key: each for key, each in changed.items() if each}, "uk") == [fault]
