"""`parlour catalog`: Word Pairs' content as CSV."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import click

from parlour.catalog.categories import CategoryNames
from parlour.catalog.records import cells_of, read_entries, to_csv
from parlour.catalog.report import CatalogError, Report
from parlour.catalog.sheet import MAX_BYTES, read_rows
from parlour.cli.database import data_option, opened_database
from parlour.games.word_pairs.pairs import Pair
from parlour.printing import counted

# Whatever uses psycopg is imported inside the commands: gunicorn's master loads this module too.


@click.group()
def catalog() -> None:
    """Check, import and export the content of Word Pairs."""


@catalog.command()
@click.argument("file", type=click.File("rb"))
@data_option
def check(file: BinaryIO, data: Path | None) -> None:
    """Print the records of a CSV file as they are read, or what is wrong with them.

    It needs a database only to know the categories that a site has added: give --data or DATABASE_URL.
    """
    with _reporting("") as report:
        content = file.read(MAX_BYTES + 1)
        entries = read_entries(content, report, _categories_for(content, data))
        report.raise_problems()
    blocks = [*(_describe(entry.pair) for entry in entries), f"{counted(len(entries), 'record')}, all valid."]
    click.echo("\n\n".join(blocks).encode())


@catalog.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--dry-run", is_flag=True, help="Only say what is wrong, or what would change.")
@data_option
def import_(file: BinaryIO, dry_run: bool, data: Path | None) -> None:
    """Add the records of a CSV file, replacing those with the same id, or the same category and prompt."""
    from parlour.catalog.importing import import_file, rehearse
    from parlour.catalog.store import newest
    from parlour.db.content import Editions

    content = file.read(MAX_BYTES + 1)
    with _reporting("Nothing was imported. ") as report, opened_database(data) as db:
        if dry_run:
            merged = rehearse(newest(db, Editions(db)), content, report)
            report.raise_problems()
        else:
            merged, _ = import_file(db, Editions(db), None, content, report)
    click.echo(
        f"{merged.added:,} added, {merged.replaced:,} replaced, {merged.unchanged:,} unchanged. "
        f"The catalogue {'would have' if dry_run else 'has'} {counted(len(merged.pairs), 'record')}."
        + (" This was a dry run, and nothing was imported." if dry_run else "")
    )


@catalog.command()
@data_option
def export(data: Path | None) -> None:
    """Write the whole catalogue to standard output as CSV."""
    from parlour.catalog.store import current

    with opened_database(data) as db:
        pairs = current(db)
    click.echo(to_csv(pairs), nl=False)


def _categories_for(content: bytes, data: Path | None) -> CategoryNames:
    known = CategoryNames()
    if not (data or os.environ.get("DATABASE_URL")):
        return known
    if all(known.id_of(row.cells["category"]) for row in read_rows(content, Report())):
        return known
    from parlour.catalog.store import newest
    from parlour.db.content import Editions

    with opened_database(data) as db:
        return newest(db, Editions(db)).names


def _describe(pair: Pair) -> str:
    fields = cells_of(pair) | {"accepted": " | ".join(pair.accepted)}
    if not pair.retired:
        del fields["retired"]
    return "\n".join(f"{name + ':':<10}{value}".rstrip() for name, value in fields.items())


@contextmanager
def _reporting(outcome_of_failure: str) -> Iterator[Report]:
    report = Report()
    try:
        yield report
    except CatalogError as error:
        raise click.ClickException(f"{outcome_of_failure}{error}") from error
    finally:
        for note in report.notes:
            click.echo(f"Note on row {note.row}: {note.text}", err=True)
