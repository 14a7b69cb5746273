"""The `parlour` command. It must not import psycopg, which decides at import whether to suit gevent."""

from importlib import import_module
from typing import Any

import click

from parlour.errors import Refusal, SetupError
from parlour.telemetry import logs

_MODULE_BY_COMMAND = {
    "account": "account",
    "admin": "admin",
    "backup": "backup",
    "banners": "banners",
    "catalog": "catalog",
    "check": "check",
    "migrate": "migrate",
    "new": "new",
    "relay": "relay",
    "restore": "backup",
    "serve": "serve",
    "simulate": "simulate",
    "tournament": "tournament",
}


class Commands(click.Group):
    """Imports only the command that is run, so that an author's tools start without the server's code."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULE_BY_COMMAND)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _MODULE_BY_COMMAND.get(cmd_name)
        return getattr(import_module(f"{__name__}.{module}"), cmd_name) if module else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SetupError, Refusal) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands)
@click.version_option(package_name="parlour")
def main() -> None:
    """Turn-based and party games, played from phones."""
    logs.configure("warning")
