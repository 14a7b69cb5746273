"""Categories' pictures, for everyone."""

from flask import Blueprint
from werkzeug.exceptions import NotFound

from parlour.catalog import pictures
from parlour.http.api import Api
from parlour.http.exchange import set_header
from parlour.node import Node

# `s-maxage` is what makes a function's CDN keep it.
_FOR_EVER = "public, max-age=31536000, s-maxage=31536000, immutable"


def routes(node: Node) -> Blueprint:
    api = Api("pictures", node)

    @api.get("/pictures/<picture_id>", media="image/jpeg")
    def picture(picture_id: str) -> bytes:
        """Get a picture that a game's view names. Its id is a hash of it, so it may be kept for ever."""
        if not picture_id.isalnum() or not (data := pictures.load(node.db, picture_id)):
            raise NotFound
        set_header("Cache-Control", _FOR_EVER)
        return data

    return api
