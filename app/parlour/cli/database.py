"""Which database a command works on."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from parlour.db.cluster import default_data_folder, private_cluster

if TYPE_CHECKING:
    from parlour.db.pool import Database

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="Folder of the private database, used unless DATABASE_URL is set. Default: your data folder.",
)


def database(data: Path | None) -> AbstractContextManager[str]:
    """The URL of a running database."""
    url = os.environ.get("DATABASE_URL")
    return nullcontext(url) if url else private_cluster(data or default_data_folder(), revive=True)


def prepare(url: str) -> list[str]:
    """Migrate, and give a new database the starter catalogue. Returns the migrations applied."""
    from parlour.catalog.store import seed
    from parlour.db.migrations import migrate
    from parlour.db.pool import Database

    applied = migrate(url)
    with closing(Database(url)) as db:
        seed(db)
    return applied


@contextmanager
def opened_database(data: Path | None) -> Iterator["Database"]:
    """Prepared, for a command that reads or writes a few rows."""
    from parlour.db.pool import Database

    with database(data) as url:
        prepare(url)
        with closing(Database(url, size=1)) as db:
            yield db
