"""Text from other machines, made safe to print."""

import re
from typing import Annotated

from msgspec import Meta

MAX_NAME_BYTES = 64
MAX_ROOM_NAME = 48  # Characters, in the directory.

# Controls, line breaks, changes of direction and surrogates. Spelt out, so that every machine agrees.
_UNSAFE = r"\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_UNSAFE_CHARACTER = re.compile(f"[{_UNSAFE}]")

Name = Annotated[str, Meta(max_length=MAX_NAME_BYTES, pattern=rf"\A[^{_UNSAFE}]*\Z")]


def printable(text: str) -> str:
    return _UNSAFE_CHARACTER.sub(" ", text).strip()


def as_name(text: str) -> str:
    """Printable, and cut between characters to the length that the wire allows."""
    return printable(text).encode()[:MAX_NAME_BYTES].decode(errors="ignore").rstrip()


def update_prompt(required_build: str, your_build: str) -> str:
    return f"This game needs build {required_build}, and you have build {your_build}. Quit and update."
