"""The app's own list of routes."""

import re
from functools import cache

from parlour.hosted.app import unconnected_app

VARIABLE = re.compile(r"<(?:\w+(?:\(.*?\))?:)?(\w+)>")
LEFT_OUT = {
    "GET /.well-known/assetlinks.json": "It sends a file that only an operator can make.",
    "GET /games/<game_id>/ui.js": "No game here has a module of its own.",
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
