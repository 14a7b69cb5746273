"""Deleting an account."""

import msgspec

from parlour.accounts.logins import Logins
from parlour.db.pool import Connection
from parlour.identity.profiles import anonymous
from parlour.identity.sessions import Caller
from parlour.node import Node
from parlour.queues import store as queue

_VISITED = """
    SELECT code, phase <> 'closed' AND NOT set_aside AND game = ANY (%(games)s) FROM parlour.rooms
    WHERE code = ANY (ARRAY(
        SELECT room FROM parlour.journal WHERE actor = %(profile)s AND command_id IS NOT NULL
        UNION SELECT room FROM parlour.members WHERE profile = %(profile)s
    ))
"""
# As text, since Postgres's JSON operators fail on some of what a player may type.
_SCRUB = """
    WITH closed AS (
        UPDATE parlour.rooms SET state = regexp_replace(state, %(face)s, %(blank)s, 'g')
        WHERE code = ANY (%(codes)s) AND phase = 'closed' AND state ~ %(face)s
    )
    UPDATE parlour.journal SET entry = regexp_replace(entry::text, %(face)s, %(blank)s, 'g')::json
    WHERE room = ANY (%(codes)s) AND entry::text ~ %(face)s
"""
_TEXT_FIELDS = r'(?:,"\w+":"(?:[^"\\]|\\.)*")+'


def delete_account(node: Node, logins: Logins, caller: Caller, password: str | None) -> None:
    """Rooms come first: a match that this forfeits is still rated, and a failure can be tried again."""
    proof = (
        logins.confirm(caller, password, "password") if password else logins.confirm_without_password(caller)
    )
    queue.drop(node.db, caller.id)
    visited = node.db.rows(_VISITED, {"profile": caller.id, "games": list(node.referees)})
    node.rooms.forget(caller.id, [code for code, is_open in visited if is_open])
    with logins.holding(proof) as connection:
        connection.execute("DELETE FROM parlour.accounts WHERE profile = %s", [caller.id])
        connection.execute("SELECT parlour.anonymise_history(%s)", [caller.id])
        _scrub(connection, caller.id, [code for code, _ in visited])
        # Its sessions and standings go with it.
        connection.execute("DELETE FROM parlour.profiles WHERE id = %s", [caller.id])


def _scrub(connection: Connection, profile_id: str, codes: list[str]) -> None:
    """Replaces each stored copy of the profile, whatever it was called at the time."""
    face = rf'\{{"id":"{profile_id}"{_TEXT_FIELDS}\}}'
    blank = msgspec.json.encode(anonymous(profile_id)).decode()
    connection.execute(_SCRUB, {"codes": codes, "face": face, "blank": blank})
