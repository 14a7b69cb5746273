"""`parlour backup` and `parlour restore`."""

import os
import signal
from pathlib import Path
from typing import TYPE_CHECKING

import click

from parlour.cli.database import data_option, database
from parlour.db.cluster import default_data_folder, has_cluster
from parlour.errors import SetupError
from parlour.printing import counted

if TYPE_CHECKING:
    from parlour.db.backup.archive import Manifest

# Whatever uses psycopg is imported inside the commands: gunicorn's master loads this module too.


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@data_option
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, data: Path | None, overwrite: bool) -> None:
    """Save the whole database in FILE, as of one moment. Servers may go on running."""
    from parlour.db.backup.archive import new_file
    from parlour.db.backup.save import save

    _begin(data)
    folder = data or default_data_folder()
    if not os.environ.get("DATABASE_URL") and not has_cluster(folder):
        raise SetupError(
            f"There is no database in {folder}. Name its folder with --data, or set DATABASE_URL."
        )
    with new_file(file, overwrite=overwrite) as output, database(data) as url:
        manifest = save(url, output)
    click.echo(f"Saved {_summary(manifest)} in {file}. Keep it private: it holds the rooms' secrets.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
@click.option("--replace", is_flag=True, help="Delete the players, rooms and catalogue that are there now.")
def restore(file: Path, data: Path | None, replace: bool) -> None:
    """Load a backup, all or nothing. Stop every server on the database first."""
    from parlour.db.backup.archive import opened
    from parlour.db.backup.load import load

    _begin(data)
    with opened(file) as archive, database(data) as url:
        outcome = load(url, archive, replace=replace)
    click.echo(f"Restored {_summary(archive.manifest)}.")
    for name in outcome.migrations:
        click.echo(f"Applied {name}")
    for name in outcome.left_out:
        click.echo(f"Left out the table {name!r}, which no migration makes. It is still in {file}.", err=True)


def _begin(data: Path | None) -> None:
    # Other commands let DATABASE_URL win, but here the wrong database would cost its data.
    if data and os.environ.get("DATABASE_URL"):
        raise click.UsageError("Both --data and DATABASE_URL name a database. Leave out one of them.")
    # Tidy up after SIGTERM as after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def _summary(manifest: "Manifest") -> str:
    rows = {table.name: table.rows for table in manifest.tables}
    return (
        f"{counted(rows['profiles'], 'player')} and {counted(rows['rooms'], 'room')} "
        f"as of {manifest.taken_at:%Y-%m-%d %H:%M:%S %Z}"
    )
