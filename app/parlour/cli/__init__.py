"""The `parlour` command. It must not import psycopg, which decides at import whether to suit gevent."""

from typing import Any

import click

from parlour.cli.backup import backup, restore
from parlour.cli.catalog import catalog
from parlour.cli.migrate import migrate
from parlour.cli.serve import serve
from parlour.errors import Refusal, SetupError
from parlour.telemetry import logs


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SetupError, Refusal) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, commands=[serve, migrate, catalog, backup, restore])
@click.version_option(package_name="parlour")
def main() -> None:
    """Turn-based and party games, played from phones."""
    logs.configure("warning")
