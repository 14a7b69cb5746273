"""`parlour admin`."""

import os
from pathlib import Path

import click

from parlour.cli.database import data_option, opened_database
from parlour.cli.links import site_origin, url_option
from parlour.errors import SetupError
from parlour.settings import read_settings


@click.group()
def admin() -> None:
    """Get into the owner's console."""


@admin.command()
@url_option
@data_option
def link(url: str | None, data: Path | None) -> None:
    """Print a link that signs the owner in, once, within ten minutes."""
    from parlour.admin import sessions

    if read_settings(os.environ).owner_github_id is not None:
        raise SetupError(f"This site's owner signs in with GitHub, at {site_origin(url)}/admin.")
    with opened_database(data) as db:
        token = sessions.issue_link(db)
    click.echo(
        f"Whoever opens this is the owner. It works once, for {sessions.LINK_MINUTES} minutes.", err=True
    )
    click.echo(f"{site_origin(url)}/admin#{token}")


@admin.command("sign-out")
@data_option
def sign_out(data: Path | None) -> None:
    """End every session in the console, as after losing a phone."""
    from parlour.admin import sessions

    with opened_database(data) as db:
        click.echo(f"Sessions ended: {sessions.close_all(db)}.")
