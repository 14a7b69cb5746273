"""`parlour relay`."""

import os
from functools import partial
from pathlib import Path
from wsgiref.types import WSGIApplication

import click
from msgspec.structs import replace

from parlour.cli.addresses import authority, relay_address
from parlour.cli.database import data_option
from parlour.cli.serve import host_option, no_rate_limits_option, running_database, settle_in
from parlour.cli.server import Server
from parlour.errors import SetupError
from parlour.registry import load_games
from parlour.relay.addresses import Address
from parlour.settings import Settings, read_settings
from parlour.telemetry import logs


@click.command()
@host_option
@click.option("--port", type=click.IntRange(1, 65535), default=8100, show_default=True)
@click.option("--lan", is_flag=True, help="Listen on the local network.")
@click.option("--url", help="Where players reach this node and no other. Default: PARLOUR_RELAY_URL.")
@data_option
@no_rate_limits_option
def relay(
    host: str | None, port: int, lan: bool, url: str | None, data: Path | None, no_rate_limits: bool
) -> None:
    """Run one more node of the relay for lockstep games."""
    settings = read_settings(os.environ | ({"PARLOUR_RELAY_URL": url} if url else {}))
    if settings.public_url and not settings.relay_url:
        raise SetupError(
            f"{settings.public_url} leads to the site. Say where players reach this node, "
            "such as --url https://relay.games.example."
        )
    logs.configure(settings.log_level)
    host, own_url, lan_urls = settle_in(host, port, settings, lan=lan)
    settings = replace(
        settings, lan_url=next(iter(lan_urls), None), rate_limits=settings.rate_limits and not no_rate_limits
    )
    address = relay_address(settings, own_url, port)
    with running_database(data, settings) as database_url:
        worker = partial(_worker, database_url, settings, address)
        Server(worker, settings, authority(host, port), 1, partial(_announce, address)).run()


def _worker(database_url: str, settings: Settings, address: Address) -> WSGIApplication:
    from parlour.db.clock import OnlookersClock
    from parlour.db.pool import Database
    from parlour.standing import StandingNode
    from parlour.worker import RelayWorker

    clock = OnlookersClock(Database(database_url, 1, "core"))
    return RelayWorker(StandingNode(database_url, settings, load_games(), clock), address)


def _announce(address: Address) -> None:
    click.echo(f"\nA relay node is running at {click.style(address.url, bold=True)}")
    click.echo("Press Ctrl-C to stop. Its rooms then move to another node.\n")
