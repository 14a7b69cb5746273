"""A request that a reader of the page can paste into a shell."""

import json
import shlex
from typing import Any
from urllib.parse import urlencode

from parlour.http.openapi.schemas import Schema, name_in
from parlour.http.peers import STAFF_COOKIE

_SECRETS = {
    "staff": "STAFF_TOKEN",
    "token": "TOKEN",
    "ticket": "TICKET",
    "metrics": "PARLOUR_METRICS_TOKEN",
    "cron": "PARLOUR_CRON_SECRET",
}
_A_UUID = "3f0c9a52-7c1e-4b8a-9d35-6e2b1f7a4c90"


def curl(method: str, path: str, operation: Schema, components: dict[str, Schema]) -> str:
    """With only what is required. What the reader must fill in is in capitals."""
    query = {}
    for parameter in operation["parameters"]:
        name = parameter["name"]
        if parameter["in"] == "path":
            path = path.replace(f"{{{name}}}", parameter["schema"].get("examples", [f"${name.upper()}"])[0])
        elif parameter["required"]:
            query[name] = _sample(name, parameter["schema"], components)
    address = f'"$SITE{path}{"?" * bool(query)}{urlencode(query)}"'
    lines = [f"curl {address}" if method == "get" else f"curl -X {method.upper()} {address}"]
    if (security := operation["security"]) and {} not in security:
        [scheme] = security[0]
        header = f"Cookie: {STAFF_COOKIE}=" if scheme == "staff" else "Authorization: Bearer "
        lines.append(f'-H "{header}${_SECRETS[scheme]}"')
    for media, body in operation.get("requestBody", {}).get("content", {}).items():
        if media == "application/json":
            lines.append(f"--json {shlex.quote(json.dumps(_sample('', body['schema'], components)))}")
        else:
            lines.append(f'-H "Content-Type: {media}" --data-binary "@$FILE"')
    return " \\\n  ".join(lines)


def _sample(name: str, schema: Schema, components: dict[str, Schema]) -> Any:
    match schema:
        case {"examples": [first, *_]} | {"enum": [first, *_]}:
            return first
        case {"$ref": _}:
            return _sample(name, components[name_in(schema)], components)
        case {"anyOf": [first, *_]}:
            return _sample(name, first, components)
        case {"properties": fields, "required": required}:
            return {each: _sample(each, fields[each], components) for each in required}
        case {"format": "uuid"}:
            return _A_UUID
        case {"type": "integer" | "number"}:
            return schema.get("minimum", 0)
    return {"string": name.upper(), "boolean": True, "array": []}.get(schema.get("type", ""), {})
