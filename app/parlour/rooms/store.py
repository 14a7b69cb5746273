"""How rooms are read from Postgres and written to it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, LiteralString, NamedTuple
from uuid import UUID

import msgspec
from psycopg.errors import UniqueViolation

from parlour.db.pool import LOCAL_TIMEOUTS, Connection, Database
from parlour.db.trips import Script, Statement, run_script
from parlour.errors import overloaded, room_not_found
from parlour.rooms.batch import values_of
from parlour.rooms.rules.commands import Entry
from parlour.rooms.rules.glicko import Rating
from parlour.rooms.rules.model import Charter
from parlour.rooms.rules.plan import CommandKey, Plan
from parlour.rooms.rules.rated import Ratings
from parlour.rooms.rules.referee import GameFault

FailureSource = Literal["game", "state", "server"]

ONCE_IN_ALL_ROOMS = "*"
"""Begins the fingerprint of a command whose copies might each pick another room. An index admits one."""

NEWEST_EDITION = "(SELECT max(number) FROM parlour.editions e WHERE e.game = rooms.game)"


def held_ratings(newcomers: LiteralString) -> LiteralString:
    """A column for `read_ratings`. The room's own lock must come first, so take it in a subquery."""
    return f"CASE WHEN rated THEN parlour.hold_ratings(game, mode, contenders || {newcomers}) END"


def read_ratings(held: str | None) -> dict[str, Rating] | None:
    return None if held is None else msgspec.json.decode(held, type=dict[str, Rating])


# The journal is read by a statement of its own, which sees whatever was committed during the wait.
_LOCK = f"""
    BEGIN; {LOCAL_TIMEOUTS};
    SELECT state, {NEWEST_EDITION}, {held_ratings("%(actors)s::uuid[]")}
    FROM (SELECT * FROM parlour.rooms WHERE code = %(code)s FOR NO KEY UPDATE) AS rooms;
    SELECT actor::text, command_id, fingerprint FROM parlour.journal
    WHERE room = %(code)s AND actor = ANY (%(actors)s::uuid[]) AND command_id = ANY (%(ids)s::uuid[])
"""
_COMMIT = Statement(b"commit_rooms", b"SELECT parlour.commit_rooms($1, $2)")


class Locked(NamedTuple):
    state: str
    newest_edition: int | None
    ratings: Ratings | None
    journalled: dict[CommandKey, str]
    """The fingerprints of those commands that are in the room's journal."""


def load(db: Database, codes: Collection[str]) -> dict[str, str]:
    """Stored states by code, as yet undecoded so that a damaged one spoils no other."""
    if not codes:
        return {}
    return dict(db.rows("SELECT code, state FROM parlour.rooms WHERE code = ANY (%s)", [list(codes)]))


def ratings_of(db: Database, charter: Charter, profile_id: str) -> dict[str, Rating] | None:
    query = "SELECT parlour.hold_ratings(%s, %s, ARRAY[%s::uuid])"
    return read_ratings(db.rows(query, [charter.game, charter.mode, profile_id])[0][0])


def lock(connection: Connection, code: str, keys: Sequence[CommandKey]) -> Locked:
    """Begin a transaction that holds the room. `unlock` ends it."""
    values = {"code": code, "actors": [actor for actor, _ in keys], "ids": [UUID(int=id) for _, id in keys]}
    room, known = run_script(connection, _LOCK, values)
    if not room:
        raise room_not_found()
    [(state, newest_edition, ratings)] = room
    journalled = {(actor, command_id.int): fingerprint for actor, command_id, fingerprint in known}
    return Locked(state, newest_edition, read_ratings(ratings), journalled)


def unlock(connection: Connection, plan: Plan, also: Script, afterwards: Script) -> None:
    """Write what the plan changed, run `also`, commit, and run `afterwards`, all in one round trip."""
    if not plan.steps:
        if afterwards.text:
            run_script(connection, f"COMMIT; {afterwards.text}", afterwards.values)
        connection.commit()
        return
    with _once_in_all_rooms():
        script = f"SELECT parlour.commit_rooms(%(write)s, ''); {also.text}; COMMIT; {afterwards.text}"
        values = {"write": values_of([plan])[0].decode(), **also.values, **afterwards.values}
        [(held,)], *_ = run_script(connection, script, values)
    if not held:
        raise RuntimeError("The room changed while it was locked.")


def commit(connection: Connection, plans: Sequence[Plan]) -> set[str]:
    """Write or confirm plans in one statement, and return the codes of those that held."""
    with _once_in_all_rooms():
        held = _COMMIT.fetch(connection, values_of(plans))
    return set(held.split())


def note_failure(db: Database, code: str, error: Exception) -> None:
    """The third in a row sets the room aside."""
    source: FailureSource = "state" if isinstance(error, msgspec.DecodeError) else "server"
    cause: BaseException = error
    if isinstance(error, GameFault):
        source, cause = "game", error.__cause__ or error
    db.rows(
        """UPDATE parlour.rooms
           SET failed_ticks = failed_ticks + 1, failed_in = %s, failed_with = %s, failed_at = now(),
               set_aside = failed_ticks >= 2,
               ended_at = coalesce(ended_at, CASE WHEN failed_ticks >= 2 THEN now() END)
           WHERE code IN (
               SELECT code FROM parlour.rooms WHERE code = %s AND NOT set_aside FOR NO KEY UPDATE SKIP LOCKED
           )""",
        [source, type(cause).__name__, code],
    )


def journal(db: Database, code: str) -> list[Entry]:
    rows = db.rows("SELECT entry::text FROM parlour.journal WHERE room = %s ORDER BY seq", [code])
    return [msgspec.json.decode(entry, type=Entry) for (entry,) in rows]


@contextmanager
def _once_in_all_rooms() -> Iterator[None]:
    try:
        yield
    except UniqueViolation as error:
        if error.diag.constraint_name == "journal_once_in_all_rooms":
            raise overloaded() from None
        raise
