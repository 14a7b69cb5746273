"""Becoming a guest, one's own profile, and the end of a session."""

from flask import request

from parlour.documents import Guest, Me
from parlour.http.api import Api
from parlour.http.exchange import bearer_token, token
from parlour.http.peers import address_of
from parlour.identity import cookies, own
from parlour.identity.cookies import CLEARS_COOKIE, SESSION, SETS_COOKIE, WAITING_GUEST
from parlour.identity.profiles import NewGuest, ProfileChange
from parlour.identity.sessions import Caller
from parlour.node import Node
from parlour.queues import store as queue


def routes(node: Node) -> Api:
    api = Api("identity", node)
    api.teardown_app_request(cookies.forget_successor)
    api.after_app_request(cookies.hand_over_successor)

    @api.post("/guests", status=201, headers=SETS_COOKIE)
    def create_guest(body: NewGuest) -> Guest:
        """Become a guest. An alias or an icon that is left out is chosen at random."""
        node.limits.new_guest(address_of(request.environ))
        guest = node.sessions.create_guest(body)
        SESSION.set(guest.token)
        return guest

    @api.get("/me", headers=SETS_COOKIE)
    def me(caller: Caller | None) -> Me:
        """Your profile, rooms, records and account. With no session, `profile` is null.

        A guest's session lasts 400 days from this call. A browser that is no longer logged in
        becomes the guest that it was before.
        """
        if caller := caller or _returning_guest(node):
            described, extended = own.visit(node, caller)
            if extended and not bearer_token() and WAITING_GUEST.name not in request.cookies:
                SESSION.set(token())
            return described
        return Me(None, False, [], [])

    @api.patch("/me")
    def change_profile(caller: Caller, body: ProfileChange) -> Me:
        """Change your alias, your icon, or whether you are on the lifetime leaderboard."""
        return own.change(node, caller, body)

    @api.post("/logout", auth="optional", headers=CLEARS_COOKIE)
    def log_out() -> None:
        """End this session, if there is one, and leave any queue. Its sockets close within seconds."""
        # First, so that a shared browser forgets the token even while the database is away.
        SESSION.set(None)
        if profile_id := node.sessions.revoke(token()):
            queue.drop(node.db, profile_id)

    return api


def _returning_guest(node: Node) -> Caller | None:
    waiting = request.cookies.get(WAITING_GUEST.name)
    if not waiting or bearer_token():
        return None
    guest = node.sessions.find(waiting, address_of(request.environ))
    WAITING_GUEST.set(None)
    if guest:
        SESSION.set(waiting)
    return guest
