"""The operator's settings. The field `away_seconds` is the variable PARLOUR_AWAY_SECONDS."""

from collections.abc import Mapping
from difflib import get_close_matches
from ipaddress import ip_network
from typing import Annotated, Any, Literal, get_origin
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct

from parlour.errors import SetupError
from parlour.lockstep import frames

Count = Annotated[int, Meta(ge=1, le=1_000_000)]
Seconds = Annotated[int, Meta(ge=5, le=30 * 86_400)]
Origin = Annotated[str, Meta(pattern=r"^https?://[a-z0-9.\-\[\]:]+\Z")]
ShortSeconds = Annotated[int, Meta(ge=1, le=3600)]
NodeUrl = Annotated[str, Meta(pattern=r"^(https?|wss?)://[a-z0-9.\-\[\]:]+(/+[a-z0-9_.\-]+)*\Z")]
Word = Annotated[str, Meta(pattern=r"^[!-~]+\Z")]
# Secrets are sent there, so it is HTTPS unless it is on this machine.
SafeUrl = Annotated[
    str, Meta(pattern=r"^(https://[\w.-]+|http://(localhost|127\.0\.0\.1))(:\d+)?(/[\w./~-]*)?\Z")
]

_SECRETS = (
    "PARLOUR_GITHUB_CLIENT_SECRET",
    "PARLOUR_OIDC_CLIENT_SECRET",
    "PARLOUR_LISTEN_URL",
    "PARLOUR_METRICS_TOKEN",
    "PARLOUR_CRON_SECRET",
    "PARLOUR_SIGNING_KEY",
    # In case the secret key was given by mistake.
    "PARLOUR_SUPABASE_KEY",
)
_VERBATIM = ("PARLOUR_GITHUB_CLIENT_ID", "PARLOUR_OIDC_ISSUER", "PARLOUR_OIDC_CLIENT_ID", "PARLOUR_OIDC_NAME")

# A feature, the settings that ask for it, and what else it needs.
_GROUPS: list[tuple[str, tuple[str, ...], tuple[str, ...]]] = [
    # The cron job delivers what had to wait, and keeps time for clients that seldom ask.
    ("Realtime", ("supabase_url", "supabase_key", "signing_key"), ("cron_secret",)),
    ("Signing in with GitHub", ("owner_github_id", "github_client_id", "github_client_secret"), ()),
    ("OpenID Connect", ("oidc_issuer", "oidc_client_id", "oidc_client_secret"), ()),
]

Coordinate = Annotated[str, Meta(pattern=r"^[\w-]{43}\Z")]


class SigningKey(Struct, frozen=True):
    """A private JSON Web Key."""

    kty: Literal["EC"]
    crv: Literal["P-256"]
    kid: str
    x: Coordinate
    y: Coordinate
    d: Coordinate


