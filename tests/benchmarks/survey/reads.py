"""Every GET route, with each choice that the API's own document offers, and the last page of each list."""

import re
from functools import cache
from urllib.parse import urlencode

from parlour.http.peers import SESSION_COOKIE
from parlour.http.site import STATIC
from tests.benchmarks.league import BUSIEST
from tests.benchmarks.survey.routes import VARIABLE, every_route, route_of
from tests.benchmarks.survey.site import TOKEN
from tests.support.catalog import CATALOG, Desk
from tests.support.contributions import nominated

MOST_CHOICES = 10
# These are steps of journeys.
NOT_ALONE = ("/api/admin/github", "/api/oidc", "/api/relay", "/api/rooms/<code>/feed")
QUERIES = {
    "/api/ranks": {"game": "chess", "mode": "blitz"},
    "/api/users/<username>/ratings/history": {"game": "chess", "mode": "blitz"},
    f"{CATALOG}/pair": {"id": "opposites-zenith"},
}
SEARCHES = {"/api/admin/users": "search", f"{CATALOG}/pairs": "q"}


def reads():
    paths = sorted(route.removeprefix("GET ") for route in every_route() if route.startswith("GET "))
    return [_reader(path) for path in paths if not path.startswith(NOT_ALONE)]


def _reader(route):
    def read(site):
        player, values = _scene(site)
        cookies = f"{SESSION_COOKIE}={player.token}; {site.owner.headers['Cookie']}"
        headers = {"Cookie": cookies}
        path = VARIABLE.sub(lambda part: site.chance.choice(values.get(route) or values[part[1]]), route)
        headers |= {"Authorization": f"Bearer {TOKEN}"} if route == "/metrics" else {}

        def get(suffix, **query):
            with site.timing(f"GET {route}{suffix}"):
                return site.api.get(f"{path}?{urlencode(QUERIES.get(route, {}) | query)}", headers=headers)

        if b'"pagination":' in (first := get("")).content and route.startswith("/api/"):
            pages = first.json["pagination"]["totalPages"]
            get(", the last full page", page=max(1, pages - 1))
        for name, value in _choices(site, route_of("GET", path)):
            get(f"?{name}={value}", **{name: value})
        if search := SEARCHES.get(route):
            get(f"?{search}=", **{search: site.word()})

    return read


@cache
def _scene(site):
    """The busiest player, and real things for each path variable to name."""
    with site.untimed():
        player = site.signed_in(BUSIEST)
        values = {
            "code": [player.through(site.local.api).create(capacity=4).ok["code"]],
            "game_id": ["tactics"],
            "match_id": [site.sitting("fill", "finished").match_id],
            "username": [BUSIEST],
            "user_id": [player.id],
            "proposal_id": [nominated(site.local.api, site.url, site.word())[0]],
            "picture_id": [Desk(site.owner).pictures()["portrait"]],
            "_page": ["ranks"],
            "_rest": ["users"],
            "name": ["icon-512.png"],
            "/<_page>/<_rest>": ["u"],
        }
    for folder in ("assets", "chess/assets"):
        largest = max((STATIC / folder).glob("*.js"), key=lambda file: file.stat().st_size)
        values[f"/{folder}/<name>"] = [largest.name]
    return player, values


@cache
def _choices(site, route):
    """The values of a route's query parameters that are a choice among a few, but for their defaults."""
    paths = _document(site)["paths"]
    alike = VARIABLE.sub("", route.removeprefix("GET "))
    found = [
        paths[path]["get"] for path in paths if re.sub(r"{\w+}", "", path) == alike and "get" in paths[path]
    ]
    return [
        (parameter["name"], value)
        for operation in found
        for parameter in operation.get("parameters", ())
        for schema in [parameter.get("schema", {})]
        for option in schema.get("anyOf", [schema])
        if parameter.get("in") == "query" and len(values := option.get("enum", ())) <= MOST_CHOICES
        for value in values
        if value != schema.get("default")
    ]


@cache
def _document(site):
    return site.local.api.get("/openapi.json").ok
