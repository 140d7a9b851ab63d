"""The backup file: a ZIP of JSON lines, whose last bytes are the SHA-256 of all the others."""

import hashlib
import json
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, Any

FORMAT = 1
EXTENSION = "carabas"
MANIFEST = "manifest.json"
_MAX_MANIFEST_BYTES = 1024 * 1024
_SEAL_BYTES = 64
_CHUNK_BYTES = 1024 * 1024
# All that `zipfile` and `json` raise on a file that is not what it should be.
_UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
)


class BackupError(Exception):
    """Nothing was changed. The message names the cause."""


@dataclass(frozen=True)
class TableSummary:
    columns: list[str]
    rows: int
    # The highest id ever given out, so that a deleted row's id is not used again.
    last_id: int


@dataclass(frozen=True)
class Manifest:
    made_at: str
    secret_key: str
    migrations: list[tuple[str, str]]
    tables: dict[str, TableSummary]


class Writer:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive

    def add_table(self, name: str, rows: Iterable[list[Any]]) -> int:
        count = 0
        with self._archive.open(_member(name), "w", force_zip64=True) as member:
            for row in rows:
                member.write(json.dumps(row).encode("ascii") + b"\n")
                count += 1
        return count

    def add_manifest(self, manifest: Manifest) -> None:
        self._archive.writestr(MANIFEST, json.dumps({"format": FORMAT, **asdict(manifest)}))


class Reader:
    def __init__(self, archive: zipfile.ZipFile, path: Path) -> None:
        self._archive = archive
        with archive.open(MANIFEST) as member:
            fields = json.loads(member.read(_MAX_MANIFEST_BYTES))
        if fields["format"] > FORMAT:
            raise newer_backup(path)
        self.manifest = Manifest(
            made_at=str(fields["made_at"]),
            secret_key=str(fields["secret_key"]),
            migrations=[(str(app), str(name)) for app, name in fields["migrations"]],
            tables={name: TableSummary(**table) for name, table in dict(fields["tables"]).items()},
        )

    def rows(self, table: str) -> Iterator[list[Any]]:
        with self._archive.open(_member(table)) as member:
            yield from map(json.loads, member)


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Writer]:
    """`file` must be empty, and open for reading too."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        archive.comment = bytes(_SEAL_BYTES)
        yield Writer(archive)
    file.write(_seal(file))
    file.flush()


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """Reads the whole file once, and refuses it unless every byte is as it was written."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise BackupError(f"cannot read {path} ({error.strerror}).") from error
    with file:
        try:
            reader = Reader(zipfile.ZipFile(file), path)
            whole = _seal(file) == file.read() and all(
                sum(1 for _ in reader.rows(name)) == table.rows
                for name, table in reader.manifest.tables.items()
            )
        except _UNREADABLE:
            whole = False
        if not whole:
            raise BackupError(f"{path} is damaged, or is not a Carabas backup.")
        yield reader


def newer_backup(path: Path) -> BackupError:
    return BackupError(f"{path} was made by a newer release of Carabas. Upgrade Carabas first.")


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _seal(file: IO[bytes]) -> bytes:
    """The digest of all but the seal. Leaves the file at the place where the seal belongs."""
    left = file.seek(-_SEAL_BYTES, os.SEEK_END)
    file.seek(0)
    digest = hashlib.sha256()
    while chunk := file.read(min(left, _CHUNK_BYTES)):
        digest.update(chunk)
        left -= len(chunk)
    return digest.hexdigest().encode("ascii")
