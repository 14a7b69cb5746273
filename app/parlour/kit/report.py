"""What a check has to say, whether the game passed or failed."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from parlour.kit.faults import CLAIMS, Proof
from parlour.kit.proofs.elsewhere import can_be_loaded_elsewhere
from parlour.kit.proofs.probe import Evidence
from parlour.kit.script import as_lines, literal
from parlour.kit.seating import GameSource
from parlour.kit.trial import Failure, Played
from parlour.printing import counted
from parlour.registry import AnyGame
from parlour.registry.files import MODULE_PREFIX
from parlour.registry.vetting import overrides, shown

_UNITS: dict[Proof, str] = {
    "runs": "step",
    "storage": "state",
    "views": "view",
    "offered": "action",
    "refusals": "action",
    "bots": "move",
    "ending": "game",
    "results": "result",
    "purity": "position",
    "replay": "step",
    "secrets": "reshuffle",
}


class Report:
    """Of a check that found no mistake."""

    def __init__(self, game: AnyGame, evidence: Evidence) -> None:
        self.game = game
        self.counts = evidence.counts
        self.lengths: list[int] = []
        self.seats: set[int] = set()
        self.options: set[str] = set()
        self.endings: Counter[str] = Counter()

    def add(self, played: Played) -> None:
        self.lengths.append(len(played.script.steps))
        self.seats.add(played.script.seats)
        self.options.add(literal(played.table.lobby.options))
        results = {room.running.number: room.running.result for room in played.table.rooms}
        self.endings.update(result.reason for result in results.values() if result)
        self.counts["results"] = self.endings.total()
        self.counts["storage"] += len(played.table.rooms)

    @property
    def unproved(self) -> dict[Proof, str]:
        """The claims that this check could not put to the test, and why."""
        reasons = {proof: "It never came up." for proof in CLAIMS if not self.counts[proof]}
        if "secrets" in reasons:
            reasons["secrets"] = (
                "`reshuffle` never changed anything. That is right only if the game has no secrets."
                if overrides(type(self.game), "reshuffle")
                else "There is no `reshuffle`. Every seat was shown the same: is none of it secret?"
            )
        if "bots" in reasons:
            reasons["bots"] = "The bot never moved." if self.game.lobby.bots else "The game has no bots."
        if "ending" in reasons and self.counts["untimed"]:
            reasons["ending"] = "With no deadline, it waits until its players have gone."
        return reasons

    def notes(self) -> Iterator[str]:
        if self.counts["untimed"] and self.counts["ending"]:
            yield "Some matches had no deadline. Those wait until their players have gone."
        if self.game.lobby.observers_follow:
            yield "With observers_follow, anyone who has a room's code can see a seat's view."
        if not can_be_loaded_elsewhere(self.game):
            yield "No other process could import the class, so the order of sets was not tested."

    def __str__(self) -> str:
        least, most = min(self.seats), max(self.seats)
        seats = str(least) if least == most else f"{least} to {most}"
        options = f", {len(self.options)} sets of options" if len(self.options) > 1 else ""
        lines = [f"{self.game.title}: {counted(len(self.lengths), 'game')}, {seats} seats{options}", ""]
        for proof, claim in CLAIMS.items():
            if reason := self.unproved.get(proof):
                lines += [f"  ? {claim}: NOT PROVED", f"      {reason}"]
            else:
                lines.append(f"  ✓ {claim} ({counted(self.counts[proof], _UNITS[proof])})")
        endings = ", ".join(f"{reason} {times}" for reason, times in self.endings.most_common(8))
        return "\n".join([*lines, "", f"Endings: {endings or 'none'}.", *self.notes(), "No mistakes found."])


class CheckFailed(AssertionError):
    def __init__(self, source: GameSource, game: AnyGame, failure: Failure, seed: int, untimed: bool) -> None:
        self.proof = failure.mistake.proof
        self.script = failure.script
        self.test = _as_test(source, game, failure, untimed)
        """Python source that meets the mistake again."""
        steps = len(failure.script.steps)
        length = (
            f"has {counted(steps, 'step')}" if steps else "has no steps: `verify` meets the mistake at once"
        )
        super().__init__(
            f"{game.title} fails the check with seed {seed}.\n\n"
            f"  ✗ {CLAIMS[self.proof]}\n\n{failure.mistake}\n\n"
            f"The shortest match found {length}. As a test:\n\n{self.test}"
        )


def _as_test(source: GameSource, game: AnyGame, failure: Failure, untimed: bool) -> str:
    script, module, name = failure.script, type(game).__module__, type(game).__name__
    imports = ["from parlour.kit import Table, verify"]
    if isinstance(source, str | Path):
        name = literal(str(source))
    elif module.startswith(MODULE_PREFIX):
        name = literal(f"{shown(sys.modules[module].__file__ or '')}:{game.id}")
    elif can_be_loaded_elsewhere(game):
        imports.append(f"from {module} import {name}")
    options = f", options={literal(script.options)}" if script.options else ""
    options += f", bots={literal(script.bots)}" if script.bots else ""
    body = [
        f"table = Table({name}, seats={script.seats}{options}, seed={script.seed})",
        *as_lines(script.steps),
        f"verify(table{', untimed=True' * untimed})",
    ]
    return "\n".join(
        [*imports, "", "", f"def test_{failure.mistake.proof}():", indent("\n".join(body), "    ")]
    )
