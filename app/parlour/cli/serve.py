"""`parlour serve`."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from wsgiref.types import WSGIApplication

import click
from msgspec.structs import replace

from parlour.cli.addresses import EVERYWHERE, announce, authority, check_free, lan_hosts, relay_address
from parlour.cli.database import data_option, database
from parlour.cli.server import Server
from parlour.dev.loopback import is_loopback
from parlour.errors import SetupError
from parlour.games import BUILT_IN
from parlour.registry import AnyGame, find_game, load_games
from parlour.relay.addresses import Address
from parlour.settings import Settings, read_settings
from parlour.telemetry import logs
from parlour.telemetry.sharing import shared_metrics

host_option = click.option("--host", help="Address to listen on. Default: this machine only.")
no_rate_limits_option = click.option("--no-rate-limits", is_flag=True, help="For load tests.")


@click.command()
@host_option
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Listen on the local network, and print a QR code for phones.")
@data_option
@click.option("--workers", type=click.IntRange(1, 64), default=1, show_default=True, help="Server processes.")
@click.option(
    "--game",
    "game_files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A Python file with a game to offer as well. May be repeated.",
)
@click.option("--dev", is_flag=True, help="For a game's author: reload on change, with a workbench at /dev.")
@no_rate_limits_option
def serve(
    host: str | None,
    port: int,
    lan: bool,
    data: Path | None,
    workers: int,
    game_files: tuple[Path, ...],
    dev: bool,
    no_rate_limits: bool,
) -> None:
    """Migrate, then serve the API, the sockets and the web app."""
    settings = read_settings(os.environ)
    if dev:
        _check_private(host, settings, lan=lan, workers=workers)
        # The workbench's page asks for news all the time, which is not worth a line each.
        settings = replace(settings, log_level=settings.log_level or "warning")
        settings = replace(settings, drain_seconds=0, sandboxes=True)
    logs.configure(settings.log_level)
    # The workbench loads the author's games itself, so that a mistake in one does not stop the server.
    games = list(map(find_game, BUILT_IN)) if dev else load_games(game_files)
    host, own_url, phone_urls = settle_in(host, port, settings, lan=lan)
    settings = replace(
        settings,
        lan_url=next(iter(phone_urls), None),
        rate_limits=settings.rate_limits and not no_rate_limits,
    )
    relay = relay_address(settings, own_url, port) if settings.relay and workers == 1 else None
    if settings.relay and not relay:
        click.echo(
            "Workers share one address, so none is a relay node. For lockstep games, run `parlour relay`."
        )

    with running_database(data, settings) as url:
        Server(
            partial(_worker, url, settings, games, relay, game_files if dev else None),
            settings,
            authority(host, port),
            workers,
            lambda: _announce_workbench(own_url) if dev else announce(own_url, phone_urls, lan=lan),
        ).run()


def settle_in(host: str | None, port: int, settings: Settings, *, lan: bool) -> tuple[str, str, list[str]]:
    """The host to listen on, its URL on this machine, and its URLs on the local network."""
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    check_free(host, port)
    own_url = f"http://{authority('127.0.0.1' if host in EVERYWHERE else host, port)}"
    lan_urls = [f"http://{each}:{port}" for each in lan_hosts() if host in (each, *EVERYWHERE)]
    return host, own_url, [settings.lan_url] if settings.lan_url else lan_urls


@contextmanager
def running_database(data: Path | None, settings: Settings) -> Iterator[str]:
    with database(data) as url, shared_metrics() if settings.metrics_token else nullcontext():
        # In a process of its own, because the workers fork from this one and must import psycopg afresh.
        migration = [sys.executable, "-P", "-m", "parlour", "migrate"]
        if subprocess.run(
            migration, env={**os.environ, "DATABASE_URL": url}, stdout=subprocess.DEVNULL
        ).returncode:
            raise SystemExit(1)
        yield url


def _worker(
    url: str,
    settings: Settings,
    games: list[AnyGame],
    relay: Address | None,
    dev_files: Sequence[Path] | None,
) -> WSGIApplication:
    """With `dev_files`, even none, the worker has the workbench, and loads the games itself."""
    from parlour.standing import StandingNode
    from parlour.worker import Worker

    node = StandingNode(url, settings, games)
    if dev_files is None:
        return Worker(node, relay)
    from parlour.dev.routes import routes

    return Worker(node, relay, routes(node, dev_files))


def _check_private(host: str | None, settings: Settings, *, lan: bool, workers: int) -> None:
    clashes = {
        "--lan": lan,
        f"--host {host}": host and not is_loopback(host),
        "PARLOUR_TRUSTED_PROXIES": settings.trusted_proxies,
    }
    if clash := next((name for name, given in clashes.items() if given), None):
        raise SetupError(f"--dev shows your code to whoever reaches it, so it cannot be used with {clash}.")
    if workers > 1:
        raise SetupError("--dev keeps its matches in one process, so it cannot be used with --workers.")


def _announce_workbench(own_url: str) -> None:
    click.echo(f"\nParlour is running at {own_url}, for this machine only.")
    click.echo(f"The workbench is at {click.style(f'{own_url}/dev', bold=True)}")
    click.echo("Save a file to reload its game. Press Ctrl-C to stop.\n")
