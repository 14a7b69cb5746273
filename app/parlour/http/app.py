"""The Flask application."""

from flask import Flask

from parlour.accounts import routes as accounts
from parlour.admin import routes as admin
from parlour.catalog import picture_routes as pictures
from parlour.catalog import routes as catalog
from parlour.contributions import review_routes as review
from parlour.contributions import routes as contributions
from parlour.history import routes as history
from parlour.http import guards, health, showcase, site
from parlour.http.openapi import routes as reference
from parlour.identity import routes as identity
from parlour.leaderboard import routes as leaderboard
from parlour.node import Node
from parlour.oversight import routes as oversight
from parlour.queues import routes as queues
from parlour.ratings import routes as ratings
from parlour.relay import console as relay_console
from parlour.relay import routes as relay
from parlour.rooms import routes as rooms
from parlour.saved import routes as saved
from parlour.signin import routes as signin
from parlour.telemetry import routes as telemetry
from parlour.wire import MAX_BYTES

FEATURES = (showcase, identity, saved, accounts, signin, rooms, queues, history, ratings, leaderboard, admin)


def create_app(node: Node) -> Flask:
    app = Flask("parlour", static_folder=None)
    # One byte more, so that a chunked body which is cut off here is still seen to be too long.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BYTES + 1
    # First, so that a request has its id before anything can refuse it.
    app.register_blueprint(telemetry.routes(node))
    guards.install(app, node)
    for feature in (
        site,
        reference,
        health,
        pictures,
        catalog,
        contributions,
        review,
        oversight,
        relay,
        relay_console,
        *FEATURES,
    ):
        app.register_blueprint(feature.routes(node))
    return app
