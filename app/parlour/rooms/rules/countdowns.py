"""A game's view is encoded once, and each `time_left` in it is filled in whenever it is sent."""

import msgspec
from msgspec import Raw

from parlour.sdk.timing import Until

# JSON never holds this byte, whatever a player typed.
_MARK = b"\0"


def _marked(value: object) -> Raw:
    if isinstance(value, Until):
        return Raw(b"%b%d%b" % (_MARK, value, _MARK))
    raise TypeError(f"A view cannot hold a {type(value).__name__}.")


encode_view = msgspec.json.Encoder(enc_hook=_marked).encode


def at_time(encoded: bytes, now: int) -> Raw:
    """The JSON of what `encode_view` gave."""
    if _MARK[0] not in encoded:
        return Raw(encoded)
    pieces = encoded.split(_MARK)
    pieces[1::2] = [b"%d" % max(0, int(until) - now) for until in pieces[1::2]]
    return Raw(b"".join(pieces))