class Settings(Struct, frozen=True, kw_only=True):
    public_url: Origin | None = None
    lan_url: Origin | None = None
    origins: tuple[Origin, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    proxy_hops: Count = 1

    away_seconds: Seconds = 15
    seat_kept_seconds: Seconds = 120
    empty_room_seconds: Seconds = 1800

    rate_limits: bool = True
    requests_per_second: Count = 20
    address_requests_per_second: Count = 500
    address_guests_per_minute: Count = 300
    rooms_per_minute: Count = 30
    wrong_codes_per_minute: Count = 10
    address_wrong_codes_per_minute: Count = 100

    accounts: bool = True
    outside_pictures: bool = False
    sandboxes: bool = False
    qualifying_games: Annotated[int, Meta(ge=1, le=1000)] = 5

    relay: bool = True
    relay_url: NodeUrl | None = None
    relay_rooms: Count = 2_000
    relay_lease_seconds: ShortSeconds = 15
    relay_reservation_seconds: ShortSeconds = frames.RESERVATION_SECONDS
    relay_seat_seconds: ShortSeconds = frames.SEAT_SECONDS
    relay_host_seconds: ShortSeconds = frames.SILENT_HOST_SECONDS
    relay_creates_per_minute: Count = 10
    relay_joins_per_minute: Count = 60
    relay_browses_per_minute: Count = 120
    relay_joiner_frames_per_second: Count = frames.JOINER_FRAMES_PER_SECOND
    relay_host_frames_per_second: Count = frames.HOST_FRAMES_PER_SECOND

    database_connections: Annotated[int, Meta(ge=4, le=1000)] = 10
    max_sockets: Count = 10_000
    max_queued_commands: Count = 5_000
    max_wait_ms: Count = 500
    cached_rooms: Count = 5_000

    listen_url: Annotated[str, Meta(pattern=r"^postgres(ql)?://|=")] | None = None
    drain_seconds: Annotated[int, Meta(ge=0, le=6)] = 3
    keep_rooms_days: Annotated[int, Meta(ge=1, le=36_500)] = 30
    replay_megabytes: Count = 150
    database_megabytes: Annotated[int, Meta(ge=1, le=1_000_000_000)] | None = None
    metrics_token: Annotated[str, Meta(min_length=16, pattern=r"^[!-~]+\Z")] | None = None
    log_level: Literal["debug", "info", "warning", "error"] | None = None

    owner_github_id: Annotated[int, Meta(ge=1, lt=2**53)] | None = None
    github_client_id: Word | None = None
    github_client_secret: Word | None = None
    github_url: SafeUrl = "https://github.com"
    github_api_url: SafeUrl = "https://api.github.com"

    oidc_issuer: SafeUrl | None = None
    oidc_client_id: Word | None = None
    oidc_client_secret: Word | None = None
    oidc_name: Annotated[str, Meta(max_length=40)] | None = None

    supabase_url: Origin | None = None
    supabase_key: Annotated[str, Meta(pattern=r"^sb_publishable_[\w-]+\Z")] | None = None
    signing_key: SigningKey | None = None
    cron_secret: Annotated[str, Meta(min_length=32, pattern=r"^[!-~]+\Z")] | None = None

    @property
    def renew_seconds(self) -> float:
        """How often a lease on being present is renewed, so that it outlasts a lost renewal."""
        return self.away_seconds / 3

    @property
    def sign_in_with(self) -> str | None:
        """What players are told of the OpenID Connect provider, if they may use one."""
        if not (self.accounts and self.oidc_issuer):
            return None
        return self.oidc_name or urlsplit(self.oidc_issuer).hostname

    @property
    def realtime_origin(self) -> str | None:
        return self.supabase_url and self.supabase_url.replace("http", "ws", 1)


def read_settings(environ: Mapping[str, str]) -> Settings:
    fields = {f"PARLOUR_{field.name.upper()}": field for field in msgspec.structs.fields(Settings)}
    values: dict[str, Any] = {}
    for name, text in environ.items():
        if name in fields and text.strip():
            try:
                values[fields[name].name] = _read(name, text.strip(), fields[name].type)
            except ValueError as error:
                shown = name if name in _SECRETS else f"{name}={text!r}"
                raise SetupError(f"{shown} is not valid: {error}") from None
        elif name not in fields and (meant := get_close_matches(name, fields, n=1, cutoff=0.88)):
            raise SetupError(f"{name} is not a setting. Did you mean {meant[0]}?")
    for feature, own, others in _GROUPS:
        missing = [f"PARLOUR_{name.upper()}" for name in (*own, *others) if name not in values]
        if missing and values.keys() & own:
            raise SetupError(f"{feature} needs {' and '.join(missing)} as well.")
    return Settings(**values)


def _read(name: str, text: str, shape: Any) -> Any:
    if name == "PARLOUR_SIGNING_KEY":
        return msgspec.json.decode(text, type=shape)
    if name in _SECRETS or name in _VERBATIM:
        return msgspec.convert(text, shape)
    parts = [part.rstrip("/").lower() for part in text.replace(",", " ").split()]
    if name == "PARLOUR_TRUSTED_PROXIES":
        parts = [str(ip_network(part)) for part in parts]
    return msgspec.convert(parts if get_origin(shape) is tuple else " ".join(parts), shape, strict=False)
