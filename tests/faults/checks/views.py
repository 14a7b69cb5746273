"""Every view is exactly the one for its viewer and version, and every reaction is one that was made."""

from bisect import bisect_left, bisect_right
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
    states = story.whole_states()
    snapshot = cache(lambda place: Snapshot(states[place], story.referee))
    for seen in sightings:
        versions = story.versions_for(seen.actor)
        places = range(bisect_left(versions, seen.version), bisect_right(versions, seen.version))
        if not places:
            # Past an entry that cannot be replayed, nothing can be said of views.
            if not story.stuck:
                yield code, f"Version {seen.version} was seen, and is not in the journal."
            continue
        got = msgspec.json.decode(seen.view)
        shifts = [shift.skipped for shift in reversed(history.shifts) if shift.since <= seen.at]
        made = _reactions_made(states[places.start : places.stop], shifts) if got["reactions"] else []
        # It is held to the first state of its version, so no later private move may show in it.
        # Its clocks depend on the shift that the node knew, and on the time of the node's latest entry.
        readings = (
            _differences(got, snapshot(places[0]), seen.actor, shift, states[place].at, made)
            for shift in shifts
            for place in places
        )
        if (wrong := next(readings)) and all(readings):
            yield (
                code,
                f"Version {seen.version} for {seen.actor} from node {seen.node}, got and right: {wrong}",
            )


def _differences(got, snapshot, viewer, shift, not_before, made):
    view = snapshot.view(viewer, max(got["now"] - shift, not_before), shift, got["actions"] is not None)
    right = msgspec.json.decode(msgspec.json.encode(view))
    allowed = [] if right["you"]["role"] == "none" else made
    right |= {"now": got["now"], "reactions": [each for each in got["reactions"] if each in allowed]}
    return {key: (got.get(key), right.get(key)) for key in got | right if got.get(key) != right.get(key)}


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
