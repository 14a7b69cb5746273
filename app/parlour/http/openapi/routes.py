"""`/openapi.json` and `/docs`. Each is made when it is first asked for, so that no start pays for it."""

import gzip
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from flask import Blueprint, Response, current_app, request

from parlour.http.exchange import revalidated
from parlour.node import Node
from parlour.rooms.rules.referee import Referee

Offer = tuple[Referee, ...]
"""The games are part of the document, and `parlour serve --dev` changes them while it runs."""


def routes(node: Node) -> Blueprint:
    reference = Blueprint("reference", __name__)

    @lru_cache(1)
    def described(offer: Offer) -> dict[str, Any]:
        from parlour.http.openapi.document import describe

        return describe(current_app, [referee.game for referee in offer])

    @lru_cache(1)
    def zipped_document(offer: Offer) -> bytes:
        return _zip(msgspec.json.encode(described(offer)))

    @lru_cache(1)
    def zipped_page(offer: Offer) -> bytes:
        from parlour.http.openapi.page import render

        return _zip(render(described(offer)).encode())

    @reference.get("/openapi.json")
    def document() -> Response:
        return _send(zipped_document(tuple(node.referees.values())), "application/json")

    @reference.get("/docs")
    def page() -> Response:
        return _send(zipped_page(tuple(node.referees.values())), "text/html")

    @reference.get("/docs/style.css")
    def style() -> Response:
        return revalidated(Path(__file__).with_name("page.css").read_bytes(), "text/css")

    return reference


def _zip(content: bytes) -> bytes:
    # With no date in it, so that every worker gives it the same tag.
    return gzip.compress(content, mtime=0)


def _send(zipped: bytes, mimetype: str) -> Response:
    if request.accept_encodings["gzip"] > 0:
        response = revalidated(zipped, mimetype)
        response.content_encoding = "gzip"
    else:
        response = revalidated(gzip.decompress(zipped), mimetype)
    response.vary.add("Accept-Encoding")
    return response
