"""The service's directory of rooms. Each call blocks until it is answered."""

import ssl
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec
import requests
from msgspec import Struct
from msgspec.structs import replace

from parlour.lockstep.codes import CODE_LENGTH, read_code
from parlour.lockstep.errors import LockstepError, Refused, ServiceDown, WrongBuild
from parlour.lockstep.game import Game, Simulation
from parlour.lockstep.lobby import SLOTS
from parlour.lockstep.text import MAX_ROOM_NAME, as_name, printable

TIMEOUT_SECONDS = 5
MAX_REPLY_BYTES = 1024 * 1024
MAX_MESSAGE = 300
MAX_LISTED = 100

T = TypeVar("T")


class Seat(Struct, frozen=True):
    code: str
    invite_url: str
    endpoint: int
    ticket: str
    relay_url: str

    def __repr__(self) -> str:
        """Without the ticket, which must stay out of logs."""
        return f"Seat({self.code}, endpoint {self.endpoint}, at {self.relay_url})"


class Listing(Struct, frozen=True):
    code: str
    name: str
    map: str
    players: int
    capacity: int


class _Listings(Struct):
    items: list[Listing]


class _Details(Struct):
    required_build: str = ""
    retry_after: float = msgspec.field(name="retryAfter", default=0)


class _Problem(Struct):
    code: str
    message: str
    details: _Details = msgspec.field(default_factory=_Details)


class _ErrorReply(Struct):
    error: _Problem


class Directory:
    def __init__(self, service: str, game: Game[Simulation]) -> None:
        try:
            parts = urlsplit(service)
        except ValueError:
            parts = urlsplit("")
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise LockstepError(
                f'The service\'s address must be an http(s) URL, and "{as_name(service)}" is not.'
            )
        self._service = service.rstrip("/")
        self._secure_at = parts.netloc if parts.scheme == "https" else None
        self._game = game
        self._build = {"game": game.id, "build": game.build}

    def create(self, name: str, map: str, capacity: int = SLOTS, public: bool = True) -> Seat:
        room = {"name": name[:MAX_ROOM_NAME], "map": map, "capacity": capacity, "public": public}
        return self._seat("", json=self._build | room)

    def browse(self) -> list[Listing]:
        """The public rooms of this build that are waiting for players."""
        rooms = self._call("GET", "", _Listings, params=self._build | {"limit": MAX_LISTED}).items
        return [
            replace(room, code=as_name(room.code), name=as_name(room.name), map=as_name(room.map))
            for room in rooms
        ]

    def join(self, code: str) -> Seat:
        """Takes a code as it was typed, or an invitation's URL."""
        return self._seat(f"/{_code(code)}/join", json=self._build)

    def resume(self, seat: Seat) -> Seat:
        # As `auth`, since requests lets a .netrc file replace a plain header.
        def with_ticket(request: requests.PreparedRequest) -> requests.PreparedRequest:
            request.headers["Authorization"] = f"Bearer {seat.ticket}"
            return request

        return self._seat(f"/{_code(seat.code)}/resume", auth=with_ticket)

    def _seat(self, path: str, **request: Any) -> Seat:
        seat = self._call("POST", path, Seat, **request)
        url = self._as_secure(seat.relay_url)
        return replace(seat, code=as_name(seat.code), invite_url=printable(seat.invite_url), relay_url=url)

    def _as_secure(self, relay_url: str) -> str:
        """A ticket that came encrypted stays so."""
        scheme, _, rest = relay_url.partition("://")
        if scheme == "wss" or not self._secure_at:
            return relay_url
        # A server may not know that the proxy before it ends TLS.
        if rest.lower().startswith(f"{self._secure_at.lower()}/"):
            return f"wss://{rest}"
        raise ServiceDown(f"{self._service} offered a relay that is not encrypted.")

    def _call(self, method: str, path: str, reply: type[T], **request: Any) -> T:
        url = f"{self._service}/api/relay/rooms{path}"
        body = b""
        try:
            with requests.request(
                method, url, timeout=TIMEOUT_SECONDS, allow_redirects=False, stream=True, **request
            ) as response:
                for piece in response.iter_content(65536):
                    if len(body := body + piece) > MAX_REPLY_BYTES:
                        break
        except requests.exceptions.SSLError:
            raise ServiceDown(f"No secure connection could be made to {self._service}.") from None
        except (OSError, ValueError):
            raise ServiceDown(f"The service at {self._service} is not answering.") from None
        try:
            if response.status_code < 300:
                return msgspec.json.decode(body, type=reply)
            problem = msgspec.json.decode(body, type=_ErrorReply).error
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise ServiceDown(
                f"{self._service} did not answer as a room directory (HTTP {response.status_code})."
            ) from None
        raise self._error(response.status_code, problem)

    def _error(self, status: int, problem: _Problem) -> LockstepError:
        message = printable(problem.message)[:MAX_MESSAGE]
        if status >= 500:
            return ServiceDown(message)
        if status == 426:
            return WrongBuild(problem.code, as_name(problem.details.required_build), self._game.build)
        return Refused(message, status, problem.code, problem.details.retry_after)


def tls_context() -> ssl.SSLContext:
    """Trusts whom `requests` trusts for the directory's calls. Left alone, a socket would ask the system."""
    with requests.Session() as session:
        named = session.merge_environment_settings("", {}, None, None, None)["verify"]
    trusted = named if isinstance(named, str) else requests.utils.DEFAULT_CA_BUNDLE_PATH
    if Path(trusted).is_dir():
        return ssl.create_default_context(capath=trusted)
    return ssl.create_default_context(cafile=trusted)


def _code(typed: str) -> str:
    if code := read_code(typed.strip().rstrip("/").rpartition("/")[2]):
        return code
    raise LockstepError(
        f'"{as_name(typed)}" is not a room code. '
        f"A code has {CODE_LENGTH} letters and digits, and no 0, 1, I, L or O."
    )
