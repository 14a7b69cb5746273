"""The directory over HTTP."""

from flask import request

from parlour.http.api import Api
from parlour.http.exchange import MAX_HOST, bearer_token, invite_origin
from parlour.http.peers import address_of
from parlour.node import Node
from parlour.relay.addresses import PREFIX, invite_url, socket_url
from parlour.relay.directory import Booking, Directory, bad_ticket
from parlour.relay.documents import NewRelayRoom, RelayJoin, RelayListing, RelayQuery, RelaySeat
from parlour.relay.placement import Asker
from parlour.wire import Page


def routes(node: Node) -> Api:
    api = Api("relay", node, PREFIX)
    settings = node.settings
    directory = Directory(node.db, node.clock, settings)

    def spend(calls: str, per_minute: int) -> None:
        node.limits.relay_call(calls, address_of(request.environ), per_minute)

    def asker() -> Asker:
        return Asker(node.relay_lease, request.host[:MAX_HOST])

    def seat(booking: Booking) -> RelaySeat:
        code, endpoint, ticket, owner = booking
        # A machine may have many addresses, and the caller has just shown which of them works.
        is_a_guess = owner.id == node.relay_lease and not (settings.relay_url or settings.public_url)
        url = f"{request.scheme}://{asker().host}" if is_a_guess else owner.url
        return RelaySeat(code, invite_url(invite_origin(node), code), endpoint, ticket, socket_url(url, code))

    @api.post("/rooms", status=201)
    def create(body: NewRelayRoom) -> RelaySeat:
        """Open a room, and take its first seat as the host.

        The room ends once its host has been silent for 90 seconds. Where no relay node is running, the
        refusal is SERVICE_LIMIT with the reason `no_relay`.
        """
        spend("rooms", settings.relay_creates_per_minute)
        return seat(directory.create(body, asker()))

    @api.get("/rooms")
    def browse(query: RelayQuery) -> Page[RelayListing]:
        """The public rooms of one build that have not started, the newest first."""
        spend("searches", settings.relay_browses_per_minute)
        return directory.listed(query)

    @api.post("/rooms/<code>/join", refusals=["ROOM_NOT_FOUND", "WRONG_BUILD", "ROOM_STARTED", "ROOM_FULL"])
    def join(code: str, body: RelayJoin) -> RelaySeat:
        """Reserve a seat, which is freed unless its socket is opened within 20 seconds.

        WRONG_BUILD gives `details.required_build` and `details.your_build`.
        """
        spend("joins", settings.relay_joins_per_minute)
        return seat(directory.join(code, body, asker()))

    @api.post("/rooms/<code>/resume", auth="ticket", refusals=["ROOM_NOT_FOUND"])
    def resume(code: str) -> RelaySeat:
        """The ticket's seat, with the `relay_url` that serves it now. Call this before each reconnection."""
        spend("joins", settings.relay_joins_per_minute)
        if not (ticket := bearer_token()):
            raise bad_ticket()
        return seat(directory.resume(code, ticket, asker()))

    return api
