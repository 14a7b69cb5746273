"""Who is on the other end of a request: its address, origin and token. For HTTP and sockets alike."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_cookie, parse_list_header
from werkzeug.middleware.proxy_fix import ProxyFix

from parlour.errors import Refusal
from parlour.settings import Settings

SESSION_COOKIE = "parlour_session"
STAFF_COOKIE = "parlour_staff"
ONLY_THIS_MACHINE = re.compile(r"(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(:\d+)?")


def behind_proxies(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    """Believe forwarded headers only when a configured proxy sent them."""
    networks = [ip_network(proxy) for proxy in settings.trusted_proxies]
    forwarded = ProxyFix(app, x_for=settings.proxy_hops, x_proto=1, x_host=1)

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        sender = _remote(environ)
        trusted = sender is not None and any(sender in network for network in networks)
        return (forwarded if trusted else app)(environ, start_response)

    return dispatch if networks else app


def address_of(environ: WSGIEnvironment) -> str:
    """What per-address limits count by. One IPv6 household has a whole /64."""
    address = _remote(environ)
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


def bearer_in(environ: WSGIEnvironment) -> str | None:
    scheme, _, sent = str(environ.get("HTTP_AUTHORIZATION", "")).partition(" ")
    return sent.strip() if scheme.lower() == "bearer" else None


def require_upgrade(environ: WSGIEnvironment) -> None:
    if "upgrade" not in parse_list_header(environ.get("HTTP_CONNECTION", "").lower()):
        raise Refusal("INVALID_REQUEST", "Only WebSockets are served here: `Connection: Upgrade`.")


def cookie_token(environ: WSGIEnvironment) -> str | None:
    return parse_cookie(environ).get(SESSION_COOKIE)


def origin_allowed(environ: WSGIEnvironment, settings: Settings) -> bool:
    origin = environ.get("HTTP_ORIGIN")
    if origin is None:
        return environ.get("HTTP_SEC_FETCH_SITE") not in ("cross-site", "same-site")
    host = environ.get("HTTP_HOST")
    # The https form is this site too, as seen through a proxy that ends TLS.
    own = (f"{environ['wsgi.url_scheme']}://{host}", f"https://{host}", settings.public_url)
    return origin in own or origin in settings.origins


def _remote(environ: WSGIEnvironment) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(environ.get("REMOTE_ADDR", ""))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
