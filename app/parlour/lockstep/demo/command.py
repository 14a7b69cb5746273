"""`parlour banners`, and `python -m parlour.lockstep.demo`."""

import curses
import signal
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import click
import platformdirs

from parlour.lockstep import BROADCAST, DEFAULT_PORT, LockstepError, MapCache
from parlour.lockstep.demo import maps
from parlour.lockstep.demo.headless import script
from parlour.lockstep.demo.player import Player
from parlour.lockstep.demo.simulation import BUILD, GAME
from parlour.lockstep.demo.terminal import menu
from parlour.lockstep.demo.terminal.screen import Screen

_PORT = click.IntRange(0, 65535)


@click.command(context_settings={"show_default": True})
@click.option("--name", default="", help="What other players see. Default: you are asked.")
@click.option("--service", default="http://127.0.0.1:8000", metavar="URL", help="A Parlour server.")
@click.option("--map", "map_", default=maps.NAMES[0], help=f"To host: {', '.join(maps.NAMES)} or a file.")
@click.option("--port", type=_PORT, default=DEFAULT_PORT, help="The UDP port of a direct game that you host.")
@click.option("--bind", default="", metavar="ADDRESS", help="Where to listen. Default: on every address.")
@click.option(
    "--lan-address", default=BROADCAST[0], metavar="ADDRESS", help="Where to announce a direct game."
)
@click.option("--lan-port", type=_PORT, default=BROADCAST[1], help="The UDP port of announcements.")
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for downloaded maps. Default: in your user's cache.",
)
@click.option("--build", default=BUILD, help="Pose as another build, to see it refused.")
@click.option(
    "--script",
    "lines",
    type=click.File("rb"),
    help="Play without a screen: obey this file, or - for standard input, and print JSON lines.",
)
def banners(
    name: str,
    service: str,
    map_: str,
    port: int,
    bind: str,
    lan_address: str,
    lan_port: int,
    cache: Path | None,
    build: str,
    lines: BinaryIO | None,
) -> None:
    """Play Banners, the lockstep demo, in the terminal: through the relay, or directly."""
    try:
        game, map = replace(GAME, build=build), maps.load(map_)
    except (LockstepError, ValueError) as error:
        raise click.UsageError(str(error)) from None
    known_maps = MapCache(cache or platformdirs.user_cache_path("parlour") / "maps")
    player = Player(game, name, service, map, known_maps, port, bind, (lan_address, lan_port))
    if not (lines or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise click.UsageError("Banners needs a terminal, or --script.")
    # The others are told at once, and need not wait for a silent player to be removed.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    if lines:
        sys.exit(0 if script.run(player, lines) else 1)
    try:
        with suppress(KeyboardInterrupt, EOFError):
            curses.wrapper(lambda window: menu.run(Screen(window), player))
    except curses.error as error:
        raise click.ClickException(f"This terminal cannot show the game: {error}.") from None
