"""The document as one page of HTML, with no script."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from parlour.errors import STATUS
from parlour.http.openapi import examples, glossary
from parlour.http.openapi.responses import codes_in
from parlour.http.openapi.schemas import Schema, name_in, paragraphs, without_null

_LIMITS = {
    "minimum": "at least {}",
    "exclusiveMinimum": "over {}",
    "maximum": "at most {}",
    "exclusiveMaximum": "under {}",
    "minLength": "length at least {}",
    "maxLength": "length at most {}",
    "minItems": "at least {} items",
    "maxItems": "at most {} items",
}
_ACCESS = {
    "ticket": "Needs the ticket of a seat",
    "token": "Needs a session",
    "metrics": "Needs the metrics token",
    "staff": "Needs a session in the console",
    "cron": "Needs the cron secret",
}


def render(document: Schema) -> str:
    components = document["components"]["schemas"]
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"prose": _prose, "line": _line, "kind": _kind, "limits": _limits, "codes": codes_in}
    routes = [
        (method, path, each) for path, item in document["paths"].items() for method, each in item.items()
    ]
    return templates.get_template("page.html").render(
        document=document,
        routes=routes,
        refusals=[(code, status, glossary.REFUSALS.get(code, "")) for code, status in STATUS.items()],
        resolved=lambda schema: components[name_in(schema)] if "$ref" in schema else schema,
        access=_access,
        curl=partial(examples.curl, components=components),
    )


def _access(operation: Schema) -> str:
    security = operation["security"]
    if {} in security:
        return "A session is optional"
    return _ACCESS[next(iter(security[0]))] if security else "Open to anyone"


def _line(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _prose(text: str) -> Markup:
    """Docstrings use no more of Markdown than paragraphs, lists and code."""
    return Markup().join(
        Markup("<ul>{}</ul>").format(Markup().join(_items(block)))
        if block.startswith("- ")
        else Markup("<p>{}</p>").format(_line(block))
        for block in paragraphs(text)
    )


def _items(block: str) -> Iterator[Markup]:
    return (Markup("<li>{}</li>").format(_line(item)) for item in block[2:].split("\n- "))


def _kind(schema: Schema) -> Markup:
    match schema:
        case {"$ref": _}:
            return Markup('<a href="#type-{0}">{0}</a>').format(name_in(schema))
        case {"anyOf": options}:
            return Markup(" | ").join(map(_kind, options))
        case {"enum": values}:
            return escape(" | ".join(json.dumps(value, ensure_ascii=False) for value in values))
        case {"prefixItems": items}:
            return Markup("[{}]").format(Markup(", ").join(map(_kind, items)))
        case {"items": dict(item)}:
            return Markup("list of {}").format(_kind(item))
        case {"additionalProperties": dict(value)}:
            return Markup("map of {}").format(_kind(value))
    return escape(schema.get("format") or schema.get("type", "any"))


def _limits(schema: Schema) -> str:
    schema = without_null(schema)
    notes = [wording.format(f"{schema[key]:,}") for key, wording in _LIMITS.items() if key in schema]
    if "pattern" in schema:
        notes.append(f"matches `{schema['pattern']}`")
    if "default" in schema:
        notes.append(f"`{json.dumps(schema['default'], ensure_ascii=False)}` by default")
    return "; ".join(notes)
