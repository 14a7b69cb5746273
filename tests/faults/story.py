"""One room's journal, replayed through the pure rules."""

from bisect import bisect_left
from collections import Counter
from contextlib import suppress
from functools import cached_property

import msgspec
from msgspec import Raw

from parlour.rooms.rules.commands import Act, Entry
from parlour.rooms.rules.decide import decide, open_room

_decode_entry = msgspec.json.Decoder(Entry).decode
_LEFT_OUT = Raw(b"null")


class Story:
    def __init__(self, stored, rows, referee, actions_sent):
        """`actions_sent` is by command id. It fills the journal of a sandbox, which keeps none."""
        self.stored = stored
        self.rows = rows
        self.referee = referee
        self.entries = [_decode_entry(row.entry) for row in rows]
        for entry in self.entries if referee.game.sandbox else []:
            if isinstance(entry.command, Act):
                entry.command.action.update(actions_sent.get(str(entry.command.id), {}))
        self.states = []
        """After each entry, as far as the rules could follow. All but the last lack the game's own state."""
        self.stuck = None
        """The error that ended the replay early."""
        self._versions = {}
        try:
            for room in self._replay():
                if self.states and (match := self.states[-1].match):
                    match.state = _LEFT_OUT
                self.states.append(room)
        except Exception as error:
            self.stuck = error

    def whole_states(self):
        """Replayed again, since those of a long run would not fit in memory together."""
        states = []
        with suppress(Exception):
            for room in self._replay():
                states.append(room)
        return states

    @cached_property
    def has_private_moves(self):
        return any(entry.private for entry in self.entries)

    def versions_for(self, viewer):
        """For each of `states`. Until a match ends, it does not count the private moves of others."""
        viewer = viewer if self.has_private_moves else None
        if viewer not in self._versions:
            self._versions[viewer] = list(self._count_for(viewer))
        return self._versions[viewer]

    def as_shown(self, viewer, version):
        """The number under which a viewer knows one of the room's own versions."""
        return self._translate(version, None, viewer)

    def behind(self, viewer, version):
        """The first of the room's own versions that a viewer knows by that number."""
        return self._translate(version, viewer, None)

    def _translate(self, version, source, target):
        if not self.has_private_moves:
            return version
        known, wanted = (
            self.versions_for(viewer) if viewer else self._own_versions for viewer in (source, target)
        )
        place = bisect_left(known, version)
        return wanted[place] if place < len(wanted) else version

    @cached_property
    def _own_versions(self):
        return [state.version for state in self.states]

    def _count_for(self, viewer):
        private = Counter()
        for entry, state in zip(self.entries, self.states, strict=False):
            private[entry.actor] += entry.private
            if state.phase != "playing":
                private.clear()
            yield state.version - private.total() + private[viewer]

    def _replay(self):
        yield (room := open_room(self.entries[0]))
        for entry in self.entries[1:]:
            yield (room := decide(room, entry, self.referee)[0])
