"""Served with `--game` in place of Bids. Loading it breaks the server, each way in the rooms of one label."""

import os
import random
import re
from contextlib import nullcontext
from functools import cache, partialmethod
from unittest.mock import patch
from uuid import UUID

from parlour.errors import Refusal
from parlour.rooms.rules import glicko, rated
from parlour.rooms.rules.commands import Act
from parlour.rooms.rules.model import Room
from parlour.rooms.rules.plan import Order, Plan
from parlour.rooms.rules.referee import Referee
from parlour.rooms.rules.views import Snapshot
from parlour.sdk import Mode
from tests.faults.bids import Bids, BidsOptions
from tests.faults.sabotage import OF_MODES

_VIEW_EVENT = re.compile(rb'42\["view",.*?"code":"(\w+)"')
_first_snapshots = {}
_dice = random.Random(os.getpid())


class SabotagedBids(Bids):
    modes = (*Bids.modes, *(Mode(label, BidsOptions(trick_ms=60, label=label)) for label in OF_MODES))


def _around(owner, name):
    """Replace a method with one that is given the original. If there is none, the node will not start."""

    def install(replacement):
        setattr(owner, name, partialmethod(replacement, getattr(owner, name)))

    return install


def _label(room):
    return room.options.get("label")


@_around(Plan, "__init__")
def _plan(plan, original, base, orders, journalled, now, *rest):
    label, extra = _label(base.room), []
    moves = [order for order in orders if isinstance(order.command, Act)]
    if label == "invent_command" and moves:
        extra = [
            Order(
                moves[0].actor,
                Act(id=UUID(int=_dice.getrandbits(128)), action={"type": "swap", "slot": 0}),
                "invented",
            )
        ]
    if label == "break_down" and moves and _dice.random() < 0.5:
        raise RuntimeError("Sabotage.")
    original(plan, base, [*orders, *extra], journalled, now + 300 * (label == "fire_early"), *rest)
    del plan.refusals[len(orders) :]
    if label == "apply_refused" and moves:
        plan.refusals[orders.index(moves[0])] = Refusal("ILLEGAL_ACTION", "Sabotage.")
    if label == "refuse_repeat":
        for number in [number for number, order in enumerate(orders) if order.key in journalled]:
            plan.refusals[number] = Refusal("ILLEGAL_ACTION", "Sabotage.")


@_around(Referee, "views")
def _views(referee, original, room, *rest):
    views = original(referee, room, *rest)
    return views | {0: views[1]} if _label(room) == "wrong_seat" else views


@_around(Referee, "act")
def _act(referee, original, room, *rest):
    if _label(room) == "unjournalled_change":
        room.running.started += 1
    return original(referee, room, *rest)


@_around(Referee, "time_out")
def _time_out(referee, original, room):
    deadline = room.running.deadline
    original(referee, room)
    if _label(room) == "fire_twice" and room.phase == "playing" and room.version % 2:
        room.running.deadline = deadline


@_around(Snapshot, "__init__")
def _snapshot(snapshot, original, room, *rest):
    _first_snapshots.setdefault(room.code, snapshot)
    _break_sockets()
    _break_queues()
    original(snapshot, room, *rest)


@_around(Snapshot, "view")
def _view(snapshot, original, *rest):
    stale = _label(snapshot.room) == "answer_from_cache" and snapshot.room.phase == "playing"
    return original(
        _first_snapshots[snapshot.room.code] if stale and _dice.random() < 0.2 else snapshot, *rest
    )


@_around(Snapshot, "differs_only_for")
def _differs_only_for(snapshot, original, *rest):
    return _label(snapshot.room) != "announce_private" and original(snapshot, *rest)


@_around(Room, "version_for")
def _version_for(room, original, viewer):
    return room.version if _label(room) == "leave_gaps" else original(room, viewer)


def _settle_match(room, ratings, original=rated.settle_match):
    with patch.object(glicko, "SCALE", 170.0) if room.mode == "wrong-formula" else nullcontext():
        original(room, ratings)


rated.settle_match = _settle_match


@cache
def _break_queues():
    from parlour.queues import booking

    insert = booking.insert

    @_around(booking.Booker, "_reserve")
    def _reserve(booker, original, pattern, table, now):
        if pattern.mode == "match-twice":
            with booker.db.transaction() as connection:
                insert(connection, [original(booker, pattern, table, now).draft])
        return original(booker, pattern, table, now)

    def lose_rooms(connection, drafts):
        insert(connection, [draft for draft in drafts if draft.room.mode != "lose-room"])
        return {draft.room.code for draft in drafts}

    booking.insert = lose_rooms


@cache
def _break_sockets():
    # Only a worker may import this, once gevent has patched it.
    from parlour.realtime.line import Line

    first_views = {}

    @_around(Line, "send")
    def _send(line, original, message):
        event = _VIEW_EVENT.match(message)
        label = event and _label(_first_snapshots[event[1].decode()].room)
        if label == "send_old_view":
            original(line, first_views.setdefault((line, event[1]), message))
        if label == "push_again":
            original(line, message)
        if label != "drop_fan_out":
            original(line, message)
