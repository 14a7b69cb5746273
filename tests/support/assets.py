"""The built files that a phone may fetch."""

from parlour.http.site import STATIC

_OF_WORD_PAIRS = ["index-*", "realtime-*", "word-pairs-*", "*-latin-*.woff2", "*.svg"]


def of_word_pairs():
    """Addresses for a hosted match in English. It has every picture, which is more than one match shows."""
    files = {file for pattern in _OF_WORD_PAIRS for file in STATIC.glob(f"assets/{pattern}")}
    return {f"/assets/{file.name}" for file in files if file.suffix != ".gz"}
