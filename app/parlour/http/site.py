"""The web app's files."""

import mimetypes
from pathlib import Path

from flask import Blueprint, Response, request, send_from_directory
from werkzeug.exceptions import NotFound

from parlour.errors import Refusal
from parlour.http.exchange import revalidated
from parlour.http.showcase import offered
from parlour.node import Node
from parlour.registry import ui_file

STATIC = Path(__file__).parent.parent / "static"
PAGES = ("profile", "login", "register", "reset", "history", "ranks", "queue", "watch", "contribute")
APP_FILES = {
    "manifest.webmanifest": "application/manifest+json",
    "worker.js": "text/javascript",
    "icon.svg": "image/svg+xml",
    **dict.fromkeys(("icon-192.png", "icon-512.png", "maskable-512.png", "apple-180.png"), "image/png"),
}
A_YEAR = 365 * 86_400


def routes(node: Node) -> Blueprint:
    site = Blueprint("site", __name__)

    @site.get("/")
    @site.get(f"/<any({', '.join(PAGES)}):_page>")
    @site.get("/<any(r, u, matches, relay):_page>/<path:_rest>")
    def page(_page: str = "", _rest: str = "") -> Response:
        return _send_built("index.html", "text/html")

    @site.get("/admin")
    @site.get("/admin/")
    @site.get("/admin/<path:_rest>")
    def console(_rest: str = "") -> Response:
        return _send_built("admin.html", "text/html")

    @site.get("/chess")
    def chess() -> Response:
        return _send_built("chess.html", "text/html")

    @site.get("/admin/app/<name>", defaults={"app": "admin"})
    @site.get("/chess/app/<name>", defaults={"app": "chess"})
    def app_file(app: str, name: str) -> Response:
        """What makes the console and chess installable. Browsers look for updates under the same names."""
        if name not in APP_FILES:
            raise NotFound
        response = _send_built(f"{app}/app/{name}", APP_FILES[name])
        response.headers["Service-Worker-Allowed"] = f"/{app}"
        return response

    @site.get("/.well-known/assetlinks.json")
    def android_links() -> Response:
        """Which Android app may show chess as its own, if the operator has made one."""
        return send_from_directory(STATIC / "chess", "assetlinks.json")

    @site.get("/games/<game_id>/ui.js")
    def module(game_id: str) -> Response:
        if (file := ui_file(type(offered(node, game_id)))) is None:
            raise NotFound
        return revalidated(file.read_bytes(), "text/javascript")

    @site.get("/sbom.cdx.json")
    def bill_of_materials() -> Response:
        return _send_built("sbom.cdx.json", "application/vnd.cyclonedx+json")

    @site.get("/assets/<path:name>", defaults={"folder": "assets"})
    @site.get("/chess/assets/<path:name>", defaults={"folder": "chess/assets"})
    def asset(folder: str, name: str) -> Response:
        try:
            response = _send_asset(folder, name, zipped=request.accept_encodings["gzip"] > 0)
        except NotFound:
            response = _send_asset(folder, name, zipped=False)
        # An asset's name holds a hash of its content.
        response.cache_control.immutable = True
        response.vary.add("Accept-Encoding")
        return response

    return site


def _send_built(name: str, mimetype: str) -> Response:
    if not (STATIC / name).is_file():
        raise Refusal("NOT_FOUND", "The web app has not been built. Start the server with scripts/start.")
    return revalidated((STATIC / name).read_bytes(), mimetype)


def _send_asset(folder: str, name: str, *, zipped: bool) -> Response:
    mimetype, _ = mimetypes.guess_type(name)
    response = send_from_directory(STATIC / folder, name + ".gz" * zipped, mimetype=mimetype, max_age=A_YEAR)
    if zipped:
        response.content_encoding = "gzip"
    return response
