"""The command line, from launch to exit."""

import os
import subprocess
import sys

import click

from parlour.cli import main
from tests.benchmarks.survey.sittings import GAMES
from tests.support import FILL
from tests.support.catalog import large_file
from tests.support.relay import RelayNode
from tests.support.server import Server

USUAL_SIMULATED = {"word-pairs": 20, "chess": 1, "three-kingdoms": 1, "tactics": 1, "fill": 20}
# Ten checks of Tactics, or of a large table, would take as long as all the other commands together.
CHECKED_SEATS = {"word-pairs": 2, "chess": 2, "three-kingdoms": 3, "fill": 2}
USUAL_ENTRANTS = 4
LEFT_OUT = {"banners": "It is a game that runs at the pace of the clock."}


def every_command(group=main, prefix=""):
    context = click.Context(group)
    for name in group.list_commands(context):
        if isinstance(command := group.get_command(context, name), click.Group):
            yield from every_command(command, f"{prefix}{name} ")
        else:
            yield prefix + name


class Shell:
    def __init__(self, site, databases, folder):
        self.site, self.databases, self.folder = site, databases, folder

    def run(self, command, *arguments, job=None, note="", url=None):
        line = [sys.executable, "-m", "parlour", *command.split(), *map(str, arguments)]
        environment = os.environ | {"DATABASE_URL": url or self.site.url}
        with self.site.timing(f"parlour {command} {note}".strip(), job) as sample:
            done = subprocess.run(line, env=environment, cwd=self.folder, capture_output=True, check=False)
        assert done.returncode == 0, (line, done.stdout, done.stderr)
        sample.bytes = len(done.stdout)

    def catalogue(self):
        file = self.folder / f"{self.site.word()}.csv"
        data = large_file(self.site.pairs, f" {self.site.word()}")
        file.write_bytes(data if isinstance(data, bytes) else data.encode())
        return file


def _plain(command, *arguments):
    return [lambda shell: shell.run(command, *arguments)]


def _of_a_catalogue(command):
    return [lambda shell: shell.run(command, shell.catalogue(), job=shell.site.pairs)]


def _of_a_game(command, game, seats, usual, *options):
    def run(shell):
        games, seed = usual * shell.site.scale, shell.site.chance.getrandbits(24)
        arguments = [FILL if game == "fill" else game, "--games", games, "--seed", seed, "--players", seats]
        shell.run(command, *arguments, *options, job=games, note=game)

    return run


def _back_up_and_restore(shell):
    file = shell.folder / f"{shell.site.word()}.backup"
    shell.run("backup", file, job=shell.site.scale)
    with shell.databases.fresh() as url:
        shell.run("restore", file, "--replace", job=shell.site.scale, url=url)


def _until_ready(command, kind):
    def start(shell):
        server = kind(shell.site.url)
        try:
            with shell.site.timing(f"parlour {command}, until it is ready"):
                server.start()
        finally:
            server.kill()

    return [start]


def _tournament(shell):
    site, players = shell.site, USUAL_ENTRANTS * shell.site.scale
    arguments = ["--players", players, "--rounds", 3, "--seed", site.chance.getrandbits(24)]
    shell.run("tournament", *arguments, "--output", f"{site.word()}.sqlite", job=players)


ERRANDS = {
    "account reset-link": _plain("account reset-link", "player7"),
    "admin link": _plain("admin link"),
    "backup": [_back_up_and_restore],
    "restore": [],
    "catalog check": _of_a_catalogue("catalog check"),
    "catalog export": _plain("catalog export"),
    "catalog import": _of_a_catalogue("catalog import"),
    "check": [_of_a_game("check", game, seats, 1) for game, seats in CHECKED_SEATS.items()],
    "migrate": _plain("migrate"),
    "new": [lambda shell: shell.run("new", shell.site.word(), job=1)],
    "relay": _until_ready("relay", RelayNode),
    "serve": _until_ready("serve", Server),
    "simulate": [
        _of_a_game("simulate", id, game.seats, USUAL_SIMULATED[id], "--quiet") for id, game in GAMES.items()
    ],
    "tournament": [_tournament],
    # It ends the survey's own session in the console, so it stays last.
    "admin sign-out": _plain("admin sign-out"),
}
"""By command. `restore` is timed with `backup`."""
