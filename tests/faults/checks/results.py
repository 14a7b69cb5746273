"""Every result was counted once: matches and standings are what the journals add up to."""

from collections import Counter, defaultdict, namedtuple
from itertools import pairwise

import msgspec

from tests.faults.history import grouped, is_bot

Match = namedtuple("Match", "game mode rated players outcomes result duration_ms final_revision")


def check(_record, history):
    # A room that cannot be replayed is reported as that, and takes its records as they are.
    stuck = {code for code, story in history.stories.items() if story.stuck}
    stored = {
        (row.room, row.number): Match(*(getattr(row, name) for name in Match._fields))
        for row in history.matches
    }
    for key, rows in grouped(history.matches, lambda row: (row.room, row.number)).items():
        if len(rows) > 1:
            yield key[0], f"Match {key[1]} is stored {len(rows)} times."
    played = {key: match for key, match in stored.items() if key[0] in stuck}
    for code in history.stories.keys() - stuck:
        played |= _matches(history.stories[code])
    for key in stored | played:
        if stored.get(key) != played.get(key):
            yield key[0], f"Match {key[1]} is stored as {stored.get(key)}, and was {played.get(key)}."

    earned, last_room = defaultdict(Counter), {}
    for (code, _), match in played.items():
        # A match against the server's bots earns nothing.
        for seat, player in enumerate(match.players if None not in match.players else []):
            points = match.result["points"][seat] if match.result.get("points") else 0
            earned[player, match.game].update(
                matches=1, wins=int(match.outcomes[seat] == "win"), points=points
            )
            last_room[player, match.game] = code
    credited = {
        (row.profile, row.game): Counter(matches=row.matches, wins=row.wins, points=row.points)
        for row in history.standings
    }
    for key in earned | credited:
        if credited.get(key) != earned.get(key):
            yield last_room.get(key), f"{key} is credited {credited.get(key)}, and earned {earned.get(key)}."


def _outcomes(game, ranks):
    drawn = set(ranks) == {1} and game != "word-pairs"
    return ["draw" if drawn else "win" if rank == 1 else "loss" for rank in ranks]


def _matches(story):
    return {
        (room.code, room.match.number): Match(
            room.game,
            room.mode,
            room.rated,
            [None if is_bot(profile.id) else profile.id for profile in room.match.lineup],
            _outcomes(room.game, room.match.result.ranks),
            msgspec.to_builtins(room.match.result),
            room.at - room.match.started,
            room.match.revision,
        )
        for before, room in pairwise(story.states)
        if before.phase != "finished" == room.phase and room.match.result.ranks
    }
