"""The backup file: a zip of a manifest, and of each table in the text format of COPY."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZipFile

import msgspec
from msgspec import Struct

from parlour.db.migrations import scripts
from parlour.errors import SetupError

FORMAT = 1
MANIFEST = "parlour-backup.json"
MAX_MANIFEST_BYTES = 1 << 20
CHUNK_BYTES = 1 << 17


class Table(Struct):
    name: str
    columns: list[str]
    rows: int


class Label(Struct):
    """The part of a manifest that every format will keep."""

    format: int
    release: str


class Manifest(Label):
    taken_at: datetime
    game_time: int
    migrations: list[str]
    tables: list[Table]
    sequences: dict[str, int]
    """The last value of each that has been used."""


class Archive(NamedTuple):
    manifest: Manifest
    members: ZipFile


def member(table: str) -> str:
    return f"tables/{table}.tsv"


@contextmanager
def new_file(path: Path, *, overwrite: bool) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that gets its name once it is whole and on the disk."""
    try:
        _check_vacant(path, overwrite)
        descriptor, draft = tempfile.mkstemp(prefix=f".{path.name}.", suffix=".partial", dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as output:
                yield output
                output.flush()
                os.fsync(descriptor)
            _check_vacant(path, overwrite)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    except OSError as error:
        raise SetupError(f"{path} could not be written: {error.strerror or error}.") from error


def _check_vacant(path: Path, overwrite: bool) -> None:
    if str(path) == "-" or path.is_symlink() or (path.exists() and not path.is_file()):
        raise SetupError(f"A backup goes into an ordinary file, which {path} is not.")
    if path.exists() and not overwrite:
        raise SetupError(f"{path} exists already. Choose another name, or pass --overwrite.")


@contextmanager
def opened(path: Path) -> Iterator[Archive]:
    """A backup that has been read through once, and found whole and fit for this release."""
    if not path.is_file():
        raise SetupError(f"A backup is read from an ordinary file, which {path} is not. Copy it to one.")
    with ExitStack() as stack:
        try:
            members = stack.enter_context(ZipFile(path))
            manifest = _read_manifest(path, members)
            for table in manifest.tables:
                # The checksum is compared at the end of each member.
                with members.open(member(table.name)) as rows:
                    while rows.read(CHUNK_BYTES):
                        pass
        except SetupError:
            raise
        except Exception as error:
            # zipfile and its decompressors have a dozen exceptions for a bad byte, with no common base.
            raise SetupError(
                f"{path} is damaged, cut short, or not a Parlour backup ({error}). Nothing was changed."
            ) from error
        yield Archive(manifest, members)


def _read_manifest(path: Path, members: ZipFile) -> Manifest:
    if MANIFEST not in members.namelist():
        raise SetupError(f"{path} is not a Parlour backup: it has no {MANIFEST}. Nothing was changed.")
    with members.open(MANIFEST) as file:
        text = file.read(MAX_MANIFEST_BYTES)
    label = msgspec.json.decode(text, type=Label)
    if label.format != FORMAT:
        raise _too_new(path, label, f"format {label.format}")
    manifest = msgspec.json.decode(text, type=Manifest)
    if unknown := sorted(set(manifest.migrations) - {script.stem for script in scripts()}):
        raise _too_new(path, label, f"the migration {unknown[-1]!r}")
    return manifest


def _too_new(path: Path, label: Label, novelty: str) -> SetupError:
    return SetupError(
        f"{path} is from a newer Parlour ({label.release!r}, with {novelty}). "
        "Restore it with that release or a later one. Nothing was changed."
    )
