"""The client's catalogues, and pages that are in one of their languages."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.audit import audit
from tests.browser.support.phones import NARROW_PHONE, SMALL_PHONE, words
from tests.support import ROOT

WEB = ROOT / "app/web"
LETTERS = {"uk": "[\u0400-\u04ff]", "th": "[\u0e01-\u0e5b]"}
"""Of each language that the English is translated into."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")

_NAMES = re.compile(r"Parlour|Word Pairs")
_MISFITS = Path(__file__).with_name("misfits.js")


@cache
def catalogues():
    """`folders` holds messages by folder, language and key, and `plurals` each language's forms."""
    command = ["node", Path(__file__).with_name("catalogues.mjs"), WEB]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def forms(message):
    return {"other": message} if isinstance(message, str) else message


def has_words(english):
    """More than names, notation and placeholders, which are the same in any language."""
    return bool(re.search(r"\b[A-Za-z][a-z]+\b", _NAMES.sub("", PLACEHOLDER.sub(" ", english))))


class Reader:
    """Finds things on a page by the key of their message. A game's key begins with its folder."""

    def __init__(self, page, language):
        self.page, self.language = page, language

    def says(self, key):
        folder, _, name = key.rpartition("/")
        message = catalogues()["folders"][f"{folder}/text".lstrip("/")][self.language][name]
        patterns = (
            ".+".join(words(part).pattern for part in PLACEHOLDER.split(text)[::2])
            for text in forms(message).values()
        )
        return re.compile("|".join(patterns))

    def button(self, key):
        return self.page.get_by_role("button", name=self.says(key))

    def sees(self, key):
        expect(self.page.get_by_text(self.says(key)).filter(visible=True).first).to_be_visible()

    def audit(self, screen, sizes=(SMALL_PHONE, NARROW_PHONE)):
        """The usual audit on narrow phones, and no English message, split word or text outside its box."""
        english = {
            text
            for folder in catalogues()["folders"].values()
            for message in folder["en"].values()
            for text in forms(message).values()
            if self.language != "en" and has_words(text) and " " in text
        }
        faults = []
        for size in sizes:
            audit(self.page, f"{self.language}-{screen}", [size])
            found = self.page.evaluate(_MISFITS.read_text(), sorted(english))
            faults += [f"{screen} at {size['width']}: {fault}" for fault in found]
        assert not faults, "\n".join(faults)
