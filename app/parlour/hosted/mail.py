"""What a commit owes to each person's Realtime topic. The database sends it, as the quota allows."""

import hmac
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from parlour.db.trips import Script
from parlour.registry import has_built_in_screens
from parlour.rooms.rules.commands import React, Sent
from parlour.rooms.rules.documents import ReactionBatch
from parlour.rooms.rules.model import Room
from parlour.rooms.rules.plan import Order, Plan
from parlour.rooms.rules.timers import shown_timer
from parlour.rooms.rules.views import Snapshot

# Well inside the web app's own allowance, in feed/losses.ts.
ON_THE_DEADLINE_MS = 800

_POST = "SELECT parlour.post_mail(%(room)s, %(seq)s, %(bundle)s); SELECT parlour_supabase.deliver()"
_ESCAPE = re.compile(r"\\(u0000|.)")


class Rank(IntEnum):
    """The order in which letters are sent when not all can be."""

    PLAYERS_VIEW = 0
    OBSERVERS_VIEW = 1
    PLAYERS_REACTIONS = 2
    OBSERVERS_REACTIONS = 3


class Letter(NamedTuple):
    reader: str
    event: str
    rank: Rank
    payload: Struct


def topic_of(room: Room, profile_id: str) -> str:
    """One person's, whatever their seat. Realtime remembers who may read a topic, so none is passed on."""
    return "parlour:" + hmac.digest(room.secret, f"topic {profile_id}".encode(), "sha256")[:16].hex()


def post(plan: Plan, orders: Sequence[Order], now: int, to_unix: int) -> Script:
    """The statements that go with a plan's write."""
    return _posting(plan.latest.room, _letters(plan, _answered(plan, orders, now), now, to_unix))


def farewell(closed: Snapshot, now: int, to_unix: int) -> Script:
    """A last view for everyone in a room that was closed with no plan."""
    readers = [member.profile.id for member in closed.room.people if member.status == "here"]
    views = [Letter(who, "view", Rank.PLAYERS_VIEW, closed.view(who, now, to_unix)) for who in readers]
    return _posting(closed.room, views)


def _posting(room: Room, owed: Iterable[Letter]) -> Script:
    parts: dict[bytes, int] = {}
    letters = [
        {
            "topic": topic_of(room, letter.reader),
            "event": letter.event,
            "rank": letter.rank,
            "members": [parts.setdefault(member, len(parts)) for member in _members(letter.payload)],
        }
        for letter in owed
    ]
    if not letters:
        return Script()
    bundle = msgspec.json.encode({"parts": [_for_jsonb(part) for part in parts], "letters": letters})
    return Script(_POST, {"room": room.code, "seq": room.seq, "bundle": bundle.decode()})


def _letters(plan: Plan, answered: set[str | None], now: int, to_unix: int) -> Iterator[Letter]:
    before, room = plan.base.room, plan.latest.room
    # The web app draws any other game from what it offers, and a topic's reader cannot ask.
    with_actions = not has_built_in_screens(room.game)
    # Someone who has just been removed is owed a last view.
    status = {member.profile.id: member.status for member in before.people + room.people}
    for reader in (who for who in status if status[who] == "here" and who not in answered):
        view = plan.latest.view(reader, now, to_unix, with_actions)
        watching = view.you.role == "observer"
        if view.version > before.version_for(reader):
            yield Letter(
                reader,
                "view",
                Rank.OBSERVERS_VIEW if watching else Rank.PLAYERS_VIEW,
                view,
            )
        elif view.reactions and any(isinstance(step.entry.command, React) for step in plan.steps):
            newest = max(view.reactions, key=lambda reaction: reaction.at)
            batch = ReactionBatch(room.code, newest.seat, newest.emoji, view.reactions)
            yield Letter(
                reader, "reaction", Rank.OBSERVERS_REACTIONS if watching else Rank.PLAYERS_REACTIONS, batch
            )


def _answered(plan: Plan, orders: Sequence[Order], now: int) -> set[str | None]:
    """Those who get their view in the reply to their own request, and will not think that a push was lost.

    A reader knows that they made the change only if they asked as the deadline on show ran out.
    """
    shown = shown_timer(plan.base.room, plan.base.referee.lobby)
    on_the_deadline = shown is not None and 0 <= now - shown.at < ON_THE_DEADLINE_MS
    return {
        order.actor
        for order, refusal in zip(orders, plan.refusals, strict=True)
        if refusal is None and (on_the_deadline if order.command is None else isinstance(order.command, Sent))
    }


def _members(document: Struct) -> Iterator[bytes]:
    """Each `"name":value` of a document's JSON."""
    for name, value in zip(document.__struct_encode_fields__, astuple(document), strict=True):
        yield msgspec.json.encode({name: value})[1:-1]


def _for_jsonb(part: bytes) -> str:
    """Realtime's payloads are jsonb, which cannot hold a NUL. A player may have typed one."""
    text = part.decode()
    if "\\u0000" not in text:
        return text
    return _ESCAPE.sub(lambda escape: "\ufffd" if escape[1] == "u0000" else escape[0], text)
