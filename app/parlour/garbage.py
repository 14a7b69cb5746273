"""Collects cycles by the clock, so that no pass holds up a worker's sockets for long.

Python collects when objects made outnumber those freed. In a server at steady load they hardly do, so young
objects pile up until a pass over them takes hundreds of milliseconds.
"""

import gc
import sys

YOUNG_SECONDS = 0.05
# A pass over everything takes half a second at 5,000 sockets, so it is rare, and only after this much growth.
FULL_SECONDS = 60
GROWTH = 1.5


class Collector:
    def __init__(self) -> None:
        gc.disable()
        gc.freeze()
        self._frozen_blocks = sys.getallocatedblocks()
        self._least_blocks = 0

    def collect_young(self) -> None:
        gc.collect(0)

    def collect_all_if_grown(self) -> None:
        blocks = self._blocks()
        if blocks > GROWTH * self._least_blocks:
            gc.collect()
            self._least_blocks = self._blocks()
        else:
            self._least_blocks = min(blocks, self._least_blocks)

    def _blocks(self) -> int:
        """Those that a pass must visit. Counting the program's own would let a quiet worker hoard garbage."""
        return sys.getallocatedblocks() - self._frozen_blocks
