"""What the document says that no one route or type does."""

from parlour.errors import ErrorCode
from parlour.http.peers import SESSION_COOKIE, STAFF_COOKIE
from parlour.telemetry.logs import ACCEPTABLE_ID
from parlour.wire import MAX_BYTES, MAX_DEPTH

INTRODUCTION = f"""
Rooms, accounts, ratings and history for turn-based games, as JSON over HTTP. `POST /api/guests` opens a
session, and its token is all that it takes to play.

- A browser is known by its cookie. Any other client sends `Authorization: Bearer TOKEN`.
- An account's token is replaced from time to time: use the one in any reply's `Parlour-Token` header.
- Times are Unix milliseconds. A body is at most {MAX_BYTES // 1024} KiB, and {MAX_DEPTH} levels deep.
  A route that takes a file states its own limit.
- Unknown fields and query parameters are refused by name. A parameter with no value counts as left out.
- A list is `{{items, pagination}}`, and a page past its end is empty.
- A refusal is `{{error: {{code, message, details}}}}`. `details` may hold a `field`, and a stable `reason`.
- After a 4xx nothing has changed. After a 5xx or a lost connection, send the same request again.
- Replies carry `X-Request-Id`: yours if it is 1 to 64 letters, digits, dots, hyphens or underscores.
"""

_ROOMS = ("Rooms", "Opening, joining and playing. A reply about a room is the caller's whole view of it.")
_OPERATIONS = ("Operations", "For load balancers, monitoring and the scheduler.")

# By blueprint, in the order in which they are shown.
TOPICS = {
    "showcase": ("Site", "The games on offer."),
    "identity": ("Sessions", "A guest needs no sign-in, and may play everything that is casual."),
    "saved": ("Saved data", "What a guest or an account keeps for a game between matches."),
    "accounts": ("Accounts", "Optional. An account adds a public profile and rated play."),
    "signin": ("Sign-in", "For browsers: each address answers with the next one."),
    "rooms": _ROOMS,
    "passes": _ROOMS,
    "queues": ("Matchmaking", "Waiting to be given an opponent."),
    "history": ("History", "Finished matches, their replays, and statistics."),
    "ratings": ("Ratings", "Glicko-2 ratings, one for each game and mode."),
    "leaderboard": ("Wins", "Tables of wins, rated or not."),
    "contributions": ("Contributions", "Words and categories for Word Pairs, once the owner turns them on."),
    "relay": (
        "Relay",
        "Rooms for lockstep games that run on the players' own machines. They need no session.",
    ),
    "admin": ("Administration", "For the owner and staff: players, switches and the audit log."),
    "oversight": ("Oversight", "For staff: the site's health, its open rooms, and every match."),
    "relay_console": ("Relay oversight", "For staff: the relay's nodes and rooms."),
    "catalog": ("Catalogue", "The pairs and categories of Word Pairs, for admins."),
    "review": ("Review", "Deciding and publishing players' contributions, for staff."),
    "pictures": ("Site", "The games on offer."),
    "health": _OPERATIONS,
    "telemetry": _OPERATIONS,
    "chores": _OPERATIONS,
}

PATH_VARIABLES = {
    "code": "The room's code. Case, spaces and hyphens are ignored.",
    "category_id": "From the catalogue's list of categories.",
    "game_id": "One of the site's games.",
    "match_id": "From a room's result, or from a history.",
    "picture_id": "From a category.",
    "proposal_id": "From a list of proposals.",
    "room_id": "From a public list of rooms.",
    "room_number": "From the console's list of rooms.",
    "user_id": "A guest's or an account's, from the list of users.",
    "username": "An account's, in upper or lower case.",
}

REFUSALS: dict[ErrorCode, str] = {
    "INVALID_REQUEST": "Something is missing, unknown or out of range. The message names it.",
    "UNAUTHENTICATED": "The token is missing, wrong or expired.",
    "FORBIDDEN": "The caller may not do this, or the request came from another site's page.",
    "NOT_FOUND": "There is nothing at this address.",
    "ROOM_NOT_FOUND": "There is no such open room.",
    "METHOD_NOT_ALLOWED": "The address does not take that method. `Allow` lists those that it takes.",
    "ROOM_FULL": "There is no place left.",
    "ROOM_STARTED": "The match has begun.",
    "ILLEGAL_ACTION": "The rules do not allow it now.",
    "COMMAND_ID_REUSED": "This `id` was already used with another body.",
    "INVALID_CREDENTIALS": "The email, password or link is wrong.",
    "ACCOUNT_REQUIRED": "A guest cannot do this.",
    "ACCOUNT_BLOCKED": "Staff have blocked the account.",
    "MATCH_NOT_FOUND": "There is no such match, or the caller may not see it.",
    "USER_NOT_FOUND": "No account has that username.",
    "USERNAME_TAKEN": "Another account has that username.",
    "EMAIL_TAKEN": "Another account has that email.",
    "MATCH_NOT_FINISHED": "The match is still being played.",
    "REPLAY_UNAVAILABLE": "The match cannot be replayed. `details.reason` says why.",
    "ALREADY_SEATED": "The caller has a seat in a room.",
    "ALREADY_QUEUED": "The caller is waiting in a queue.",
    "ALREADY_MATCHED": "A match has been found for the caller.",
    "EDIT_CONFLICT": "Someone else has changed it since it was read.",
    "PROPOSAL_CONFLICT": "An earlier nomination, suggestion or appeal is in the way. See `details.reason`.",
    "TOO_LARGE": "The body is too long.",
    "WRONG_NODE": "Another relay node owns the room. Resume, to learn which.",
    "WRONG_BUILD": "The room was opened by another build of the game.",
    "RATE_LIMITED": "Too many requests. Wait for `Retry-After` seconds.",
    "INTERNAL_ERROR": "The server failed.",
    "SERVICE_LIMIT": "The server is busy or restarting, or its database is away.",
}

SECURITY_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "A guest's or an account's session token."},
    "cookie": {
        "type": "apiKey",
        "in": "cookie",
        "name": SESSION_COOKIE,
        "description": "The same token, as a browser keeps it. Refused from another site's page.",
    },
    "staff": {
        "type": "apiKey",
        "in": "cookie",
        "name": STAFF_COOKIE,
        "description": "A session in the console. Each request is checked against its holder's present role.",
    },
    "ticket": {"type": "http", "scheme": "bearer", "description": "The ticket of a seat in a relay room."},
    "metrics": {"type": "http", "scheme": "bearer", "description": "The operator's `PARLOUR_METRICS_TOKEN`."},
    "cron": {"type": "http", "scheme": "bearer", "description": "The operator's `PARLOUR_CRON_SECRET`."},
}

HEADERS = {
    "X-Request-Id": {
        "description": "Names the request in the server's log.",
        "required": True,
        "schema": {"type": "string", "pattern": f"^{ACCEPTABLE_ID.pattern}$"},
    },
    "Retry-After": {
        "description": "Seconds to wait.",
        "required": True,
        "schema": {"type": "integer", "minimum": 1},
    },
    "Parlour-Token": {
        "description": "An account's next token, to be sent from now on. A browser gets it as a cookie.",
        "schema": {"type": "string"},
    },
    "Parlour-Restarting": {
        "description": "From a server that is about to stop.",
        "schema": {"type": "string", "enum": ["true"]},
    },
}
