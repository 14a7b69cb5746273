"""The OpenAPI 3.1 document of an application's routes."""

import re
from collections.abc import Iterator, Sequence
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from flask import Flask
from werkzeug.routing import Rule

from parlour.errors import ErrorReply
from parlour.http.openapi import glossary
from parlour.http.openapi.games import add_games
from parlour.http.openapi.responses import responses_of
from parlour.http.openapi.schemas import Schema, markdown, name_in, schemas_of, without_null
from parlour.http.operation import Auth, Operation, operations
from parlour.registry import AnyGame

_VARIABLE = re.compile(r"<(?:(\w+)[^:>]*:)?(\w+)>")
_FULL_STOP = re.compile(r"\.(?:\s+|$)")
_SESSION: list[Schema] = [{"token": []}, {"cookie": []}]
_SECURITY: dict[Auth | None, list[Schema]] = {
    None: [],
    "session": _SESSION,
    "optional": [*_SESSION, {}],
    "metrics": [{"metrics": []}],
    "staff": [{"staff": []}],
    "cron": [{"cron": []}],
    "ticket": [{"ticket": []}],
}


def describe(app: Flask, games: Sequence[AnyGame]) -> Schema:
    order = {blueprint: place for place, blueprint in enumerate(glossary.TOPICS)}
    routes = sorted(operations(app), key=lambda route: order.get(_blueprint(route[0]), len(order)))
    schemas, components = schemas_of([ErrorReply, *(t for _, each in routes for t in _shapes(each))])

    paths: dict[str, Schema] = {}
    for rule, operation in routes:
        [method] = (rule.methods or set()) - {"HEAD", "OPTIONS"}
        described = _operation(rule, operation, schemas, components)
        paths.setdefault(path_of(rule), {})[method.lower()] = described
    for query in {operation.types["query"] for _, operation in routes if "query" in operation.types}:
        del components[name_in(schemas[query])]
    add_games(games, paths, components)

    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Parlour API",
            "version": _version(),
            "description": markdown(glossary.INTRODUCTION),
            "license": {"name": "GPL-2.0-only", "identifier": "GPL-2.0-only"},
        },
        "servers": [{"url": "/"}],
        "tags": [
            {"name": name, "description": text} for name, text in dict(_topic(r) for r, _ in routes).items()
        ],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(components.items())),
            "headers": glossary.HEADERS,
            "securitySchemes": glossary.SECURITY_SCHEMES,
        },
    }


def path_of(rule: Rule) -> str:
    return _VARIABLE.sub(lambda variable: f"{{{_camel(variable[2])}}}", rule.rule)


def _operation(
    rule: Rule, operation: Operation, schemas: dict[Any, Schema], components: dict[str, Schema]
) -> Schema:
    summary, *details = _FULL_STOP.split(markdown(operation.handler.__doc__ or ""), maxsplit=1)
    parameters = list(_path_parameters(rule, operation, schemas))
    if query := operation.types.get("query"):
        parameters += _query_parameters(components[name_in(schemas[query])])
    described: Schema = {
        "operationId": _camel(rule.endpoint),
        "tags": [_topic(rule)[0]],
        "summary": summary,
        "description": "".join(details),
        "security": _SECURITY[operation.auth],
        "parameters": parameters,
    }
    if body := operation.types.get("body"):
        # No body is read as `{}`.
        fields = components[name_in(schemas[body])] if "$ref" in schemas[body] else None
        described["requestBody"] = {
            "required": fields is None or bool(fields["required"]),
            "content": {"application/json": {"schema": schemas[body]}},
        }
    if upload := operation.declared.get("upload"):
        described["requestBody"] = {
            "required": True,
            "description": f"The file itself, as `{upload.media}`, of at most {upload.limit}.",
            "content": {upload.media: {"schema": {"type": "string", "format": "binary"}}},
        }
    return described | {"responses": responses_of(rule, operation, schemas.get(operation.reply))}


def _path_parameters(rule: Rule, operation: Operation, schemas: dict[Any, Schema]) -> Iterator[Schema]:
    for converter, name in _VARIABLE.findall(rule.rule):
        limits = {"format": "int64", "minimum": 0} if converter == "int" else {}
        yield {
            "name": _camel(name),
            "in": "path",
            "required": True,
            "description": glossary.PATH_VARIABLES.get(name, ""),
            "schema": limits | schemas.get(operation.types.get(name), {"type": "string"}),
        }


def _query_parameters(query: Schema) -> Iterator[Schema]:
    for name, field in query["properties"].items():
        schema = without_null(field)
        yield {
            "name": name,
            "in": "query",
            "required": name in query["required"],
            "allowEmptyValue": name not in query["required"],
            "description": schema.pop("description", ""),
            "schema": schema,
        }


def _shapes(operation: Operation) -> list[Any]:
    return [
        shape
        for name, shape in operation.types.items()
        if name not in ("caller", "upload") and shape is not None
    ]


def _blueprint(rule: Rule) -> str:
    return str(rule.endpoint).partition(".")[0]


def _topic(rule: Rule) -> tuple[str, str]:
    return glossary.TOPICS.get(_blueprint(rule), (_blueprint(rule).title(), ""))


def _camel(name: str) -> str:
    return re.sub(r"[._]+(\w)", lambda word: word[1].upper(), name)


def _version() -> str:
    try:
        return version("parlour")
    except PackageNotFoundError:
        # A function runs from its sources.
        return "unreleased"
