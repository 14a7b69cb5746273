"""`parlour account`."""

from pathlib import Path

import click

from parlour.cli.database import data_option, opened_database
from parlour.cli.links import site_origin, url_option


@click.group()
def account() -> None:
    """Help the holder of an account."""


@account.command("reset-link")
@click.argument("name_or_email")
@url_option
@data_option
def reset_link(name_or_email: str, url: str | None, data: Path | None) -> None:
    """Print a link that sets a new password, once, within an hour."""
    from parlour.accounts import resets

    with opened_database(data) as db:
        username, token = resets.issue(db, name_or_email)
    click.echo(f"Give this to {username} alone. It works once, for {resets.MINUTES} minutes.", err=True)
    # A browser sends no fragment to any server, so the token reaches no log.
    click.echo(f"{site_origin(url)}/reset#{token}")
