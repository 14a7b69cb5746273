"""History, statistics and replays over HTTP."""

from uuid import UUID

from parlour.accounts.names import account_named
from parlour.errors import ErrorCode
from parlour.history.documents import (
    ActionsQuery,
    HistoryQuery,
    MatchRecord,
    PublicAction,
    ReplayPosition,
    ReplayQuery,
    Statistics,
)
from parlour.history.matches import Matches
from parlour.history.replays import Replays
from parlour.history.statistics import statistics_of
from parlour.http.api import Api
from parlour.http.exchange import compress_reply
from parlour.identity.sessions import Caller
from parlour.node import Node
from parlour.wire import Page, Paging

_NO_MATCH: list[ErrorCode] = ["MATCH_NOT_FOUND", "MATCH_NOT_FINISHED"]
_NO_REPLAY: list[ErrorCode] = [*_NO_MATCH, "REPLAY_UNAVAILABLE"]


def routes(node: Node) -> Api:
    api = Api("history", node)
    matches = Matches(node.db, node.referees, pictures=node.settings.outside_pictures)
    replays = Replays(node.db, node.referees)

    @api.get("/me/matches")
    def my_matches(query: HistoryQuery, caller: Caller) -> Page[MatchRecord]:
        """The caller's finished matches, newest first. A guest has a history too."""
        return matches.history(caller.id, caller.id, query)

    @api.get("/me/statistics")
    def my_statistics(caller: Caller) -> Statistics:
        """The caller's statistics."""
        return statistics_of(node.db, caller.id)

    @api.get("/users/<username>/matches", refusals=["USER_NOT_FOUND"])
    def user_matches(username: str, query: HistoryQuery, caller: Caller | None) -> Page[MatchRecord]:
        """An account's finished matches, newest first.

        Of those in private rooms, only the ones that the caller played in are listed.
        """
        return matches.history(account_named(node, username), _id_of(caller), query)

    @api.get("/users/<username>/statistics", refusals=["USER_NOT_FOUND"])
    def user_statistics(username: str) -> Statistics:
        """An account's statistics, from all of its finished matches: casual and rated, public and private."""
        return statistics_of(node.db, account_named(node, username))

    @api.get("/matches/<uuid:match_id>", refusals=_NO_MATCH)
    def match(match_id: UUID, caller: Caller | None) -> MatchRecord:
        """A finished match. To anyone who did not play in it, a private one does not exist."""
        return matches.find(match_id, _id_of(caller))

    @api.get("/matches/<uuid:match_id>/actions", refusals=_NO_REPLAY)
    def match_actions(match_id: UUID, query: ActionsQuery, caller: Caller | None) -> Page[PublicAction]:
        """What the public may know of a finished match's actions, oldest first."""
        compress_reply()
        return replays.actions(match(match_id, caller), query)

    @api.get("/matches/<uuid:match_id>/replay", refusals=_NO_REPLAY)
    def match_position(match_id: UUID, query: ReplayQuery, caller: Caller | None) -> ReplayPosition:
        """A finished match as a spectator saw it at one revision. Revision 0 is the set-up."""
        return replays.position(match(match_id, caller), query.revision)

    @api.get("/matches/<uuid:match_id>/positions", refusals=_NO_REPLAY)
    def match_positions(match_id: UUID, query: Paging, caller: Caller | None) -> Page[ReplayPosition]:
        """A finished match's positions by the page, from revision 0."""
        compress_reply()
        return replays.positions(match(match_id, caller), query)

    return api


def _id_of(caller: Caller | None) -> str | None:
    return caller.id if caller else None
