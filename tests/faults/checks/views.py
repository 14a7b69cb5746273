"""Every view is exactly the one for its viewer and version, and every reaction is one that was made."""

from collections import Counter
from functools import cache

import msgspec

from parlour.rooms.rules.commands import React
from parlour.rooms.rules.views import Snapshot
from tests.faults.history import grouped


def check(record, history):
    reactions = grouped(record.reactions, lambda reaction: reaction.room)
    for code, sightings in grouped(record.sightings, lambda sighting: sighting.room).items():
        if story := history.stories.get(code):
            yield from _check_views(code, story, sightings, history)
            yield from _check_reactions(code, story, reactions[code])
        else:
            yield code, "A room was seen that is not stored."


def _check_views(code, story, sightings, history):
    states = grouped(story.states, lambda state: state.version)
    snapshot = cache(lambda version: Snapshot(states[version][0], story.referee))
    for seen in sightings:
        if seen.version not in states:
            # Past an entry that cannot be replayed, nothing can be said of views.
            if not story.stuck:
                yield code, f"Version {seen.version} was seen, and is not in the journal."
            continue
        got = msgspec.json.decode(seen.view)
        # In game time. What is sent has one of the clock's shifts added, depending on when it was made.
        right = msgspec.json.decode(msgspec.json.encode(snapshot(seen.version).view(seen.actor, 0, 0)))
        shifts = {shift.skipped for shift in history.shifts if shift.since <= seen.at}
        if got["deadline"] and right["deadline"] and got["deadline"] - right["deadline"] in shifts:
            right["deadline"] = got["deadline"]
        made = _reactions_made(states[seen.version], shifts) if got["reactions"] else []
        allowed = [] if right["you"]["role"] == "none" else made
        right |= {"now": got["now"], "reactions": [each for each in got["reactions"] if each in allowed]}
        if got != right:
            wrong = {
                key: (got.get(key), right.get(key)) for key in got | right if got.get(key) != right.get(key)
            }
            yield (
                code,
                f"Version {seen.version} for {seen.actor} from node {seen.node}, got and right: {wrong}",
            )


def _reactions_made(states, shifts):
    return [
        {"seat": seat, "emoji": player.reaction.emoji, "at": player.reaction.at + shift}
        for state in states
        for seat, player in enumerate(state.players)
        if player.reaction
        for shift in shifts
    ]


def _check_reactions(code, story, heard):
    if story.stuck:
        return
    shown = {(each["seat"], each["emoji"]) for each in _reactions_made(story.states, [0])} if heard else ()
    made = Counter(entry.command.emoji for entry in story.entries if isinstance(entry.command, React))
    for socket, reactions in grouped(heard, lambda reaction: reaction.socket).items():
        too_often = Counter(reaction.emoji for reaction in reactions) - made
        if too_often or any((reaction.seat, reaction.emoji) not in shown for reaction in reactions):
            yield code, f"Socket {socket} heard reactions that nobody made, among {reactions}."
