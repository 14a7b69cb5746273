"""Rooms played through the pure rules up to a deadline at a chosen time, and stored as a server would."""

import random
from contextlib import closing
from uuid import UUID

import msgspec

from parlour.catalog.store import current
from parlour.db.pool import Database, connect
from parlour.identity.profiles import Profile
from parlour.registry import load_games
from parlour.rooms.rules.codes import ALPHABET, CODE_LENGTH
from parlour.rooms.rules.commands import Act, Create, Entry, Join, Ready, Tick
from parlour.rooms.rules.decide import decide, open_room
from parlour.rooms.rules.referee import Referee
from parlour.rooms.rules.timers import next_timer
from tests.support import FILL
from tests.support.table import charter_for

_GUESTS = """
    WITH guests AS (
        INSERT INTO parlour.profiles (id, alias, icon)
        SELECT profile, 'Brisk Otter', 'otter' FROM parlour.members RETURNING id
    )
    INSERT INTO parlour.sessions SELECT sha256(id::text::bytea), id, now() + interval '400 days' FROM guests
"""


class Scene:
    """A room whose players are all ready. Each one's token is their profile's id."""

    def __init__(self, referee, seats, now, chance):
        self._referee, self._chance = referee, chance
        self.players = [str(self._new_id()) for _ in range(seats)]
        self.code = "".join(chance.choices(ALPHABET, k=CODE_LENGTH))
        charter = charter_for(self.code, referee.game, seats, chance.randbytes(32))
        first, *others = [Profile(player, "Brisk Otter", "otter") for player in self.players]
        entry = Entry(Create(self._new_id(), charter), now, first.id, first)
        self.room = open_room(entry)
        self.journal = [(1, entry)]
        for profile in others:
            self._take(Entry(Join(id=self._new_id()), now, profile.id, profile))
        for player in self.players:
            self._take(Entry(Ready(id=self._new_id(), ready=True), now, player, edition=1))

    @property
    def due(self):
        return next_timer(self.room, self._referee.lobby).at

    @property
    def state(self):
        return msgspec.json.decode(self.room.match.state)

    def act(self, seat, **action):
        self._take(Entry(Act(id=self._new_id(), action=action), self.room.at, self.players[seat]))

    def tick(self):
        self._take(Entry(Tick(), self.due, edition=1))

    def _take(self, entry):
        self.room, kept = decide(self.room, entry, self._referee)
        self.journal.append((self.room.version, kept))

    def _new_id(self):
        return UUID(int=self._chance.getrandbits(128), version=4)


def fill(referee, now, chance):
    """Two players. The deadline ends the match, so it also writes the result and the standings."""
    scene = Scene(referee, 2, now, chance)
    scene.act(0, type="claim", cell=0)
    return scene


def word_pairs(referee, now, chance):
    """Four players in the third round. The deadline brings the next hint."""
    scene = Scene(referee, 4, now, chance)
    for number in (1, 2, 3):
        scene.tick()
        state = scene.state
        scene.act(state["chooser"], type="choose", category=chance.choice(state["categories"]))
        answer = scene.state["pair"]["answer"]
        for seat in range(4 if number < 3 else 1):
            scene.act(seat, type="guess", round=number, stage=0, text=answer)
    return scene


SCRIPTS = {"fill": fill, "word-pairs": word_pairs}


def stage(url, game_id, dues, seed=1):
    """Store one room of a game for each of those game times, and return their scenes."""
    with closing(Database(url)) as db:
        pairs = current(db)
    [game] = [each for each in load_games([FILL]) if each.id == game_id]
    referee, script, chance = Referee(game, lambda *_: pairs), SCRIPTS[game_id], random.Random(seed)
    length = script(referee, 0, chance).due
    scenes = [script(referee, due - length, chance) for due in dues]
    tables = {
        "rooms (code, game, creator, creation_id, created_at, public, capacity, state, seq, phase, players,"
        " due_at)": _room_rows,
        "journal (room, seq, version, actor, command_id, entry)": _journal_rows,
        "members (room, profile, away, last_seen)": _member_rows,
    }
    with connect(url) as connection:
        for table, rows in tables.items():
            with connection.cursor().copy(f"COPY parlour.{table} FROM STDIN") as copy:
                for scene in scenes:
                    for row in rows(scene):
                        copy.write_row((scene.code, *row))
        connection.execute(_GUESTS)
        connection.execute("VACUUM ANALYZE")
    return scenes


def _room_rows(scene):
    room, (_, first) = scene.room, scene.journal[0]
    origin = (room.game, first.actor, first.command.id, first.at, room.public, room.capacity)
    return [(*origin, _json(room), room.seq, room.phase, len(room.players), scene.due)]


def _journal_rows(scene):
    return [
        (seq, version, entry.actor, getattr(entry.command, "id", None), _json(entry))
        for seq, (version, entry) in enumerate(scene.journal, 1)
    ]


def _member_rows(scene):
    return [(player, False, scene.due) for player in scene.players]


def _json(value):
    return msgspec.json.encode(value).decode()
