"""The start of a link that a command prints."""

import os
import re

import click

from parlour.settings import read_settings

# As `parlour serve` prints it. `localhost` would be another site to a browser, with cookies of its own.
_USUAL_URL = "http://127.0.0.1:8000"


def _checked(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is not None and not re.fullmatch(r"https?://[^\s/?#]+/?", url, re.IGNORECASE):
        raise click.BadParameter("give only a scheme and a host, such as https://games.example.")
    return url


url_option = click.option(
    "--url", callback=_checked, help=f"The site's address. Default: PARLOUR_PUBLIC_URL, or {_USUAL_URL}."
)


def site_origin(url: str | None) -> str:
    if known := url or read_settings(os.environ).public_url:
        return known.rstrip("/")
    click.echo(f"If the site is not at {_USUAL_URL}, give its address with --url.", err=True)
    return _USUAL_URL
