"""What is checked before any load is sent."""

import resource
import ssl
from urllib.parse import urlsplit

import requests
from gevent.pool import Pool

from parlour.catalog.report import CatalogError
from tests.load.catalog import read_answers
from tests.load.control.problems import CannotRun

# A session may send 100 at once and 20 a second, unless the server has been told otherwise.
BURST = 200
BURST_CONNECTIONS = 10
SPARE_FILES = 200


def base_url(text):
    try:
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise CannotRun(f"{text!r} is not a base URL. Give one like https://games.example, with no path.")
    return f"{parts.scheme}://{parts.netloc}"


def check_catalog(path):
    try:
        read_answers(path)
    except CatalogError as error:
        raise CannotRun(f"{path} is not a catalogue.\n{error}") from None


def allow_open_files(connections):
    """Raise this process's limit, which the generators and a scratch server inherit."""
    wanted = connections + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    except (ValueError, OSError):
        raise CannotRun(
            f"This run may need {wanted:,} open files in one process, and the limit is {hard:,}. "
            "Raise it (`ulimit -Hn`), or ask for less load. Against a URL, more --processes also helps."
        ) from None


def direct_session():
    """Straight to the server, as the load will go, whatever proxy the environment names."""
    session = requests.Session()
    session.trust_env = False
    session.verify = ssl.get_default_verify_paths().cafile or True
    return session


def check_server(url):
    with direct_session() as session:
        try:
            _check_is_parlour(session, url)
            _check_has_no_rate_limits(session, url)
        except requests.exceptions.SSLError as error:
            raise CannotRun(
                f"TLS with {url} failed. For a private certificate, set SSL_CERT_FILE.\n{error}"
            ) from None
        except requests.RequestException as error:
            raise CannotRun(f"No server answers at {url} ({type(error).__name__}).") from None


def _check_is_parlour(session, url):
    site = session.get(f"{url}/api/site", timeout=10, allow_redirects=False)
    if site.is_redirect:
        raise CannotRun(f"{url} redirects to {site.headers['Location']}. Give that server's base URL.")
    if site.status_code == 429:
        raise _rate_limited(url)
    if not site.ok or '"word-pairs"' not in site.text:
        raise CannotRun(f"{url} does not look like Parlour: GET /api/site gave {site.status_code}.")
    if not session.get(f"{url}/ready", timeout=10).ok:
        raise CannotRun(f"{url} is not ready: see its GET /ready, and its log.")


def _check_has_no_rate_limits(session, url):
    guest = session.post(f"{url}/api/guests", json={}, timeout=10)
    if guest.status_code == 429:
        raise _rate_limited(url)
    if not guest.ok:
        raise CannotRun(f"{url} would not sign a guest in: {guest.status_code} {guest.text[:200]}")
    headers = {"Authorization": f"Bearer {guest.json()['token']}"}

    def status(_):
        try:
            return session.get(f"{url}/api/me", headers=headers, timeout=10).status_code
        except requests.RequestException:
            return None

    if 429 in Pool(BURST_CONNECTIONS).map(status, range(BURST)):
        raise _rate_limited(url)


def _rate_limited(url):
    return CannotRun(
        f"{url} has rate limits on, and all the load would come from one address. "
        "Start it with --no-rate-limits, or PARLOUR_RATE_LIMITS=false."
    )
