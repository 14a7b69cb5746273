"""All that is held about an account, as one document."""

from typing import Any

from parlour.contributions import own as contributions
from parlour.contributions.documents import ContributionsExport
from parlour.documents import Me
from parlour.history import export as history
from parlour.history.export import HistoryExport
from parlour.identity import own
from parlour.identity.sessions import Caller, unauthenticated
from parlour.node import Node
from parlour.ratings import export as ratings
from parlour.ratings.export import RatingsExport
from parlour.saved import store as saved
from parlour.wire import Reply

_LOGINS = """
    SELECT token_hash = %s, parlour.unix_ms(first_used_at), parlour.unix_ms(expires_at)
    FROM parlour.sessions WHERE profile = %s AND expires_at > now() ORDER BY expires_at
"""
_QUEUED = "SELECT game, mode, rated FROM parlour.queue WHERE profile = %s"
_UNSHOWN = "SELECT picture, role FROM parlour.profiles WHERE id = %s"


class StoredLogin(Reply):
    """Times are Unix milliseconds. No address or device is kept."""

    current: bool
    token_first_used_at: int
    expires_at: int


class StoredSearch(Reply):
    game_id: str
    mode: str
    rated: bool


class PersonalData(Reply):
    me: Me
    picture: str | None
    """Even if this site no longer shows it."""
    role: str
    sessions: list[StoredLogin]
    queue: list[StoredSearch]
    history: HistoryExport
    ratings: RatingsExport
    contributions: ContributionsExport
    saved: dict[str, Any]
    """By game."""


def personal_data(node: Node, caller: Caller) -> PersonalData:
    node.limits.download(caller.id)
    db = node.db
    if not (unshown := db.rows(_UNSHOWN, [caller.id])):
        raise unauthenticated()
    [(picture, role)] = unshown
    return PersonalData(
        own.describe(node, caller),
        picture,
        role,
        [StoredLogin(*row) for row in db.rows(_LOGINS, [caller.session, caller.id])],
        [StoredSearch(*row) for row in db.rows(_QUEUED, [caller.id])],
        history.of(db, caller.id),
        ratings.of(db, caller.id),
        contributions.export(db, caller.id),
        saved.export(db, caller.id),
    )
