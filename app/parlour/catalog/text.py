"""Tidying a cell's text, and finding a word in it in any script."""

import re
import unicodedata
from functools import lru_cache

from parlour.identity.profiles import is_drawn

# These come along when text is pasted from a web page, and would make an answer impossible to type.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_SPACES = re.compile(r"[^\S\x1c-\x1f\x85]+")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

# How Unicode's names begin in scripts that run words together. Korean attaches particles to them.
_UNSPACED = (
    "CJK",
    "IDEOGRAPHIC",
    "HIRAGANA",
    "KATAKANA",
    "HANGUL",
    "THAI",
    "LAO",
    "KHMER",
    "MYANMAR",
    "TIBETAN",
)


def tidy(text: str) -> str:
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip(" ")
    return unicodedata.normalize("NFC", _SPACES.sub(" ", _INVISIBLE.sub("", text)).strip(" "))


def first_control(text: str) -> str | None:
    """The first control character or change of direction, as U+XXXX."""
    found = _CONTROL.search(text)
    return f"U+{ord(found[0]):04X}" if found else None


def is_visible(text: str) -> bool:
    return any(map(is_drawn, text))


def contains_word(text: str, word: str) -> bool:
    """Other than as part of a longer word: "red" is not in "hundred". Both are already normalised."""
    start = text.find(word)
    while start >= 0:
        if not _inside_word(text, start) and not _inside_word(text, start + len(word)):
            return True
        start = text.find(word, start + 1)
    return False


def _inside_word(text: str, place: int) -> bool:
    return 0 < place < len(text) and _joins(text[place - 1]) and _joins(text[place])


@lru_cache(maxsize=4096)
def _joins(character: str) -> bool:
    spaced = not unicodedata.name(character, "").startswith(_UNSPACED)
    return spaced and unicodedata.category(character)[0] in "LMN"
