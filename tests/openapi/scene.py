"""Something real for each path variable to name: rooms in every phase, finished matches, and an account."""

from tests.support.api import PASSWORD
from tests.support.catalog import Desk
from tests.support.contributions import nominated
from tests.support.history import FOOLS_MATE, begin, chess_game
from tests.support.relay import GAME, create, pretend_node
from tests.support.staff import switch


def set_scene(api, database_url, player, console):
    """Values by path variable, and by operation. The player is in every room but the one that is listed."""
    rival = api.register("rival")
    pair = [player, rival]
    matches = [
        chess_game(pair, FOOLS_MATE, rated=bool(player.username), public=True),
        chess_game(pair, FOOLS_MATE),
    ]
    finished = begin(pair, game="chess")
    assert player.act(finished, "abort").ok
    codes = [player.create(capacity=4).ok["code"], begin(pair, game="fill", public=True), finished]
    assert api.guest().create(capacity=10, public=True).ok
    switch(database_url, "nominations")
    switch(database_url, "suggestions")
    pretend_node(database_url)
    assert create(api, public=True).ok
    return {
        "code": codes,
        "matchId": matches,
        "roomId": [
            room["id"] for path in ("lobbies", "live") for room in api.get(f"/api/{path}").ok["items"]
        ],
        "roomNumber": [1, 2],
        "gameId": [game["id"] for game in api.get("/api/site").ok["games"]],
        "proposalId": [nominated(api, database_url)[0]],
        "userId": [rival.id, api.guest().id],
        "username": [rival.username],
        "pictureId": list(Desk(console).pictures().values()),
        "categoryId": ["colors"],
        "GET /api/admin/catalog/pair": {"id": "opposites-zenith"},
        "GET /api/relay/rooms": GAME,
        "POST /api/login": {"email": "rival@example.com", "password": PASSWORD},
    }
