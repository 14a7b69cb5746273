"""What a run came to, in words, and the evidence that is kept when it fails."""

import shutil
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import msgspec

from parlour.rooms.rules.commands import Act
from tests.faults import memory
from tests.faults.checks.deadlines import is_timed, lateness
from tests.faults.history import History, grouped, is_bot
from tests.faults.nemesis.schedule import KINDS
from tests.faults.record import Record
from tests.support import ROOT

SHOWN_PER_CHECK = 5


@dataclass
class Verdict:
    seed: int
    record: Record
    history: History
    violations: list
    logs: dict

    @property
    def faults(self):
        return Counter(fault.kind for fault in self.record.faults)

    @property
    def entries(self):
        """How many of each type the journals hold."""
        stories = self.history.stories.values()
        return Counter(type(entry.command).__name__.lower() for story in stories for entry in story.entries)

    @property
    def waits(self):
        """How many waits in a queue began, and how they ended."""
        return Counter(change.state for change in self.history.queue_changes)

    @cached_property
    def moves(self):
        """How many the journals hold, by game and by the ways in which one can be special."""
        counts = Counter()
        for story in self.history.stories.values():
            for entry, state in zip(story.entries, story.states, strict=False):
                if isinstance(entry.command, Act):
                    counts[state.game] += 1
                    counts["private"] += entry.private
                    if is_bot(entry.actor):
                        counts["by a bot" if state.member(entry.actor) else "by a stand-in"] += 1
        return counts

    def unplayed(self):
        """What should have come up in any run."""
        kinds = [*self.history.rules.referees, "private", "by a bot"]
        wanted = {
            "a finished match": self.history.matches,
            "a rated match": self.history.rating_changes,
            "a room from a queue": self.waits["found"],
            "a deadline": self.entries["tick"],
        } | {f"a move ({kind})": self.moves[kind] for kind in kinds}
        return [what for what, there in wanted.items() if not there]

    def shortfalls(self, faults, commands, *, thorough=False):
        """Why a run without violations would still prove too little. A long run must be `thorough`."""
        wanted = {
            f"{faults} faults": len(self.record.faults) >= faults,
            f"{commands} acknowledged commands": self.record.acknowledged >= commands,
            "an outage left out of the clock": len(self.history.shifts) > 1,
        } | {f"the fault {kind.__name__}": self.faults[kind.__name__] for kind in KINDS}
        if thorough:
            ended = {match.game for match in self.history.matches}
            games = [id for id, referee in self.history.rules.referees.items() if not referee.game.sandbox]
            wanted |= {f"a result of {game}": game in ended for game in games}
            wanted["a move by a stand-in"] = self.moves["by a stand-in"]
        if self.record.readings:
            wanted["a lockstep match that moved"] = any(match.moves for match in self.record.lockstep)
        lacking = [what for what, there in wanted.items() if not there]
        return [f"The run lacks {what}." for what in [*lacking, *self.unplayed()]]

    def summary(self):
        record, history = self.record, self.history
        answers = Counter(str(each.status or "none") for each in record.attempts)
        ticks = [
            lateness(entry, row, history) / 1000
            for story in history.stories.values()
            for entry, row in zip(story.entries, story.rows, strict=True)
            if is_timed(entry)
        ]
        lines = [
            f"Seed {self.seed}: {len(self.violations)} violations",
            f"{len(record.faults)} faults: {_listed(self.faults)}",
            f"{record.acknowledged} commands acknowledged",
            f"{len(record.attempts)} attempts: {_listed(answers)}",
            f"{len(record.sightings)} views and {len(record.reactions)} reactions checked",
            f"{len(history.journal)} entries in {len(history.stories)} rooms: {_listed(self.entries)}",
            f"Moves: {_listed(self.moves)}",
            f"{len(history.matches)} results: {_listed(Counter(match.game for match in history.matches))}",
            f"Waits in a queue: {_listed(self.waits)}",
            f"{len(history.rating_changes)} changes to {len(history.ratings)} ratings",
            f"{len(history.shifts) - 1} gaps left out of the clock",
        ]
        if record.lockstep:
            moved = sum(match.moves > 0 for match in record.lockstep)
            lines.append(f"{len(record.lockstep)} lockstep matches, of which {moved} moved to another node")
        stalls = [match.stall for match in record.lockstep]
        worked_out = {"a deadline to fire": ticks, "a lockstep match's slowest cycle": stalls}
        for what, seconds in (record.waits | worked_out).items():
            if seconds:
                lines.append(
                    f"Waited for {what}: median {median(seconds):.2f} s, at most {max(seconds):.2f} s"
                )
        lines += memory.summary(record.readings) if record.readings else []
        for check, found in grouped(self.violations, lambda violation: violation.check).items():
            lines.append(f"\n{len(found)} violations of `{check}`:")
            lines += [f"  room {each.room}: {each.problem[:1500]}" for each in found[:SHOWN_PER_CHECK]]
        return "\n".join(lines)

    def keep(self, name):
        return keep_evidence(
            f"{name}-{self.seed}",
            self.record,
            self.logs,
            violations=self.violations,
            rooms=[story.stored._asdict() for story in self.history.stories.values()],
            journal=[row._asdict() for row in self.history.journal],
            queue=[row._asdict() for row in self.history.queue_changes],
            rating_changes=[row._asdict() for row in self.history.rating_changes],
            shifts=[row._asdict() for row in self.history.shifts],
        )


def keep_evidence(name, record, logs, **tables):
    """Write it all to a folder, and return a sentence that says where."""
    folder = ROOT / "test-results" / "faults" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    recorded = {
        table: rows for table, rows in msgspec.structs.asdict(record).items() if isinstance(rows, list)
    }
    # Line by line, these are the views of `sightings`, and each attempt's is among them.
    with (folder / "views.jsonl.gz").open("wb") as views:
        views.writelines(seen.packed for seen in record.sightings)
    for seen in record.sightings:
        seen.packed = b""
    for table, rows in (recorded | tables).items():
        (folder / f"{table}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(rows))
    for source, log in logs.items():
        (folder / f"{source}.log").write_text(log)
    return f"The record and the logs are in {folder}."


def _listed(counts):
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))
