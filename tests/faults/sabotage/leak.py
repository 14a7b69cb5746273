"""Served with `--game` in place of Bids. Each worker then keeps some bytes for every state of a room."""

from parlour.rooms.rules.views import Snapshot
from tests.faults.bids import Bids

LEAKED_BYTES = 50_000

_kept = []
_original = Snapshot.__init__


class LeakyBids(Bids):
    pass


def _leak(snapshot, *arguments):
    _kept.append(b"x" * LEAKED_BYTES)
    _original(snapshot, *arguments)


Snapshot.__init__ = _leak
