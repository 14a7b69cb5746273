"""Proofs that a match follows from what is stored of it, and from nothing else."""

from itertools import pairwise

import msgspec
from msgspec.structs import replace

from parlour.errors import Refusal
from parlour.kit.faults import Mistake, Unmasked, blame
from parlour.kit.proofs.actions import OUTSIDE_STATE
from parlour.kit.proofs.probe import Probe
from parlour.kit.room import begun
from parlour.kit.script import literal
from parlour.kit.seating import read_content
from parlour.kit.table import Table
from parlour.kit.values import state_difference
from parlour.registry.vetting import at
from parlour.rooms.rules.commands import Act, Entry, Tick
from parlour.rooms.rules.decide import decide
from parlour.rooms.rules.model import Room, decode_room
from parlour.rooms.rules.referee import GameFault, Referee
from parlour.rooms.rules.revisions import (
    Checkpoint,
    Revision,
    announce,
    checkpoint_of,
    is_revised,
    reapply,
    restore,
    revision_between,
)


def needs_only_what_is_stored(probe: Probe) -> None:
    """Any server may take any step. So a new instance takes each of them, the last one first."""
    table = probe.table
    if msgspec.json.encode(table.content) != table.stored_content:
        advice = "Every room shares it, so work on a copy."
        raise Mistake("purity", at(type(table.game), f"The rules change ctx.content. {advice}"))
    referee = _new_referee(table)
    for index in reversed(range(len(table.rooms))):
        probe.evidence.work += 1
        before, entry = step_to(table, index)
        if problem := _departure(table.rooms[index], before, entry, referee):
            method = method_behind(entry)
            blame(table.game, method, "purity", f"did not do the same again: {problem}. {OUTSIDE_STATE}")


def journal_replays(probe: Probe) -> None:
    table, referee = probe.table, _new_referee(probe.table)
    stored = msgspec.json.decode(msgspec.json.encode(table.memory.journal), type=list[Entry])
    for index, entry in enumerate(stored):
        probe.evidence.work += 1
        before = decode_room(msgspec.json.encode(table.rooms[index]))
        if problem := _departure(table.rooms[index + 1], before, entry, referee):
            kept = literal(msgspec.to_builtins(getattr(entry.command, "action", entry.command)))
            blame(
                table.game,
                "redact",
                "replay",
                f"left {kept} in the journal, and a replay differs: {problem}.",
            )
    probe.evidence.counts["replay"] += len(stored)


def revisions_replay(probe: Probe) -> None:
    """A finished match's replay knows only the checkpoints and the revisions between them."""
    table, referee = probe.table, _new_referee(probe.table)
    replayed = _restored(table.rooms[0])
    for (before, room), entry in zip(pairwise(table.rooms), table.memory.journal, strict=True):
        if not is_revised(before, room):
            continue
        if step := revision_between(before, room, entry):
            assert replayed
            probe.evidence.work += 1
            step = msgspec.json.decode(msgspec.json.encode(step), type=Revision)
            _check_announcement(probe, replayed, step, referee)
            with Unmasked():
                reapply(replayed, step, referee)
            if replayed.running != room.running:
                problem = f"differs in a replay, at revision {room.running.revision}"
                difference = state_difference(room, replayed)
                blame(table.game, method_behind(entry), "replay", f"{problem}: {difference}.")
        replayed = _restored(room) or replayed


def _restored(room: Room) -> Room | None:
    if not (checkpoint := checkpoint_of(room)):
        return None
    stored = msgspec.json.decode(msgspec.json.encode(checkpoint), type=Checkpoint)
    return restore(stored, room.game, room.running.lineup)


def _check_announcement(probe: Probe, room: Room, step: Revision, referee: Referee) -> None:
    try:
        first, second = (announce(room, step, referee) for _ in range(2))
    except GameFault as fault:
        blame(probe.game, "announce", "replay", f"failed on {literal(step.event)}: {fault.__cause__!r}.")
    if first != second:
        blame(probe.game, "announce", "purity", f"gave two answers for the same action. {OUTSIDE_STATE}")


def step_to(table: Table, index: int) -> tuple[Room, Entry | None]:
    """What led to one of a table's rooms, with an action as it was sent. No entry stands for `setup`."""
    if index == 0:
        return table.lobby, None
    entry = table.memory.journal[index - 1]
    if isinstance(entry.command, Act) and entry.actor:
        entry = replace(entry, command=table.sent.get((entry.actor, entry.command.id.int), entry.command))
    return table.rooms[index - 1], entry


def after(before: Room, entry: Entry | None, referee: Referee) -> Room:
    return decide(before, entry, referee)[0] if entry else begun(before, referee)


def method_behind(entry: Entry | None) -> str:
    if entry is None or entry.edition is not None:
        return "setup"
    return {Act: "apply", Tick: "timeout"}.get(type(entry.command), "on_presence")


def _new_referee(table: Table) -> Referee:
    content = read_content(table.game, table.stored_content)
    return Referee(type(table.game)(), lambda *_: content, table.dice)


def _departure(expected: Room, before: Room, entry: Entry | None, referee: Referee) -> str | None:
    try:
        room = after(before, entry, referee)
    except Refusal as refusal:
        return f"it raised {refusal.__cause__!r}" if refusal.__cause__ else f"it was refused ({refusal})"
    return None if room.match == expected.match else state_difference(expected, room)
