"""The few fields of a reply that a player needs. The decoder skips the rest without building it."""

import msgspec
from msgspec import Raw, Struct


class Document(Struct, rename="camel", gc=False):
    pass


class Problem(Document):
    code: str
    details: dict = {}

    def __str__(self):
        reason = self.details.get("reason")
        return f"{self.code} ({reason})" if reason else self.code

    @property
    def passing(self):
        """Whether the web app would send the same request again."""
        return self.code in ("NO_REPLY", "SERVICE_LIMIT", "INTERNAL_ERROR", "RATE_LIMITED")

    @property
    def fair(self):
        """Whether the rules refused it, as they do a guess that comes just after its stage."""
        return self.details.get("reason") == "late"


class You(Document):
    role: str
    seat: int | None


class Seat(Document):
    seat: int
    away: bool
    left: bool


class Choices(Document):
    moves: list[str]


class Game(Document):
    """The fields of Word Pairs, and then those of chess."""

    step: str = ""
    round: int = 0
    stage: int = 0
    categories: Raw = Raw()
    category: str | None = None
    prompt: str | None = None
    can_choose: bool = False
    can_guess: bool = False
    ply: int = 0
    may: Choices | None = None


class Reply(Document):
    """A view, a new guest, a pass to Realtime or an error. Any other document reads as an empty reply."""

    error: Problem | None = None
    token: str = ""
    key: str = ""
    topic: str = ""
    expires_in: int = 0
    code: str = ""
    version: int = -1
    phase: str = ""
    now: int = 0
    deadline: int | None = None
    you: You | None = None
    players: tuple[Seat, ...] = ()
    game: Game | None = None


def no_reply(reason):
    return Reply(Problem("NO_REPLY", {"reason": reason}))


def failure(reply):
    """What the statistics should hold against the server, if anything."""
    return str(reply.error) if reply.error and not reply.error.fair else None


encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(Reply).decode
decode_event = msgspec.json.Decoder(tuple[str, Reply]).decode
