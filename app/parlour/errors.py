"""The one error shape that every interface answers with."""

from typing import Any, Literal

from msgspec import Struct

ErrorCode = Literal[
    "INVALID_REQUEST",
    "UNAUTHENTICATED",
    "FORBIDDEN",
    "NOT_FOUND",
    "ROOM_NOT_FOUND",
    "METHOD_NOT_ALLOWED",
    "ROOM_FULL",
    "ROOM_STARTED",
    "ILLEGAL_ACTION",
    "COMMAND_ID_REUSED",
    "INVALID_CREDENTIALS",
    "ACCOUNT_REQUIRED",
    "ACCOUNT_BLOCKED",
    "MATCH_NOT_FOUND",
    "USER_NOT_FOUND",
    "USERNAME_TAKEN",
    "EMAIL_TAKEN",
    "MATCH_NOT_FINISHED",
    "REPLAY_UNAVAILABLE",
    "ALREADY_SEATED",
    "ALREADY_QUEUED",
    "ALREADY_MATCHED",
    "EDIT_CONFLICT",
    "PROPOSAL_CONFLICT",
    "TOO_LARGE",
    "WRONG_NODE",
    "WRONG_BUILD",
    "RATE_LIMITED",
    "INTERNAL_ERROR",
    "SERVICE_LIMIT",
]

STATUS: dict[ErrorCode, int] = {
    "INVALID_REQUEST": 400,
    "UNAUTHENTICATED": 401,
    "FORBIDDEN": 403,
    "NOT_FOUND": 404,
    "ROOM_NOT_FOUND": 404,
    "METHOD_NOT_ALLOWED": 405,
    "ROOM_FULL": 409,
    "ROOM_STARTED": 409,
    "ILLEGAL_ACTION": 409,
    "COMMAND_ID_REUSED": 409,
    "INVALID_CREDENTIALS": 401,
    "ACCOUNT_REQUIRED": 403,
    "ACCOUNT_BLOCKED": 403,
    "MATCH_NOT_FOUND": 404,
    "USER_NOT_FOUND": 404,
    "USERNAME_TAKEN": 409,
    "EMAIL_TAKEN": 409,
    "MATCH_NOT_FINISHED": 409,
    "REPLAY_UNAVAILABLE": 409,
    "ALREADY_SEATED": 409,
    "ALREADY_QUEUED": 409,
    "ALREADY_MATCHED": 409,
    "EDIT_CONFLICT": 409,
    "PROPOSAL_CONFLICT": 409,
    "TOO_LARGE": 413,
    "WRONG_NODE": 421,
    "WRONG_BUILD": 426,
    "RATE_LIMITED": 429,
    "INTERNAL_ERROR": 500,
    "SERVICE_LIMIT": 503,
}


class Problem(Struct):
    code: ErrorCode
    message: str
    details: dict[str, Any]


class ErrorReply(Struct):
    error: Problem


class Refusal(Exception):
    """A request that was not carried out, with a message that is safe to show to its sender."""

    def __init__(self, code: ErrorCode, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code: ErrorCode = code
        self.details = details

    def reply(self) -> ErrorReply:
        return ErrorReply(Problem(self.code, str(self), self.details))


class SetupError(Exception):
    """Something that the operator must put right, with a message that says how."""


def rate_limited(message: str, wait_ms: float) -> Refusal:
    return Refusal("RATE_LIMITED", message, retryAfter=max(1, -int(-wait_ms // 1000)))


def room_not_found() -> Refusal:
    return Refusal("ROOM_NOT_FOUND", "No open room has that code.")


def overloaded(**details: Any) -> Refusal:
    return Refusal(
        "SERVICE_LIMIT", "The server is busy. Send the same request again.", reason="busy", **details
    )


def database_away(kind: type[Refusal] = Refusal) -> Refusal:
    return kind(
        "SERVICE_LIMIT", "The database is not answering. Send the same request again.", reason="database"
    )


def restarting() -> Refusal:
    return Refusal(
        "SERVICE_LIMIT", "The server is restarting. Send the same request again.", reason="restarting"
    )


def internal_error() -> Refusal:
    return Refusal("INTERNAL_ERROR", "The server failed. Send the same request again.")
