"""The app's own list of routes."""

import re
from functools import cache

from parlour.hosted.app import unconnected_app

VARIABLE = re.compile(r"<(?:\w+(?:\(.*?\))?:)?(\w+)>")
LEFT_OUT = {
    "GET /sbom.cdx.json": "It sends a file that a bare build of the web app does not write.",
    "GET /.well-known/assetlinks.json": "It sends a file that only an operator can make.",
    "GET /games/<game_id>/ui.js": "No game here has a module of its own.",
}
# The job of these is ten times as large on the larger site, though their replies are not.
WHOLESALE = {
    # They sum up a player's matches.
    "GET /api/me/statistics",
    "GET /api/users/<username>/statistics",
    # They search, sort or count a whole table for the staff.
    "GET /api/admin/audit",
    "GET /api/admin/catalog",
    "GET /api/admin/catalog/pairs",
    "GET /api/admin/rooms",
    "GET /api/admin/users",
    # Each makes an edition of the catalogue, which is checked as a whole.
    "POST /api/admin/catalog/pairs",
    "PATCH /api/admin/catalog/pair",
    "POST /api/admin/catalog/categories",
    "PATCH /api/admin/catalog/categories/<category_id>",
    "POST /api/admin/proposals/<proposal_id>/category",
    "POST /api/admin/proposals/<proposal_id>/pairs",
}


@cache
def _url_map():
    return unconnected_app().url_map


def every_route():
    rules = _url_map().iter_rules()
    names = {_name(method, rule) for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}}
    return names - LEFT_OUT.keys()


@cache
def route_of(method, path):
    rule, _ = _url_map().bind("localhost").match(path, method, return_rule=True)
    return _name(method, rule)


def _name(method, rule):
    return method + " " + VARIABLE.sub(r"<\1>", rule.rule)
