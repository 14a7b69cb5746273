"""Room codes, as players type them."""

import re

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6


def read_code(typed: str) -> str | None:
    """The code that someone meant, or None if it cannot be one. Case, spaces and hyphens are ignored."""
    code = re.sub(r"[\s\-–—]", "", typed).upper()
    return code if len(code) == CODE_LENGTH and not code.strip(ALPHABET) else None
