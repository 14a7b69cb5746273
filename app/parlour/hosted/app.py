"""The WSGI application of the hosted path."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from urllib.parse import unquote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request

from parlour.db.pool import check_url
from parlour.errors import Refusal, SetupError
from parlour.hosted import chores, passes
from parlour.hosted.node import HostedNode
from parlour.hosted.startup import Startup
from parlour.http.app import create_app
from parlour.http.exchange import reply
from parlour.http.health import Health
from parlour.http.peers import behind_proxies
from parlour.http.site import A_YEAR
from parlour.registry import AnyGame, load_games
from parlour.settings import read_settings
from parlour.telemetry import logs

_FILES = ("site", "reference")
"""These blueprints, like the endpoints below, need no database."""
_NEED_NO_DATABASE = ("health.health", "showcase.describe", "showcase.sheet", None)


def create(environ: Mapping[str, str], games: Iterable[AnyGame] | None = None) -> Flask:
    settings = read_settings(environ)
    logs.configure(settings.log_level)
    if not (url := environ.get("DATABASE_URL", "").strip()):
        raise SetupError("Set DATABASE_URL to the address of the database's transaction pooler.")
    check_url(url)
    preview = environ.get("VERCEL_ENV") == "preview"
    return hosted_app(HostedNode(url, settings, games or load_games()), preview=preview)


def hosted_app(node: HostedNode, *, preview: bool = False) -> Flask:
    """A preview's code has not been merged, so it neither migrates nor tidies the database that it shares."""
    startup = Startup(node, may_migrate=not preview)
    with suppress(Refusal):
        startup.finish()

    app = create_app(node)
    app.wsgi_app = _with_decoded_path(behind_proxies(app.wsgi_app, node.settings))  # type: ignore[assignment]

    @app.before_request
    def begin() -> Response | None:
        node.clock.forget()
        try:
            if request.blueprint not in _FILES and request.endpoint not in _NEED_NO_DATABASE:
                startup.finish()
        except Refusal:
            if request.endpoint != "health.ready":
                raise
            return reply(Health(False), 503)
        return None

    @app.after_request
    def let_the_cdn_keep_files(response: Response) -> Response:
        if request.blueprint in _FILES and response.status_code == 200:
            # Each deployment has a cache of its own, so this suits even the files whose names never change.
            response.headers["Vercel-CDN-Cache-Control"] = f"max-age={A_YEAR}"
        return response

    app.register_blueprint(passes.routes(node))
    if not preview:
        app.register_blueprint(chores.routes(node))
    return app


def unconnected_app() -> Flask:
    """Every route of both paths, to be described and never called."""
    node = HostedNode("postgresql://", read_settings({}), load_games())
    app = create_app(node)
    for feature in (passes, chores):
        app.register_blueprint(feature.routes(node))
    return app


def _with_decoded_path(app: WSGIApplication) -> WSGIApplication:
    """WSGI asks this of a server, but Vercel's runtime leaves the escapes in."""

    def decode(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["PATH_INFO"] = unquote(environ["PATH_INFO"], "latin-1")
        return app(environ, start_response)

    return decode
